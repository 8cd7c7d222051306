//! What is done to one room's rows or keys, behind the store's back.

use madang_journal::Contents;
use madang_platform::{sql::sql, testing::Backend};
use redis::Cmd;

use super::rig::{Rig, append, open, sorted};
use crate::journal::{copy_journals, home, redis::chunks_key, store::Store};

async fn with_two_journals(backend: Backend) -> Rig {
    let rig = Rig::new(Some(backend)).await;
    for room in ["a", "b"] {
        let mut writer = rig.open(room).await.writer;
        for record in ["1", "2", "3"] {
            append(&mut writer, &[record]).await.unwrap();
        }
    }
    rig
}

/// Room `b` is listed, read and written as ever. Room `a` is either whole or can be set aside.
async fn expect_only_a_harmed(rig: &Rig, case: &str, is_whole: bool) {
    let node = rig.node().await;
    assert!(sorted(node.rooms().await.unwrap()).contains(&"b".into()), "{case}");
    node.tidy().await.unwrap();
    node.peek(&"a".into()).await.unwrap();
    let (mut a, mut b) = (node.open(&"a".into()).await.unwrap(), open(&node, "b").await);
    assert_eq!(a.records.is_ok_and(|records| records.len() == 3), is_whole, "{case}");

    let set_aside = a.writer.write(madang_journal::Write::SetAside { cause: case.into() });
    assert_eq!(tokio::join!(set_aside, append(&mut b.writer, &["4"])), (Ok(()), Ok(())), "{case}");
    assert_eq!(rig.open("b").await.records, ["1", "2", "3", "4"], "{case}");
    assert!(rig.open("a").await.records.is_empty(), "{case}");
}

#[tokio::test]
async fn a_damaged_row_harms_no_other_room() {
    for (statement, is_whole) in [
        ("DELETE FROM journal WHERE position = 2 AND", false),
        ("UPDATE journal SET records = x'ff00' WHERE position = 2 AND", false),
        ("UPDATE journal SET records = REPLACE(records, '2', '7') WHERE", false),
        ("UPDATE journal SET position = 'x' WHERE position = 2 AND", false),
        ("UPDATE journal_heads SET fence = 'x', writer = x'ff', owner = x'ff' WHERE", true),
        ("DELETE FROM journal_heads WHERE", true),
    ] {
        let rig = with_two_journals(Backend::Sqlite).await;
        sql(statement).then("room_id = 'a'").run(&rig.platform.db).await.unwrap();
        expect_only_a_harmed(&rig, statement, is_whole).await;
    }
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_damaged_key_harms_no_other_room_on_servers() {
    let key = chunks_key(&"a".into());
    for (case, damage, is_whole) in [
        ("not text", Cmd::lset(&key, 1, &b"\xff"[..]), false),
        ("no list", Cmd::set(&key, "x"), false),
        ("a broken head", Cmd::hset("madang:journal:heads", "a", &b"\xff"[..]), true),
    ] {
        let rig = with_two_journals(Backend::Redis).await;
        damage.exec_async(&mut rig.platform.redis.clone().unwrap()).await.unwrap();
        expect_only_a_harmed(&rig, case, is_whole).await;
    }
}

#[tokio::test]
#[ignore = "needs MySQL and Redis"]
async fn journals_are_copied_to_redis_with_their_time_on_servers() {
    let (from, to) =
        (with_two_journals(Backend::Sqlite).await, Rig::new(Some(Backend::MySqlAndRedis)).await);
    let mut old = from.open("a").await.writer;
    old.write(madang_journal::Write::SetAside { cause: "old".into() }).await.unwrap();
    append(&mut from.open("a").await.writer, &["new"]).await.unwrap();
    let alive_at = from.open("b").await.alive_at;

    assert_eq!(copy_journals(&from.platform, &to.platform).await.unwrap(), 3);

    home::claim(&to.platform).await.unwrap();
    assert!(home::inspect(&to.platform.db, None).await.unwrap_err().is_final());
    let b = to.open("b").await;
    assert_eq!((b.records.concat(), b.alive_at), ("123".into(), alive_at));
    assert_eq!(to.open("a").await.records, ["new"]);
    let id = to.store.list_set_aside().await.unwrap().remove(0).id;
    assert_eq!(
        Contents::of(to.store.read_set_aside(&id).await.unwrap()).records().unwrap().concat(),
        "123"
    );
}
