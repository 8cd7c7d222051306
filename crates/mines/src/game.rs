//! Minesweeper as the engine hosts it.

use madang_engine::{
    Board, Bot, ChannelRights, Dice, Diff, Game, GameCard, Patch, Phase, RoomPlan, Roster, Trophy,
};
use madang_protocol::{
    Audience, Channel, LogEntry, MatchStart, Millis, Outcome, Rejection, Review, Score, Seat,
    Seats, Unrated, Viewer,
};
use serde_json::{Value, json};

use crate::{
    Command, Event, Layout, LayoutRequest, Mines, Mode, PhaseKind, Preset, Settings, Setup, Step,
    View, battle, bot::MinesBot, card,
};

impl Game for Mines {
    const ID: &'static str = "mines";
    const CLOCK_READINGS: &'static [&'static str] = &["/board/elapsed_ms"];
    /// Five for each cell of the largest board.
    const COMMANDS_PER_PLAYER: u32 = 50_000;
    /// A solo room is private, yet a time on a leaderboard must be open to inspection.
    const HIDES_PRIVATE_MATCHES: bool = false;
    const RESIGN_COMMAND: Option<&'static str> = Some("resign");
    const REFUSALS: &'static [&'static str] = &["frozen", "generation_failed", "wrong_phase"];
    const BOARDS: &'static [Board] = crate::trophies::BOARDS;
    const TROPHIES: &'static [Trophy] = crate::trophies::TROPHIES;

    type Settings = Settings;
    type Setup = Setup;
    /// A battle's board. A solo game's waits for the first click.
    type Deal = Option<Layout>;
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = PhaseKind;
    type DrawRequest = LayoutRequest;
    type Draw = Layout;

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
        (setup.mode == Mode::Battle).then(|| battle::deal(*setup, dice)).transpose()
    }

    fn begin(setup: Setup, deal: Option<Layout>, roster: Roster, step: &mut Step) -> Self {
        let mut game = Self::new(setup, roster, step);
        if let Some(layout) = deal {
            game.count_down(&layout, step);
        }
        game
    }

    fn command(&mut self, seat: Seat, command: &Command, step: &mut Step) -> Result<(), Rejection> {
        self.handle_command(seat, *command, step)
    }

    fn draw_needed(&self, _seat: Seat, command: &Command) -> Option<LayoutRequest> {
        self.layout_needed(*command).filter(|_| self.setup.mode == Mode::Solo)
    }

    fn draw(request: LayoutRequest, dice: &mut Dice) -> Result<Layout, Rejection> {
        request.lay(dice)
    }

    fn drawn(&mut self, layout: Layout, _step: &mut Step) {
        self.lay(&layout);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.players.iter().filter_map(|player| player.frozen_until_at).chain(self.due_at).min()
    }

    fn deadline(&mut self, step: &mut Step) {
        match self.setup.mode {
            Mode::Solo => self.end_solo(false, step),
            Mode::Battle => self.pass_time(step),
        }
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) {
        self.unseat(seat, step);
    }

    fn presence(&mut self, connected: Seats, step: &mut Step) {
        if self.setup.mode == Mode::Solo {
            self.await_player(connected, step.now);
        }
    }

    fn removed_when_gone(&self) -> Seats {
        let racing = self.seated - self.quitters.iter().copied().collect::<Seats>();
        if self.setup.mode == Mode::Battle { racing } else { Seats::NONE }
    }

    fn resume(&mut self, lost: Millis, _step: &mut Step) {
        self.postpone(lost);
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

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome()
    }

    fn fingerprint(&self) -> Vec<i64> {
        let boards = self.players.iter().map(|player| &player.board);
        boards.flat_map(|board| [board.opened.into(), board.flags.into()]).collect()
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

    fn bot(_setup: &Setup, _roster: &Roster, _seat: Seat) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(MinesBot))
    }
}
