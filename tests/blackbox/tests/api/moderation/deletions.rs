//! A provider's login is in `accounts/providers.rs`.

use madang_blackbox::{Client, Json, Player, Reply, TestApp, eventually, json};

use super::sanction;

async fn session(site: &Client, external_id: &str) -> Reply {
    site.post("/server/sessions", json!({"external_id": external_id, "nickname": "Pest"})).await
}

async fn member(site: &Client, external_id: &str) -> Player {
    site.signed_in(&session(site, external_id).await.expect_ok())
}

#[tokio::test]
async fn deleting_an_account_is_no_way_out_of_a_sanction_before_or_after_it() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let first = member(&site, "u1").await;
    let mute = sanction(&site, &first, "mute", Some(600)).await;

    first.delete("/me").await.expect_status(204);

    let refusal = session(&site, "u1").await.expect_problem(403, "banned");
    assert_eq!(refusal["sanction"]["reason"], "Insults");
    assert!(app.stored("SELECT id FROM players").await.is_empty());
    site.delete(&mute).await.expect_status(204);

    let second = member(&site, "u1").await;
    second.delete("/me").await.expect_status(204);
    assert!(app.admin(&["ban", &second.id]).await.unwrap().contains("(deleted)"));
    session(&site, "u1").await.expect_problem(403, "banned");
    app.admin(&["unban", &second.id]).await.unwrap();

    let third = member(&site, "u1").await;
    sanction(&site, &first, "mute", None).await;
    assert_eq!(third.get("/me").await.expect_ok()["mute"]["reason"], "Insults");
}

#[tokio::test]
async fn a_deleted_identity_is_remembered_for_a_day_or_while_it_has_a_case() {
    let app = TestApp::builder().flag("--idle-seconds", 2).start().await;
    let (site, [victim, guest]) = (app.site().await, app.players().await);
    let (reported, muted) = (member(&site, "reported").await, member(&site, "muted").await);
    let (innocent, recent) = (member(&site, "innocent").await, member(&site, "recent").await);
    victim.post("/reports", json!({"player_id": reported.id, "reason": "spam"})).await.expect_ok();
    for who in [&muted, &guest] {
        sanction(&site, who, "mute", None).await;
    }
    for who in [&reported, &muted, &innocent, &recent, &guest] {
        who.delete("/me").await.expect_status(204);
    }

    let age = "UPDATE former_identities SET created_at = created_at - 86400001";
    app.stored(&format!("{age} WHERE player_id != '{}'", recent.id)).await;

    let kept = eventually("the innocent one to go", async || {
        let kept = app.stored("SELECT player_id FROM former_identities ORDER BY player_id").await;
        (!kept.contains(&innocent.id)).then_some(kept)
    });
    let mut expected = [&reported, &muted, &recent].map(|it| it.id.as_str());
    expected.sort_unstable();
    assert_eq!(kept.await, expected);
    let in_force = site.get("/server/sanctions").await.expect_ok();
    assert_eq!(in_force["items"].list().len(), 1, "a guest's ends with them");
}
