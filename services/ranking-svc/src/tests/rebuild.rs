//! Rebuilding and striking.

use futures_util::future::join_all;

use super::*;
use crate::{
    admin::{self, Rebuild},
    sweep,
};

on_each_database!(
    a_rebuild_gives_the_same_tables,
    a_strike_leaves_what_the_other_matches_would_have_made,
    results_and_bans_that_come_during_a_rebuild_are_in_it,
    past_weeks_and_months_go_and_no_rebuild_brings_them_back,
    a_guest_who_was_cleaned_up_during_a_strike_takes_no_rank,
);

/// Every derived row of the generation that is shown.
async fn tables(rig: &Rig) -> Value {
    let generation = current_generation(&rig.db).await.unwrap();
    macro_rules! dump {
        ($columns:literal, $table:literal, $row:ty) => {
            sql(concat!("SELECT ", $columns, " FROM ", $table, " edition = ? ORDER BY ", $columns))
                .bind(generation)
                .all::<$row>(&rig.db)
                .await
                .unwrap()
        };
    }
    type Text = String;
    json!([
        dump!(
            "player_id, match_id, won, rewards",
            "player_matches WHERE",
            (Text, Text, bool, Text)
        ),
        dump!("player_id, game, body", "careers WHERE", (Text, Text, Text)),
        dump!("holder, rating, uncertainty, matches", "ratings WHERE", (Text, f64, f64, i64)),
        dump!("list, place, listed, match_id", "board_rows WHERE", (Text, Text, bool, Text)),
        dump!(
            "list, shift, bucket, players",
            "board_counts WHERE players <> 0 AND",
            (Text, i64, i64, i64)
        ),
    ])
}

async fn a_rebuild_gives_the_same_tables(rig: Rig) {
    // Two nodes race, and each batch has results that ended before the last one's.
    for seed in 0..4 {
        let results = season(seed, 30);
        join_all(results.chunks(15).map(|half| rig.take_in(half))).await;
    }
    rig.set_listed("p1", false).await;
    let before = tables(&rig).await;
    assert!(before.as_array().unwrap().iter().all(|table| table[30].is_array()), "{before}");
    sql("UPDATE ratings SET rating = 0").run(&rig.db).await.unwrap();
    sql("DELETE FROM board_counts").run(&rig.db).await.unwrap();

    assert_eq!(admin::rebuild(&rig.db, &madang_games::builtin()).await.unwrap(), 120);

    assert_eq!(tables(&rig).await, before);
    let generations = sql("SELECT edition FROM careers UNION SELECT edition FROM board_rows");
    assert_eq!(generations.all::<(i64,)>(&rig.db).await.unwrap(), [(2,)]);
}

async fn a_strike_leaves_what_the_other_matches_would_have_made(rig: Rig) {
    let results = season(5, 40);
    let first_rated = results.iter().position(|it| it.score.contest.is_some()).unwrap();
    let mut others = results.clone();
    let struck = others.remove(first_rated).start.match_id;
    let without = Rig::new(Backend::Sqlite).await;
    without.take_in(&others).await;
    rig.take_in(&results).await;
    let before = tables(&rig).await;

    admin::strike(&rig.db, &madang_games::builtin(), struck.as_str()).await.unwrap();
    assert_eq!(tables(&rig).await, tables(&without).await);

    admin::unstrike(&rig.db, &madang_games::builtin(), struck.as_str()).await.unwrap();
    assert_eq!(tables(&rig).await, before);
    let unknown = admin::strike(&rig.db, &madang_games::builtin(), "nothing").await.unwrap_err();
    assert_eq!(unknown.to_string(), "no finished match has the id `nothing`");
}

async fn results_and_bans_that_come_during_a_rebuild_are_in_it(rig: Rig) {
    rig.take_in(&season(6, 110)).await;
    let before = tables(&rig).await;
    let mut overtaken = Rebuild::begin(&rig.db).await.unwrap();
    overtaken.strike = Some((season(6, 1).remove(0).start.match_id, true));
    assert!(!overtaken.step(&madang_games::builtin()).await.unwrap());
    let marks = sql("SELECT match_id FROM struck_matches").all::<(String,)>(&rig.db).await;
    assert_eq!(marks.unwrap(), [], "a strike that is cut short leaves no mark");
    let mut rebuild = Rebuild::begin(&rig.db).await.unwrap();
    assert!(overtaken.step(&madang_games::builtin()).await.is_err());
    assert!(!rebuild.step(&madang_games::builtin()).await.unwrap());
    assert_eq!(tables(&rig).await, before);

    rig.set_listed("p1", false).await;
    rig.take_in(&season(7, 20)).await;
    let kept_up = tables(&rig).await;
    assert!(rebuild.step(&madang_games::builtin()).await.unwrap());

    assert_eq!(current_generation(&rig.db).await.unwrap(), 3);
    assert_eq!(tables(&rig).await, kept_up);
}

async fn past_weeks_and_months_go_and_no_rebuild_brings_them_back(rig: Rig) {
    rig.take_in(&season(9, 40)).await;
    rig.take_in(&[made_up::clear("today", clock::now(), "p1", 5_000)]).await;
    let current = tables(&rig).await;
    for past in ["mines-beginner/2020-01", "mines-beginner/2020-W01"] {
        for copy in [
            "INSERT INTO board_rows SELECT edition, ?, listed, place, player_id, score, match_id
             FROM board_rows WHERE list = 'mines-beginner'",
            "INSERT INTO board_counts SELECT edition, ?, shift, bucket, players
             FROM board_counts WHERE list = 'mines-beginner'",
        ] {
            assert_ne!(sql(copy).bind(past).run(&rig.db).await.unwrap(), 0);
        }
    }

    sweep::past_lists(&rig.db).await.unwrap();

    assert_eq!(tables(&rig).await, current);
    admin::rebuild(&rig.db, &madang_games::builtin()).await.unwrap();
    assert_eq!(tables(&rig).await, current);
}

async fn a_guest_who_was_cleaned_up_during_a_strike_takes_no_rank(rig: Rig) {
    let clear = |id, player, time| made_up::clear(id, clock::now(), player, time);
    rig.take_in(&[clear("doubted", "p1", 1_000), clear("slower", "p2", 2_000)]).await;
    admin::strike(&rig.db, &madang_games::builtin(), "doubted").await.unwrap();
    sql("DELETE FROM players WHERE id = 'p1'").run(&rig.db).await.unwrap();

    admin::unstrike(&rig.db, &madang_games::builtin(), "doubted").await.unwrap();

    let rows = rig.rows(&rig.list("mines-beginner", Period::All).await).await;
    let ranks: Vec<_> = rows.iter().map(|row| (row.rank, row.player_id.as_str())).collect();
    assert_eq!(ranks, [(1, "p2")]);
}

#[tokio::test]
async fn an_unreadable_result_stops_a_rebuild_and_is_named() {
    let rig = Rig::new(Backend::Sqlite).await;
    rig.take_in(&season(8, 10)).await;
    let before = tables(&rig).await;
    sql("UPDATE match_results SET body = '{' WHERE match_id = 's8m3'").run(&rig.db).await.unwrap();

    let error = admin::rebuild(&rig.db, &madang_games::builtin()).await.unwrap_err();

    assert!(error.to_string().contains("s8m3"), "{error}");
    assert_eq!(tables(&rig).await, before);
}
