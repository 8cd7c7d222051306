//! More sockets than the process may have files.

use std::process::{Command, Stdio};

use futures_util::SinkExt;
use madang_blackbox::{Method, PATIENCE, Reply, binary, eventually, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::time::timeout;
use tokio_tungstenite::{connect_async, tungstenite};

const SOFT: usize = 64;
const HARD: usize = 300;

#[tokio::test]
async fn the_soft_limit_is_raised_and_a_socket_past_the_hard_one_is_refused() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new("prlimit");
    command.env_clear().arg(format!("--nofile={SOFT}:{HARD}")).arg(binary("madang"));
    command.args(["serve", "--no-video", "--listen=127.0.0.1:0", "--data-dir"]).arg(folder.path());
    let mut command = tokio::process::Command::from(command);
    let mut server = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap().unwrap();
    let address = line.rsplit('/').next().unwrap();
    let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
    let post = |path: &str| http.request(Method::POST, format!("http://{address}/api/v1{path}"));

    let (mut sockets, mut hello, mut url) = (Vec::new(), String::new(), String::new());
    let refusal = loop {
        // A player has five sockets at most.
        if sockets.len() % 5 == 0 {
            let guest = Reply::to(post("/auth/guest").json(&json!({"nickname": "a"}))).await;
            let token = guest.expect_ok()["access_token"].take();
            let room =
                json!({"name": "a", "game": "mines", "settings": {}, "visibility": "private"});
            let room = Reply::to(post("/rooms").bearer_auth(token.as_str().unwrap()).json(&room));
            let room = room.await.expect_ok()["id"].take();
            url = format!("ws://{address}/api/v1/play/{}/socket", room.as_str().unwrap());
            hello = json!({"type": "hello", "token": token}).to_string();
        }
        match timeout(PATIENCE, connect_async(&url)).await.expect("an answer") {
            Ok((mut socket, _)) => {
                socket.send(hello.clone().into()).await.unwrap();
                sockets.push(socket);
            }
            Err(tungstenite::Error::Http(refusal)) => break refusal,
            Err(other) => panic!("socket {}: {other}", sockets.len()),
        }
    };

    assert!((2 * SOFT..HARD).contains(&sockets.len()), "{} sockets", sockets.len());
    assert_eq!(refusal.status(), 503);
    assert!(refusal.headers().contains_key("retry-after"));
    Reply::to(post("/auth/guest").json(&json!({"nickname": "b"}))).await.expect_ok();
    sockets.truncate(SOFT);
    eventually("a socket to fit", async || connect_async(&url).await.ok()).await;
}
