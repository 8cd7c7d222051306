use madang_blackbox::{Json, TestApp, json};

use super::{each, sanction};

#[tokio::test]
async fn staff_act_within_their_rights_and_under_their_own_names() {
    let app = TestApp::start().await;
    let [chief, helper, pest] = app.players().await;
    chief.get("/server/staff").await.expect_problem(403, "key_required");

    app.admin(&["add-staff", &chief.id]).await.unwrap();

    let rights = json!(["sanctions", "staff"]);
    let appointment = json!({"player_id": helper.id, "rights": rights});
    chief.post("/server/staff", appointment).await.expect_ok();
    assert_eq!(helper.get("/me").await.expect_ok()["rights"], rights);
    helper.get("/server/audit").await.expect_problem(403, "missing_scope");
    sanction(&helper, &pest, "mute", None).await;
    let own_mute = sanction(&chief, &helper, "mute", None).await;

    let more = json!({"player_id": pest.id, "rights": ["keys"]});
    let coup = json!({"player_id": chief.id, "kind": "ban", "reason": "Mine now"});
    for (reply, code) in [
        (helper.post("/server/staff", more).await, "missing_scope"),
        (helper.post("/server/staff", json!({"player_id": chief.id})).await, "outranked"),
        (helper.delete(&format!("/server/staff/{}", chief.id)).await, "outranked"),
        (helper.post("/server/sanctions", coup).await, "outranked"),
        (helper.delete(&own_mute).await, "own_case"),
    ] {
        reply.expect_problem(403, code);
    }

    chief.delete(&format!("/server/staff/{}", helper.id)).await.expect_status(204);
    helper.get("/server/sanctions").await.expect_problem(403, "key_required");
    let staff = chief.get("/server/staff").await.expect_ok();
    assert_eq!(each(&staff["items"], "player_id"), [chief.id.as_str()]);
    let log = chief.get("/server/audit").await.expect_ok();
    assert_eq!(log["items"][0]["target_name"], helper.nickname);
    let acts: Vec<_> = (log["items"].list().iter().rev())
        .map(|it| (it["actor"]["name"].as_str(), it["action"].text()))
        .collect();
    let [chief, helper] = [&chief, &helper].map(|it| Some(it.nickname.as_str()));
    let expected = [
        (None, "staff.appointed"),
        (chief, "staff.appointed"),
        (helper, "player.muted"),
        (chief, "player.muted"),
        (chief, "staff.dismissed"),
    ];
    assert_eq!(acts, expected);
}
