//! The driver: a match with a chosen deal, a clock that jumps, and players known by seat number.

use madang_engine::{
    AnyGame, ChannelRights, Hosted, Input, Match, Roster, Submitted, log::visible_to,
};
use madang_mafia::{Deal, Mafia, Role};
use madang_protocol::{
    Audience, Command, MatchStart, Millis, Rejection, Review, Score, Seat, Seats, Viewer,
    json::to_value,
};
use serde_json::{Value, json};

pub const GAME: &dyn AnyGame = &Hosted::<Mafia>::GAME;

/// The Octopus deal for eight. The constants below are its seats.
pub const EIGHT: [Role; 8] = [
    Role::MAFIA,
    Role::MAFIA,
    Role::DOCTOR,
    Role::POLICE,
    Role::CRAZY_POLICE,
    Role::MAYOR,
    Role::REPORTER,
    Role::JESTER,
];
pub const MAFIA: usize = 0;
pub const PARTNER: usize = 1;
pub const DOCTOR: usize = 2;
pub const POLICE: usize = 3;
pub const CRAZY: usize = 4;
pub const MAYOR: usize = 5;
pub const REPORTER: usize = 6;
pub const JESTER: usize = 7;

/// The Wildcat deal for eight. Its first four seats are as in [`EIGHT`].
pub const CATS: [Role; 8] = [
    Role::MAFIA,
    Role::MAFIA,
    Role::DOCTOR,
    Role::POLICE,
    Role::DETECTIVE,
    Role::THUG,
    Role::PSYCHOLOGIST,
    Role::CITIZEN,
];
pub const DETECTIVE: usize = 4;
pub const THUG: usize = 5;
pub const PSYCHOLOGIST: usize = 6;
pub const CITIZEN: usize = 7;

/// Whoever has no seat is a spectator.
pub const SPECTATOR: usize = usize::MAX;

pub fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

pub fn viewer(index: usize) -> Viewer {
    Seat::try_from(index).map_or(Viewer::Spectator, Viewer::Seat)
}

pub fn id(index: usize) -> String {
    format!("p{index}")
}

pub fn ids(seats: impl IntoIterator<Item = usize>) -> Value {
    seats.into_iter().map(id).collect()
}

pub fn select(target: impl Into<Option<usize>>) -> Value {
    json!({"type": "select", "target": target.into().map(id)})
}

pub fn verdict(guilty: impl Into<Option<bool>>) -> Value {
    json!({"type": "verdict", "guilty": guilty.into()})
}

pub fn confirm() -> Value {
    json!({"type": "confirm"})
}

pub fn chat(channel: &str, text: &str) -> Value {
    json!({"type": "chat", "channel": channel, "text": text})
}

/// `mafia` mafia in the first seats, and citizens in the rest.
pub fn plain(mafia: usize, players: usize) -> Vec<Role> {
    (0..players).map(|index| if index < mafia { Role::MAFIA } else { Role::CITIZEN }).collect()
}

pub struct Table {
    pub game: Match,
    pub now: Millis,
    pub setup: Value,
}

/// Setting up.
impl Table {
    pub fn octopus() -> Self {
        Self::with_rules(json!({}))
    }

    /// With no mission on any day.
    pub fn wildcat() -> Self {
        Self::new(&Deal::of(CATS), json!({"preset": "wildcat"}), &[])
    }

    pub fn with_rules(rules: Value) -> Self {
        Self::dealt(EIGHT, rules)
    }

    pub fn dealt(roles: impl Into<Vec<Role>>, rules: Value) -> Self {
        Self::new(&Deal::of(roles), json!({"rules": rules}), &[])
    }

    /// Octopus, or the preset that `changes` names, with those changes and bots in the seats `bots`.
    pub fn new(deal: &Deal, mut changes: Value, bots: &[usize]) -> Self {
        changes["preset"] = changes["preset"].as_str().unwrap_or("octopus").into();
        for role in &deal.roles {
            changes["roles"][role.as_str()] =
                deal.roles.iter().filter(|it| *it == role).count().into();
        }
        let players = deal.roles.len();
        let roster = Roster::numbered(players).with_bots(bots.iter().copied().map(seat).collect());
        let setup = GAME.setup(&changes, players).unwrap();
        let game = GAME.begin("m".into(), &setup, &to_value(deal), roster, 0);
        Self { game: game.unwrap(), now: 0, setup }
    }

    /// The same deal and settings, as a match that began under 0.1.0.
    pub fn under_version_1(self, deal: &Deal) -> Self {
        let Self { game, now, mut setup } = self;
        setup.as_object_mut().unwrap().remove("rating");
        let game = GAME.begin("m".into(), &setup, &to_value(deal), game.roster().clone(), now);
        Self { game: game.unwrap(), now, setup }
    }

    /// As [`Table::skip_to`], for a table that is being made.
    pub fn at(mut self, phase: &str) -> Self {
        self.skip_to(phase);
        self
    }
}

/// Roles by their ids, and players by their seats.
impl Table {
    /// The first night of a deal such as `"mafia doctor citizen"`, with `citizens` more after those.
    pub fn night_of(roles: &str, citizens: usize) -> Self {
        Self::night_with(roles, citizens, json!({}))
    }

    pub fn night_with(roles: &str, citizens: usize, settings: Value) -> Self {
        let named = roles.split_whitespace().map(Role::new);
        let deal = Deal::of(Vec::from_iter(named.chain(vec![Role::CITIZEN; citizens])));
        Self::new(&deal, settings, &[]).at("night")
    }

    /// Makes choices such as `"0>3, 1>2+4, 5:ignite>5"`: a seat, perhaps an ability, and targets.
    #[track_caller]
    pub fn choose(&mut self, choices: &str) -> &mut Self {
        for choice in choices.split(',').map(str::trim).filter(|it| !it.is_empty()) {
            let (from, command) = parse_choice(choice);
            self.all_send([from], command);
        }
        self
    }

    /// Plays the coming night with these choices.
    #[track_caller]
    pub fn night(&mut self, choices: &str) -> &mut Self {
        self.skip_to("night").choose(choices).deadline()
    }

    pub fn dead(&self) -> Vec<usize> {
        let (players, living) = (self.column(SPECTATOR, "alive").len(), self.living());
        (0..players).filter(|index| !living.contains(index)).collect()
    }
}

pub fn parse_choice(choice: &str) -> (usize, Value) {
    let (actor, targets) = choice.split_once('>').unwrap();
    let mut command = json!({"type": "select"});
    let (from, ability) = actor.split_once(':').map_or((actor, None), |it| (it.0, Some(it.1)));
    command["ability"] = json!(ability);
    for (field, target) in ["target", "second"].into_iter().zip(targets.split('+')) {
        command[field] = format!("p{target}").into();
    }
    (from.parse().unwrap(), command)
}

/// Single moves. All but `send` and `refusal` expect to be accepted.
impl Table {
    pub fn send(&mut self, from: usize, mut command: Value) -> Result<(), Rejection> {
        command["id"] = "c".into();
        let command = Command::parse(command.as_object().unwrap().clone())?;
        match self.game.submit(seat(from), &command.body, None, self.now)? {
            Submitted::Applied(_) => {}
            Submitted::NeedsDraw(_) => panic!("Mafia draws everything in its deal"),
        }
        Ok(())
    }

    /// The code that `command` is refused with, having checked that nothing changed.
    #[track_caller]
    pub fn refusal(&mut self, from: usize, command: Value) -> &'static str {
        let before = self.fingerprint();
        let refused = self.send(from, command).expect_err("the command was accepted");
        assert_eq!(self.fingerprint(), before, "{refused} changed the match");
        refused.code
    }

    #[track_caller]
    pub fn all_send(
        &mut self,
        seats: impl IntoIterator<Item = usize>,
        command: Value,
    ) -> &mut Self {
        for from in seats {
            self.send(from, command.clone()).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn select(&mut self, from: usize, target: impl Into<Option<usize>>) -> &mut Self {
        self.all_send([from], select(target))
    }

    #[track_caller]
    pub fn confirm(&mut self, seats: impl IntoIterator<Item = usize>) -> &mut Self {
        self.all_send(seats, confirm())
    }

    #[track_caller]
    pub fn say(&mut self, from: usize, channel: &str, text: &str) -> &mut Self {
        self.all_send([from], chat(channel, text))
    }

    #[track_caller]
    pub fn apply(&mut self, input: Input) -> &mut Self {
        self.game.apply(&input, self.now).unwrap();
        self
    }

    pub fn leave(&mut self, leaver: usize) -> &mut Self {
        self.apply(Input::Leave { seat: seat(leaver) })
    }

    pub fn connect(
        &mut self,
        seats: impl IntoIterator<Item = usize>,
        connected: bool,
    ) -> &mut Self {
        let mut present = self.game.connected();
        seats.into_iter().for_each(|index| present.set(seat(index), connected));
        self.apply(Input::Presence { connected: present, away: self.game.attendance().away() })
    }

    /// These are briefly away from now on, and no others.
    pub fn away(&mut self, seats: impl IntoIterator<Item = usize>) -> &mut Self {
        let away = seats.into_iter().map(seat).collect();
        self.apply(Input::Presence { connected: self.game.connected(), away })
    }

    /// Jumps the clock to the next deadline.
    #[track_caller]
    pub fn deadline(&mut self) -> &mut Self {
        self.now = self.game.next_deadline().expect("the match has ended");
        self.apply(Input::Deadline)
    }
}

/// Whole phases.
impl Table {
    /// Lets deadlines pass until the match is in `phase`, which it may be already.
    #[track_caller]
    pub fn skip_to(&mut self, phase: &str) -> &mut Self {
        while self.phase() != phase {
            self.deadline();
        }
        self
    }

    /// Plays the coming night, in which the first living mafia points at `victim`.
    pub fn kill(&mut self, victim: usize) -> &mut Self {
        self.skip_to("night");
        let killer = self.living().into_iter().find(|it| self.you(*it)["team"] == "mafia");
        self.select(killer.unwrap(), victim).deadline()
    }

    /// Plays the coming vote, in which everyone names `accused`.
    pub fn accuse(&mut self, accused: usize) -> &mut Self {
        let voters = self.skip_to("vote").living_but(accused);
        self.all_send(voters.clone(), select(accused)).confirm(voters).deadline()
    }

    /// Plays the coming vote and its trial, in which everyone condemns `accused`.
    pub fn execute(&mut self, accused: usize) -> &mut Self {
        let jurors = self.accuse(accused).living_but(accused);
        self.all_send(jurors.clone(), verdict(true)).confirm(jurors).deadline()
    }
}

/// Looking.
impl Table {
    pub fn view(&self, of: usize) -> Value {
        self.game.view(viewer(of), self.now).0
    }

    pub fn public(&self) -> Value {
        self.view(SPECTATOR)
    }

    pub fn you(&self, of: usize) -> Value {
        self.view(of)["you"].take()
    }

    pub fn phase(&self) -> String {
        self.public()["phase"]["kind"].as_str().unwrap().to_owned()
    }

    /// One field of every entry of `players`, as `of` sees it.
    pub fn column(&self, of: usize, field: &str) -> Vec<Value> {
        self.view(of)["players"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
    }

    pub fn living(&self) -> Vec<usize> {
        let alive = self.column(SPECTATOR, "alive");
        (0..alive.len()).filter(|index| alive[*index] == true).collect()
    }

    pub fn living_but(&self, excepted: usize) -> Vec<usize> {
        self.living().into_iter().filter(|index| *index != excepted).collect()
    }

    pub fn log(&self, of: usize) -> Vec<Value> {
        visible_to(self.game.log(), viewer(of)).iter().map(to_value).collect()
    }

    /// The events of one type that `of` was told, without their `type`.
    pub fn told(&self, of: usize, kind: &str) -> Vec<Value> {
        of_type(self.log(of), kind)
    }

    pub fn announced(&self, kind: &str) -> Vec<Value> {
        self.told(SPECTATOR, kind)
    }

    /// As [`Table::told`], for the events that nobody was told.
    pub fn recorded(&self, kind: &str) -> Vec<Value> {
        let hidden = self.game.log().iter().filter(|entry| entry.audience == Audience::NOBODY);
        of_type(hidden.map(|entry| to_value(&entry.event)).collect(), kind)
    }

    /// Each open channel as `name camera/voice/audience` in seat digits, with `+` for spectators.
    pub fn rights(&self) -> Vec<String> {
        let digits =
            |seats: Seats| String::from_iter(seats.iter().map(|it| it.index().to_string()));
        let describe = |it: &ChannelRights| {
            let [camera, voice, audience] = [it.camera, it.voice, it.audience.seats].map(digits);
            let spectators = if it.audience.spectators { "+" } else { "" };
            format!("{} {camera}/{voice}/{audience}{spectators}", it.channel)
        };
        self.game.media_rights().iter().map(describe).collect()
    }

    /// `[winner, reason]`, or two nulls while the match runs.
    pub fn ending(&self) -> Value {
        let result = &self.public()["result"];
        json!([result["winner"], result["reason"]])
    }

    pub fn winners(&self) -> Vec<usize> {
        let seats = self.game.outcome().unwrap().seats;
        (0..seats.len()).filter(|index| seats[*index].won).collect()
    }

    /// What an ended match counts for.
    pub fn record(&self) -> (Review, Score) {
        let start: MatchStart = serde_json::from_value(json!({
            "match_id": "m", "room_id": "r", "game": "mafia", "setup": self.setup,
            "players": self.game.roster().players(), "private": false, "started_at": 0,
        }))
        .unwrap();
        let (outcome, log) = (self.game.outcome().unwrap(), self.game.log());
        (GAME.review(&start, &outcome, log), GAME.score(&start, &outcome, log))
    }

    /// The whole state, and the length of the log.
    pub fn fingerprint(&self) -> String {
        format!("{:?} {}", self.game.state::<Mafia>().unwrap(), self.game.log().len())
    }
}

fn of_type(mut events: Vec<Value>, kind: &str) -> Vec<Value> {
    events.retain_mut(|event| event.as_object_mut().unwrap().shift_remove("type").unwrap() == kind);
    events
}
