//! Minesweeper as the engine hosts it.

use madang_engine::{
    Board, Bot, ChannelRights, Dice, Diff, Game, GameCard, Patch, Phase, RoomPlan, Roster, Trophy,
    schemas,
};
use madang_protocol::{
    Audience, Channel, LogEntry, MatchStart, Millis, Outcome, Rejection, Review, Score, Seat,
    Seats, Unrated, Viewer, daily::DailyTry, json::to_value,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    Analysis, Command, Event, Hint, Layout, LayoutRequest, Mines, Mode, PhaseKind, Preset,
    Settings, Setup, Step, View, analysis, battle, bot::MinesBot, card, hint::HintRequest, layout,
};

/// Work that runs off the room's task.
#[derive(Debug, Clone)]
pub enum DrawRequest {
    Layout(LayoutRequest),
    Hint(HintRequest),
}

/// A hint is journaled too, so that a better solver changes no running match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Draw {
    Layout(Layout),
    Hint(Hint),
}

impl Game for Mines {
    const ID: &'static str = "mines";
    const RULES_VERSION: u32 = 2;
    const CLOCK_READINGS: &'static [&'static str] = &["/board/elapsed_ms"];
    /// Five for each cell of the largest board.
    const COMMANDS_PER_PLAYER: u32 = 50_000;
    /// A solo room is private, yet a time on a leaderboard must be open to inspection.
    const HIDES_PRIVATE_MATCHES: bool = false;
    const RESIGN_COMMAND: Option<&'static str> = Some("resign");
    const REFUSALS: &'static [&'static str] = &[
        "exploded",
        "frozen",
        "generation_failed",
        "not_practice",
        "nothing_to_undo",
        "wrong_phase",
        "wrong_start",
    ];
    const BOARDS: &'static [Board] = crate::trophies::BOARDS;
    const DAILY_BOARD: Option<&'static Board> = Some(&crate::trophies::DAILY_BOARD);
    const TROPHIES: &'static [Trophy] = crate::trophies::TROPHIES;

    type Settings = Settings;
    type Setup = Setup;
    /// The board of a battle or of the day. Any other is given, or waits for the first click.
    type Deal = Option<Layout>;
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = PhaseKind;
    type DrawRequest = DrawRequest;
    type Draw = Draw;

    fn card() -> GameCard {
        card::game_card()
    }

    fn quick_join_settings(preset: Option<&str>) -> Value {
        json!({"mode": Mode::Battle, "preset": preset.unwrap_or(Preset::Intermediate.as_str())})
    }

    fn plan_room(settings: &Settings) -> Result<RoomPlan, Rejection> {
        Ok(settings.setup()?.plan_room())
    }

    fn setup(settings: &Settings, _players: usize) -> Result<Setup, Rejection> {
        settings.setup()
    }

    fn deal(setup: &Setup, _players: usize, dice: &mut Dice) -> Result<Option<Layout>, Rejection> {
        match (setup.mode, &setup.layout) {
            (Mode::Battle, Some(rows)) => Ok(Some(layout::with_start(rows, setup.start, dice))),
            (Mode::Battle, None) => battle::deal(setup, 2, dice).map(Some),
            _ => setup.daily.then(|| battle::deal(setup, setup.least_bbbv(), dice)).transpose(),
        }
    }

    fn is_daily(settings: &Settings) -> bool {
        settings.is_daily()
    }

    fn note_daily_try(setup: &mut Setup, daily_try: DailyTry) {
        setup.daily_try = Some(daily_try);
    }

    fn begin(setup: Setup, deal: Option<Layout>, roster: Roster, step: &mut Step) -> Self {
        let mut game = Self::new(setup, roster, step);
        match deal {
            Some(layout) if game.setup.mode == Mode::Battle => game.count_down(&layout, step),
            Some(layout) => game.lay(&layout),
            None => {}
        }
        game
    }

    fn command(&mut self, seat: Seat, command: &Command, step: &mut Step) -> Result<(), Rejection> {
        self.handle_command(seat, *command, step)
    }

    fn draw_needed(&self, seat: Seat, command: &Command) -> Option<DrawRequest> {
        match command {
            _ if self.quitters.contains(&seat) => None,
            Command::Open { x, y } => self.layout_needed(x.get(), y.get()).map(DrawRequest::Layout),
            Command::Hint {} => self.hint_needed().map(DrawRequest::Hint),
            _ => None,
        }
    }

    fn draw(request: DrawRequest, dice: &mut Dice) -> Result<Draw, Rejection> {
        match request {
            DrawRequest::Layout(request) => request.lay(dice).map(Draw::Layout),
            DrawRequest::Hint(request) => request.answer().map(Draw::Hint),
        }
    }

    fn drawn(&mut self, draw: Draw, _step: &mut Step) {
        match draw {
            Draw::Layout(layout) => self.lay(&layout),
            Draw::Hint(hint) => self.hint = Some(hint),
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.players.iter().filter_map(|player| player.frozen_until_at).chain(self.due_at).min()
    }

    fn deadline(&mut self, step: &mut Step) {
        match self.setup.mode {
            Mode::Solo | Mode::Coop => self.end(false, step),
            Mode::Battle => self.pass_time(step),
        }
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) {
        self.unseat(seat, step);
    }

    fn presence(&mut self, connected: Seats, step: &mut Step) {
        if self.setup.mode != Mode::Battle {
            self.await_player(connected, step.now);
        }
    }

    fn removed_when_gone(&self) -> Seats {
        let is_battle = self.setup.mode == Mode::Battle;
        if is_battle && self.setup.revised { self.still_in() } else { Seats::NONE }
    }

    fn resume(&mut self, lost: Millis, step: &mut Step) {
        self.postpone(lost, step);
    }

    fn abandon(&mut self, step: &mut Step) {
        self.give_up(step);
    }

    fn phase(&self) -> Phase<PhaseKind> {
        Phase {
            number: u32::from(self.started_at.is_some()) + u32::from(self.ending.is_some()),
            kind: self.phase_kind(),
            ends_at: self.due_at.filter(|_| self.setup.mode == Mode::Battle),
        }
    }

    fn view(&self, viewer: Viewer, now: Millis) -> View {
        self.seen_by(viewer, now)
    }

    fn diff(old: &View, new: &View, patch: &mut Patch) {
        old.diff(new, patch);
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        let audience = Audience { seats: self.seated, spectators: true };
        vec![ChannelRights::open(Channel::Table, self.seated, audience)]
    }

    fn cursor_audience(&self, seat: Seat) -> Audience {
        let is_shown = self.setup.mode == Mode::Coop && self.still_in().contains(seat);
        if is_shown { Audience::EVERYONE } else { Audience::NOBODY }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome()
    }

    fn fingerprint(&self) -> Vec<i64> {
        self.boards.iter().flat_map(|board| [board.opened.into(), board.flags.into()]).collect()
    }

    fn score(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score {
        crate::score::score(start, outcome, log).unwrap_or_default()
    }

    fn unrated(settings: &Settings) -> Option<Unrated> {
        crate::rating::unrated(&settings.setup().ok()?)
    }

    fn review(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review {
        crate::rating::review(start, outcome, log).unwrap_or_default()
    }

    fn analyse(
        start: &MatchStart,
        log: &[LogEntry],
        only_move: Option<usize>,
    ) -> Option<Result<Value, Rejection>> {
        Some(analysis::analyse(start, log, only_move, analysis::MATCH_BUDGET).map(to_value))
    }

    fn analysis_schema(components: &mut Map<String, Value>) -> Option<Value> {
        Some(schemas::register::<Analysis>(components))
    }

    fn bot(_setup: &Setup, _roster: &Roster, _seat: Seat) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(MinesBot))
    }
}
