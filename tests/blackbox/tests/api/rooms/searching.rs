//! The list of public rooms.

use madang_blackbox::{Client, Json, Lobby, Method, Reply, TestApp, Value, json};

async fn search(client: &Client, query: &[(&str, &str)]) -> Reply {
    Reply::to(client.request(Method::GET, "/rooms").query(query)).await
}

fn names(page: &Value) -> Vec<String> {
    page["items"].list().iter().map(|room| room["name"].text().to_owned()).collect()
}

#[tokio::test]
async fn search_finds_public_rooms_by_name_game_and_status() {
    let app = TestApp::start().await;
    let all = ["100% a_b\\", "Café", "Friday Night", "Running", "금요일 마피아"];
    let mut host = app.guest("host").await;
    Lobby::open(&host, json!({"name": "Friday secret", "visibility": "private"})).await;
    for name in all {
        let players = app.guests(if name == "Running" { 4 } else { 1 }).await;
        let lobby = Lobby::gather(&players, json!({"name": name})).await;
        host = players[0].clone();
        if name == "Running" {
            lobby.start(&host).await.expect_ok();
        }
    }
    let client = app.anonymous();

    for (query, expected) in [
        (&[][..], &all[..]),
        (&[("q", ""), ("game", ""), ("status", ""), ("limit", ""), ("cursor", "")], &all),
        (&[("q", " fRIDAY   n")], &["Friday Night"]),
        (&[("q", "\u{1106}\u{1161}\u{1111}\u{1175}")], &["금요일 마피아"]),
        (&[("q", "CAFE\u{301}")], &["Café"]),
        (&[("q", "%")], &["100% a_b\\"]),
        (&[("q", "_")], &["100% a_b\\"]),
        (&[("q", "\\")], &["100% a_b\\"]),
        (&[("q", "' OR 1=1 --")], &[]),
        (&[("q", "🐙\0")], &[]),
        (&[("game", "MAFIA")], &all),
        (&[("status", "Playing")], &["Running"]),
        (&[("status", "waiting"), ("q", "n")], &["Friday Night"]),
    ] {
        let mut found = names(&search(&client, query).await.expect_ok());
        found.sort();
        assert_eq!(found, expected, "{query:?}");
    }

    for (query, code, cause) in [
        (("game", "chess"), "unknown_game", "`chess`"),
        (("status", "over"), "invalid_request", "`status`"),
        (("q", &"a".repeat(201)), "invalid_request", "200 characters"),
        (("limit", "0"), "invalid_request", "`limit`"),
        (("limit", "101"), "invalid_request", "`limit`"),
        (("cursor", "nonsense"), "invalid_cursor", "`cursor`"),
    ] {
        search(&client, &[query]).await.expect_cause(400, code, cause);
    }

    for (viewer, invited) in [(&client, &[][..]), (&*host, &["금요일 마피아"])] {
        let page = search(viewer, &[]).await.expect_ok();
        let with_code = page["items"].list().iter().filter(|room| !room["invite_code"].is_null());
        assert_eq!(with_code.map(|room| room["name"].text()).collect::<Vec<_>>(), invited);
    }
}

#[tokio::test]
async fn a_name_that_folds_to_the_most_letters_is_stored_and_found() {
    let app = TestApp::start().await;
    let (host, name) = (app.guest("host").await, "\u{fdfa}".repeat(40));
    Lobby::open(&host, json!({"name": name})).await;

    for words in ["\u{fdfa}", &name] {
        assert_eq!(names(&search(&host, &[("q", words)]).await.expect_ok()), [name.as_str()]);
    }
}

#[tokio::test]
async fn pages_skip_and_repeat_nothing_while_rooms_come_and_go() {
    let app = TestApp::start().await;
    let (client, hosts) = (app.anonymous(), app.guests(21).await);
    let mut lobbies = Vec::new();
    for host in &hosts {
        lobbies.push(Lobby::open(host, json!({"name": host.nickname})).await);
    }
    let whole = search(&client, &[("limit", "21")]).await.expect_ok();
    assert_eq!(whole["next_cursor"], json!(null));
    let whole = names(&whole);
    // Neighbours may share a millisecond, so only the far apart have a sure order.
    let place = |name: &str| whole.iter().position(|it| it == name).unwrap();
    assert!(place("player 21") < place("player 11") && place("player 11") < place("player 1"));
    assert_eq!(names(&search(&client, &[]).await.expect_ok()), whole[..20]);

    let mut page = search(&client, &[("limit", "7")]).await.expect_ok();
    let mut paged = names(&page);
    // The room that the cursor names goes, and a newer one comes.
    let last = hosts.iter().position(|host| host.nickname == paged[6]).unwrap();
    Lobby::open(&hosts[last], json!({"name": "newer"})).await;
    lobbies[last].get(&hosts[last]).await.expect_problem(404, "room_not_found");
    while let Some(cursor) = page["next_cursor"].as_str() {
        page = search(&client, &[("limit", "7"), ("cursor", cursor)]).await.expect_ok();
        paged.extend(names(&page));
    }

    assert_eq!(paged, whole);
}
