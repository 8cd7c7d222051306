//! Games with their types turned into JSON, so that no service names a game.

use std::{any::Any, fmt::Debug, marker::PhantomData};

use madang_protocol::{
    Event, LogEntry, MatchId, MatchStart, Millis, Outcome, PlayerId, Rejection, Score, Seat, Seats,
    View, Viewer, json, text,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    Board, Bots, ChannelCard, ChannelRights, Dice, Game, GameCard, Input, Match, Phase, RoomPlan,
    Roster, Step, Trophy, UnknownRules,
    feed::{self, AnyShown},
    schemas::GameSchemas,
    stored::read_whole,
};

/// A game as the services see it. The methods are [`Game`]'s, on JSON.
pub trait AnyGame: Send + Sync {
    fn id(&self) -> &'static str;
    fn rules_version(&self) -> u32;
    /// Those besides the table.
    fn channels(&self) -> &'static [ChannelCard];
    fn remove_names(&self, view: &mut View, deleted: &[PlayerId]);
    fn hides_private_matches(&self) -> bool;
    fn boards(&self) -> &'static [Board];
    fn trophies(&self) -> &'static [Trophy];
    fn score(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score;
    fn card(&self) -> GameCard;
    fn schemas(&self) -> GameSchemas;
    fn quick_join_settings(&self, preset: Option<&str>) -> Value;
    fn plan_room(&self, settings: &Value) -> Result<RoomPlan, Rejection>;
    /// The start checks, the number of players among them.
    fn setup(&self, settings: &Value, players: usize) -> Result<Value, Rejection>;
    /// Whether this build can read all of a stored setup.
    fn check_setup(&self, setup: &Value) -> Result<(), UnknownRules>;
    fn deal(&self, setup: &Value, players: usize, dice: &mut Dice) -> Result<Value, Rejection>;
    fn begin(
        &self,
        id: MatchId,
        setup: &Value,
        deal: &Value,
        roster: Roster,
        now: Millis,
    ) -> Result<Match, UnknownRules>;
    /// Bots to play `seats` of a match that began with this setup and roster.
    fn bots(
        &self,
        setup: &Value,
        roster: &Roster,
        seats: Seats,
        dice: &mut Dice,
    ) -> Result<Bots, UnknownRules>;
}

/// Makes an [`AnyGame`] of a [`Game`]: `&Hosted::<Mafia>::GAME`.
pub struct Hosted<G>(PhantomData<fn() -> G>);

impl<G> Hosted<G> {
    pub const GAME: Self = Self(PhantomData);
}

impl<G: Game> AnyGame for Hosted<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn rules_version(&self) -> u32 {
        G::RULES_VERSION
    }

    fn channels(&self) -> &'static [ChannelCard] {
        G::CHANNELS
    }

    fn remove_names(&self, view: &mut View, deleted: &[PlayerId]) {
        G::remove_names(&mut view.0, deleted);
    }

    fn hides_private_matches(&self) -> bool {
        G::HIDES_PRIVATE_MATCHES
    }

    fn boards(&self) -> &'static [Board] {
        G::BOARDS
    }

    fn trophies(&self) -> &'static [Trophy] {
        G::TROPHIES
    }

    fn score(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score {
        G::score(start, outcome, log)
    }

    fn card(&self) -> GameCard {
        G::card()
    }

    fn schemas(&self) -> GameSchemas {
        GameSchemas::of::<G>()
    }

    fn quick_join_settings(&self, preset: Option<&str>) -> Value {
        G::quick_join_settings(preset)
    }

    fn plan_room(&self, settings: &Value) -> Result<RoomPlan, Rejection> {
        G::plan_room(&read_settings(settings)?)
    }

    fn setup(&self, settings: &Value, players: usize) -> Result<Value, Rejection> {
        let settings = read_settings(settings)?;
        let (fewest, most) = G::plan_room(&settings)?.players.into_inner();
        if !(fewest..=most).contains(&players) {
            let code = if players < fewest { "not_enough_players" } else { "too_many_players" };
            let detail = format!("this game is for {fewest} to {most} players, not {players}");
            return Err(Rejection::conflict(code, detail));
        }
        G::setup(&settings, players).map(json::to_value)
    }

    fn check_setup(&self, setup: &Value) -> Result<(), UnknownRules> {
        read_setup::<G>(setup).map(drop)
    }

    fn deal(&self, setup: &Value, players: usize, dice: &mut Dice) -> Result<Value, Rejection> {
        G::deal(&read_setup::<G>(setup)?, players, dice).map(json::to_value)
    }

    fn begin(
        &self,
        id: MatchId,
        setup: &Value,
        deal: &Value,
        roster: Roster,
        now: Millis,
    ) -> Result<Match, UnknownRules> {
        let mut step = Step::at(now);
        let deal =
            read_whole(deal).ok_or(UnknownRules::Unreadable { game: G::ID, part: "deal" })?;
        let game = G::begin(read_setup::<G>(setup)?, deal, roster.clone(), &mut step);
        Ok(Match::new(id, roster, Box::new(game), entries(step).collect()))
    }

    fn bots(
        &self,
        setup: &Value,
        roster: &Roster,
        seats: Seats,
        dice: &mut Dice,
    ) -> Result<Bots, UnknownRules> {
        Ok(Bots::new::<G>(&read_setup::<G>(setup)?, roster, seats, dice))
    }
}

fn read_settings<T: DeserializeOwned>(settings: &Value) -> Result<T, Rejection> {
    if !settings.is_object() {
        return Err(Rejection::invalid_settings("`settings` is a JSON object"));
    }
    json::typed(settings).map_err(|why| Rejection::invalid_settings(format!("settings: {why}")))
}

fn read_setup<G: Game>(setup: &Value) -> Result<G::Setup, UnknownRules> {
    read_whole(setup).ok_or(UnknownRules::Unreadable { game: G::ID, part: "setup" })
}

/// The error leaves the value out: it may be a secret, and errors are logged.
fn read_stored<T: DeserializeOwned>(stored: &Value) -> Result<T, Rejection> {
    text::stored(stored).map_err(|_| {
        let what = std::any::type_name::<T>();
        Rejection::new(500, "internal_error", format!("a stored {what} is unreadable"))
    })
}

fn read_command<G: Game>(command: &Value) -> Result<G::Command, Rejection> {
    json::tagged(command).map_err(Rejection::invalid_command)
}

fn entries<G: Game>(step: Step<G>) -> impl Iterator<Item = LogEntry> {
    let at = step.now;
    step.into_events().into_iter().map(move |(audience, event)| LogEntry {
        at,
        audience,
        chat: None,
        event: Event::new(&event),
    })
}

/// Work to run off the room's task. Its result goes back in as [`Input::Draw`].
pub type DrawJob = Box<dyn FnOnce(&mut Dice) -> Result<Value, Rejection> + Send>;

/// A match's state as [`Match`] sees it.
pub(crate) trait Rules: Any + Debug + Send {
    fn game_id(&self) -> &'static str;
    fn commands_per_player(&self) -> u32;
    fn channels(&self) -> &'static [ChannelCard];
    fn fingerprint(&self) -> Vec<i64>;
    /// The command in its one plain spelling, and the draw that it needs.
    fn read(&self, seat: Seat, command: &Value) -> Result<(Value, Option<DrawJob>), Rejection>;
    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection>;
    fn next_deadline(&self) -> Option<Millis>;
    fn phase(&self) -> Phase<Value>;
    fn view(&self, viewer: Viewer, now: Millis) -> Value;
    fn show(&self, viewer: Viewer, now: Millis) -> Box<dyn AnyShown>;
    fn media_rights(&self) -> Vec<ChannelRights>;
    fn outcome(&self) -> Option<Outcome>;
}

impl<G: Game> Rules for G {
    fn game_id(&self) -> &'static str {
        G::ID
    }

    fn commands_per_player(&self) -> u32 {
        G::COMMANDS_PER_PLAYER
    }

    fn channels(&self) -> &'static [ChannelCard] {
        G::CHANNELS
    }

    fn fingerprint(&self) -> Vec<i64> {
        Game::fingerprint(self)
    }

    fn read(&self, seat: Seat, command: &Value) -> Result<(Value, Option<DrawJob>), Rejection> {
        let command = read_command::<G>(command)?;
        let job = self.draw_needed(seat, &command).map(|request| -> DrawJob {
            Box::new(move |dice| G::draw(request, dice).map(json::to_value))
        });
        Ok((json::to_value(&command), job))
    }

    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        let mut step = Step::at(now);
        match input {
            Input::Command { seat, command } => {
                self.command(*seat, &read_stored(command)?, &mut step)?;
            }
            Input::Deadline => self.deadline(&mut step),
            Input::Leave { seat } => self.leave(*seat, &mut step),
            Input::Presence { connected } => self.presence(*connected, &mut step),
            Input::Resume { lost } => self.resume(*lost, &mut step),
            Input::Draw { draw } => self.drawn(read_stored(draw)?, &mut step),
            Input::Abandon => self.abandon(&mut step),
            // Chat belongs to the match: no game sees it.
            Input::Chat { .. } => {}
        }
        log.extend(entries(step));
        Ok(())
    }

    fn next_deadline(&self) -> Option<Millis> {
        Game::next_deadline(self)
    }

    fn phase(&self) -> Phase<Value> {
        let Phase { number, kind, ends_at } = Game::phase(self);
        Phase { number, kind: json::to_value(kind), ends_at }
    }

    fn view(&self, viewer: Viewer, now: Millis) -> Value {
        json::to_value(Game::view(self, viewer, now))
    }

    fn show(&self, viewer: Viewer, now: Millis) -> Box<dyn AnyShown> {
        feed::show(self, viewer, now)
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        Game::media_rights(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }
}
