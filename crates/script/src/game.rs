//! A bundle, as one of the registry's games.

use std::{fmt, sync::Arc};

use madang_engine::{
    AnyGame, Board, BoardKind, Bots, ChannelCard, Dice, GameCard, Match, PresetCard, RoomPlan,
    Roster, Screen, ScriptCard, Trophy, UnknownRules, schemas::GameSchemas, untyped::DynBot,
};
use madang_protocol::{
    LogEntry, MatchId, MatchStart, Millis, Outcome, PlayerId, Rejection, Review, Score, Seats,
    Settings, Unrated, View, daily::DailyTry, json, text,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    bot::ScriptBot,
    intern,
    limits::{BUNDLE_BYTES, MANIFEST_BYTES, RULES_BYTES},
    manifest::{Manifest, OwnChannel, Preset},
    outcome, schemas, screen,
    state::ScriptMatch,
    threads::Threads,
};

/// Of the file, and of the contract with the script.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct File {
    manifest: Value,
    rules: String,
    screen: Option<screen::Parts>,
}

/// A stored format. [`MatchStart::bundle`] reads it too.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    script_bundle: String,
    settings: Value,
}

/// What a game shares with its matches.
pub struct Bundle {
    pub id: &'static str,
    pub card: ScriptCard,
    pub manifest: Manifest,
    pub channels: &'static [ChannelCard],
    pub refusals: &'static [&'static str],
    pub threads: Threads,
}

impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.id, self.card.bundle)
    }
}

/// A game that is a script. Only beginning and playing a match run that script.
pub struct ScriptGame {
    bundle: Arc<Bundle>,
    manifest_json: Value,
    boards: &'static [Board],
    screen: Option<Screen>,
}

impl ScriptGame {
    /// Reads a bundle's file. The error names what is wrong with it.
    pub fn read(file: &str) -> Result<Self, String> {
        check_size("the bundle", file.len(), BUNDLE_BYTES)?;
        let hash = String::from_iter(Sha256::digest(file).iter().map(|it| format!("{it:02x}")));
        let whole: Value =
            serde_json::from_str(text::trim(file)).map_err(|why| format!("not JSON: {why}"))?;
        if whole["format"] != FORMAT {
            return Err(format!("this Madang reads bundles whose `format` is {FORMAT}"));
        }
        let File { manifest: manifest_json, rules, screen } =
            json::typed(&whole).map_err(|it| it.detail.into_owned())?;
        check_size("`rules`", rules.len(), RULES_BYTES)?;
        check_size("`manifest`", json::to_string(&manifest_json).len(), MANIFEST_BYTES)?;
        let manifest = Manifest::read(&manifest_json).map_err(|why| format!("manifest: {why}"))?;
        let screen = screen.map(screen::page).transpose()?;

        let (id, name) = (intern::word(&manifest.id), manifest.name.0);
        let card = ScriptCard {
            name,
            description: manifest.description.0,
            help: manifest.help.map(|words| words.0),
            cover: manifest.cover.clone(),
            settings: manifest_json.get("settings").cloned().unwrap_or_else(|| json!({})),
            bots: manifest.bots,
            screen: screen.is_some().then(|| format!("/api/v1/bundles/{hash}/screen")),
            bundle: hash,
        };
        let channels = intern::list(manifest.channels.iter().map(
            |&OwnChannel { id, label, secret, anonymous }| ChannelCard {
                id,
                label: label.0,
                secret,
                anonymous,
            },
        ));
        let refusals = intern::list(manifest.refusals.iter().map(|code| intern::word(code)));
        let board = manifest.rated.then_some(Board { id, kind: BoardKind::Rating, name });
        let threads = Threads::new(rules.into());
        let bundle = Arc::new(Bundle { id, card, manifest, channels, refusals, threads });
        Ok(Self { bundle, manifest_json, boards: intern::list(board), screen })
    }

    /// The SHA-256 of its file.
    pub fn hash(&self) -> &str {
        &self.bundle.card.bundle
    }

    /// Begins a match, so that a script which cannot is found before anyone plays it.
    pub fn try_out(&self) -> Result<(), String> {
        let manifest = &self.bundle.manifest;
        let (settings, _) = manifest.settings(&json!({})).map_err(|it| it.to_string())?;
        let roster = Roster::numbered(manifest.players.0);
        let mut state = ScriptMatch::new(self.bundle.clone(), &settings.into(), [0; 32], roster, 0);
        state.begin(&mut Vec::new()).map_err(|fault| format!("{fault}. {}", fault.detail))
    }

    fn read_setup(&self, setup: &Value) -> Result<Setup, UnknownRules> {
        let setup = Setup::deserialize(setup).ok().filter(|it| it.script_bundle == self.hash());
        setup.ok_or(UnknownRules::Unreadable { game: self.id(), part: "setup" })
    }
}

fn check_size(what: &str, bytes: usize, most: usize) -> Result<(), String> {
    if bytes > most { Err(format!("{what} has more than {} KiB", most >> 10)) } else { Ok(()) }
}

impl AnyGame for ScriptGame {
    fn id(&self) -> &'static str {
        self.bundle.id
    }

    fn rules_version(&self) -> u32 {
        FORMAT
    }

    fn channels(&self) -> &'static [ChannelCard] {
        self.bundle.channels
    }

    fn remove_names(&self, view: &mut View, deleted: &[PlayerId]) {
        let players = view.0.get_mut("players").and_then(Value::as_array_mut);
        for player in players.into_iter().flatten() {
            if deleted.iter().any(|id| player["player_id"] == id.as_str()) {
                player["nickname"] = "".into();
            }
        }
    }

    fn resign_command(&self) -> Option<&'static str> {
        None
    }

    fn players_wanted(&self, _settings: &Value) -> Option<usize> {
        None
    }

    fn hides_private_matches(&self) -> bool {
        true
    }

    fn boards(&self) -> &'static [Board] {
        self.boards
    }

    fn daily_board(&self) -> Option<&'static Board> {
        None
    }

    fn is_daily(&self, _settings: &Value) -> bool {
        false
    }

    fn with_daily_try(&self, setup: &Value, _daily_try: DailyTry) -> Result<Value, Rejection> {
        Ok(setup.clone())
    }

    fn analyse(
        &self,
        _start: &MatchStart,
        _log: &[LogEntry],
        _only_move: Option<usize>,
    ) -> Option<Result<Value, Rejection>> {
        None
    }

    fn trophies(&self) -> &'static [Trophy] {
        &[]
    }

    fn score(&self, start: &MatchStart, outcome: &Outcome, _log: &[LogEntry]) -> Score {
        // A game that has no board is never rated there, but a season goes by its sides.
        Score { contest: outcome::contest(self.id(), start, outcome), seats: Vec::new() }
    }

    fn unrated(&self, settings: &Value) -> Option<Unrated> {
        if self.boards.is_empty() {
            return Some(Unrated::Mode);
        }
        (!self.bundle.manifest.is_standard(settings)).then_some(Unrated::CustomRules)
    }

    fn review(&self, _start: &MatchStart, _outcome: &Outcome, _log: &[LogEntry]) -> Review {
        Review::default()
    }

    fn card(&self) -> GameCard {
        let Manifest { players: (min_players, max_players), ref presets, .. } =
            self.bundle.manifest;
        let card = |preset: &Preset| PresetCard {
            id: intern::word(&preset.id),
            name: preset.name.0,
            description: preset.description.0,
            settings: Settings(preset.settings.clone().into()),
            suggested_deals: Default::default(),
        };
        let presets = presets.iter().map(card).collect();
        GameCard { id: self.id(), min_players, max_players, presets, roles: Vec::new() }
    }

    fn script(&self) -> Option<&ScriptCard> {
        Some(&self.bundle.card)
    }

    fn screen(&self) -> Option<&Screen> {
        self.screen.as_ref()
    }

    fn schemas(&self) -> GameSchemas {
        let presets = Vec::from_iter(self.bundle.manifest.presets.iter().map(|it| it.id.as_str()));
        schemas::of(self.id(), &self.manifest_json, &presets, self.bundle.refusals)
    }

    fn quick_join_settings(&self, preset: Option<&str>) -> Value {
        let first = self.bundle.manifest.presets.first().map(|it| it.id.as_str());
        json!({"preset": preset.or(first)})
    }

    fn library(&self) -> Option<Value> {
        None
    }

    fn read_pack(&self, _pack: &Value) -> Result<Value, Rejection> {
        Err(Rejection::invalid("invalid_pack", format!("`{}` takes no packs", self.id())))
    }

    fn plan_room(&self, settings: &Value) -> Result<RoomPlan, Rejection> {
        let (settings, preset) = self.bundle.manifest.settings(settings)?;
        let (fewest, most) = self.bundle.manifest.players;
        Ok(RoomPlan {
            effective_settings: settings.into(),
            preset: preset.id.clone(),
            players: fewest..=most,
            default_capacity: most,
        })
    }

    fn setup(&self, settings: &Value, players: usize) -> Result<Value, Rejection> {
        let plan = self.plan_room(settings)?;
        plan.require_players(players)?;
        let script_bundle = self.hash().to_owned();
        Ok(json::to_value(Setup { script_bundle, settings: plan.effective_settings }))
    }

    fn check_setup(&self, setup: &Value) -> Result<(), UnknownRules> {
        self.read_setup(setup).map(drop)
    }

    /// The seed of all the match's chance.
    fn deal(&self, _setup: &Value, _players: usize, dice: &mut Dice) -> Result<Value, Rejection> {
        Ok(json::to_value(dice.random::<[u8; 32]>()))
    }

    fn begin(
        &self,
        id: MatchId,
        setup: &Value,
        deal: &Value,
        roster: Roster,
        now: Millis,
    ) -> Result<Match, UnknownRules> {
        let Setup { settings, .. } = self.read_setup(setup)?;
        let seed = <[u8; 32]>::deserialize(deal)
            .map_err(|_| UnknownRules::Unreadable { game: self.id(), part: "deal" })?;
        let mut state = ScriptMatch::new(self.bundle.clone(), &settings, seed, roster.clone(), now);
        let mut log = Vec::new();
        // The match ends at once, and so its players learn why.
        if let Err(fault) = state.begin(&mut log) {
            state.note_fault(&fault, true);
        }
        Ok(Match::new(id, roster, Box::new(state), log))
    }

    fn bots(
        &self,
        _setup: &Value,
        roster: &Roster,
        seats: Seats,
        dice: &mut Dice,
    ) -> Result<Bots, UnknownRules> {
        let has_bots = self.bundle.manifest.bots;
        let bot = |_| has_bots.then(|| Box::new(ScriptBot::default()) as Box<dyn DynBot>);
        Ok(Bots::of(seats & roster.seats(), dice, bot))
    }
}
