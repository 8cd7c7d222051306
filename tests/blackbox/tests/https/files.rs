//! `--tls-cert` and `--tls-key`, and the flags that do not go together.

use std::fs;

use madang_blackbox::{PATIENCE, eventually};
use tokio::io::AsyncReadExt;

use crate::{client::Trusting, server::Folder};

const NOW: [i32; 2] = [2020, 2400];
const FLAGS: &str = "--listen 127.0.0.1:0 --tls-cert own.crt --tls-key own.key";

#[tokio::test]
async fn a_renewed_pair_is_served_without_a_restart_and_a_broken_one_is_not() {
    let folder = Folder::new();
    let first = Trusting(folder.write_pair("own", NOW).into());
    let (server, url) = folder.serve(folder.madang(&format!("serve {FLAGS}"))).await;
    let mut socket = first.enter_a_room(&url).await;

    let second = Trusting(folder.write_pair("next", NOW).into());
    fs::rename(folder.path("next.crt"), folder.path("own.crt")).unwrap();
    server.word_after("the key does not match").await;
    assert!(first.certificate_at(&url).await.is_some());

    fs::rename(folder.path("next.key"), folder.path("own.key")).unwrap();
    eventually("the second certificate", async || second.certificate_at(&url).await).await;
    socket.chat().await;
}

#[tokio::test]
async fn a_silent_connection_is_closed() {
    let folder = Folder::new();
    let client = Trusting(folder.write_pair("own", NOW).into());
    let (_server, url) = folder.serve(folder.madang(&format!("serve {FLAGS}"))).await;

    let mut stream = client.connect(&url).await.unwrap();

    let read = tokio::time::timeout(PATIENCE, stream.read(&mut [0])).await.expect("a close");
    assert_eq!(read.unwrap_or(0), 0);
}

#[tokio::test]
async fn one_file_joined_from_windows_files_serves_for_both_variables() {
    let folder = Folder::new();
    let client = Trusting(folder.write_pair("own", NOW).into());
    let saved = |name| fs::read_to_string(folder.path(name)).unwrap().replace('\n', " \r\n");
    folder.write("둘 다.pem", format!("\u{feff}{}\u{feff}{}", saved("own.key"), saved("own.crt")));
    let mut command = folder.madang("serve --listen 127.0.0.1:0");
    command.env("MADANG_TLS_CERT", "둘 다.pem\r").env("MADANG_TLS_KEY", " 둘 다.pem");

    let (_server, url) = folder.serve(command).await;

    assert!(client.certificate_at(&url).await.is_some());
}

#[tokio::test]
async fn a_pair_that_cannot_serve_is_refused_with_the_file_and_the_cause() {
    let folder = Folder::new();
    folder.write("der.crt", folder.write_pair("own", NOW).der());
    folder.write_pair("other", NOW);
    folder.write_pair("old", [2001, 2002]);
    folder.write_pair("early", [2300, 2400]);
    let key = fs::read_to_string(folder.path("own.key")).unwrap();
    folder.write("locked.key", key.replace("PRIVATE", "ENCRYPTED PRIVATE"));
    folder.write("cut.key", &key[..key.len() / 2]);
    folder.write("garbled.crt", key.replace("PRIVATE KEY", "CERTIFICATE"));
    folder.write("huge.crt", vec![b'\n'; (1 << 20) + 1]);

    for (certificate, key, expected) in [
        ("none.crt", "own.key", "--tls-cert none.crt: cannot read"),
        ("own.crt", "none.key", "--tls-key none.key: cannot read"),
        ("own.key", "own.crt", "--tls-cert own.key: expected PEM text from BEGIN CERTIFICATE"),
        ("der.crt", "own.key", "--tls-cert der.crt: expected PEM"),
        ("huge.crt", "own.key", "--tls-cert huge.crt: it is over 1 MiB"),
        ("garbled.crt", "own.key", "the certificate is damaged"),
        ("own.crt", "locked.key", "without a passphrase"),
        ("own.crt", "cut.key", "--tls-key cut.key: expected PEM"),
        ("own.crt", "other.key", "own.crt and --tls-key other.key: the key does not match"),
        ("old.crt", "old.key", "--tls-cert old.crt: it expired at 2002-01-01"),
        ("early.crt", "early.key", "--tls-cert early.crt: it is not valid before 2300-01-01"),
    ] {
        let flags = format!("--listen 127.0.0.1:0 --tls-cert {certificate} --tls-key {key}");
        let said = folder.refusal(&flags).await;
        assert!(said.contains(expected), "{said}");
    }
}

#[tokio::test]
async fn flags_that_do_not_go_together_are_refused() {
    let folder = Folder::new();
    // Were a refusal to fail, no real ACME server would be asked.
    let domain = "--domain play.madang.test --acme-directory https://127.0.0.1:1";

    for (flags, expected) in [
        (&*format!("--lan {domain}"), "--lan and --domain each give a certificate"),
        (&format!("--tls-cert a --tls-key b {domain}"), "--domain and --tls-cert each give"),
        ("--lan --tls-cert a --tls-key b", "--lan and --tls-cert each give"),
        ("--tls-cert a", "--tls-cert needs --tls-key"),
        ("--tls-key a", "--tls-key needs --tls-cert"),
        ("--acme-directory https://127.0.0.1:1", "--acme-directory needs --domain"),
        ("--acme-root a", "--acme-root needs --acme-directory"),
        (&format!("{domain} --acme-root a"), "--acme-root a: cannot read"),
        ("--lan", "--listen 127.0.0.1 keeps them out"),
        ("--tls-cert a --tls-key b --advertise 127.0.0.1:1", "does not go with --advertise"),
    ] {
        let said = folder.refusal(&format!("--listen 127.0.0.1:0 {flags}")).await;
        assert!(said.contains(expected), "{said}");
    }
}

#[tokio::test]
async fn doctor_gives_a_certificates_end_and_warns_as_it_nears() {
    let folder = Folder::new();
    assert_eq!(folder.doctor("").await, "ok not set: plain HTTP on 127.0.0.1:8080\n");
    assert!(
        folder.doctor("--listen 0.0.0.0:0").await.contains("warn other machines get no camera")
    );

    folder.write_pair("own", NOW);
    assert_eq!(folder.doctor(FLAGS).await, "ok own.crt, until 2400-01-01T00:00:00Z\n");
    folder.write_pair("own", [1971, 2049]);
    assert!(folder.doctor(FLAGS).await.contains("warn the certificate is in the last third"));
}
