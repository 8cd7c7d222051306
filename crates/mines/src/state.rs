//! A match's state, and what solo games and battles have in common.

use madang_engine::Roster;
use madang_protocol::{Audience, Millis, Outcome, Seat, SeatOutcome, Seats, json, keyword_enum};

use crate::{
    Event, FinalResult, Layout, Mode, Setup, Step, board::Board, field::Field, grid::Cell,
};

keyword_enum! {
    /// `ready` lasts until a solo game's first open, or for a battle's countdown.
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
    /// Those who have not left the room.
    pub(crate) seated: Seats,
    /// Those who resigned or left, the earliest first.
    pub(crate) quitters: Vec<Seat>,
    /// The quitters who did so by leaving.
    forfeited: Seats,
    /// When the clock started, moved on by the length of every outage since.
    pub(crate) started_at: Option<Millis>,
    /// When a battle's phase ends, or a solo game whose player is away is given up.
    pub(crate) due_at: Option<Millis>,
    pub(crate) had_outage: bool,
    pub(crate) ending: Option<Ending>,
}

#[derive(Debug, Clone)]
pub(crate) struct Player {
    pub board: Board,
    pub clicks: u32,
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
        let player = Player { board: Board::new(setup.grid()), clicks: 0, frozen_until_at: None };
        Self {
            setup,
            field: Field::new(setup.grid(), []),
            start: None,
            players: vec![player; roster.players().len()],
            seated: roster.seats(),
            roster,
            quitters: Vec::new(),
            forfeited: Seats::NONE,
            started_at: None,
            due_at: None,
            had_outage: false,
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
        self.field = Field::of(self.setup.grid(), layout);
        self.start = self.setup.grid().cell(layout.start.0, layout.start.1);
    }

    pub(crate) fn record_mines(&self, step: &mut Step) {
        step.tell(Audience::NOBODY, Event::MinesLaid { rows: self.field.rows() });
    }

    /// Changes every board by something other than a move.
    pub(crate) fn show_all(&mut self, step: &mut Step, show: impl Fn(&mut Board, &Field)) {
        for (seat, Player { board, .. }) in self.roster.seats().iter().zip(&mut self.players) {
            show(board, &self.field);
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

    pub(crate) fn opened(&self, seat: Seat) -> u16 {
        self.players[seat.index()].board.opened
    }

    pub(crate) fn has_cleared(&self, seat: Seat) -> bool {
        self.opened(seat) == self.setup.safe_cells()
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
        if self.players.len() - self.quitters.len() <= 1 {
            self.end_as_it_stands(step);
        }
    }

    pub(crate) fn give_up(&mut self, step: &mut Step) {
        self.end_as_it_stands(step);
        if let Some(ending) = &mut self.ending {
            (ending.winners, ending.abandoned) = (Seats::NONE, true);
        }
    }

    fn end_as_it_stands(&mut self, step: &mut Step) {
        match self.setup.mode {
            Mode::Solo => self.end_solo(false, step),
            Mode::Battle => self.end_battle(step),
        }
    }

    pub(crate) fn end(&mut self, ending: Ending, step: &mut Step) {
        (self.ending, self.due_at) = (Some(ending), None);
        self.players.iter_mut().for_each(|player| player.frozen_until_at = None);
        if self.setup.mode == Mode::Battle || self.started_at.is_some() {
            self.show_all(step, Board::reveal);
        }
    }

    pub(crate) fn postpone(&mut self, lost: Millis) {
        self.had_outage |= self.started_at.is_some();
        let thaws = self.players.iter_mut().map(|player| &mut player.frozen_until_at);
        for moment in thaws.chain([&mut self.started_at, &mut self.due_at]).flatten() {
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
