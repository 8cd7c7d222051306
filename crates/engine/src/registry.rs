//! The games that a server hosts.

use std::{collections::BTreeSet, fmt, sync::Arc};

use madang_protocol::{
    Channel, Command, CommandBody, MatchStart, PlayerId, Rejection, Room, Terms, Unrated, View,
    Visibility, keyword,
};
use serde_json::{Map, Value};

use crate::{AnyGame, Game, Hosted, UnknownRules, game::clear_nicknames};

/// The width of the SQL columns that hold the ids of games and boards.
const ID_CHARS: usize = 64;

/// The games that a server hosts. Each service is handed one, and it is cheap to clone.
#[derive(Clone, Default)]
pub struct GameRegistry(Arc<[Arc<dyn AnyGame>]>);

impl GameRegistry {
    /// The same games, and `G` after them.
    #[must_use]
    pub fn with<G: Game>(&self) -> Self {
        let added: Arc<dyn AnyGame> = Arc::new(Hosted::<G>::GAME);
        Self(self.0.iter().cloned().chain([added]).collect())
    }

    /// Finds what would make one game get in another's way, or in the host's.
    pub fn check(&self) -> Result<(), String> {
        let mut taken = BTreeSet::new();
        for game in self.iter() {
            let fault = |why| Err(format!("the game `{}`: {why}", game.id()));
            if keyword::normalize(game.id()) != game.id() {
                return fault("its id must be in lower case, with `_` between words".to_owned());
            }
            let boards =
                game.boards().iter().chain(game.daily_board()).map(|board| ("board", board.id));
            let trophies = game.trophies().iter().map(|trophy| ("trophy", trophy.id));
            for (kind, id) in [("game", game.id())].into_iter().chain(boards).chain(trophies) {
                let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
                if !(1..=ID_CHARS).contains(&id.len()) || !id.chars().all(is_plain) {
                    return fault(format!(
                        "the {kind} id `{id}` is not 1 to {ID_CHARS} letters, digits, `-` and `_`"
                    ));
                }
                if !taken.insert((kind, keyword::normalize(id))) {
                    return fault(format!("another {kind} has the id `{id}`"));
                }
            }
            let mut channels = BTreeSet::from([Channel::Table]);
            if let Some(twice) = game.channels().iter().find(|it| !channels.insert(it.id)) {
                return fault(format!("it has a channel `{}` already", twice.id));
            }
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyGame> + Clone {
        self.0.iter().map(|game| &**game)
    }

    /// The game that a client named, in any letter case.
    pub fn find(&self, id: &str) -> Result<Arc<dyn AnyGame>, Rejection> {
        self.get(&keyword::normalize(id)).cloned().ok_or_else(|| {
            let known: Vec<_> = self.iter().map(AnyGame::id).collect();
            Rejection::invalid("unknown_game", format!("`game`: {}", keyword::unknown(id, &known)))
        })
    }

    /// Reads a command. A chat line's channel must be one that some game has.
    pub fn parse_command(&self, fields: Map<String, Value>) -> Result<Command, Rejection> {
        let command = Command::parse(fields)?;
        let declared = self.iter().flat_map(|game| game.channels()).map(|card| &card.id);
        let channels = [&Channel::Table].into_iter().chain(declared);
        if let CommandBody::Chat(line) = &command.body
            && channels.clone().all(|channel| *channel != line.channel)
        {
            let known: Vec<_> = channels.map(|channel| channel.as_str()).collect();
            let why = keyword::unknown(line.channel.as_str(), &known);
            return Err(Rejection::invalid_command(format!("`channel`: {why}")));
        }
        Ok(command)
    }

    /// The game of a match, if this build has the rules that the match began with.
    pub fn for_match(&self, start: &MatchStart) -> Result<Arc<dyn AnyGame>, UnknownRules> {
        let game = self.get(&start.game).ok_or_else(|| UnknownRules::Game(start.game.clone()))?;
        if !(1..=game.rules_version()).contains(&start.rules_version) {
            return Err(UnknownRules::Version { game: game.id(), version: start.rules_version });
        }
        game.check_setup(&start.setup)?;
        Ok(game.clone())
    }

    /// The terms on which a match would start in the room now.
    pub fn terms(&self, room: &Room) -> Terms {
        let Some(game) = self.get(&room.game) else {
            return Terms { unrated: Some(Unrated::Mode) };
        };
        let has_bots = room.members.iter().any(|member| member.bot);
        let is_hidden = room.visibility == Visibility::Private && game.hides_private_matches();
        let unrated = (game.unrated(&room.settings.0))
            .or(has_bots.then_some(Unrated::Bots))
            .or(is_hidden.then_some(Unrated::Private));
        Terms { unrated }
    }

    /// Fills in whether a room is rated. That is not stored, since it changes with the games' rules.
    pub fn show_rating(&self, room: &mut Room) {
        room.unrated_reason = self.terms(room).unrated;
        room.rated = room.unrated_reason.is_none();
    }

    /// Takes deleted players' names out of a kept view. That of a game which is no longer hosted
    /// is treated as [`Game::remove_names`] does by default.
    pub fn remove_names(&self, view: &mut View, deleted: &[PlayerId]) {
        match view.0["game"].as_str().and_then(|id| self.get(id)) {
            Some(game) => game.remove_names(view, deleted),
            None => clear_nicknames(&mut view.0, deleted),
        }
    }

    fn get(&self, id: &str) -> Option<&Arc<dyn AnyGame>> {
        self.0.iter().find(|game| game.id() == id)
    }
}

impl fmt::Debug for GameRegistry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(AnyGame::id)).finish()
    }
}
