//! The command line: what it prints, what it refuses, and what its settings do.

use std::path::Path;
use std::process::Stdio;

use madang_blackbox::{Method, PATIENCE, Reply, TestApp, program};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::timeout;

const SETTINGS_PAGE: &str = include_str!("../../../../docs/settings.md");

/// `madang serve` on a free port, unless a flag says otherwise.
fn serve(data_dir: &Path) -> Command {
    let mut command = Command::from(program("madang"));
    command.arg("serve").env("MADANG_LISTEN", "127.0.0.1:0").env("MADANG_DATA_DIR", data_dir);
    command.kill_on_drop(true);
    command
}

/// What a start that must fail says.
async fn refusal(command: &mut Command) -> String {
    let output = timeout(PATIENCE, command.output()).await.expect("a refusal to start");
    let output = output.expect("the program's output");
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[tokio::test]
async fn serve_prints_addresses_that_answer_and_keeps_its_folder_to_itself() {
    let folder = TempDir::new().unwrap();
    let data_dir = folder.path().join("새 폴더/data");
    let mut server = serve(&data_dir).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();

    for name in ["listening on", "Swagger UI", "OpenAPI", "AsyncAPI"] {
        let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap().unwrap();
        let address = line.trim().strip_prefix(name).unwrap_or_else(|| panic!("{line}"));
        Reply::to(http.get(address.trim())).await.expect_status(200);
    }

    let second = refusal(&mut serve(&data_dir)).await;
    assert!(second.contains("another Madang is using"), "{second}");
    server.kill().await.unwrap();
}

#[tokio::test]
async fn a_bad_setting_is_named_and_no_secret_is_quoted() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("file");
    std::fs::write(&file, "").unwrap();
    let missing = folder.path().join("missing");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap().to_string();

    for (flag, value) in [
        ("--listen", "8080"),
        ("--listen", &taken),
        ("--data-dir", file.to_str().unwrap()),
        ("--database-url", &format!("postgres://madang:hush@{taken}/madang")),
        ("--database-url-file", missing.to_str().unwrap()),
        ("--redis-url", &format!("http://:hush@{taken}")),
        ("--rate-limit-scale", "0"),
        ("--trusted-proxies", "nginx"),
        ("--cors-origins", "example.com"),
        ("--idle-seconds", "0"),
        ("--openvidu-url", &format!("http://madang:hush@{taken}")),
    ] {
        let said = refusal(serve(&folder.path().join("data")).args([flag, value])).await;
        assert!(said.contains(flag) && !said.contains("hush"), "{flag} {value}: {said}");
    }
}

#[test]
fn every_flag_has_its_variable_and_its_row_in_the_docs() {
    for command in [&["madang", "serve"][..], &["room-svc"], &["game-svc"], &["ranking-svc"]] {
        let help = program(command[0]).args(&command[1..]).arg("-h").output().unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let first_words = help.lines().filter_map(|line| line.split_whitespace().next());
        let flags: Vec<_> = first_words.filter_map(|word| word.strip_prefix("--")).collect();

        assert!(flags.contains(&"listen") && flags.contains(&"openvidu-url"), "{help}");
        for flag in flags {
            let variable = format!("MADANG_{}", flag.to_uppercase().replace('-', "_"));
            assert!(help.contains(&variable), "{command:?} has no {variable}");
            let row = format!("| `--{flag}` | `{variable}` |");
            assert!(SETTINGS_PAGE.contains(&row), "docs/settings.md has no row {row}");
        }
    }
}

#[tokio::test]
async fn pages_from_a_listed_origin_alone_may_call_each_service() {
    let origins = "https://other.example.com, HTTPS://App.Example.com/";
    let app = TestApp::builder().env("MADANG_CORS_ORIGINS", origins).start().await;
    let client = app.anonymous();

    for path in ["/me", "/play/room", "/matches/match"] {
        for (origin, allowed) in [("https://app.example.com", true), ("https://example.com", false)]
        {
            let preflight = (client.request(Method::OPTIONS, path))
                .header("access-control-request-method", "GET")
                .header("access-control-request-headers", "authorization");
            // The call itself is refused, and a page must be able to read why.
            for request in [preflight, client.request(Method::GET, path)] {
                let reply = Reply::to(request.header("origin", origin)).await;
                let echoed = reply.header("access-control-allow-origin");
                assert_eq!(echoed, if allowed { origin } else { "" }, "{reply:?}");
            }
        }
    }
}
