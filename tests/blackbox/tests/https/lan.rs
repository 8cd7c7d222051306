//! `--lan`, on a made-up home network.

use std::fs;

use madang_blackbox::{PATIENCE, eventually};

use crate::{
    client::Trusting,
    namespace::{entered, run},
    server::{Folder, count_private_files},
};

const HOME: &str = "https://192.168.77.5:8443";

fn join_the_network() {
    run("ip link add wifi type veth peer name containers");
    run("ip address add 192.168.77.5/24 dev wifi");
    run("ip address add 192.168.122.1/24 dev containers");
    run("ip link set wifi up");
    run("ip link set containers up");
}

/// As a phone's owner does it: past the warning, to the issuer's certificate.
async fn install_from(url: &str) -> Trusting {
    let unwary = reqwest::Client::builder().no_proxy().tls_danger_accept_invalid_certs(true);
    let download = unwary.timeout(PATIENCE).build().unwrap().get(format!("{url}/madang.crt"));
    Trusting(download.send().await.unwrap().bytes().await.unwrap().to_vec().into())
}

#[tokio::test]
#[ignore = "needs a network namespace"]
async fn it_serves_the_network_with_a_certificate_that_it_keeps() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    assert!(folder.refusal("--lan").await.contains("on no network"));
    join_the_network();
    let expected = format!("ok {HOME}; the next start will make a certificate\n");
    assert_eq!(folder.doctor("--lan").await, expected);

    let (server, url) = folder.serve(folder.madang("serve --lan")).await;

    assert_eq!(url, HOME);
    assert_eq!(server.word_after("If the page does not load, try ").await, "192.168.122.1");
    assert!(server.log().contains("█ ▄▄▄▄▄ █"), "a QR code's corner");
    let phone = install_from(HOME).await;
    phone.enter_a_room(HOME).await.chat().await;
    assert_eq!(count_private_files(&folder.path("data/https")), 1);
    let kept = fs::read_to_string(folder.path("data/https/lan.pem")).unwrap();
    assert_eq!(kept.matches("BEGIN PRIVATE KEY").count(), 1, "the issuer's key is not kept");
    assert!(folder.doctor("--lan").await.contains("its own certificate, until"));

    drop(server);
    let mut again = folder.madang("serve");
    again.env("MADANG_LAN", " Yes\r");
    let _server = folder.serve(again).await;
    assert!(phone.certificate_at(HOME).await.is_some(), "it is the same certificate");
}

#[tokio::test]
#[ignore = "needs a network namespace"]
async fn an_expired_or_damaged_certificate_is_replaced_and_a_new_address_gets_its_own() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    join_the_network();
    fs::create_dir_all(folder.path("data/https")).unwrap();
    let mut expired =
        rcgen::CertificateParams::new(["192.168.77.5", "192.168.122.1"].map(String::from)).unwrap();
    expired.not_after = rcgen::date_time_ymd(2002, 1, 1);
    let key = rcgen::KeyPair::generate().unwrap();

    for kept in [expired.self_signed(&key).unwrap().pem() + &key.serialize_pem(), "notes".into()] {
        folder.write("data/https/lan.pem", kept);
        let _server = folder.serve(folder.madang("serve --lan")).await;
        assert!(install_from(HOME).await.certificate_at(HOME).await.is_some());
    }

    let (server, _) = folder.serve(folder.madang("serve --lan")).await;
    run("ip address del 192.168.77.5/24 dev wifi");
    run("ip address add 10.7.7.7/24 dev wifi");
    let moved = "https://10.7.7.7:8443";
    eventually("a certificate", async || install_from(moved).await.certificate_at(moved).await)
        .await;
    server.word_after(&format!("or open {moved}")).await;
}

#[tokio::test]
#[ignore = "needs a network namespace"]
async fn without_it_other_machines_stay_out() {
    if !entered() {
        return;
    }
    let folder = Folder::new();
    join_the_network();
    let mut command = folder.madang("serve");
    command.env("MADANG_LAN", "false");

    let (_server, url) = folder.serve(command).await;

    assert_eq!(url, "http://127.0.0.1:8080");
    assert!(tokio::net::TcpStream::connect("192.168.77.5:8080").await.is_err());
}
