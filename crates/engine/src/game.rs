use std::{collections::BTreeMap, fmt::Debug, ops::RangeInclusive};

use madang_protocol::{
    Audience, LogEntry, MatchStart, Millis, Outcome, PlayerId, Rejection, Review, Score, Seat,
    Seats, Unrated, Viewer, daily::DailyTry,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::{Board, Bot, ChannelCard, ChannelRights, GameCard, Patch, Roster, Trophy};

/// Where chance comes from. The host seeds it from the OS, and tests from a number.
pub type Dice = rand::rngs::StdRng;

/// The rules of one game, and the state of one match of it.
///
/// The host calls the methods that take `&mut self` only while [`Game::outcome`] is `None`, and
/// never for a seat that has left. Chat is the engine's: it follows [`Game::media_rights`].
///
/// Schemas of all games share one document, so name yours after the game (`MafiaEvent`).
pub trait Game: Debug + Sized + Send + 'static {
    /// A room's `game`.
    const ID: &'static str;
    /// The version of the rules that a new match is played by. The game must still play every
    /// older one, so a changed rule is a switch in [`Game::Setup`] whose absence means the old
    /// behaviour. Raise this with it, and older builds will leave such a match alone.
    const RULES_VERSION: u32 = 1;
    /// The channels that [`Game::media_rights`] may name, besides the table.
    const CHANNELS: &'static [ChannelCard] = &[];
    /// JSON pointers into the view, besides `/now`, that change with time alone. A change to
    /// these by themselves sends no patch.
    const CLOCK_READINGS: &'static [&'static str] = &[];
    /// How many commands one player may have accepted in one match. This bounds the journal.
    const COMMANDS_PER_PLAYER: u32 = 10_000;
    /// Whether a match in a private room stays hidden, once it is over, from all who did not play.
    const HIDES_PRIVATE_MATCHES: bool = true;
    /// The `type` of the command, with no fields, by which a player gives up.
    const RESIGN_COMMAND: Option<&'static str> = None;
    /// The codes of its own with which it refuses a command or a start, for clients' types.
    const REFUSALS: &'static [&'static str] = &[];
    /// The leaderboards that [`Game::score`] may name.
    const BOARDS: &'static [Board] = &[];
    /// The leaderboard of a game that has a daily challenge. It has a list for each day.
    const DAILY_BOARD: Option<&'static Board> = None;
    const TROPHIES: &'static [Trophy] = &[];

    /// A room's `settings`, as a host sends them.
    type Settings: DeserializeOwned + ToSchema;
    /// Settings that were checked and completed for a number of players. It is journaled.
    type Setup: Serialize + DeserializeOwned;
    /// What chance gives before the first move. It is journaled, where a seed would not outlive a
    /// change in how `rand` shuffles.
    type Deal: Serialize + DeserializeOwned;
    /// An enum tagged by `type`.
    type Command: Serialize + DeserializeOwned + ToSchema;
    /// An enum tagged by `type`.
    type Event: Serialize + ToSchema;
    /// A struct with at least `result`. The engine adds `game`, `match_id`, `now` and `phase`.
    type View: Serialize + ToSchema + Send;
    type PhaseKind: Serialize + ToSchema + PartialEq + Send;
    /// Chance or slow work that a command needs first, or [`NoDraw`].
    type DrawRequest: Send + 'static;
    /// What came of a request. It is journaled.
    type Draw: Serialize + DeserializeOwned;

    /// The game's entry in `GET /games`.
    fn card() -> GameCard;

    /// The settings of a room that quick join makes.
    fn quick_join_settings(preset: Option<&str>) -> Value;

    /// In a game whose hosts can write packs of their own content: the one that is built in.
    ///
    /// A pack is a JSON object with a `name`. A room names one in `settings.pack` by its id, and
    /// the host puts the pack itself there before it calls [`Game::setup`].
    fn library() -> Option<Value> {
        None
    }

    /// Checks a host's pack, and gives it as it is to be stored.
    fn read_pack(_pack: &Value) -> Result<Value, Rejection> {
        Err(Rejection::invalid("invalid_pack", format!("`{}` takes no packs", Self::ID)))
    }

    /// Checks all that can be checked before it is known who plays.
    fn plan_room(settings: &Self::Settings) -> Result<RoomPlan, Rejection>;

    /// Whether the room's host runs a match with these settings, and does not play it. They get the
    /// last seat, and count among the `players` of [`Game::setup`] and [`RoomPlan`].
    fn has_narrator(_settings: &Self::Settings) -> bool {
        false
    }

    /// The start checks. `players` is within [`RoomPlan::players`].
    fn setup(settings: &Self::Settings, players: usize) -> Result<Self::Setup, Rejection>;

    /// It runs off the room's task, so it may be slow. If it fails, the match is abandoned.
    fn deal(setup: &Self::Setup, players: usize, dice: &mut Dice) -> Result<Self::Deal, Rejection>;

    /// Whether these settings ask for the daily challenge, which is for one person. The host calls
    /// [`Game::deal`] once a day, so all such settings must give the same board, and it keeps the
    /// matches' events closed until the day is over. Views must not give the deal away either.
    fn is_daily(_settings: &Self::Settings) -> bool {
        false
    }

    /// Tells a daily match's setup which try it is. Only the first, within its day, may rank.
    fn note_daily_try(_setup: &mut Self::Setup, _daily_try: DailyTry) {}

    /// Starts a match, with every seat connected.
    fn begin(setup: Self::Setup, deal: Self::Deal, roster: Roster, step: &mut Step<Self>) -> Self;

    /// A rejected command must leave the state as it was, and its rejection must not depend on
    /// anything that `seat` may not know.
    fn command(
        &mut self,
        seat: Seat,
        command: &Self::Command,
        step: &mut Step<Self>,
    ) -> Result<(), Rejection>;

    /// What must be drawn before `command` can be judged. The host runs [`Game::draw`] off the
    /// room's task, gives its result to [`Game::drawn`], and then tries the command.
    fn draw_needed(&self, _seat: Seat, _command: &Self::Command) -> Option<Self::DrawRequest> {
        None
    }

    /// If it fails, the command that needed it is rejected.
    fn draw(request: Self::DrawRequest, dice: &mut Dice) -> Result<Self::Draw, Rejection>;

    fn drawn(&mut self, _draw: Self::Draw, _step: &mut Step<Self>) {}

    /// When [`Game::deadline`] is next due.
    fn next_deadline(&self) -> Option<Millis>;

    /// The time has come. Afterwards [`Game::next_deadline`] must have moved on.
    fn deadline(&mut self, step: &mut Step<Self>);

    /// A player has left the room, for good.
    fn leave(&mut self, seat: Seat, step: &mut Step<Self>);

    /// These seats are connected now, and the others are gone: they have given no sign for 30 s.
    /// Bots always are connected. Changes that happen together come together, so that nothing is
    /// judged on half of them.
    fn presence(&mut self, connected: Seats, step: &mut Step<Self>);

    /// Called just before [`Game::presence`], with those of the connected who are briefly away, as
    /// in a reload. That should cost them nothing.
    fn away(&mut self, _away: Seats) {}

    /// The seats that the others cannot do without for long. If one stays gone for three minutes,
    /// the host has it [leave](Game::leave). It must depend on no secret.
    fn removed_when_gone(&self) -> Seats {
        Seats::NONE
    }

    /// Who runs the match now. A table at which nobody else is seen or heard counts as closed, so
    /// that players' comings and goings stay hidden.
    fn narrator(&self) -> Option<Seat> {
        None
    }

    /// The server was out for the last `lost` milliseconds, which the match gets back.
    fn resume(&mut self, lost: Millis, step: &mut Step<Self>);

    /// Ends the match with no winner.
    fn abandon(&mut self, step: &mut Step<Self>);

    fn phase(&self) -> Phase<Self::PhaseKind>;

    /// With events, the only way out of a match: it holds nothing that `viewer` may not know.
    fn view(&self, viewer: Viewer, now: Millis) -> Self::View;

    /// Writes the difference between two views of one viewer. It runs for each socket after each
    /// input, so a busy game lists its views' fields with [`diff_by_field!`](crate::diff_by_field)
    /// and calls [`Diff::diff`](crate::Diff::diff) here.
    fn diff(old: &Self::View, new: &Self::View, patch: &mut Patch) {
        patch.through_json(old, new);
    }

    /// Who may send to and hear each channel that is open now. Chat and video both obey it.
    fn media_rights(&self) -> Vec<ChannelRights>;

    /// Who is shown where `seat` points. Cursors are relayed, and never journaled.
    fn cursor_audience(&self, _seat: Seat) -> Audience {
        Audience::NOBODY
    }

    /// `Some` once the match has ended.
    fn outcome(&self) -> Option<Outcome>;

    /// Numbers that sum up the state, such as who is alive, so that a replay which comes out
    /// differently is noticed. The engine covers the phase, deadlines, channels, outcome and the
    /// events' audiences. Journals keep a hash of these, so for a match in flight they must not change.
    fn fingerprint(&self) -> Vec<i64> {
        Vec::new()
    }

    /// Takes deleted players' names out of a kept view, which an older version may have made. By
    /// default it empties each `nickname` that stands beside one of their `player_id`s.
    fn remove_names(view: &mut Value, deleted: &[PlayerId]) {
        clear_nicknames(view, deleted);
    }

    /// What an ended match counts for. Without it, a match counts only as played and won or lost.
    fn score(_start: &MatchStart, _outcome: &Outcome, _log: &[LogEntry]) -> Score {
        Score::default()
    }

    /// Why a match with these settings moves no leaderboard. The room shows it beforehand, and adds
    /// its own reasons: bots, and being private.
    fn unrated(_settings: &Self::Settings) -> Option<Unrated> {
        Self::BOARDS.is_empty().then_some(Unrated::Mode)
    }

    /// Whether an ended match was really played. Without it, every match was.
    fn review(_start: &MatchStart, _outcome: &Outcome, _log: &[LogEntry]) -> Review {
        Review::default()
    }

    /// For `GET /matches/{id}/analysis`, of a whole ended match or of one move in detail. It runs
    /// off the request threads, and must bound its own work. `None` in a game that has none.
    fn analyse(
        _start: &MatchStart,
        _log: &[LogEntry],
        _only_move: Option<usize>,
    ) -> Option<Result<Value, Rejection>> {
        None
    }

    /// [Registers](crate::schemas::register) the type that [`Game::analyse`] gives.
    fn analysis_schema(_components: &mut Map<String, Value>) -> Option<Value> {
        None
    }

    /// How many players these settings are meant for, if they say. Quick join seats no more, and
    /// `madang simulate` plays with that many.
    fn players_wanted(_settings: &Self::Settings) -> Option<usize> {
        None
    }

    /// For `madang simulate`, once the match has ended.
    fn summary(&self) -> Summary {
        Summary::default()
    }

    /// For a simulation, once the match has ended: each side, and whether it won. By default they
    /// are the teams of the role cards, if [`Game::summary`] names a winning one.
    fn sides(&self) -> BTreeMap<String, bool> {
        let Some(winner) = self.summary().winning_team else { return BTreeMap::new() };
        Self::card().roles.iter().map(|role| (role.team.into(), role.team == winner)).collect()
    }

    /// A bot for `seat`, or `None` in a game without bots. The setup and the roster are public.
    fn bot(_setup: &Self::Setup, _roster: &Roster, _seat: Seat) -> Option<Box<dyn Bot<Self>>> {
        None
    }
}

pub(crate) fn clear_nicknames(part: &mut Value, deleted: &[PlayerId]) {
    let is_theirs = deleted.iter().any(|id| part["player_id"] == id.as_str());
    if let Some(nickname) = part.get_mut("nickname").filter(|_| is_theirs) {
        *nickname = "".into();
    }
    match part {
        Value::Array(items) => items.iter_mut().for_each(|it| clear_nicknames(it, deleted)),
        Value::Object(fields) => fields.values_mut().for_each(|it| clear_nicknames(it, deleted)),
        _ => {}
    }
}

/// The request and the result of a game that draws everything in its deal.
#[derive(Debug, Serialize, Deserialize)]
pub enum NoDraw {}

/// One input's time, and the events that it causes.
pub struct Step<G: Game> {
    pub now: Millis,
    events: Vec<(Audience, G::Event)>,
}

impl<G: Game> Step<G> {
    pub fn at(now: Millis) -> Self {
        Self { now, events: Vec::new() }
    }

    pub fn tell(&mut self, audience: Audience, event: G::Event) {
        self.events.push((audience, event));
    }

    pub fn tell_everyone(&mut self, event: G::Event) {
        self.tell(Audience::EVERYONE, event);
    }

    pub fn into_events(self) -> Vec<(Audience, G::Event)> {
        self.events
    }
}

/// How a match went, in the terms that `madang simulate` reports.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    /// In a game of teams, the `team` of the winners' role cards. Without it, wins count by seat.
    pub winning_team: Option<&'static str>,
    pub turns: Option<u32>,
}

/// The phase is public: every viewer gets the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phase<Kind> {
    /// Counts up by one at each new phase.
    pub number: u32,
    pub kind: Kind,
    /// `None` while there is no time limit, or the clock is paused.
    pub ends_at: Option<Millis>,
}

/// What a room needs to know of its settings.
#[derive(Debug, Clone, PartialEq)]
pub struct RoomPlan {
    /// The settings with the preset filled in. They must be valid settings themselves.
    pub effective_settings: Value,
    /// Quick join brings together those who ask for the same one.
    pub preset: String,
    /// How many may play, and so the capacities that the room may have.
    pub players: RangeInclusive<usize>,
    pub default_capacity: usize,
}

impl RoomPlan {
    /// The first of the start checks.
    pub fn require_players(&self, players: usize) -> Result<(), Rejection> {
        if self.players.contains(&players) {
            return Ok(());
        }
        let (fewest, most) = (*self.players.start(), *self.players.end());
        let code = if players < fewest { "not_enough_players" } else { "too_many_players" };
        let detail = format!("this game is for {fewest} to {most} players, not {players}");
        Err(Rejection::conflict(code, detail))
    }

    /// A solo game keeps nobody waiting, so entering another room may give it up.
    pub fn is_solo(&self) -> bool {
        *self.players.end() == 1
    }
}
