use futures_util::future::join_all;
use madang_platform::{
    records::{listings, replays, results},
    sql::{Db, sql},
};
use madang_protocol::{Contest, Event, LogEntry, MatchResult, Participant, json};
use serde_json::json;

crate::on_both_dialects! {
    a_result_comes_back_with_its_log_in_order_and_without_peoples_names,
    a_result_stored_again_changes_nothing,
    stores_that_race_queue_one_result,
    a_players_chat_goes_with_the_lines_in_which_bots_name_them,
    events_of_more_than_16_mib_are_stored_in_a_fraction_of_that,
    what_the_first_release_started_stays_where_it_reads_it,
    only_old_unranked_replays_expire,
    a_deleted_players_own_replays_go_and_shared_ones_stay,
}

fn result(ended_at: i64) -> MatchResult {
    let player =
        |id, bot| json!({"player_id": id, "nickname": "민지 🐙", "color": "red", "bot": bot});
    let start = json!({
        "match_id": "m", "room_id": "r", "game": "mafia", "setup": {}, "private": false,
        "players": [player("human", false), player("bot", true)], "started_at": 0,
        "terms": {},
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

/// A match of two people, with this id.
fn shared(id: &str, ended_at: i64) -> MatchResult {
    let mut result = result(ended_at);
    result.start.match_id = id.into();
    result.start.players[1] =
        Participant { player_id: "friend".into(), bot: false, ..result.start.players[1].clone() };
    result
}

/// Whether the match has its replay, by every way to ask.
async fn has_replay(db: &Db, result: &MatchResult) -> bool {
    let (id, is_kept) = (&result.start.match_id, replays::is_kept(db, result).await.unwrap());
    assert_eq!(results::log_bytes(db, id).await.unwrap().is_some(), is_kept);
    assert_eq!(results::read_log(db, id).await.unwrap().is_empty(), !is_kept);
    assert!(results::read(db, id).await.unwrap().is_some());
    is_kept
}

async fn events_of_more_than_16_mib_are_stored_in_a_fraction_of_that(db: &Db) {
    let entry = |at: i64| {
        // Noise, so that it takes several parts.
        let noise: Vec<_> = (0..1_500).map(|it| (at * 1_500 + it).pow(2) % 1_000_003).collect();
        let event = Event::new(&json!([noise, "0".repeat(160_000)]));
        LogEntry { at, event, ..log()[2].clone() }
    };
    let log: Vec<_> = (0..100).map(entry).collect();
    let mut result = result(1);
    result.start.terms = None;

    results::store(db, &result, &log).await.unwrap();

    assert!(results::log_bytes(db, &"m".into()).await.unwrap() > Some(16 << 20));
    assert!(results::read_log(db, &"m".into()).await.unwrap() == log);
    let parts: Vec<(i64,)> = sql("SELECT part FROM replay_parts").all(db).await.unwrap();
    assert!((2..=5).contains(&parts.len()), "{parts:?}");

    sql("DELETE FROM replay_parts WHERE part = 1").run(db).await.unwrap();
    assert!(results::read_log(db, &"m".into()).await.is_err());
}

async fn what_the_first_release_started_stays_where_it_reads_it(db: &Db) {
    let mut result = result(1);
    result.start.terms = None;
    results::store(db, &result, &log()).await.unwrap();

    assert!(!replays::expire_some(db, i64::MAX).await.unwrap());

    let (events,): (String,) = sql("SELECT events FROM match_results").one(db).await.unwrap();
    let not_chat = log().into_iter().enumerate().filter(|(_, entry)| entry.chat.is_none());
    assert_eq!(events, json::to_string(Vec::from_iter(not_chat)));
    assert!(has_replay(db, &result).await);
    assert_eq!(stored_log(db).await, json::to_string(log()));
}

async fn only_old_unranked_replays_expire(db: &Db) {
    let (old, recent, mut rated) = (shared("old", 99), shared("recent", 100), shared("rated", 1));
    rated.outcome.abandoned = false;
    rated.score.contest = Some(Contest { board: "mafia".into(), sides: Vec::new() });
    for result in [&old, &recent, &rated] {
        results::store(db, result, &log()).await.unwrap();
    }

    while replays::expire_some(db, 100).await.unwrap() {}

    for (result, is_kept) in [(&old, false), (&recent, true), (&rated, true)] {
        assert_eq!(has_replay(db, result).await, is_kept, "{}", result.start.match_id);
    }
}

async fn a_deleted_players_own_replays_go_and_shared_ones_stay(db: &Db) {
    let (own, shared, mut still_running) = (result(1), shared("shared", 1), result(2));
    still_running.start.match_id = "late".into();
    for result in [&own, &shared] {
        results::store(db, result, &log()).await.unwrap();
    }

    let mut tx = db.begin().await.unwrap();
    listings::unlist(&mut tx, &"human".into()).await.unwrap();
    replays::forget(&mut tx, &"human".into()).await.unwrap();
    tx.commit().await.unwrap();
    results::store(db, &still_running, &log()).await.unwrap();

    for (result, is_kept) in [(&own, false), (&still_running, false), (&shared, true)] {
        assert_eq!(has_replay(db, result).await, is_kept, "{}", result.start.match_id);
    }
}
