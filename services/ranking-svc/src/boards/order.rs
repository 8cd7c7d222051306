//! Which list a row is on, and how a list is sorted.

use madang_engine::BoardKind;
use madang_protocol::{Millis, PlayerId, daily::DAY, keyword_enum};
use time::{Date, OffsetDateTime};

/// Ten digits, which as a time is over a hundred days.
const WORST_SCORE: i64 = 9_999_999_999;
/// A rating's score is how far it is below this.
const TOP_RATING: i64 = 16_000;
/// So is that of a season's points.
const TOP_POINTS: i64 = 1_000_000_000;
const SCORE_DIGITS: usize = 10;
const MOMENT_DIGITS: usize = 13;
/// How long a list outlives its period, so that a node whose clock is ahead does no harm.
const KEPT_FOR: Millis = 24 * 60 * 60 * 1000;

keyword_enum! {
    /// All time, or the calendar month or the week from Monday that it now is in UTC. A daily challenge
    /// has today and yesterday instead.
    pub enum Period { All = "all", Month = "month", Week = "week", Day = "day", Yesterday = "yesterday" }
}

/// In UTC.
pub fn date(moment: Millis) -> Date {
    let moment = OffsetDateTime::from_unix_timestamp(moment.div_euclid(1000));
    moment.unwrap_or(OffsetDateTime::UNIX_EPOCH).date()
}

impl Period {
    pub const OF_DAILY: &[Self] = &[Self::Day, Self::Yesterday];

    /// A rating is a player's skill now, so it has no periods.
    pub const fn of(kind: BoardKind) -> &'static [Self] {
        match kind {
            BoardKind::Rating => &[Self::All],
            BoardKind::Time => &[Self::All, Self::Month, Self::Week],
        }
    }

    /// The stored name of `board`'s list for the period in which `moment` lies.
    pub fn list(self, board: &str, moment: Millis) -> String {
        let date = date(moment);
        match self {
            Self::Day => format!("{board}/{date}"),
            Self::Yesterday => Self::Day.list(board, moment - DAY),
            Self::All => board.to_owned(),
            Self::Month => format!("{board}/{}-{:02}", date.year(), u8::from(date.month())),
            Self::Week => {
                let (year, week, _) = date.to_iso_week_date();
                format!("{board}/{year}-W{week:02}")
            }
        }
    }
}

/// Whether `list` is of a period that is long enough over to need no rows.
pub fn is_past(list: &str, now: Millis) -> bool {
    list.split_once('/').is_some_and(|(board, name)| {
        let period = match name.matches('-').count() {
            2 => Period::Yesterday,
            _ if name.contains('W') => Period::Week,
            _ => Period::Month,
        };
        *list < *period.list(board, now - KEPT_FOR)
    })
}

/// What a list's values are: those of a game's board, or a season's points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Time,
    Rating,
    Points,
}

impl From<BoardKind> for Scale {
    fn from(kind: BoardKind) -> Self {
        match kind {
            BoardKind::Rating => Self::Rating,
            BoardKind::Time => Self::Time,
        }
    }
}

impl Scale {
    /// On every scale, the lower score is the better.
    pub fn score(self, value: i64) -> i64 {
        self.value(value).clamp(0, WORST_SCORE)
    }

    pub const fn value(self, score: i64) -> i64 {
        match self {
            Self::Time => score,
            Self::Rating => TOP_RATING.saturating_sub(score),
            Self::Points => TOP_POINTS.saturating_sub(score),
        }
    }
}

/// A row's key. It is one text, as no comparison of several columns uses an index in both dialects.
pub fn place(score: i64, reached_at: Millis, player_id: &PlayerId) -> String {
    format!("{}{reached_at:0MOMENT_DIGITS$}{player_id}", first_place(score))
}

/// It sorts before every place with this score.
pub fn first_place(score: i64) -> String {
    format!("{score:0SCORE_DIGITS$}")
}

pub fn cursor(score: i64, place: &str) -> String {
    format!("{score}.{}", place.get(SCORE_DIGITS..).unwrap_or_default())
}

/// The place that the two parts of a [`cursor`] stand for, if they can be one's.
pub fn place_of_cursor(score: i64, rest: &str) -> Option<String> {
    let (moment, player_id) = rest.split_at_checked(MOMENT_DIGITS)?;
    let is_place = moment.bytes().all(|byte| byte.is_ascii_digit()) && !player_id.is_empty();
    (is_place && (0..=WORST_SCORE).contains(&score)).then(|| first_place(score) + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_turn_over_at_midnight_utc() {
        let (new_year_2027, monday_after) = (1_798_761_600_000, 1_799_020_800_000);
        for (period, moment, list) in [
            (Period::Month, new_year_2027 - 1, "b/2026-12"),
            (Period::Month, new_year_2027, "b/2027-01"),
            (Period::Week, new_year_2027 - 1, "b/2026-W53"),
            (Period::Week, monday_after - 1, "b/2026-W53"),
            (Period::Week, monday_after, "b/2027-W01"),
            (Period::Day, new_year_2027 - 1, "b/2026-12-31"),
            (Period::Day, new_year_2027, "b/2027-01-01"),
            (Period::Yesterday, new_year_2027, "b/2026-12-31"),
            (Period::All, Millis::MAX, "b"),
        ] {
            assert_eq!(period.list("b", moment), list);
        }
    }

    #[test]
    fn a_list_is_past_a_day_after_its_period() {
        for (list, end) in [
            ("b/2026-12", 1_798_761_600_000),
            ("b/2026-W53", 1_799_020_800_000),
            ("b/2026-12-30", 1_798_761_600_000),
        ] {
            let moments = [0, end + KEPT_FOR - 1, end + KEPT_FOR, 2 * end];
            assert_eq!(moments.map(|now| is_past(list, now)), [false, false, true, true], "{list}");
            assert!(!is_past("b", end));
        }
    }
}
