//! The games that a server hosts.

use std::{
    collections::BTreeSet,
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use madang_protocol::{
    Channel, Command, CommandBody, MatchStart, PlayerId, Rejection, Room, Terms, Unrated, View,
    Visibility, keyword,
};
use serde_json::{Map, Value};

use crate::{AnyGame, Game, Hosted, UnknownRules, game::clear_nicknames, scripts::Scripts};

/// The width of the SQL columns that hold the ids of games and boards.
const ID_CHARS: usize = 64;

/// The games that a server hosts. Each service is handed one, and it is cheap to clone.
/// Clones share their script games.
#[derive(Clone, Default)]
pub struct GameRegistry {
    built_in: Arc<[Arc<dyn AnyGame>]>,
    scripts: Arc<Mutex<Scripts>>,
}

impl GameRegistry {
    /// The same games, and `G` after them.
    #[must_use]
    pub fn with<G: Game>(&self) -> Self {
        self.with_any(Arc::new(Hosted::<G>::GAME))
    }

    /// The games that are built in, and `game` as one of them.
    #[must_use]
    pub fn with_any(&self, game: Arc<dyn AnyGame>) -> Self {
        let built_in = self.built_in.iter().cloned().chain([game]).collect();
        Self { built_in, scripts: Arc::default() }
    }

    /// Without the script games, for what is worked out once, at the start.
    #[must_use]
    pub fn built_in(&self) -> Self {
        Self { built_in: self.built_in.clone(), scripts: Arc::default() }
    }

    /// Makes these the script games that a new room may choose. Running matches keep their own.
    pub fn install(&self, mut games: Vec<Arc<dyn AnyGame>>) {
        games.retain(|game| self.built_in.iter().all(|it| it.id() != game.id()));
        let mut scripts = self.scripts();
        let is_same = |(old, new)| Arc::ptr_eq(old, new);
        if scripts.installed.len() != games.len()
            || !scripts.installed.iter().zip(&games).all(is_same)
        {
            scripts.installed = games;
            scripts.generation += 1;
        }
    }

    /// It changes whenever [`Self::iter`] does.
    pub fn generation(&self) -> u64 {
        self.scripts().generation
    }

    /// The script game with this hash, if it is in memory.
    pub fn bundle(&self, hash: &str) -> Option<Arc<dyn AnyGame>> {
        self.scripts().bundle(hash)
    }

    /// Holds a script game for [`Self::bundle`], and gives the one that is held.
    pub fn keep_bundle(&self, hash: &str, game: Arc<dyn AnyGame>) -> Arc<dyn AnyGame> {
        self.scripts().keep(hash, game)
    }

    /// Drops the bundles that nothing holds, or has asked for since the last call.
    pub fn forget_unused_bundles(&self) {
        self.scripts().forget_unused();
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

    /// The games that a new room may choose now.
    pub fn iter(&self) -> impl Iterator<Item = Arc<dyn AnyGame>> + Clone + '_ {
        let installed = self.scripts().installed.clone();
        self.built_in.iter().cloned().chain(installed)
    }

    /// The game that a client named, in any letter case.
    pub fn find(&self, id: &str) -> Result<Arc<dyn AnyGame>, Rejection> {
        self.get(&keyword::normalize(id)).ok_or_else(|| {
            let known: Vec<_> = self.iter().map(|game| game.id()).collect();
            Rejection::invalid("unknown_game", format!("`game`: {}", keyword::unknown(id, &known)))
        })
    }

    /// Reads a command. A chat line's channel must be one that some game has.
    pub fn parse_command(&self, fields: Map<String, Value>) -> Result<Command, Rejection> {
        let command = Command::parse(fields)?;
        let CommandBody::Chat(line) = &command.body else { return Ok(command) };
        let scripts = self.scripts();
        let games = self.built_in.iter().chain(scripts.loaded());
        let declared = games.flat_map(|game| game.channels()).map(|card| &card.id);
        let channels = Vec::from_iter([&Channel::Table].into_iter().chain(declared));
        if !channels.contains(&&line.channel) {
            let known: Vec<_> = channels.iter().map(|channel| channel.as_str()).collect();
            let why = keyword::unknown(line.channel.as_str(), &known);
            return Err(Rejection::invalid_command(format!("`channel`: {why}")));
        }
        Ok(command)
    }

    /// The game of a match, if this build has the rules that the match began with.
    pub fn for_match(&self, start: &MatchStart) -> Result<Arc<dyn AnyGame>, UnknownRules> {
        let game = match start.bundle() {
            Some(hash) => self.bundle(hash).ok_or_else(|| UnknownRules::Bundle(hash.to_owned()))?,
            None => self.get(&start.game).ok_or_else(|| UnknownRules::Game(start.game.clone()))?,
        };
        if !(1..=game.rules_version()).contains(&start.rules_version) {
            return Err(UnknownRules::Version { game: game.id(), version: start.rules_version });
        }
        game.check_setup(&start.setup)?;
        Ok(game)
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

    fn get(&self, id: &str) -> Option<Arc<dyn AnyGame>> {
        let among = |games: &[Arc<dyn AnyGame>]| games.iter().find(|it| it.id() == id).cloned();
        among(&self.built_in).or_else(|| among(&self.scripts().installed))
    }

    fn scripts(&self) -> MutexGuard<'_, Scripts> {
        self.scripts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for GameRegistry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|game| game.id())).finish()
    }
}
