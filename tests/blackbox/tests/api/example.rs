//! The example that newcomers run.

use std::process::Output;

use madang_blackbox::{PATIENCE, Service, TestApp, binary};
use tokio::process::Command;

async fn run_example(url: &str) -> Output {
    let mut command = Command::new(binary("examples/play"));
    let output = command.arg(url).env("NO_PROXY", "127.0.0.1").kill_on_drop(true).output();
    tokio::time::timeout(PATIENCE * 3, output).await.expect("it ends").expect("it runs")
}

#[tokio::test]
async fn the_example_plays_a_match_and_links_to_its_result() {
    let app = TestApp::start().await;

    let output = run_example(&format!("{}/", app.url())).await;

    let story = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{story}{}", String::from_utf8_lossy(&output.stderr));
    let (_, path) = story.trim_end().rsplit_once(&app.url()).expect("a link at the end");
    let stored = app.anonymous().get(&format!("^{path}")).await.expect_ok();
    let winner = stored["result"]["winner"].as_str().expect("a winner");
    assert!(story.contains(&format!("The {winner} wins")), "{story}");
}

#[tokio::test]
async fn the_example_says_when_no_server_is_there() {
    let mut app = TestApp::start().await;
    app.kill(Service::Room);

    let output = run_example(&app.url()).await;

    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(complaint.contains("is Madang running"), "{complaint}");
}
