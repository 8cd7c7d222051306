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
    for list in ["players", "rooms", "matches", "audit"] {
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
