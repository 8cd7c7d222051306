//! A game for two with channels and a board of its own. The first to send `win` wins, and a setting
//! makes it panic.

use madang::{madang_engine::*, madang_protocol::*, serde_json, utoipa};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

const DEN: Channel = Channel::new("den");
const RUMOR: Channel = Channel::new("rumor");

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = WhisperSettings)]
pub struct Settings {
    panic_in: String,
}

impl Settings {
    /// The server logs a panic's message only if it is a constant.
    fn reach(&self, fault: &'static str) {
        if fault.rsplit(' ').next() == Some(&self.panic_in) {
            std::panic::panic_any(fault);
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WhisperCommand)]
pub enum Command {
    Win {},
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = WhisperEvent)]
pub enum Event {
    Ended {},
}

#[derive(Serialize, ToSchema)]
#[schema(as = WhisperView)]
pub struct View {
    result: Option<Vec<PlayerId>>,
}

keyword_enum! {
    #[schema(as = WhisperPhaseKind)]
    pub enum PhaseKind { Open = "open", Ended = "ended" }
}

#[derive(Debug)]
pub struct Whisper {
    setup: Settings,
    roster: Roster,
    ends_at: Millis,
    winners: Option<Seats>,
}

impl Game for Whisper {
    const ID: &'static str = "whisper";
    const CHANNELS: &'static [ChannelCard] = &[
        ChannelCard { id: DEN, label: text("Den", "소굴"), secret: true, anonymous: false },
        ChannelCard { id: RUMOR, label: text("Rumor", "소문"), secret: false, anonymous: true },
    ];
    const BOARDS: &'static [Board] =
        &[Board { id: "whisper", kind: BoardKind::Rating, name: text("Whisper", "귓속말") }];

    type Settings = Settings;
    type Setup = Settings;
    type Deal = ();
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = PhaseKind;
    type DrawRequest = NoDraw;
    type Draw = NoDraw;

    fn card() -> GameCard {
        GameCard { id: Self::ID, min_players: 2, max_players: 2, presets: vec![], roles: vec![] }
    }

    fn quick_join_settings(_preset: Option<&str>) -> Value {
        json!({})
    }

    fn plan_room(settings: &Settings) -> Result<RoomPlan, Rejection> {
        let effective_settings = json!(settings);
        Ok(RoomPlan {
            effective_settings,
            preset: "any".into(),
            players: 2..=2,
            default_capacity: 2,
        })
    }

    fn setup(settings: &Settings, _players: usize) -> Result<Settings, Rejection> {
        Ok(settings.clone())
    }

    fn deal(setup: &Settings, _players: usize, _dice: &mut Dice) -> Result<(), Rejection> {
        setup.reach("a fault in the deal");
        Ok(())
    }

    fn draw(request: NoDraw, _dice: &mut Dice) -> Result<NoDraw, Rejection> {
        match request {}
    }

    fn begin(setup: Settings, (): (), roster: Roster, step: &mut Step<Self>) -> Self {
        let ends_at = step.now + if setup.panic_in == "deadline" { 200 } else { 600_000 };
        Self { setup, roster, ends_at, winners: None }
    }

    fn command(&mut self, seat: Seat, _: &Command, step: &mut Step<Self>) -> Result<(), Rejection> {
        self.setup.reach("a fault in the command");
        self.winners = Some(seat.into());
        step.tell_everyone(Event::Ended {});
        Ok(())
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.winners.is_none().then_some(self.ends_at)
    }

    fn deadline(&mut self, step: &mut Step<Self>) {
        self.setup.reach("a fault in the deadline");
        self.abandon(step);
    }

    fn leave(&mut self, _seat: Seat, step: &mut Step<Self>) {
        self.abandon(step);
    }

    fn presence(&mut self, _connected: Seats, _step: &mut Step<Self>) {}

    fn resume(&mut self, lost: Millis, _step: &mut Step<Self>) {
        self.ends_at += lost;
    }

    fn abandon(&mut self, _step: &mut Step<Self>) {
        self.winners = Some(Seats::NONE);
    }

    fn phase(&self) -> Phase<PhaseKind> {
        let kind = if self.winners.is_some() { PhaseKind::Ended } else { PhaseKind::Open };
        Phase { number: self.winners.is_some().into(), kind, ends_at: self.next_deadline() }
    }

    fn view(&self, _viewer: Viewer, _now: Millis) -> View {
        self.setup.reach("a fault in the view");
        View { result: self.winners.map(|it| it.iter().map(|seat| self.roster.id(seat)).collect()) }
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        let (everyone, insiders) = (self.roster.seats(), Seats::all(1));
        vec![
            ChannelRights::open(Channel::Table, everyone, Audience::EVERYONE),
            ChannelRights::open(DEN, insiders, Audience::only(insiders)),
            ChannelRights::open(RUMOR, everyone, Audience::EVERYONE),
        ]
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = self.winners?;
        let of_seat = |seat| SeatOutcome { won: winners.contains(seat), left: false };
        let seats = self.roster.seats().iter().map(of_seat).collect();
        let result = json!(Vec::from_iter(winners.iter().map(|seat| self.roster.id(seat))));
        Some(Outcome { abandoned: winners.is_empty(), result, seats })
    }

    fn score(start: &MatchStart, outcome: &Outcome, _log: &[LogEntry]) -> Score {
        Settings::deserialize(&start.setup).unwrap_or_default().reach("a fault in the score");
        let side = |seat: Seat| Side {
            seats: seat.into(),
            rank: if outcome.seats[seat.index()].won { 1 } else { 2 },
            position: None,
        };
        let contest = Contest { board: "whisper".into(), sides: Seat::all(2).map(side).collect() };
        Score { contest: Some(contest), seats: Vec::new() }
    }
}
