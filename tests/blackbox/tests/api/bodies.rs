//! Huge and deeply nested bodies, on every route that takes one.

use madang_blackbox::{Lobby, Method, PATIENCE, Reply, Service, TestApp, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

/// An object with `levels` in all, whose `settings` is the deep part.
fn nested(levels: usize) -> String {
    let (open, close) = ("[".repeat(levels - 2), "]".repeat(levels - 2));
    format!(r#"{{"name": "a", "game": "mafia", "settings": {{"roles": {open}{close}}}}}"#)
}

#[tokio::test]
async fn every_route_with_a_body_refuses_one_that_is_too_big_or_too_deep() {
    let app = TestApp::start().await;
    let (host, site) = (app.guest("민지").await, app.site().await);
    let lobby = Lobby::open(&host, json!({})).await;
    let before = host.snapshot(&lobby.id).await;
    let document = host.get("^/api-docs/openapi.json").await.expect_ok();

    let mut tried = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        let path = format!("^{path}").replace("{id}", &lobby.id).replace("{room_id}", &lobby.id);
        let caller = if path.contains("/server/") { &site } else { &*host };
        let operations = operations.as_object().unwrap().iter();
        for (method, _) in operations.filter(|(_, it)| it["requestBody"].is_object()) {
            let method: Method = method.to_uppercase().parse().unwrap();
            let send = |body: String| Reply::to(caller.request(method.clone(), &path).body(body));
            send(" ".repeat(64 * 1024 + 1)).await.expect_problem(413, "body_too_large");
            for body in [nested(128), nested(30_000), r#"{"a":"#.repeat(13_000)] {
                send(body).await.expect_cause(400, "invalid_json", "recursion limit");
            }
            let deepest_read = send(nested(127)).await;
            assert!(deepest_read.status == 400 && deepest_read.body["code"] != "invalid_json");
            tried += 1;
        }
    }

    assert!(tried > 10, "only {tried} routes take a body");
    assert_eq!(host.snapshot(&lobby.id).await, before);
}

#[tokio::test]
async fn a_huge_body_is_refused_without_waiting_for_its_end() {
    let mut app = TestApp::start().await;
    let address = app.node(Service::Room, 0).address();
    let one_chunk = format!("ffffffff\r\n{}", " ".repeat(64 * 1024 + 1));

    for (framing, start) in
        [("content-length: 99999999999", ""), ("transfer-encoding: chunked", &one_chunk)]
    {
        let mut stream = TcpStream::connect(address).await.unwrap();
        let head = format!("POST /api/v1/auth/guest HTTP/1.1\r\nhost: a\r\n{framing}\r\n\r\n");
        stream.write_all((head + start).as_bytes()).await.unwrap();

        let mut status = [0; 12];
        timeout(PATIENCE, stream.read_exact(&mut status)).await.unwrap().unwrap();
        assert_eq!(&status, b"HTTP/1.1 413", "{framing}");
    }
}
