//! The matcher's rules, case by case and on random queues.

mod arrivals;

use madang_matcher::{Millis, Sizes, Table, Ticket, find_tables, widening};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::arrivals::{MAFIA, percentile, random_ticket, simulate};

const PAIRS: Sizes = Sizes { fewest: 2, full: 2 };
const FOURS: Sizes = Sizes { fewest: 4, full: 4 };
const NOW: Millis = 1_000_000;
const NEW: Ticket = Ticket { people: 1, rating: 1500, language: "ko", since: NOW, bots: None };

fn waited(seconds: Millis) -> Ticket<'static> {
    Ticket { since: NOW - seconds * 1000, ..NEW }
}

/// Each table's tickets, in order.
fn tables(sizes: Sizes, tickets: &[Ticket], apart: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let sorted = |mut table: Table| {
        table.tickets.sort_unstable();
        table.tickets
    };
    find_tables(sizes, tickets, apart, NOW).into_iter().map(sorted).collect()
}

#[test]
fn the_rating_spread_widens_with_the_wait() {
    for (seconds, rating, is_matched) in [
        (0, 1600, true),
        (0, 1601, false),
        (0, 1399, false),
        (30, 1900, true),
        (30, 1901, false),
        (59, 3000, false),
        (60, i32::MIN, true),
        (-5, 1600, true),
    ] {
        let found = tables(PAIRS, &[waited(seconds), Ticket { rating, ..waited(-5) }], &[]);
        assert_eq!(!found.is_empty(), is_matched, "{rating} after {seconds} s");
    }
}

#[test]
fn the_oldest_chooses_first_and_takes_the_nearest() {
    let others = [1590, 1470, 1520].map(|rating| Ticket { rating, ..NEW });
    assert_eq!(tables(PAIRS, &[&others[..], &[waited(1)]].concat(), &[]), [[2, 3]]);
    assert_eq!(tables(PAIRS, &[NEW, waited(1), waited(2)], &[]), [[1, 2]]);
}

#[test]
fn a_table_shrinks_with_the_wait_but_never_below_the_fewest() {
    for (seconds, people, is_matched) in [
        (0, 8, true),
        (17, 7, false),
        (18, 7, true),
        (39, 4, false),
        (40, 4, true),
        (900, 3, false),
    ] {
        let found = tables(MAFIA, &vec![waited(seconds); people], &[]);
        assert_eq!(!found.is_empty(), is_matched, "{people} after {seconds} s");
    }
    assert_eq!(tables(MAFIA, &[waited(900); 7], &[])[0].len(), 7);
}

#[test]
fn languages_mix_only_after_a_wait() {
    let english = |seconds| Ticket { language: "en", ..waited(seconds) };
    for (case, tickets, is_matched) in [
        ("all have waited", [english(45), english(45), waited(45), waited(45)], true),
        ("one joins the main language", [english(45), NEW, NEW, NEW], true),
        ("but not at once", [english(44), NEW, NEW, NEW], false),
        ("a newcomer is not outnumbered", [english(45), english(45), english(45), NEW], false),
    ] {
        assert_eq!(!tables(FOURS, &tickets, &[]).is_empty(), is_matched, "{case}");
    }
    assert!(tables(FOURS, &[Ticket { people: 3, ..english(45) }, NEW], &[]).is_empty());
}

#[test]
fn a_party_sits_whole_and_with_someone_else() {
    let party = |people| Ticket { people, ..waited(900) };
    assert_eq!(tables(MAFIA, &[party(5), party(4), party(3)], &[]), [[0, 2]]);
    assert!(tables(MAFIA, &[party(5)], &[]).is_empty());
    assert!(tables(MAFIA, &[Ticket { bots: Some(true), ..party(9) }, NEW], &[]).is_empty());
}

#[test]
fn those_kept_apart_never_meet_however_long_they_wait() {
    let tickets = [Ticket { bots: Some(true), ..waited(900) }, waited(900)];
    assert_eq!(tables(PAIRS, &tickets, &[(1, 0)]), [[0]]);
    assert_eq!(tables(FOURS, &[NEW; 5], &[(1, 2)]), [[0, 1, 3, 4]]);
}

#[test]
fn bots_fill_the_table_of_one_who_asks_and_of_others_who_have_waited() {
    let (asks, refuses) =
        (Ticket { bots: Some(true), ..NEW }, Ticket { bots: Some(false), ..waited(12) });
    let found = find_tables(MAFIA, &[asks, NEW, waited(10), refuses], &[], NOW);
    assert_eq!(found, [Table { tickets: vec![0, 2], bots: 6 }]);
    assert_eq!(find_tables(PAIRS, &[asks, NEW], &[], NOW)[0].bots, 0);
    assert!(tables(MAFIA, &[waited(900)], &[]).is_empty());
}

#[test]
fn bots_are_suggested_sooner_when_it_is_quiet() {
    for (waiting, seconds, expected) in
        [(7, 9, false), (7, 10, true), (8, 59, false), (8, 60, true)]
    {
        assert_eq!(widening::suggests_bots(MAFIA, waiting, seconds * 1000), expected);
    }
}

#[test]
fn every_table_of_a_random_queue_keeps_the_rules() {
    let mut tables_seen = 0;
    for seed in 0..300 {
        let mut dice = StdRng::seed_from_u64(seed);
        let count = dice.random_range(1..120);
        let tickets = Vec::from_iter((0..count).map(|_| {
            let since = NOW - dice.random_range(0..70_000);
            let bots = dice.random_bool(0.2).then(|| dice.random());
            Ticket { bots, ..random_ticket(&mut dice, since) }
        }));
        let pair = |_| (dice.random_range(0..count), dice.random_range(0..count));
        let apart = Vec::from_iter((0..2 * count).map(pair).filter(|(one, other)| one != other));

        let mut is_seated = vec![false; count];
        for Table { tickets: at, bots } in find_tables(MAFIA, &tickets, &apart, NOW) {
            let seated = Vec::from_iter(at.iter().map(|&it| tickets[it]));
            let (first, people) = (seated[0], seated.iter().map(|it| it.people).sum::<usize>());
            let (needed, widest) = (
                widening::people_needed(MAFIA, NOW - first.since),
                widening::rating_spread(NOW - first.since),
            );
            assert!(at.iter().all(|&it| !std::mem::replace(&mut is_seated[it], true)), "{seed}");
            assert!((needed..=MAFIA.full).contains(&(people + bots)), "{seed}");
            assert!(!apart.iter().any(|(a, b)| at.contains(a) && at.contains(b)), "{seed}");
            assert!(bots == 0 || first.bots == Some(true), "{seed}");
            for one in &seated {
                let alike = seated.iter().filter(|it| it.language == one.language);
                let has_half = 2 * alike.map(|it| it.people).sum::<usize>() >= people;
                assert!(has_half || widening::takes_any_language(NOW - one.since), "{seed}");
                assert!(seated.iter().all(|it| it.rating.abs_diff(one.rating) <= widest), "{seed}");
                assert!(bots == 0 || one.bots != Some(false), "{seed}");
            }
            tables_seen += 1;
        }
    }
    assert!(tables_seen > 1000, "{tables_seen}");
}

#[test]
fn a_busier_queue_is_quicker_and_closer_and_leaves_nobody_behind() {
    let [quiet, busy] = [20.0, 600.0].map(|rate| simulate(rate, 10, 1));

    assert!(percentile(&busy.waits, 50) < percentile(&quiet.waits, 50) / 2);
    assert!(percentile(&busy.spreads, 50) < percentile(&quiet.spreads, 50));
    assert!(percentile(&busy.waits, 100) < 70_000 && percentile(&quiet.waits, 100) < 120_000);
    assert_eq!(percentile(&busy.sizes, 50), 8);
    assert!(busy.tables_of_one_language * 100 > busy.sizes.len() * 95);
}
