//! Players who join a [simulated league](super::league) to farm points, and what they gain by it.

use madang_protocol::{MatchResult, Millis, Review, Seat, Unrated};

use super::{
    gains::{CAP, DAY},
    league::{Entry, League, result},
    skill::NEW_PLAYER,
};

const FARMER: &str = "farmer";
const DAYS: Millis = 30;
const MATCHES_A_DAY: Millis = 10;

/// A farmer's match of this number, as its room and its game would judge it.
type Scheme = fn(Millis) -> MatchResult;

fn side(ids: &[&str], rank: usize, position: Option<&str>) -> Entry {
    (ids.iter().map(|id| (*id).to_owned()).collect(), rank, position.map(str::to_owned))
}

fn battle(loser: &str) -> MatchResult {
    result(&[side(&[FARMER], 1, None), side(&[loser], 2, None)], 0)
}

fn resigned_in_the_countdown(number: Millis) -> MatchResult {
    let review = Review::unplayed(Seat::try_from(1).unwrap().into());
    MatchResult { review, ..battle(&format!("guest {number}")) }
}

/// The farmer is dealt the mafia in one match of four.
fn mafia(number: Millis, [a, b, c]: [&str; 3], wins_as_town: bool) -> MatchResult {
    let is_mafia = number % 4 == 0;
    let (town, mafia) = if is_mafia { ([a, b, c], FARMER) } else { ([FARMER, a, b], c) };
    let town_rank = if wins_as_town && !is_mafia { 1 } else { 2 };
    let (town, mafia) =
        (side(&town, town_rank, Some("4/town")), side(&[mafia], 3 - town_rank, Some("4/mafia")));
    result(&[town, mafia], 0)
}

fn with_the_same_three(number: Millis) -> MatchResult {
    let mut friends = ["a", "b", "c"];
    friends.rotate_left(number as usize % 3);
    mafia(number, friends, true)
}

fn in_private(number: Millis) -> MatchResult {
    let mut result = with_the_same_three(number);
    result.start.terms.get_or_insert_default().unrated = Some(Unrated::Private);
    result
}

fn with_new_guests(number: Millis, wins_as_town: bool) -> MatchResult {
    let guests = [0, 1, 2].map(|it| format!("guest {number}.{it}"));
    mafia(number, guests.each_ref().map(String::as_str), wins_as_town)
}

/// The farmer's gain after the first day, and after the last.
fn farm(scheme: Scheme, as_of_0_1_0: bool) -> [f64; 2] {
    let (mut league, mut gains) = (League::new(), Vec::new());
    for number in 0..DAYS * MATCHES_A_DAY {
        let mut result = scheme(number);
        result.ended_at = league.now + number * DAY / MATCHES_A_DAY;
        if as_of_0_1_0 {
            (result.start.terms, result.review) = (None, Review::default());
        }
        league.ratings.rate(&result);
        gains.push(league.rating(FARMER) - NEW_PLAYER.rating);
    }
    [gains[MATCHES_A_DAY as usize - 1], gains[gains.len() - 1]]
}

#[test]
fn no_farmer_gains_more_than_the_caps_of_their_accomplices() {
    let (mut battles, mut tables) = (League::new(), League::new());
    battles.play_battles(3_000);
    tables.play_mafia(1_820);
    let one_cap = CAP + DAYS as f64;
    let schemes: [(&str, &League, Scheme, f64); 7] = [
        ("battles: new guests resign", &battles, resigned_in_the_countdown, 0.0),
        ("battles: new guests lose", &battles, |it| battle(&format!("guest {it}")), one_cap),
        (
            "battles: the same three lose",
            &battles,
            |it| battle(&format!("f{}", it % 3)),
            3.0 * one_cap,
        ),
        ("Mafia: the same three, in private", &tables, in_private, 0.0),
        ("Mafia: the same three", &tables, with_the_same_three, 3.0 * one_cap),
        ("Mafia: new guests", &tables, |it| with_new_guests(it, true), one_cap),
        (
            "Mafia: new guests, and the mafia wins",
            &tables,
            |it| with_new_guests(it, false),
            one_cap,
        ),
    ];
    for (name, league, scheme, most) in schemes {
        let rank = |gain: f64| {
            1 + league.table().iter().filter(|it| **it > NEW_PLAYER.rating + gain).count()
        };
        let ([_, uncapped], [first_day, last_day]) = (farm(scheme, true), farm(scheme, false));
        println!(
            "{name}: {uncapped:+.0} (rank {}) under 0.1.0; now {first_day:+.0} in a day, and \
             {last_day:+.0} (rank {}) in {DAYS}",
            rank(uncapped),
            rank(last_day),
        );
        assert!(first_day <= CAP + 1.0 && last_day <= most, "{name}");
    }
}

#[test]
fn an_early_leaver_loses_and_those_who_play_on_gain_nothing_by_them() {
    let sides = [side(&["first"], 1, None), side(&["second"], 2, None), side(&["gone"], 3, None)];
    let mut raced = result(&sides, DAY);
    raced.review.early_leavers = Seat::try_from(2).unwrap().into();

    let changes = League::new().ratings.rate(&raced);

    let without = League::new().ratings.rate(&result(&sides[..2], DAY));
    assert_eq!([changes[&0].after, changes[&1].after], [without[&0].after, without[&1].after]);
    assert!(changes[&2].after < changes[&1].after);
}
