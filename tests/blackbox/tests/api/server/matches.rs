use madang_blackbox::{Json, Table, TestApp, Value, json, octopus_with};

use super::{member, route, start, table_for};

#[tokio::test]
async fn a_site_catches_up_on_every_match_whatever_its_clock_said() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let player = member(&app, &site, "user-17", "민지").await;
    let room = table_for(&site, &player, json!({"round": 1})).await;
    let mut played = Vec::new();
    for next_round in [2, 3] {
        played.push(start(&site, &room).await);
        let next = json!({"metadata": {"round": next_round}});
        site.patch(&route(&room, ""), next).await.expect_ok();
        site.post(&route(&room, "/abort"), json!({})).await.expect_ok();
    }

    let first = site.get("/server/matches?limit=1").await.expect_ok();
    let shown = &first["items"][0];
    assert_eq!((&shown["match_id"], &shown["metadata"]), (&played[0], &json!({"round": 1})));
    assert_eq!(shown["players"][3]["external_id"], "user-17");
    let own = player.get(&format!("/matches/{}", played[0].text())).await;
    assert!(own.status == 200 && !own.text.contains("user-17") && !own.text.contains("metadata"));
    let after = async |cursor: &Value| {
        site.get(&format!("/server/matches?cursor={}", cursor.text())).await.expect_ok()
    };
    let rest = after(&first["next_cursor"]).await;
    assert_eq!((&rest["items"][0]["match_id"], &rest["next_cursor"]), (&played[1], &Value::Null));
    assert_eq!(after(&rest["items"][0]["cursor"]).await["items"], json!([]));

    // A result that ended with the first, and is stored only now.
    let first_id = played[0].text();
    for late in [
        format!(
            "INSERT INTO match_results (match_id, format, ended_at, body, events)
             SELECT 'late', format, ended_at, REPLACE(body, '{first_id}', 'late'), '[]'
             FROM match_results WHERE match_id = '{first_id}'"
        ),
        "INSERT INTO unranked_results (match_id, ended_at) VALUES ('late', 1)".to_owned(),
    ] {
        app.stored(&late).await;
    }
    assert_eq!(after(&rest["items"][0]["cursor"]).await["items"][0]["match_id"], "late");
}

#[tokio::test]
async fn a_key_learns_a_matchs_secrets_only_after_its_end() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let [mafia] = table.cast("mafia");
    table.skip_to("night").await;
    mafia.say("mafia", "a secret plan").await;
    let replay = format!("/server/matches/{}/replay", table.match_id);

    site.get(&replay).await.expect_problem(404, "match_not_found");
    for list in ["players", "rooms", "matches", "audit", "stats"] {
        let text = site.get(&format!("/server/{list}")).await.expect_ok().to_string();
        assert!(!text.contains("secret plan") && !text.contains(r#""role""#), "{text}");
    }

    table.night(None).await;
    table.put_on_trial(mafia, true).await;
    table.finish().await;
    table.stored_match().await;
    let shown = site.get(&replay).await.expect_ok();
    let line = shown["steps"].list().iter().find(|step| step["event"]["text"] == "a secret plan");
    assert_eq!(line.unwrap()["seen_by"], json!([mafia.id]));
    assert_eq!(shown["match"]["metadata"], Value::Null);
}

#[tokio::test]
async fn matches_are_listed_newest_first_and_by_player() {
    let app = TestApp::start().await;
    let (site, [ann, bob]) = (app.site().await, app.players().await);
    let rooms = [table_for(&site, &ann, json!({})).await, table_for(&site, &bob, json!({})).await];
    let mut played = Vec::new();
    for room in [&rooms[0], &rooms[1], &rooms[0]] {
        played.push(start(&site, room).await);
        site.post(&route(room, "/abort"), json!({})).await.expect_ok();
    }

    for (query, expected) in [
        ("order=newest".to_owned(), vec![2, 1, 0]),
        (format!("order=Newest&player_id={}", ann.id), vec![2, 0]),
        (format!("player_id={}", bob.id), vec![1]),
    ] {
        let (mut found, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor {
            let path = format!("/server/matches?{query}&limit=1&cursor={after}");
            let mut page = site.get(&path).await.expect_ok();
            found.push(page["items"][0]["match_id"].take());
            cursor = page["next_cursor"].as_str().map(str::to_owned);
        }
        let expected: Vec<Value> =
            expected.into_iter().map(|it: usize| played[it].clone()).collect();
        assert_eq!(found, expected, "{query}");
    }
    site.get("/server/matches?order=best").await.expect_cause(400, "invalid_request", "`order`");
}

#[tokio::test]
async fn staff_strike_a_match_under_their_own_name_but_not_one_that_they_played() {
    let app = TestApp::start().await;
    let (site, [judge, player]) = (app.site().await, app.players().await);
    let room = table_for(&site, &player, json!({})).await;
    let page = format!("/server/matches/{}", start(&site, &room).await.text());
    let (strike, unstrike) = (format!("{page}/strike"), format!("{page}/unstrike"));
    site.post(&strike, json!({})).await.expect_problem(404, "match_not_found");
    site.post(&route(&room, "/abort"), json!({})).await.expect_ok();
    for who in [&judge, &player] {
        site.post("/server/staff", json!({"player_id": who.id})).await.expect_ok();
    }

    player.post(&strike, json!({})).await.expect_problem(403, "own_case");
    for (path, is_struck) in [(&strike, true), (&strike, true), (&unstrike, false)] {
        assert_eq!(judge.post(path, json!({})).await.expect_ok()["struck"], is_struck);
        assert_eq!(site.get(&page).await.expect_ok()["struck"], is_struck);
    }

    let log = site.get("/server/audit?limit=3").await.expect_ok();
    let acts: Vec<_> = log["items"].list().iter().map(|it| it["action"].text()).collect();
    assert_eq!(acts, ["match.unstruck", "match.struck", "staff.appointed"]);
    assert_eq!(log["items"][1]["actor"]["id"], judge.id.as_str());
}
