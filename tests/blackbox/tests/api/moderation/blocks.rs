use madang_blackbox::{Client, Json, TestApp, Value, json};

use super::each;

async fn quick_join(who: &Client) -> Value {
    who.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok()["id"].take()
}

#[tokio::test]
async fn quick_join_keeps_two_apart_whichever_of_them_blocked() {
    let app = TestApp::start().await;
    let [victim, pest] = app.players().await;
    let shared = quick_join(&pest).await;
    assert_eq!(quick_join(&victim).await, shared);

    for _ in 0..2 {
        victim.post("/me/blocks", json!({"player_id": pest.id})).await.expect_status(204);
    }

    let own = quick_join(&victim).await;
    assert_ne!(own, shared);
    pest.post(&format!("/rooms/{}/leave", shared.text()), json!({})).await.expect_ok();
    assert_ne!(quick_join(&pest).await, own);
    let list = victim.get("/me/blocks").await.expect_ok();
    assert_eq!(each(&list["items"], "player_id"), [pest.id.as_str()]);
    assert_eq!(pest.get("/me/blocks").await.expect_ok()["items"], json!([]));

    victim.delete(&format!("/me/blocks/{}", pest.id)).await.expect_status(204);
    pest.post(&format!("/rooms/{}/leave", pest.room_id().await.text()), json!({}))
        .await
        .expect_ok();
    assert_eq!(quick_join(&pest).await, own);
    victim.post("/me/blocks", json!({"player_id": pest.id})).await.expect_ok();
    pest.delete("/me").await.expect_ok();
    assert_eq!(app.stored("SELECT player_id FROM blocks").await, [""; 0]);
}
