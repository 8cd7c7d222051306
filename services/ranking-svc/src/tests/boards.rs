//! The boards, against a model that sorts and counts everything.

use std::collections::BTreeMap;

use super::*;

on_each_database!(times_rank_as_sorting_them_all_would, equal_ratings_share_a_rank);

/// `[rank, player, time]` for each player's best time on a list, but for those of `unlisted`.
fn sorted(results: &[MatchResult], period: Period, list: &str, unlisted: &[&str]) -> Vec<Value> {
    let mut best = BTreeMap::new();
    for result in results {
        let Some(record) = &result.score.seats[0].record else { continue };
        let player = result.start.players[0].player_id.as_str();
        if period.list(&record.board, result.ended_at) == list && !unlisted.contains(&player) {
            let entry = (record.time, result.ended_at, player);
            best.entry(player).and_modify(|held| *held = entry.min(*held)).or_insert(entry);
        }
    }
    let mut best: Vec<_> = best.into_values().collect();
    best.sort();
    (1..).zip(best).map(|(rank, (time, _, player))| json!([rank, player, time])).collect()
}

fn brief(rows: &[LeaderboardRow]) -> Vec<Value> {
    rows.iter().map(|row| json!([row.rank, row.player_id, row.value])).collect()
}

/// Checks that the page around each player is a slice of the whole list, with them in its middle.
async fn expect_around_each(rig: &Rig, list: &List, whole: &[LeaderboardRow]) {
    for (index, row) in whole.iter().enumerate() {
        let page = list.around(&rig.db, &row.player_id, 5).await.unwrap();
        let from = index.saturating_sub(2);
        assert_eq!(brief(&page.items), brief(&whole[from..whole.len().min(from + 5)]));
        assert_eq!(page.next_cursor.is_some(), from + 5 < whole.len());
        let own = list.placing(&rig.db, &row.player_id).await.unwrap().unwrap();
        assert_eq!((own.rank, own.value), (Some(row.rank), row.value));
    }
}

async fn times_rank_as_sorting_them_all_would(rig: Rig) {
    let mut results = Vec::new();
    for (seed, unlisted) in [(1, &[][..]), (2, &["p1", "p2", "p3"]), (3, &["p3"])] {
        for player in ["p1", "p2", "p3"] {
            rig.set_listed(player, !unlisted.contains(&player)).await;
        }
        let new = season(seed, 50);
        rig.take_in(&new).await;
        results.extend(new);

        for &period in Period::of(madang_engine::BoardKind::Time) {
            let list = rig.list("mines-beginner", period).await;
            let rows = rig.rows(&list).await;
            assert_eq!(brief(&rows), sorted(&results, period, &list.name, unlisted), "{period}");
            expect_around_each(&rig, &list, &rows).await;
            for player in unlisted {
                assert!(list.around(&rig.db, &(*player).into(), 5).await.unwrap().items.is_empty());
            }
        }
    }
    assert!(rig.rows(&rig.list("mines-beginner", Period::All).await).await.len() > 30);
}

async fn equal_ratings_share_a_rank(rig: Rig) {
    rig.take_in(&season(4, 24)).await;
    rig.set_listed("p7", false).await;

    let list = rig.list("mafia", Period::All).await;
    let rows = rig.rows(&list).await;

    assert!(rows.windows(2).any(|pair| pair[0].rank == pair[1].rank), "no two are equal");
    assert!(rows.is_sorted_by_key(|row| -row.value));
    for row in &rows {
        let better = rows.iter().filter(|other| other.value > row.value).count();
        assert_eq!(row.rank, better as i64 + 1);
        assert_eq!(rig.profile(&row.nickname, false).await["ratings"][0]["value"], row.value);
    }
    expect_around_each(&rig, &list, &rows).await;
}

#[tokio::test]
async fn the_rows_around_a_player_are_two_ranges_of_one_index() {
    let list = List::of(1, find(&madang_games::builtin(), "mafia").unwrap(), Period::All);

    let plan = madang_platform::testing::sqlite_plan(list.neighbours(&"p1".into(), 20)).await;

    for range in ["place<?)", "place>?)"] {
        let step = "COVERING INDEX board_rows_by_place (edition=? AND list=? AND listed=? AND";
        assert!(plan.contains(&format!("{step} {range}")), "{plan}");
    }
    assert_eq!(plan.matches("(player_id=? AND edition=? AND list=?)").count(), 2, "{plan}");
}
