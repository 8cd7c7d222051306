use madang_blackbox::{Json, TestApp, Value, json};

use super::audited;

#[tokio::test]
async fn a_key_works_within_its_scopes_until_it_is_revoked() {
    let app = TestApp::start().await;
    let key = app.admin(&["create-key", " League ", "--scope", "Audit, rooms"]).await.unwrap();
    let league = app.anonymous().with_token(&key);

    let log = league.get("/server/audit").await.expect_ok();
    league.get("/server/keys").await.expect_cause(403, "missing_scope", "`keys`");
    league.get("/me").await.expect_cause(401, "invalid_token", "no player");

    let listed = app.admin(&["list-keys"]).await.unwrap();
    let shown = &serde_json::from_str::<Value>(&listed).unwrap()["items"][0];
    assert_eq!((shown["name"].text(), &shown["scopes"]), ("League", &json!(["rooms", "audit"])));
    assert_eq!(log["items"][0]["target"], shown["id"]);
    assert_eq!(log["items"][0]["actor"]["kind"], "command_line");
    let stored = app.stored("SELECT hash FROM server_keys").await.concat();
    for text in [listed, stored, log.to_string(), app.logs()] {
        assert!(!text.contains(&key[4..]), "{text}");
    }

    app.admin(&["revoke-key", shown["id"].text()]).await.unwrap();
    league.get("/server/audit").await.expect_cause(401, "invalid_token", "revoked");
    assert!(app.admin(&["revoke-key", shown["id"].text()]).await.unwrap_err().contains("no key"));
    let misspelt = app.admin(&["create-key", "x", "--scope", "room"]).await.unwrap_err();
    assert!(misspelt.contains("sessions, players, rooms"), "{misspelt}");
}

#[tokio::test]
async fn a_key_makes_none_that_is_stronger_than_itself() {
    let app = TestApp::start().await;
    let key = app.admin(&["create-key", "maker", "--scope", "keys"]).await.unwrap();
    let maker = app.anonymous().with_token(&key);

    let stronger = json!({"name": "more", "scopes": ["keys", "rooms"]});
    maker.post("/server/keys", stronger).await.expect_cause(403, "missing_scope", "`rooms`");
    for bad in [json!({"name": " "}), json!({"name": "none", "scopes": []})] {
        maker.post("/server/keys", bad).await.expect_problem(400, "invalid_request");
    }
    let made = maker.post("/server/keys", json!({"name": "same"})).await.expect_status(201);

    let same = app.anonymous().with_token(made["key"].text());
    same.get("/server/audit").await.expect_problem(403, "missing_scope");
    let first = same.get("/server/keys?limit=1").await.expect_ok();
    let rest = same.get(&format!("/server/keys?cursor={}", first["next_cursor"].text())).await;
    assert_eq!([&first["items"][0]["name"], &rest.body["items"][0]["name"]], ["same", "maker"]);
}

#[tokio::test]
async fn a_key_revokes_none_that_is_stronger_than_itself() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let key = app.admin(&["create-key", "weak", "--scope", "keys,audit"]).await.unwrap();
    let weak = app.anonymous().with_token(&key);

    for (scopes, is_stronger) in
        [(Value::Null, true), (json!(["keys", "rooms"]), true), (json!(["audit"]), false)]
    {
        let made = site.post("/server/keys", json!({"name": "other", "scopes": scopes})).await;
        let path = format!("/server/keys/{}", made.expect_status(201)["id"].text().to_uppercase());
        if is_stronger {
            weak.delete(&path).await.expect_problem(403, "missing_scope");
        }
        (if is_stronger { &site } else { &weak }).delete(&path).await.expect_status(204);
    }
}

#[tokio::test]
async fn an_operators_commands_are_in_the_audit_log() {
    let app = TestApp::start().await;
    let (site, guest) = (app.site().await, app.guest("민지").await);

    for command in ["ban", "unban", "delete"] {
        app.admin(&[command, &guest.id]).await.unwrap();
    }
    app.admin(&["ban", &guest.id]).await.unwrap_err();
    app.admin(&["rotate-key"]).await.unwrap();

    let expected = [
        "key.created",
        "player.banned",
        "player.unbanned",
        "player.deleted",
        "signing_key.rotated",
    ];
    assert_eq!(audited(&site).await, expected);
}
