//! Games with their types turned into JSON, so that no service names a game.

use std::marker::PhantomData;

use madang_protocol::{
    LogEntry, MatchId, MatchStart, Millis, Outcome, PlayerId, Rejection, Review, Score, Seats,
    Unrated, View, daily::DailyTry, json,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    Board, Bots, ChannelCard, Dice, Game, GameCard, Match, RoomPlan, Roster, Screen, ScriptCard,
    Step, Trophy, UnknownRules, any_state::entries, schemas::GameSchemas, stored::read_whole,
};

/// A game as the services see it. The methods are [`Game`]'s, on JSON.
pub trait AnyGame: Send + Sync {
    fn id(&self) -> &'static str;
    fn rules_version(&self) -> u32;
    /// Those besides the table.
    fn channels(&self) -> &'static [ChannelCard];
    fn remove_names(&self, view: &mut View, deleted: &[PlayerId]);
    fn resign_command(&self) -> Option<&'static str>;
    fn players_wanted(&self, settings: &Value) -> Option<usize>;
    fn hides_private_matches(&self) -> bool;
    fn boards(&self) -> &'static [Board];
    fn daily_board(&self) -> Option<&'static Board>;
    fn is_daily(&self, settings: &Value) -> bool;
    fn with_daily_try(&self, setup: &Value, daily_try: DailyTry) -> Result<Value, Rejection>;
    fn analyse(
        &self,
        start: &MatchStart,
        log: &[LogEntry],
        only_move: Option<usize>,
    ) -> Option<Result<Value, Rejection>>;
    fn trophies(&self) -> &'static [Trophy];
    fn score(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score;
    fn unrated(&self, settings: &Value) -> Option<Unrated>;
    fn review(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review;
    fn card(&self) -> GameCard;
    /// `None` for a game that is written in Rust.
    fn script(&self) -> Option<&ScriptCard> {
        None
    }
    fn screen(&self) -> Option<&Screen> {
        None
    }
    fn schemas(&self) -> GameSchemas;
    fn quick_join_settings(&self, preset: Option<&str>) -> Value;
    fn library(&self) -> Option<Value>;
    fn read_pack(&self, pack: &Value) -> Result<Value, Rejection>;
    fn plan_room(&self, settings: &Value) -> Result<RoomPlan, Rejection>;
    fn has_narrator(&self, _settings: &Value) -> bool {
        false
    }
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

    fn resign_command(&self) -> Option<&'static str> {
        G::RESIGN_COMMAND
    }

    fn players_wanted(&self, settings: &Value) -> Option<usize> {
        G::players_wanted(&read_settings(settings).ok()?)
    }

    fn hides_private_matches(&self) -> bool {
        G::HIDES_PRIVATE_MATCHES
    }

    fn boards(&self) -> &'static [Board] {
        G::BOARDS
    }

    fn daily_board(&self) -> Option<&'static Board> {
        G::DAILY_BOARD
    }

    fn is_daily(&self, settings: &Value) -> bool {
        read_settings(settings).is_ok_and(|settings| G::is_daily(&settings))
    }

    fn with_daily_try(&self, setup: &Value, daily_try: DailyTry) -> Result<Value, Rejection> {
        let mut setup = read_setup::<G>(setup)?;
        G::note_daily_try(&mut setup, daily_try);
        Ok(json::to_value(setup))
    }

    fn analyse(
        &self,
        start: &MatchStart,
        log: &[LogEntry],
        only_move: Option<usize>,
    ) -> Option<Result<Value, Rejection>> {
        G::analyse(start, log, only_move)
    }

    fn trophies(&self) -> &'static [Trophy] {
        G::TROPHIES
    }

    fn score(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Score {
        G::score(start, outcome, log)
    }

    fn unrated(&self, settings: &Value) -> Option<Unrated> {
        read_settings(settings).map_or(Some(Unrated::CustomRules), |it| G::unrated(&it))
    }

    fn review(&self, start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review {
        G::review(start, outcome, log)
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

    fn library(&self) -> Option<Value> {
        G::library()
    }

    fn read_pack(&self, pack: &Value) -> Result<Value, Rejection> {
        G::read_pack(pack)
    }

    fn plan_room(&self, settings: &Value) -> Result<RoomPlan, Rejection> {
        G::plan_room(&read_settings(settings)?)
    }

    fn has_narrator(&self, settings: &Value) -> bool {
        read_settings(settings).is_ok_and(|settings| G::has_narrator(&settings))
    }

    fn setup(&self, settings: &Value, players: usize) -> Result<Value, Rejection> {
        let settings = read_settings(settings)?;
        G::plan_room(&settings)?.require_players(players)?;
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
    json::typed(settings).map_err(|mut misfit| {
        misfit.detail = format!("settings: {}", misfit.detail).into();
        let inner = misfit.cause.as_ref().and_then(|it| it.field.as_ref());
        let path = inner.map_or_else(|| "settings".to_owned(), |it| format!("settings.{it}"));
        misfit.with_code("invalid_settings").field(path)
    })
}

fn read_setup<G: Game>(setup: &Value) -> Result<G::Setup, UnknownRules> {
    read_whole(setup).ok_or(UnknownRules::Unreadable { game: G::ID, part: "setup" })
}
