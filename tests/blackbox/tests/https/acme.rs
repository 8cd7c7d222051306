//! `--domain`, against Pebble, which validates for real. The namespace keeps other ACME servers
//! out of reach, and frees port 443.

use std::process::Command;

use madang_blackbox::{eventually, json};
use tokio_rustls::rustls::pki_types::{CertificateDer, pem::PemObject};

use crate::{
    client::Trusting,
    namespace::{entered, run},
    server::{Folder, Running, count_private_files},
};

const URL: &str = "https://play.madang.test";
const FLAGS: &str = "--domain Play.Madang.test --acme-directory https://127.0.0.1:14000/dir \
                     --acme-root pebble.crt";
const DAY: u32 = 86_400;

/// Gives a client that trusts what this Pebble issues.
async fn start_pebble(folder: &Folder, certificate_seconds: u32) -> (Running, Trusting) {
    folder.write("hosts", "127.0.0.1 play.madang.test\n");
    run(&format!("mount --bind {} /etc/hosts", folder.path("hosts").display()));
    let api = Trusting(folder.write_pair("pebble", [2020, 2400]).into()).http();
    let config = json!({"pebble": {
        "listenAddress": "127.0.0.1:14000", "managementListenAddress": "127.0.0.1:15000",
        "certificate": "pebble.crt", "privateKey": "pebble.key", "httpPort": 80, "tlsPort": 443,
        "certificateValidityPeriod": certificate_seconds,
    }});
    folder.write("pebble.json", config.to_string());
    let mut command = Command::new("pebble");
    command.args(["-strict", "-config", "pebble.json"]).current_dir(folder.path(""));
    command.env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_AUTHZREUSE", "0");
    command.env("PEBBLE_WFE_NONCEREJECT", "0");
    let pebble = folder.spawn("pebble.log", command);
    let root = eventually("Pebble's root", async || {
        api.get("https://127.0.0.1:14000/dir").send().await.ok()?;
        api.get("https://127.0.0.1:15000/roots/0").send().await.ok()?.bytes().await.ok()
    });
    let root = CertificateDer::from_pem_slice(&root.await).unwrap();
    (pebble, Trusting(root))
}

#[tokio::test]
#[ignore = "needs Pebble and a network namespace"]
async fn a_certificate_is_obtained_and_then_kept() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    let (pebble, browser) = start_pebble(&folder, DAY).await;
    let expected = "ok play.madang.test is 127.0.0.1; the next start will ask for a certificate\n";
    assert_eq!(folder.doctor(FLAGS).await, expected);
    assert!(!folder.path("data").exists(), "doctor makes nothing");

    let (server, url) = folder.serve(folder.madang(&format!("serve {FLAGS}"))).await;

    assert_eq!(url, URL);
    let first = eventually("a certificate", async || browser.certificate_at(URL).await).await;
    browser.enter_a_room(URL).await.chat().await;
    assert_eq!(count_private_files(&folder.path("data/https")), 2);
    assert!(folder.doctor(FLAGS).await.contains("a certificate until"));

    drop((server, pebble));
    let (server, _) = folder.serve(folder.madang(&format!("serve {FLAGS}"))).await;
    assert_eq!(browser.certificate_at(URL).await, Some(first));
    assert!(folder.doctor(FLAGS).await.starts_with("FAIL --acme-directory: cannot read"));
    assert!(!server.log().contains("asking for a certificate"));
}

#[tokio::test]
#[ignore = "needs Pebble and a network namespace"]
async fn a_certificate_is_renewed_under_an_open_socket() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    let (pebble, browser) = start_pebble(&folder, 18).await;
    let _server = folder.serve(folder.madang(&format!("serve {FLAGS}"))).await;
    let first = eventually("a certificate", async || browser.certificate_at(URL).await).await;
    let mut socket = browser.enter_a_room(URL).await;

    let renewed = async || browser.certificate_at(URL).await.filter(|it| *it != first);
    eventually("another certificate", renewed).await;

    socket.chat().await;
    assert!(!pebble.log().contains("There are now 2 accounts"), "the account is kept");
}

#[tokio::test]
#[ignore = "needs Pebble and a network namespace"]
async fn a_name_that_does_not_lead_here_is_explained() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    let _pebble = start_pebble(&folder, DAY).await;
    let flags = format!("{FLAGS} --listen 127.0.0.1:8443");
    assert!(folder.doctor(&flags).await.contains("warn ACME validates on port 443"));
    let unknown = folder.doctor(&flags.replace("Play.", "other.")).await;
    assert!(unknown.starts_with("FAIL --domain: other.madang.test has no address"), "{unknown}");

    let (server, _) = folder.serve(folder.madang(&format!("serve {flags}"))).await;

    server.word_after("port 443 of play.madang.test must lead here").await;
    assert!(server.log().contains("Failed to connect to 127.0.0.1:443"), "the ACME server's cause");
}
