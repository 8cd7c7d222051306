//! nginx asks game-svc about each token before it lets a connection through to OpenVidu 3.

use fake_openvidu::{FakeOpenVidu, Version};
use madang_blackbox::{Json, Method, Reply, Service, Table, TestApp, eventually};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use super::{browsers::ask, four_players};

/// Stands in for OpenVidu's signalling, and answers with the head of the request that it got.
async fn echo(listener: TcpListener) {
    while let Ok((mut stream, _)) = listener.accept().await {
        let (mut lines, mut head) = (BufReader::new(&mut stream).lines(), String::new());
        while let Some(line) = lines.next_line().await.ok().flatten().filter(|it| !it.is_empty()) {
            head += &format!("{line}\n");
        }
        let _ = stream.write_all(format!("HTTP/1.0 200 OK\r\n\r\n{head}").as_bytes()).await;
    }
}

async fn start(fake: &FakeOpenVidu) -> TestApp {
    let signalling = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
    let address = signalling.local_addr().expect("its address");
    tokio::spawn(echo(signalling));
    let app = TestApp::builder().nodes(Service::Game, 3).media_upstream(address);
    fake.flags().into_iter().fold(app, |app, (flag, value)| app.flag(flag, value)).start().await
}

async fn table_token(table: &Table) -> String {
    ask(table, &table.seats[0]).await.expect_ok()["grants"][0]["token"].text().to_owned()
}

async fn dial(app: &TestApp, token: &str) -> Reply {
    app.anonymous().get(&format!("^/rtc?access_token={token}")).await
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn an_old_token_is_refused_on_every_node_as_soon_as_its_right_is_gone() {
    let fake = FakeOpenVidu::start(Version::Three);
    let app = start(&fake).await;
    let table = Table::mafia(&app, four_players()).await;
    let by_day = table_token(&table).await;
    dial(&app, &by_day).await.expect_status(200);

    table.skip_to("night").await;

    let refused = dial(&app, &by_day).await;
    assert_eq!(refused.header("access-control-allow-origin"), "*");
    refused.expect_problem(401, "invalid_token");
    let by_night = table_token(&table).await;
    for node in app.direct(Service::Game) {
        for (token, status) in [(&*by_day, 401), (&*by_night, 204), ("nonsense", 401)] {
            node.with_token(token).get("^/internal/media-token").await.expect_status(status);
        }
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn openvidu_gets_the_token_that_was_checked_and_no_log_does() {
    let fake = FakeOpenVidu::start(Version::Three);
    let app = start(&fake).await;
    let token = table_token(&Table::mafia(&app, four_players()).await).await;
    let client = app.anonymous();

    for path in [
        format!("/rtc?access_token={token}"),
        format!("/rtc/v1/validate?access_token={token}"),
        format!("/rtc?ACCESS_TOKEN={token}&access_token=hush"),
    ] {
        let head = client.get(&format!("^{path}")).await.text;
        assert!(head.starts_with(&format!("GET {path} HTTP/1.1\n")), "{head}");
        assert!(head.contains(&format!("Authorization: Bearer {token}\n")), "{head}");
    }
    let in_query = format!("^/rtc?access_token={token}");
    client.with_token("hush").get(&in_query).await.expect_problem(401, "invalid_token");
    let with_body = client.request(Method::GET, &in_query).body("later");
    Reply::to(with_body).await.expect_problem(400, "invalid_request");
    let version_2 = client.get("^/openvidu?token=hush").await.text;
    assert!(version_2.starts_with("GET /openvidu?token=hush HTTP/1.1"), "{version_2}");

    let logs = app.logs();
    assert!(logs.contains("GET /rtc/v1/validate 200"), "{logs}");
    assert!(!logs.contains("hush") && !logs.contains(&token), "{logs}");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn no_token_gets_in_while_game_svc_is_down() {
    let fake = FakeOpenVidu::start(Version::Three);
    let mut app = start(&fake).await;
    let table = Table::mafia(&app, four_players()).await;
    let token = table_token(&table).await;

    app.kill(Service::Game);

    dial(&app, &token).await.expect_problem(503, "media_unavailable");
    assert!(!app.logs().contains(&token));
    app.revive().await;
    let gets_in = async || dial(&app, &token).await.status.is_success().then_some(());
    eventually("the token to work again", gets_in).await;
}
