use futures_util::future::join_all;
use madang_platform::{
    Bus,
    records::results,
    testing::{Backend, Storage, eventually},
};
use madang_protocol::{MatchStart, Outcome, PageQuery, Participant, SeatOutcome};
use serde_json::{Value, json};

use super::*;
use crate::history;

/// Three matches end in each millisecond, so that pages and batches end among equal times.
fn result(number: u32) -> MatchResult {
    let player = |id: &str, bot| Participant {
        player_id: id.into(),
        nickname: id.to_owned(),
        color: "#000000".to_owned(),
        bot,
    };
    let start = MatchStart {
        match_id: format!("m{number:04}").into(),
        rules_version: 1,
        room_id: "room".into(),
        game: "mafia".to_owned(),
        settings: Value::Null,
        setup: Value::Null,
        players: vec![player("mina", false), player("bot", true)],
        private: false,
        started_at: 0,
        terms: None,
        daily: None,
    };
    let seats = vec![SeatOutcome::default(); 2];
    let outcome = Outcome { abandoned: false, result: Value::Null, seats };
    MatchResult {
        start,
        ended_at: (number / 3).into(),
        outcome,
        score: Default::default(),
        review: Default::default(),
    }
}

async fn store(db: &Db, numbers: impl IntoIterator<Item = u32>) {
    for number in numbers {
        results::store(db, &result(number), &[]).await.unwrap();
    }
}

/// The numbers of the matches in a player's history, oldest first, read a page at a time.
async fn history_of(db: &Db, player: &str) -> Vec<u32> {
    let (mut numbers, mut cursor) = (Vec::new(), None);
    loop {
        let query: PageQuery = serde_json::from_value(json!({"cursor": cursor})).unwrap();
        let page =
            history::read(db, &player.into(), None, &Default::default(), &query).await.unwrap();
        numbers
            .extend(page.items.iter().map(|it| it.match_id.as_str()[1..].parse::<u32>().unwrap()));
        cursor = page.next_cursor;
        if cursor.is_none() {
            numbers.reverse();
            return numbers;
        }
    }
}

async fn positions(db: &Db) -> Vec<i64> {
    let rows = sql("SELECT position FROM ranked_matches ORDER BY position").all::<(i64,)>(db);
    rows.await.unwrap().into_iter().map(|(position,)| position).collect()
}

async fn open(backend: Backend) -> (Db, Storage) {
    let storage = Storage::new(backend).await;
    (storage.platform().await.db.clone(), storage)
}

async fn racing_nodes_apply_each_result_once(backend: Backend) {
    let (db, _storage) = open(backend).await;
    let count = 2 * BATCH + 1;
    store(&db, 1..count).await;

    let node = async |_| {
        let intake = Intake::open(db.clone(), madang_games::builtin()).await.unwrap();
        intake.apply_now(&result(BATCH)).await.unwrap();
        intake.catch_up(&mut HashSet::new()).await.unwrap();
    };
    join_all((0..4).map(node)).await;
    // One that is older than all the others comes late, and another comes a second time.
    store(&db, [0, 1]).await;
    node(0).await;

    assert_eq!(history_of(&db, "mina").await, Vec::from_iter(0..count));
    assert_eq!(history_of(&db, "bot").await, [0; 0]);
    assert_eq!(positions(&db).await, Vec::from_iter(1..=count.into()));
}

#[tokio::test]
async fn racing_nodes_apply_each_result_once_on_sqlite() {
    racing_nodes_apply_each_result_once(Backend::Sqlite).await;
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn racing_nodes_apply_each_result_once_on_servers() {
    racing_nodes_apply_each_result_once(Backend::MySql).await;
}

#[tokio::test]
async fn a_result_whose_notification_was_lost_is_found_by_the_timer() {
    let (db, _storage) = open(Backend::Sqlite).await;
    let bus = Bus::new(None, madang_platform::Tasks::on_current_runtime());
    tokio::spawn(
        Intake::open(db.clone(), madang_games::builtin()).await.unwrap().follow(bus.subscribe()),
    );

    // The first may be found by the round at the start; the second cannot.
    for count in 1..=2 {
        store(&db, [count]).await;
        eventually("the result", async || positions(&db).await.len() == count as usize).await;
    }
}

#[tokio::test]
async fn an_unreadable_result_stays_queued_and_holds_no_other_back() {
    let (db, _storage) = open(Backend::Sqlite).await;
    store(&db, 0..=BATCH).await;
    let last = result(BATCH).start.match_id;
    sql("UPDATE match_results SET body = '{}' WHERE match_id < ?")
        .bind(&last)
        .run(&db)
        .await
        .unwrap();

    Intake::open(db.clone(), madang_games::builtin())
        .await
        .unwrap()
        .catch_up(&mut HashSet::new())
        .await
        .unwrap();

    assert_eq!(history_of(&db, "mina").await, [BATCH]);
    let (queued,): (i64,) = sql("SELECT COUNT(*) FROM unranked_results").one(&db).await.unwrap();
    assert_eq!(queued, i64::from(BATCH));
}

#[tokio::test]
async fn a_failure_halfway_through_leaves_the_result_queued() {
    let (db, _storage) = open(Backend::Sqlite).await;
    let intake = Intake::open(db.clone(), madang_games::builtin()).await.unwrap();
    store(&db, [0]).await;

    sql("ALTER TABLE player_matches RENAME TO away").run(&db).await.unwrap();
    assert!(intake.catch_up(&mut HashSet::new()).await.is_err());
    sql("ALTER TABLE away RENAME TO player_matches").run(&db).await.unwrap();
    intake.catch_up(&mut HashSet::new()).await.unwrap();

    assert_eq!((history_of(&db, "mina").await, positions(&db).await), (vec![0], vec![1]));
}
