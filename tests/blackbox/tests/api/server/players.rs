use madang_blackbox::{Client, Json, TestApp, json};

use super::{member, start, table_for};

async fn found(site: &Client, query: &str) -> Vec<String> {
    let page = site.get(&format!("/server/players?{query}")).await.expect_ok();
    page["items"].list().iter().map(|player| player["nickname"].text().to_owned()).collect()
}

#[tokio::test]
async fn a_player_is_found_by_part_of_a_name_with_where_they_are() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let queen = member(&app, &site, "user-17", "MafiaQueen_1987").await;
    for name in ["Élodie", "박수아", "Queenie"] {
        app.guest(name).await;
    }
    let room = table_for(&site, &queen, json!({})).await;
    let match_id = start(&site, &room).await;

    for (q, expected) in [
        ("QUEEN", &["Queenie", "MafiaQueen_1987"][..]),
        (" éLO", &["Élodie"]),
        ("\u{1109}\u{116e}\u{110b}\u{1161}", &["박수아"]),
        ("user-17", &["MafiaQueen_1987"]),
        (&queen.id, &["MafiaQueen_1987"]),
        ("%25", &[]),
    ] {
        assert_eq!(found(&site, &format!("q={q}")).await, expected, "{q}");
    }
    let first = site.get("/server/players?limit=3").await.expect_ok();
    let rest = site.get(&format!("/server/players?cursor={}", first["next_cursor"].text())).await;
    let [shown] = rest.body["items"].list() else { panic!("{rest:?}") };
    assert_eq!([&shown["room_id"], &shown["match_id"]], [&json!(room.id), &match_id]);
    assert_eq!((&shown["verified"], &rest.body["next_cursor"]), (&json!(true), &json!(null)));

    let line = format!(r#""MafiaQueen_1987" (external id "user-17", in room {})"#, room.id);
    assert_eq!(app.admin(&["find", "n_19"]).await, Ok(format!("{} {line}", queen.id)));
}
