//! Seasons' standings, their ends, and what strikes, bans and rebuilds do to them.

use std::ops::Range;

use madang_platform::{records::audit::Actor, sql::Arg};
use madang_protocol::{Millis, PageQuery, Review, Seat, Terms, Unrated};

use super::*;
use crate::{
    Rankings,
    admin::{self, Rebuild},
    seasons::{self, Ending},
};

on_each_database!(
    points_go_to_the_matches_that_started_within_the_season,
    a_season_that_is_made_late_has_what_it_would_have_had,
    final_standings_wait_for_a_running_match_and_then_change_only_by_a_strike,
    only_players_own_rooms_are_guarded_against_farming,
    seasons_and_the_matches_before_one_is_made_are_limited,
);

const HOUR: Millis = 60 * 60 * 1000;
const EIGHT: [&str; 8] = ["p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7"];
const BY: &Actor = &Actor::COMMAND_LINE;

/// Ten days ago, at midnight.
fn opening() -> Millis {
    (clock::now() / DAY - 10) * DAY
}

/// A match of `p0` to `p7`, of whom the first two are the mafia and `p2` is the jester.
fn played(id: &str, started_at: Millis, winner: &str) -> MatchResult {
    let mut result = made_up::mafia(id, started_at + HOUR, &EIGHT, winner);
    result.start.started_at = started_at;
    result
}

impl Rig {
    async fn rankings(&self) -> Rankings {
        Rankings::open(&*self.storage.platform().await, madang_games::builtin()).await.unwrap()
    }

    /// A season of Mafia that lasted five days from `from`. Gives its id.
    async fn open_season(&self, from: Millis, changes: Value) -> String {
        self.try_season(from, changes).await.unwrap()
    }

    async fn try_season(&self, from: Millis, changes: Value) -> Result<String, String> {
        let mut body = json!({"name": "Winter", "game": "mafia", "starts_at": from, "ends_at": from + 5 * DAY});
        body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let new = serde_json::from_value(body).unwrap();
        let season = self.rankings().await.create_season(BY, new).await;
        let season = season.map_err(|refusal| refusal.to_string())?;
        Ok(json!(season)["id"].as_str().unwrap().to_owned())
    }

    /// Each row as `rank player value`, and its trophy if it has one.
    async fn standings(&self, id: &str) -> Vec<String> {
        let season = seasons::of_board(&self.db, &format!("season-{id}")).await.unwrap().unwrap();
        let generation = current_generation(&self.db).await.unwrap();
        let mut rows = self.rows(&season.list(generation)).await;
        seasons::complete_rows(&self.db, generation, &season, &mut rows).await.unwrap();
        let line = |it: LeaderboardRow| {
            let line =
                format!("{} {} {} {}", it.rank, it.player_id, it.value, it.trophy.unwrap_or(""));
            line.trim().to_owned()
        };
        rows.into_iter().map(line).collect()
    }

    async fn end_seasons(&self, now: Millis) {
        let mut ending = Ending::new(self.db.clone(), madang_games::builtin(), self.intake.clone());
        ending.end_due(now).await.unwrap();
    }

    /// Makes it a match at a site's private table.
    async fn at_a_table(&self, mut result: MatchResult) -> MatchResult {
        let insert = sql("INSERT INTO match_metadata (match_id, metadata) VALUES (?, '{}')");
        insert.bind(&result.start.match_id).run(&self.db).await.unwrap();
        result.start.private = true;
        result.start.terms = Some(Terms { unrated: Some(Unrated::Private) });
        result
    }
}

async fn points_go_to_the_matches_that_started_within_the_season(rig: Rig) {
    let from = opening();
    let id = rig.open_season(from, json!({"points": {"win": 5, "loss": 1, "leave": -7}})).await;
    let (mut with_a_bot, mut spoiled) = (played("bot", from, "town"), played("quit", from, "town"));
    with_a_bot.start.players[7].bot = true;
    spoiled.review = Review::unplayed(Seat::all(8).skip(7).collect());
    let mut hidden = played("hidden", from, "town");
    hidden.start.private = true;

    rig.take_in(&[
        played("early", from - 1, "town"),
        played("first", from, "mafia"),
        played("last", from + 5 * DAY - 1, "jester"),
        played("late", from + 5 * DAY, "town"),
        rig.at_a_table(played("table", from + DAY, "mafia")).await,
        MatchResult::abandoned(played("abandoned", from, "town").start, from + 1),
        with_a_bot,
        spoiled,
        hidden,
    ])
    .await;

    let rows = ["1 p0 11", "1 p1 11", "3 p2 7", "4 p3 3", "4 p4 3", "4 p5 3", "4 p6 3", "8 p7 -4"];
    assert_eq!(rig.standings(&id).await, rows);
    let place = rig.profile("p2", false).await["seasons"][0].take();
    assert_eq!([&place["rank"], &place["value"], &place["played"], &place["won"]], [3, 7, 3, 1]);
    let kept = sql("SELECT match_id FROM replays WHERE ranked AND match_id = 'table'");
    assert!(kept.optional::<(String,)>(&rig.db).await.unwrap().is_some());

    rig.rankings().await.delete_season(BY, &id).await.unwrap();
    let left = sql("SELECT board FROM season_players")
        .then("UNION SELECT list FROM board_rows WHERE list LIKE 'season%'");
    assert_eq!(left.all::<(String,)>(&rig.db).await.unwrap(), []);
}

async fn a_season_that_is_made_late_has_what_it_would_have_had(rig: Rig) {
    let (from, games) = (opening(), madang_games::builtin());
    let mut results = season(3, 160);
    results.iter_mut().for_each(|it| it.start.started_at = it.ended_at - HOUR);
    let whole = |scoring: &str| json!({"scoring": scoring, "ends_at": from + 20 * DAY});
    let mut in_time = Vec::new();
    for scoring in ["rating", "points"] {
        in_time.push((scoring, rig.open_season(from, whole(scoring)).await));
    }
    for batch in results.chunks(40) {
        rig.take_in(batch).await;
    }
    let mut overtaken = Rebuild::begin(&rig.db).await.unwrap();
    assert!(!overtaken.step(&games).await.unwrap());

    let mut pairs = Vec::new();
    for (scoring, id) in in_time {
        let (rows, late) = (rig.standings(&id).await, rig.open_season(from, whole(scoring)).await);
        assert!(rows.len() > 8, "{rows:?}");
        assert_eq!(rig.standings(&late).await, rows, "{scoring}");
        pairs.extend([(id, rows.clone()), (late, rows)]);
    }

    assert!(overtaken.step(&games).await.is_err(), "it has passed the late seasons' matches");
    admin::rebuild(&rig.db, &games).await.unwrap();
    for (id, rows) in pairs {
        assert_eq!(rig.standings(&id).await, rows);
    }
}

async fn final_standings_wait_for_a_running_match_and_then_change_only_by_a_strike(rig: Rig) {
    let (from, games) = (opening(), madang_games::builtin());
    let (id, end) = (rig.open_season(from, json!({"scoring": "points"})).await, from + 5 * DAY);
    let status = async || {
        let page = rig.rankings().await.all_seasons(&PageQuery::default()).await.unwrap();
        json!(page)["items"][0]["status"].take()
    };
    let (slow, endless) = (played("slow", end - 1, "jester"), played("endless", end - 1, "town"));
    for start in [&slow.start, &endless.start] {
        let insert = sql("INSERT INTO match_starts (match_id, room_id, body) VALUES (?, ?, ?)");
        let insert = insert.bind(&start.match_id).bind(&start.match_id);
        insert.bind(json!(start).to_string()).run(&rig.db).await.unwrap();
    }
    rig.take_in(&[played("one", from, "mafia"), played("two", from + 1, "mafia")]).await;
    rig.set_listed("p1", false).await;

    rig.end_seasons(end + HOUR).await;
    assert_eq!(status().await, "closing");
    results::store(&rig.db, &slow, &[]).await.unwrap();
    rig.end_seasons(end + 6 * HOUR).await;

    assert_eq!(status().await, "ended");
    let last = rig.standings(&id).await;
    assert_eq!(last[..3], ["1 p0 6 season-first", "2 p2 3 season-second", "3 p3 0"]);
    let profile = rig.profile("p0", false).await;
    let trophy = json!({
        "id": "season-first", "match_id": null, "season_id": id, "earned_at": end + 6 * HOUR,
    });
    assert!(profile["trophies"].as_array().unwrap().contains(&trophy), "{profile}");

    rig.take_in(&[endless]).await;
    rig.set_listed("p1", true).await;
    rig.set_listed("p0", false).await;
    assert_eq!(rig.standings(&id).await, last[1..], "a ban hides a row, and moves nobody");
    admin::rebuild(&rig.db, &games).await.unwrap();
    rig.set_listed("p0", true).await;
    assert_eq!(rig.standings(&id).await, last);

    admin::strike(&rig.db, &games, "two").await.unwrap();
    assert_eq!(rig.standings(&id).await[..2], ["1 p0 3 season-first", "1 p2 3 season-first"]);
}

async fn only_players_own_rooms_are_guarded_against_farming(rig: Rig) {
    let from = opening();
    let mut ids = Vec::new();
    for from in [from, from + 5 * DAY] {
        ids.push(rig.open_season(from, json!({})).await);
        ids.push(rig.open_season(from, json!({"daily_matches": 4})).await);
    }
    let mut results = vec![played("next day", from + DAY, "mafia")];
    for number in 0..12 {
        results.push(played(&format!("own{number}"), from + number, "mafia"));
        let table = played(&format!("table{number}"), from + 5 * DAY + number, "mafia");
        results.push(rig.at_a_table(table).await);
    }

    rig.take_in(&results).await;

    let mut best = Vec::new();
    for id in &ids {
        let rows = rig.standings(id).await;
        best.push(rows[0].rsplit(' ').next().unwrap().parse::<i64>().unwrap());
    }
    assert!(best[0] < 1650 && best[2] > best[0] + 50, "{best:?}");
    assert_eq!([best[1], best[3]], [5 * 3, 12 * 3]);
    let ratings = rig.profile("p0", false).await["ratings"].take();
    assert_eq!(ratings.as_array().unwrap().len(), 1, "{ratings}");
    assert_eq!(ratings[0]["matches"], 13, "the private tables moved the public board");
}

async fn seasons_and_the_matches_before_one_is_made_are_limited(rig: Rig) {
    let from = opening();
    let refusal = async |from| rig.try_season(from, json!({})).await.unwrap_err();
    let add_seasons = async |numbers: Range<i64>, final_at: Option<Millis>| {
        let row = |it: i64| -> [Arg; 8] {
            let (id, board) = (format!("s{it}").into(), format!("b{it}").into());
            [id, board, final_at.into(), "".into(), "".into(), it.into(), it.into(), "".into()]
        };
        let insert =
            sql("INSERT INTO seasons (id, board, final_at, name, game, starts_at, ends_at, rules)");
        insert.then("VALUES").rows(numbers.map(row)).run(&rig.db).await.unwrap();
    };

    // The first ended a day before the others.
    rig.take_in(&[played("first", from, "town")]).await;
    for chunk in Vec::from_iter(2..=10_001_i64).chunks(500) {
        let results = chunk.iter().map(|it| {
            [format!("m{it}").into(), 1_i64.into(), (from + 2 * DAY).into(), "".into(), "".into()]
        });
        let insert =
            sql("INSERT INTO match_results (match_id, format, ended_at, body, events) VALUES");
        insert.rows(results).run(&rig.db).await.unwrap();
        let positions = chunk.iter().map(|&it| [format!("m{it}").into(), it.into()]);
        let insert = sql("INSERT INTO ranked_matches (match_id, position) VALUES");
        insert.rows(positions).run(&rig.db).await.unwrap();
    }
    sql("UPDATE ranking_progress SET applied = 10001").run(&rig.db).await.unwrap();
    assert!(refusal(from).await.contains("over 10000 matches"));
    rig.open_season(from + DAY, json!({})).await;

    let later = from + 3 * DAY;
    add_seasons(0..48, None).await;
    rig.open_season(later, json!({})).await;
    assert!(refusal(later).await.contains("50 that have not ended"));
    sql("UPDATE seasons SET final_at = 1").run(&rig.db).await.unwrap();
    add_seasons(48..997, Some(1)).await;
    rig.open_season(later, json!({})).await;
    assert!(refusal(later).await.contains("at most 1000 seasons"));
}

#[tokio::test]
async fn a_narrator_and_an_idle_player_are_on_no_seasons_board_and_beaten_by_nobody() {
    let rig = Rig::new(Backend::Sqlite).await;
    let from = opening();
    let by_rating = rig.open_season(from, json!({})).await;
    let by_points = rig.open_season(from, json!({"scoring": "points"})).await;
    let mut result = played("narrated", from, "town");
    result.score = Default::default();
    result.review.narrator = Seat::all(8).next();
    result.review.idle = Seat::all(3).skip(1).collect();

    rig.take_in(&[result]).await;

    assert_eq!(rig.standings(&by_points).await, ["1 p3 3", "1 p4 3", "1 p5 3", "1 p6 3", "1 p7 3"]);
    assert_eq!(rig.standings(&by_rating).await, [""; 0], "all who played have won");
}

#[tokio::test]
async fn a_game_that_names_no_sides_is_rated_as_winners_against_the_rest() {
    let rig = Rig::new(Backend::Sqlite).await;
    let from = opening();
    let id = rig.open_season(from, json!({})).await;
    let mut results = [played("won", from, "jester"), played("drawn", from + 1, "nobody")];
    results.iter_mut().for_each(|it| it.score = Default::default());

    rig.take_in(&results).await;

    let rows = rig.standings(&id).await;
    assert!(rows[0].starts_with("1 p2 15") && rows[7].starts_with("2 p7 14"), "{rows:?}");
    assert_eq!(rig.profile("p2", false).await["seasons"][0]["played"], 1);
}
