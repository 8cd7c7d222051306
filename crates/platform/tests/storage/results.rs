use futures_util::future::join_all;
use madang_platform::{
    records::results,
    sql::{Db, sql},
};
use madang_protocol::{Event, LogEntry, MatchResult, json};
use serde_json::json;

crate::on_both_dialects! {
    a_result_comes_back_with_its_log_in_order_and_without_peoples_names,
    a_result_stored_again_changes_nothing,
    stores_that_race_queue_one_result,
    a_players_chat_goes_with_the_lines_in_which_bots_name_them,
}

fn result(ended_at: i64) -> MatchResult {
    let player =
        |id, bot| json!({"player_id": id, "nickname": "민지 🐙", "color": "red", "bot": bot});
    let start = json!({
        "match_id": "m", "room_id": "r", "game": "mafia", "setup": {}, "private": false,
        "players": [player("human", false), player("bot", true)], "started_at": 0,
    });
    let outcome = json!({"abandoned": true, "result": {}, "seats": []});
    json::typed(&json!({"start": start, "ended_at": ended_at, "outcome": outcome})).unwrap()
}

/// Events, with the chat of both seats between them.
fn log() -> Vec<LogEntry> {
    let entries = (0..9).map(|at| {
        let chat = (at % 3 < 2).then(|| json!({"channel": "table", "sender": at % 3}));
        let audience = json!({"seats": 3, "spectators": true});
        json!({"at": at, "audience": audience, "chat": chat, "event": {"text": "안녕 🦑"}})
    });
    serde_json::from_str(&json::to_string(entries.collect::<Vec<_>>())).unwrap()
}

async fn queued(db: &Db) -> Vec<(i64,)> {
    sql("SELECT ended_at FROM unranked_results").all(db).await.unwrap()
}

async fn stored_log(db: &Db) -> String {
    json::to_string(results::read_log(db, &"m".into()).await.unwrap())
}

async fn a_result_comes_back_with_its_log_in_order_and_without_peoples_names(db: &Db) {
    let mut expected = result(1);
    assert_eq!(results::read(db, &"m".into()).await.unwrap(), None);

    results::store(db, &expected, &log()).await.unwrap();

    expected.start.players[0].nickname.clear();
    assert_eq!(results::read(db, &"m".into()).await.unwrap(), Some(expected));
    assert_eq!(stored_log(db).await, json::to_string(log()));
}

async fn a_result_stored_again_changes_nothing(db: &Db) {
    results::store(db, &result(1), &log()).await.unwrap();
    assert_eq!(queued(db).await, [(1,)]);
    // As ranking-svc does when it has counted the result.
    sql("DELETE FROM unranked_results").run(db).await.unwrap();

    results::store(db, &result(2), &[]).await.unwrap();

    assert_eq!(queued(db).await, []);
    assert_eq!(results::read(db, &"m".into()).await.unwrap().unwrap().ended_at, 1);
    assert_eq!(stored_log(db).await, json::to_string(log()));
}

async fn stores_that_race_queue_one_result(db: &Db) {
    let store = async |ended_at| results::store(db, &result(ended_at), &log()).await.unwrap();

    join_all((0..6).map(store)).await;

    let winner = results::read(db, &"m".into()).await.unwrap().unwrap();
    assert_eq!(queued(db).await, [(winner.ended_at,)]);
    assert_eq!(stored_log(db).await, json::to_string(log()));
}

async fn a_players_chat_goes_with_the_lines_in_which_bots_name_them(db: &Db) {
    let mut log = log();
    log[4].event = Event::new(&json!({"text": "민지 🐙님이 수상해요"}));
    log[4].chat.as_mut().unwrap().mentions = Some(0.try_into().unwrap());
    results::store(db, &result(1), &log).await.unwrap();
    assert_eq!(stored_log(db).await, json::to_string(&log));

    let mut tx = db.begin().await.unwrap();
    results::forget_chat(&mut tx, &"human".into()).await.unwrap();
    tx.commit().await.unwrap();

    let kept = results::read_log(db, &"m".into()).await.unwrap();
    assert_eq!(Vec::from_iter(kept.iter().map(|entry| entry.at)), [1, 2, 5, 7, 8]);
}
