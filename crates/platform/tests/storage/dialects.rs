//! What a query that is written once may rely on.

use std::{future::poll_fn, pin::pin, task::Poll};

use futures_util::future::join_all;
use madang_platform::sql::{Db, Query, SqlError, sql};

crate::on_both_dialects! {
    text_comes_back_as_written,
    text_is_compared_and_sorted_by_its_bytes,
    booleans_numbers_and_nulls_keep_their_values,
    an_update_counts_the_rows_that_it_matched,
    a_duplicate_is_told_apart_and_leaves_the_transaction_usable,
    locked_reads_take_turns,
    a_transaction_dropped_at_any_point_leaves_nothing_open,
}

#[tokio::test]
async fn a_write_with_its_own_queue_does_not_wait_for_a_crowd() {
    use madang_platform::testing::{Backend, Storage};
    let storage = Storage::new(Backend::Sqlite).await;
    let db = &storage.platform().await.db;
    let (own, holder) = (db.with_own_queue(), db.begin().await.unwrap());
    let crowd = join_all((0..50).map(|number| add_player(&number.to_string(), "").run(db)));

    // `join!` starts them in this order.
    let (_, last, _) = tokio::join!(crowd, add_player("last", "").run(&own), holder.commit());

    last.unwrap();
    let order = texts(sql("SELECT id FROM players ORDER BY rowid"), db).await;
    assert_eq!(order.len(), 51);
    assert!(order[..2].contains(&"last".to_owned()), "{order:?}");
}

fn add_player(id: &str, nickname: &str) -> Query {
    sql("INSERT INTO players (id, nickname, created_at) VALUES (?, ?, 0)").bind(id).bind(nickname)
}

async fn texts(query: Query, db: &Db) -> Vec<String> {
    query.all(db).await.unwrap().into_iter().map(|(text,)| text).collect()
}

async fn text_comes_back_as_written(db: &Db) {
    let longest = "🐙".repeat(64);
    let odd = ["", "민지", "\u{1106}\u{1175}\u{11ab}", "'\"\\%_?", "a\0b", " a ", "007", &longest];
    for (id, text) in odd.iter().enumerate() {
        add_player(&id.to_string(), text).run(db).await.unwrap();
        let insert = sql("INSERT INTO public_keys (id, jwk) VALUES (?, ?)");
        insert.bind(id.to_string()).bind(*text).run(db).await.unwrap();
    }

    assert_eq!(texts(sql("SELECT nickname FROM players ORDER BY id"), db).await, odd);
    assert_eq!(texts(sql("SELECT jwk FROM public_keys ORDER BY id"), db).await, odd);
}

async fn text_is_compared_and_sorted_by_its_bytes(db: &Db) {
    let mut ids =
        ["a", "A", "a ", "a\t", "á", "ß", "ss", "민", "\u{1106}\u{1175}\u{11ab}", "🐙", "🦑", "ｚ"];
    for id in ids {
        add_player(id, "").run(db).await.unwrap_or_else(|error| panic!("{id:?}: {error}"));
    }

    for id in ids {
        assert_eq!(texts(sql("SELECT id FROM players WHERE id = ?").bind(id), db).await, [id]);
    }
    let holding = sql("SELECT id FROM players WHERE INSTR(id, ?) > 0").bind("A");
    assert_eq!(texts(holding, db).await, ["A"]);
    ids.sort();
    assert_eq!(texts(sql("SELECT id FROM players ORDER BY id"), db).await, ids);
}

async fn booleans_numbers_and_nulls_keep_their_values(db: &Db) {
    let rows = [("no", false, i64::MIN), ("yes", true, i64::MAX)];
    let values = rows.map(|(id, guest, at)| [id.into(), "".into(), guest.into(), at.into()]);
    let insert = sql("INSERT INTO players (id, nickname, guest, created_at) VALUES");
    insert.rows(values).run(db).await.unwrap();

    for (id, guest, at) in rows {
        let read = sql("SELECT p.id, p.guest, NOT p.guest, p.created_at, k.jwk, k.jwk IS NULL")
            .then("FROM players p LEFT JOIN public_keys k ON k.id = p.id WHERE p.guest = ?");
        let found: Vec<(String, bool, bool, i64, Option<String>, bool)> =
            read.bind(guest).all(db).await.unwrap();
        assert_eq!(found, [(id.into(), guest, !guest, at, None, true)]);
    }
    let totals = sql("SELECT COUNT(*), MAX(created_at) FROM players WHERE guest");
    assert_eq!(totals.one::<(i64, i64)>(db).await.unwrap(), (1, i64::MAX));
}

async fn an_update_counts_the_rows_that_it_matched(db: &Db) {
    add_player("p", "same").run(db).await.unwrap();

    for (id, matched) in [("p", 1), ("nobody", 0)] {
        let update = sql("UPDATE players SET nickname = 'same' WHERE id = ?").bind(id);
        assert_eq!(update.run(db).await.unwrap(), matched, "{id}");
    }
}

async fn a_duplicate_is_told_apart_and_leaves_the_transaction_usable(db: &Db) {
    let mut tx = db.begin().await.unwrap();
    add_player("p", "first").run(&mut tx).await.unwrap();

    assert!(add_player("p", "second").run(&mut tx).await.unwrap_err().is_duplicate());
    let nameless = sql("INSERT INTO players (id, nickname, created_at) VALUES ('q', NULL, 0)");
    assert!(!nameless.run(&mut tx).await.unwrap_err().is_duplicate());

    tx.commit().await.unwrap();
    assert_eq!(texts(sql("SELECT nickname FROM players"), db).await, ["first"]);
}

async fn locked_reads_take_turns(db: &Db) {
    add_player("p", "").run(db).await.unwrap();
    let count = || sql("SELECT created_at FROM players WHERE id = 'p'");
    let add_one = async |_| {
        let mut tx = db.begin().await?;
        let (before,): (i64,) = count().for_update().one(&mut tx).await?;
        sql("UPDATE players SET created_at = ?").bind(before + 1).run(&mut tx).await?;
        tx.commit().await
    };

    join_all((0..8).map(add_one)).await.into_iter().for_each(Result::unwrap);

    assert_eq!(count().one::<(i64,)>(db).await.unwrap(), (8,));
}

/// A timeout or an aborted task drops its work, and the connection then serves someone else.
async fn a_transaction_dropped_at_any_point_leaves_nothing_open(db: &Db) {
    const ROUNDS: usize = 40;
    for round in 0..ROUNDS {
        let never_committed = async {
            let mut tx = db.begin().await?;
            add_player("dropped", "").run(&mut tx).await?;
            // Its text is new each round, so the server has to prepare it.
            let unprepared = sql("SELECT id FROM players WHERE id IN").list(vec![""; round + 1]);
            unprepared.all::<(String,)>(&mut tx).await?;
            Ok::<_, SqlError>(())
        };
        drop_after_polls(round % 10 + 1, never_committed).await;
        add_player(&round.to_string(), "").run(db).await.unwrap();

        // Several at once, so that they come from several connections.
        let counts = (0..3).map(|_| sql("SELECT COUNT(*) FROM players").one::<(i64,)>(db));
        for count in join_all(counts).await {
            assert_eq!(count.unwrap().0 as usize, round + 1);
        }
    }
}

async fn drop_after_polls(mut polls: usize, work: impl Future) {
    let mut work = pin!(work);
    poll_fn(|context| {
        polls -= 1;
        let is_over = work.as_mut().poll(context).is_ready() || polls == 0;
        if is_over { Poll::Ready(()) } else { Poll::Pending }
    })
    .await
}
