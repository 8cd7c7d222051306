//! The command line: what it prints, what it refuses, and what its settings do.

use std::path::Path;
use std::process::Stdio;

use madang_blackbox::{Method, PATIENCE, Reply, TestApp, json, program};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::timeout;

const SETTINGS_PAGE: &str = include_str!("../../../../docs/settings.md");
const SERVERS: [&[&str]; 4] =
    [&["madang", "serve"], &["room-svc"], &["game-svc"], &["ranking-svc"]];

fn printed(command: &[&str], flag: &str) -> String {
    let output = program(command[0]).args(&command[1..]).arg(flag).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn help_of(command: &[&str]) -> String {
    printed(command, "--help")
}

fn flags_in(help: &str) -> impl Iterator<Item = &str> {
    help.lines().filter_map(|line| line.split_whitespace().next()?.strip_prefix("--"))
}

fn variable_of(flag: &str) -> String {
    format!("MADANG_{}", flag.to_uppercase().replace('-', "_"))
}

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
async fn a_bad_setting_is_named_with_what_it_expects_and_no_secret_is_quoted() {
    let folder = TempDir::new().unwrap();
    let (empty, missing) = (folder.path().join("empty"), folder.path().join("missing"));
    std::fs::write(&empty, "").unwrap();
    let (empty, missing) = (empty.to_str().unwrap(), missing.to_str().unwrap());
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap().to_string();
    let taken_port = listener.local_addr().unwrap().port().to_string();
    let seconds = "a whole number from 1 to 86400";
    let cases = [
        ("listen", "8080", "an address and a port"),
        ("listen", &taken, "cannot listen"),
        ("metrics-listen", &taken, "cannot listen"),
        ("backup-dir", empty, "cannot use"),
        ("backup-every", "24", "with its unit"),
        ("backup-keep", "0", "a whole number from 1 to 1000"),
        ("service", "lobby", "not one of room, game, ranking"),
        ("advertise", "game", "a host and a port"),
        ("domain", "192.0.2.1", "one public name"),
        ("acme-directory", "http://127.0.0.1:1", "starts with https://"),
        ("acme-root", missing, "needs --acme-directory"),
        ("tls-cert", missing, "needs --tls-key"),
        ("tls-key", missing, "needs --tls-cert"),
        ("data-dir", empty, "cannot make the folder"),
        ("database-url", &format!("postgres://madang:hush@{taken}/madang"), "mysql://"),
        ("database-url-file", missing, "cannot read"),
        ("redis-url", &format!("http://:hush@{taken}"), "redis://"),
        ("redis-url-file", empty, "is empty"),
        ("rate-limit-scale", "-1", "a number above 0"),
        ("rate-limit-scale", "twice", "a number above 0"),
        ("trusted-proxies", "nginx", "an address or a network"),
        ("webhook-allow", "league", "an address or a network"),
        ("cors-origins", "example.com", "an origin"),
        ("access-token-seconds", "15m", seconds),
        ("idle-seconds", "0", seconds),
        ("idle-seconds", "-5", seconds),
        ("idle-seconds", "99999999999", seconds),
        ("gone-seconds", "0", seconds),
        ("accept-seconds", "0", "a whole number from 5 to 600"),
        ("replay-days", "0", "a whole number from 1 to 36500"),
        ("log", "verbose", "warn, info, debug"),
        ("log", "info,game_svc=", "warn, info, debug"),
        ("packs-dir", missing, "cannot read"),
        ("games-dir", missing, "cannot read"),
        ("word-list", missing, "No such file"),
        ("site-dir", missing, "No such file"),
        ("web-dir", folder.path().to_str().unwrap(), "index.html"),
        ("oidc-issuer", "ftp://127.0.0.1", "starts with https://"),
        ("oidc-issuer", "https://127.0.0.1:1", "needs --oidc-client-id"),
        ("oidc-name", "Club", "need --oidc-issuer"),
        ("oidc-client-id", "madang", "need --oidc-issuer"),
        ("oidc-client-secret", "hush", "need --oidc-issuer"),
        ("oidc-client-secret-file", missing, "cannot read"),
        ("discord-client-id", "1234", "needs --discord-client-secret"),
        ("discord-client-secret", "hush", "needs --discord-client-id"),
        ("discord-client-secret-file", empty, "is empty"),
        ("discord-url", "127.0.0.1", "starts with https://"),
        ("media-ip", "0.0.0.0", "the IP address at which browsers"),
        ("media-ip", "localhost", "the IP address at which browsers"),
        ("media-port", "65536", "a whole number from 0 to 65535"),
        ("media-port", &taken_port, "cannot listen"),
        ("turn-url", "127.0.0.1:3478", "an address such as turn:"),
        ("turn-url", "turn:127.0.0.1", "needs --turn-secret"),
        ("turn-username", "madang", "need --turn-url"),
        ("turn-secret", "hush", "need --turn-url"),
        ("turn-secret-file", missing, "cannot read"),
        ("openvidu-url", &format!("http://madang:hush@{taken}"), "must not hold credentials"),
        ("openvidu-public-url", "example.com", "must be an address"),
        ("openvidu-version", "three", "must be 3 or 2"),
        ("openvidu-room-prefix", "a/b", "A-Z, a-z, 0-9"),
    ];

    for (flag, value, expected) in cases {
        let (variable, flag) = (variable_of(flag), format!("--{flag}"));
        let start = || serve(&folder.path().join("data"));
        for said in [
            refusal(start().args([&flag, value])).await,
            refusal(start().env(&variable, value)).await,
        ] {
            assert!(said.contains(&flag) && said.contains(expected), "{flag} {value}: {said}");
            assert!(!said.contains("hush"), "{said}");
        }
    }
    let switches = ["lan", "no-video", "no-guests", "no-registration", "accept-volatile-redis"];
    for variable in switches.map(variable_of) {
        let said = refusal(serve(folder.path()).env(&variable, "perhaps")).await;
        assert!(said.contains(&variable) && said.contains("true or false"), "{said}");
    }
    // Any text is a credential, and `madang-media` tests how they go together.
    let credentials = ["openvidu-key", "openvidu-secret", "openvidu-secret-file"];
    for flag in flags_in(&help_of(SERVERS[0]))
        .filter(|flag| !credentials.contains(flag) && !switches.contains(flag))
    {
        assert!(cases.iter().any(|case| case.0 == flag), "--{flag} needs a case here");
    }
}

#[tokio::test]
async fn every_command_names_the_variable_that_a_bad_value_came_from() {
    for words in
        SERVERS.into_iter().chain([&["madang", "doctor"][..], &["madang", "admin", "rebuild"]])
    {
        let start = || {
            let mut command = Command::from(program(words[0]));
            command.args(&words[1..]).env("MADANG_IDLE_SECONDS", "soon").kill_on_drop(true);
            command
        };

        let said = refusal(&mut start()).await;
        assert!(said.contains("MADANG_IDLE_SECONDS") && said.contains("a whole number"), "{said}");
        let said = refusal(start().arg("--idle-seconds=later")).await;
        assert!(said.contains("later") && !said.contains("MADANG_IDLE_SECONDS"), "{said}");
    }
}

#[tokio::test]
async fn untidy_values_work_like_clean_ones_and_a_blank_variable_is_unset() {
    let help = help_of(SERVERS[0]);
    let blank =
        flags_in(&help).filter(|flag| !["listen", "media-ip"].contains(flag)).map(variable_of);
    let app = (blank.fold(TestApp::builder().embedded(), |builder, name| builder.env(&name, " ")))
        .env("MADANG_ACCESS_TOKEN_SECONDS", "\u{feff} 60\r")
        .env("MADANG_LOG", " WARN, Madang-Platform = Debug,\r")
        .start()
        .await;

    let session = app.anonymous().post("/auth/guest", json!({"nickname": "a"})).await.expect_ok();

    assert_eq!(session["expires_in"], 60);
    assert!(app.logs().contains("a request was answered"), "{}", app.logs());
    let data_dir = format!(" {} \r", app.folder().join("data").display());
    let second = refusal(&mut serve(Path::new(&data_dir))).await;
    assert!(second.contains("another Madang is using"), "{second}");
}

#[test]
fn every_server_has_its_version_and_each_flag_its_variable_and_its_row_in_the_docs() {
    for command in SERVERS {
        let version = printed(command, "--version");
        assert_eq!(version.trim(), format!("{} {}", command.join("-"), env!("CARGO_PKG_VERSION")));
        let help = help_of(command);
        let flags: Vec<_> = flags_in(&help).collect();

        assert!(flags.contains(&"listen") && flags.contains(&"openvidu-url"), "{help}");
        for flag in flags {
            let variable = variable_of(flag);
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
