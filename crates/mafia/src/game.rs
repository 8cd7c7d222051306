//! Mafia as the engine hosts it.

use std::collections::BTreeMap;

use madang_engine::{
    Board, Bot, ChannelCard, ChannelRights, Dice, Diff, Game, GameCard, NoDraw, Patch, Phase,
    RoomPlan, Roster, Summary, Trophy,
};
use madang_protocol::{
    LogEntry, MatchStart, Millis, Outcome, Rejection, Review, Score, Seat, Seats, Unrated, Viewer,
    json::to_value,
};
use serde_json::{Value, json};

use crate::{
    Command, Deal, Event, Mafia, PhaseKind, Preset, Settings, Setup, Step, Team, View,
    bot::MafiaBot,
    card,
    roles::{Pack, library},
};

impl Game for Mafia {
    const ID: &'static str = "mafia";
    /// 2: the setup says whether the match is rated, and `Setup::is_version_1` guards what changed.
    const RULES_VERSION: u32 = 2;
    const CHANNELS: &'static [ChannelCard] = crate::channels::CARDS;
    const REFUSALS: &'static [&'static str] = &[
        "already_confirmed",
        "dead",
        "detective_needs_two_mafia",
        "invalid_ability",
        "invalid_target",
        "minigame_used",
        "never_ends",
        "not_narrator",
        "role_count_mismatch",
        "too_fast",
        "unbalanced_roles",
        "wrong_gesture",
        "wrong_number",
        "wrong_phase",
    ];
    const BOARDS: &'static [Board] = &[crate::trophies::BOARD];
    const TROPHIES: &'static [Trophy] = crate::trophies::TROPHIES;

    type Settings = Settings;
    type Setup = Setup;
    type Deal = Deal;
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = PhaseKind;
    type DrawRequest = NoDraw;
    type Draw = NoDraw;

    fn card() -> GameCard {
        card::game_card()
    }

    fn quick_join_settings(preset: Option<&str>) -> Value {
        json!({"preset": preset.unwrap_or(Preset::Octopus.as_str())})
    }

    fn library() -> Option<Value> {
        Some(to_value(library::pack()))
    }

    fn read_pack(pack: &Value) -> Result<Value, Rejection> {
        Pack::read(pack).map(to_value)
    }

    fn plan_room(settings: &Settings) -> Result<RoomPlan, Rejection> {
        settings.plan_room()
    }

    fn has_narrator(settings: &Settings) -> bool {
        settings.has_narrator()
    }

    fn setup(settings: &Settings, players: usize) -> Result<Setup, Rejection> {
        settings.setup(players)
    }

    fn deal(setup: &Setup, _players: usize, dice: &mut Dice) -> Result<Deal, Rejection> {
        Ok(Deal::shuffled(setup, dice))
    }

    fn begin(setup: Setup, deal: Deal, roster: Roster, step: &mut Step) -> Self {
        let mut own = Step::at(step.now);
        let game = Self::start(setup, deal, roster, &mut own);
        game.pass_on(own, step);
        game
    }

    fn command(&mut self, seat: Seat, command: &Command, step: &mut Step) -> Result<(), Rejection> {
        Ok(self.narrated(step, |game, step| game.handle_command(seat, command, step))?)
    }

    fn draw(request: NoDraw, _dice: &mut Dice) -> Result<NoDraw, Rejection> {
        match request {}
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.due()
    }

    fn deadline(&mut self, step: &mut Step) {
        self.narrated(step, Self::meet_deadline);
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) {
        self.narrated(step, |game, step| game.unseat(seat, step));
    }

    fn presence(&mut self, connected: Seats, step: &mut Step) {
        self.narrated(step, |game, step| game.set_connected(connected, step));
    }

    fn away(&mut self, away: Seats) {
        self.away = away;
    }

    fn removed_when_gone(&self) -> Seats {
        if self.setup.is_version_1() { Seats::NONE } else { self.alive }
    }

    fn narrator(&self) -> Option<Seat> {
        self.narrator.as_ref().map(|it| it.seat)
    }

    fn resume(&mut self, lost: Millis, _step: &mut Step) {
        self.clock.postpone(lost);
        self.fouls.postpone(lost);
        self.narrator.iter_mut().for_each(|narrator| narrator.postpone(lost));
    }

    fn abandon(&mut self, step: &mut Step) {
        self.give_up(step);
    }

    fn phase(&self) -> Phase<PhaseKind> {
        Phase { number: self.phase_number, kind: self.phase.kind(), ends_at: self.clock.ends_at() }
    }

    fn view(&self, viewer: Viewer, _now: Millis) -> View {
        self.seen_by(viewer)
    }

    fn diff(old: &View, new: &View, patch: &mut Patch) {
        old.diff(new, patch);
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        self.open_channels().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome()
    }

    fn players_wanted(settings: &Settings) -> Option<usize> {
        Some(settings.players_wanted()? + usize::from(settings.has_narrator()))
    }

    fn summary(&self) -> Summary {
        let winning_team = self.final_result().and_then(|it| it.winner).map(Team::as_str);
        Summary { winning_team, turns: Some(self.turn.into()) }
    }

    fn sides(&self) -> BTreeMap<String, bool> {
        self.side_results()
    }

    fn fingerprint(&self) -> Vec<i64> {
        self.numbers()
    }

    fn score(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score {
        crate::score::score(start, outcome, log).unwrap_or_default()
    }

    fn unrated(settings: &Settings) -> Option<Unrated> {
        settings.unrated()
    }

    fn review(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review {
        crate::review::review(start, outcome, log)
    }

    fn bot(setup: &Setup, roster: &Roster, seat: Seat) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(MafiaBot::new(setup, roster, seat)))
    }
}
