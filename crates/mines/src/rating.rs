//! Which settings are rated, and whether a finished game was really played.

use madang_engine::Roster;
use madang_protocol::{
    LogEntry, MatchStart, Millis, Outcome, PlayerId, Review, Seat, Seats, Unrated,
};
use serde::Deserialize;

use crate::{
    CoopResult, FinalResult, FirstClick, Layout, Mode, Preset, Setup, SoloResult,
    solo::is_inhuman_pace,
};

/// The least 3BV of a custom board whose clearing counts toward a trophy.
const LEAST_CUSTOM_BBBV: u32 = 10;
/// A battle is really played once someone has opened one in so many of the cells that were left.
const PLAYED_SHARE: usize = 5;

const NO_TROPHIES: Review = Review {
    unrated: None,
    early_leavers: Seats::NONE,
    idle: Seats::NONE,
    no_trophies: true,
    narrator: None,
};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ReviewedEvent {
    MinesLaid { rows: Vec<String> },
    ClockStarted,
    Moved { player_id: PlayerId, changes: Vec<Change> },
    Shown { changes: Vec<Change> },
    Resigned { player_id: PlayerId },
    Left { player_id: PlayerId },
}

#[derive(Deserialize)]
struct Change {
    cells: String,
}

pub(crate) fn unrated(setup: &Setup) -> Option<Unrated> {
    let has_own_first_click = !setup.no_guess && setup.first_click != FirstClick::Safe;
    let reasons = [
        (Unrated::Mode, setup.mode == Mode::Coop),
        (Unrated::Practice, setup.practice),
        (Unrated::CustomBoard, setup.preset == Preset::Custom),
        (Unrated::CustomRules, has_own_first_click),
    ];
    reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
}

/// `None` for a game that was abandoned.
pub(crate) fn review(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Option<Review> {
    let setup = Setup::deserialize(&start.setup).ok().filter(|_| !outcome.abandoned)?;
    let review = match FinalResult::deserialize(&outcome.result).ok()? {
        FinalResult::Solo(result) => solo(&setup, &result),
        FinalResult::Coop(result) => coop(&setup, &result),
        FinalResult::Battle(_) => Race::of(&setup, start, log).review(&setup),
    };
    // Its players could know where the mines were.
    let is_known =
        setup.practice || setup.layout.is_some() || setup.daily_try.is_some_and(|it| !it.is_first);
    Some(Review { no_trophies: review.no_trophies || is_known, ..review })
}

fn solo(setup: &Setup, result: &SoloResult) -> Review {
    if !result.won {
        return Review::default();
    }
    by_board_and_pace(setup, result.bbbv, is_inhuman_pace(result.bbbv, result.time_ms))
}

fn coop(setup: &Setup, CoopResult { won, time_ms, bbbv, crew }: &CoopResult) -> Review {
    let seats = Seats::all(crew.len());
    let idle: Seats = seats.iter().filter(|seat| crew[seat.index()].clicks == 0).collect();
    if !won {
        return Review { idle, ..Review::default() };
    }
    let time_of_all = time_ms * crew.len() as Millis;
    Review { idle, ..by_board_and_pace(setup, *bbbv, is_inhuman_pace(*bbbv, time_of_all)) }
}

/// What holds alone and in a battle alike.
fn by_board_and_pace(setup: &Setup, bbbv: u32, is_inhuman: bool) -> Review {
    let is_custom = setup.preset == Preset::Custom;
    if is_inhuman || !is_custom && bbbv < setup.least_bbbv() {
        return Review { unrated: Some(Unrated::NotBelievable), ..NO_TROPHIES };
    }
    if is_custom && bbbv < LEAST_CUSTOM_BBBV { NO_TROPHIES } else { Review::default() }
}

/// How a battle went, from its log.
#[derive(Default)]
struct Race {
    bbbv: u32,
    /// The safe cells that the opening left covered.
    to_open: usize,
    /// By seat: the cells that they opened, and in how many moves.
    progress: Vec<(usize, u32)>,
    early_leavers: Seats,
    time_ms: Millis,
}

impl Race {
    fn of(setup: &Setup, start: &MatchStart, log: &[LogEntry]) -> Self {
        let roster = Roster::new(start.players.clone());
        let mut race = Self { progress: vec![(0, 0); start.players.len()], ..Self::default() };
        let opened = |changes: &[Change]| {
            changes.iter().flat_map(|it| it.cells.bytes()).filter(u8::is_ascii_digit).count()
        };
        let mut started_at = None;
        for entry in log.iter().filter(|entry| entry.chat.is_none()) {
            match serde_json::from_str(entry.event.json()) {
                Ok(ReviewedEvent::MinesLaid { rows }) => {
                    race.bbbv = Layout { start: (0, 0), rows }.bbbv();
                }
                // The first is the opening, which is the same for all.
                Ok(ReviewedEvent::Shown { changes }) if race.to_open == 0 => {
                    race.to_open = usize::from(setup.safe_cells()).saturating_sub(opened(&changes));
                }
                Ok(ReviewedEvent::ClockStarted) => started_at = Some(entry.at),
                Ok(ReviewedEvent::Moved { player_id, changes }) => {
                    race.note_move(roster.seat_of(&player_id), opened(&changes));
                }
                Ok(ReviewedEvent::Resigned { player_id } | ReviewedEvent::Left { player_id }) => {
                    if let Some(seat) = roster.seat_of(&player_id).filter(|_| !race.is_played()) {
                        race.early_leavers.insert(seat);
                    }
                }
                Ok(ReviewedEvent::Shown { .. }) | Err(_) => {}
            }
            race.time_ms = started_at.map_or(0, |started_at| entry.at - started_at);
        }
        race
    }

    fn note_move(&mut self, seat: Option<Seat>, opened: usize) {
        if let Some(seat) = seat.filter(|_| opened > 0) {
            let (cells, moves) = &mut self.progress[seat.index()];
            (*cells, *moves) = (*cells + opened, *moves + 1);
        }
    }

    fn is_played(&self) -> bool {
        self.progress.iter().any(|(cells, _)| *cells > 0 && cells * PLAYED_SHARE >= self.to_open)
    }

    fn review(&self, setup: &Setup) -> Review {
        if !self.is_played() {
            return Review::unplayed(self.early_leavers);
        }
        // Short of a clear, the moves that opened something stand in for the 3BV.
        let is_inhuman = self.progress.iter().any(|&(cells, moves)| {
            is_inhuman_pace(if cells >= self.to_open { self.bbbv } else { moves }, self.time_ms)
        });
        let review = by_board_and_pace(setup, self.bbbv, is_inhuman);
        Review { early_leavers: self.early_leavers, ..review }
    }
}
