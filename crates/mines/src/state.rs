//! A match's state, and what all modes have in common.

use madang_engine::Roster;
use madang_protocol::{Audience, Millis, Outcome, Seat, SeatOutcome, Seats, json, keyword_enum};

use crate::{
    Event, FinalResult, Hint, Layout, Mode, Setup, Step, board::Board, field::Field, grid::Cell,
    practice::PastMove,
};

keyword_enum! {
    /// `ready` lasts until the first open, or for a battle's countdown.
    #[schema(as = MinesPhaseKind)]
    pub enum PhaseKind { Ready = "ready", Playing = "playing", Ended = "ended" }
}

/// One match of Minesweeper. It holds the mines, so it is never sent anywhere.
#[derive(Debug, Clone)]
pub struct Mines {
    pub(crate) setup: Setup,
    pub(crate) roster: Roster,
    /// Without mines until they are laid.
    pub(crate) field: Field,
    /// The first click that the mines were laid for.
    pub(crate) start: Option<Cell>,
    /// In seat order.
    pub(crate) players: Vec<Player>,
    /// One for each seat in a battle, and else one in all.
    pub(crate) boards: Vec<Board>,
    /// Those who have not left the room.
    pub(crate) seated: Seats,
    /// Those who resigned or left, the earliest first.
    pub(crate) quitters: Vec<Seat>,
    /// The quitters who did so by leaving.
    forfeited: Seats,
    /// When the clock started, moved on by the time that outages have given back.
    pub(crate) started_at: Option<Millis>,
    /// When a battle's phase ends, or another game whose players are gone is given up.
    pub(crate) due_at: Option<Millis>,
    pub(crate) had_outage: bool,
    /// In a practice game: the moves since the first open that changed something.
    pub(crate) past_moves: Vec<PastMove>,
    /// How many cells `undo` has changed in all.
    pub(crate) cells_undone: usize,
    pub(crate) hint: Option<Hint>,
    /// A practice game goes on after a mine, but only by taking that move back.
    pub(crate) has_exploded: bool,
    pub(crate) ending: Option<Ending>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Player {
    pub clicks: u32,
    /// How many cells their own moves have opened.
    pub opened: u16,
    pub lives_lost: u16,
    pub frozen_until_at: Option<Millis>,
}

#[derive(Debug, Clone)]
pub(crate) struct Ending {
    pub time_ms: Millis,
    pub winners: Seats,
    /// Nobody won or lost.
    pub abandoned: bool,
    pub result: FinalResult,
}

impl Mines {
    pub(crate) fn new(setup: Setup, roster: Roster, step: &mut Step) -> Self {
        let Setup { width, height, mines, .. } = setup;
        step.tell(Audience::NOBODY, Event::BoardSet { width, height, mines });
        let players = roster.players().len();
        let boards = if setup.mode == Mode::Battle { players } else { 1 };
        Self {
            field: Field::of(setup.grid(), setup.layout.as_deref().unwrap_or_default()),
            start: setup.start_cell(),
            players: vec![Player::default(); players],
            boards: vec![Board::new(setup.grid()); boards],
            setup,
            seated: roster.seats(),
            roster,
            quitters: Vec::new(),
            forfeited: Seats::NONE,
            started_at: None,
            due_at: None,
            had_outage: false,
            past_moves: Vec::new(),
            cells_undone: 0,
            hint: None,
            has_exploded: false,
            ending: None,
        }
    }

    pub(crate) fn phase_kind(&self) -> PhaseKind {
        match (&self.ending, self.started_at) {
            (Some(_), _) => PhaseKind::Ended,
            (None, Some(_)) => PhaseKind::Playing,
            (None, None) => PhaseKind::Ready,
        }
    }

    pub(crate) fn lay(&mut self, layout: &Layout) {
        self.field = Field::of(self.setup.grid(), &layout.rows);
        self.start = self.setup.grid().cell(layout.start.0, layout.start.1);
    }

    pub(crate) fn record_mines(&self, step: &mut Step) {
        step.tell(Audience::NOBODY, Event::MinesLaid { rows: self.field.rows() });
    }

    /// Changes every board by something other than a move.
    pub(crate) fn show_all(&mut self, step: &mut Step, show: impl Fn(Seat, &mut Board, &Field)) {
        for (seat, board) in self.roster.seats().iter().zip(&mut self.boards) {
            show(seat, board, &self.field);
            let (player_id, changes) = (self.roster.id(seat), board.take_changes());
            step.tell(Audience::NOBODY, Event::Shown { player_id, changes });
        }
    }

    pub(crate) fn start_clock(&mut self, step: &mut Step) {
        self.started_at = Some(step.now);
        step.tell_everyone(Event::ClockStarted);
    }

    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        let running = || self.started_at.map_or(0, |started_at| (now - started_at).max(0));
        self.ending.as_ref().map_or_else(running, |ending| ending.time_ms)
    }

    pub(crate) fn board_index(&self, seat: Seat) -> usize {
        if self.setup.mode == Mode::Battle { seat.index() } else { 0 }
    }

    pub(crate) fn board(&self, seat: Seat) -> &Board {
        &self.boards[self.board_index(seat)]
    }

    pub(crate) fn has_cleared(&self, seat: Seat) -> bool {
        self.board(seat).opened == self.setup.safe_cells()
    }

    /// Those who have neither resigned nor left.
    pub(crate) fn still_in(&self) -> Seats {
        self.roster.seats() - self.quitters.iter().copied().collect::<Seats>()
    }

    pub(crate) fn unseat(&mut self, leaver: Seat, step: &mut Step) {
        self.seated.remove(leaver);
        step.tell_everyone(Event::Left { player_id: self.roster.id(leaver) });
        if !self.quitters.contains(&leaver) {
            self.forfeited.insert(leaver);
            self.quit(leaver, step);
        }
    }

    pub(crate) fn quit(&mut self, seat: Seat, step: &mut Step) {
        self.quitters.push(seat);
        self.players[seat.index()].frozen_until_at = None;
        let fewest = if self.setup.mode == Mode::Battle { 2 } else { 1 };
        if self.still_in().len() < fewest {
            self.end(false, step);
        }
    }

    pub(crate) fn give_up(&mut self, step: &mut Step) {
        let ending = self.ending_now(false, step.now);
        self.end_with(Ending { winners: Seats::NONE, abandoned: true, ..ending }, step);
    }

    pub(crate) fn end(&mut self, is_cleared: bool, step: &mut Step) {
        self.end_with(self.ending_now(is_cleared, step.now), step);
    }

    fn ending_now(&self, is_cleared: bool, now: Millis) -> Ending {
        match self.setup.mode {
            Mode::Solo => self.solo_ending(is_cleared, now),
            Mode::Coop => self.coop_ending(is_cleared, now),
            Mode::Battle => self.battle_ending(now),
        }
    }

    fn end_with(&mut self, ending: Ending, step: &mut Step) {
        let (winners, Setup { mode, revised, daily, .. }) = (ending.winners, &self.setup);
        let (is_battle, revised, daily) = (*mode == Mode::Battle, *revised, *daily);
        (self.ending, self.due_at, self.hint) = (Some(ending), None, None);
        self.players.iter_mut().for_each(|player| player.frozen_until_at = None);
        if !is_battle && self.started_at.is_none() {
            return;
        }
        self.show_all(step, |seat, board, field| {
            let is_won = if is_battle { winners.contains(seat) } else { !winners.is_empty() };
            if is_won && revised {
                board.flag_mines(field);
            } else if !daily {
                // Others have yet to play the daily board.
                board.reveal(field);
            }
        });
    }

    pub(crate) fn postpone(&mut self, lost: Millis, step: &mut Step) {
        // The day's ranked try can't be played again, so it stays ranked and its clock runs on.
        let is_only_try = self.setup.daily_try.is_some_and(|it| it.is_first);
        if let Some(started_at) = self.started_at.as_mut().filter(|_| !is_only_try) {
            *started_at += lost;
            self.had_outage = true;
            if self.setup.revised {
                step.tell(Audience::NOBODY, Event::Resumed { lost_ms: lost });
            }
        }
        let thaws = self.players.iter_mut().map(|player| &mut player.frozen_until_at);
        for moment in thaws.chain([&mut self.due_at]).flatten() {
            *moment += lost;
        }
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let ending = self.ending.as_ref()?;
        let of_seat = |seat| SeatOutcome {
            won: ending.winners.contains(seat),
            left: self.forfeited.contains(seat),
        };
        Some(Outcome {
            abandoned: ending.abandoned,
            result: json::to_value(&ending.result),
            seats: self.roster.seats().iter().map(of_seat).collect(),
        })
    }
}
