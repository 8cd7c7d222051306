//! A game in which every move is public and numbered, so that a lost or repeated one shows.

use madang_engine::{ChannelRights, Dice, Game, GameCard, Phase, RoomPlan, Roster};
use madang_protocol::{
    Audience, Channel, Millis, Outcome, Rejection, Seat, SeatOutcome, Seats, Viewer,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

type Step = madang_engine::Step<Counting>;

const PHASES: u32 = 2;
const PHASE_LENGTH: Millis = 1_500;
/// One match in four begins with a phase that outlasts a lease, so a node can lose it in mid-phase.
const LONG_PHASE: Millis = 8_000;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Add { number: u32 },
}

/// It holds the deal and the latest draw, so that one made twice shows too.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Added { number: u32, progress: (u32, u32), deal: u32, draw: u32 },
}

#[derive(Serialize, ToSchema)]
pub struct View {
    /// The match's place in the evening, and its moves so far.
    progress: (u32, u32),
    result: Option<bool>,
}

#[derive(Debug)]
pub struct Counting {
    seats: Seats,
    progress: (u32, u32),
    deal: u32,
    /// The phase that it was drawn in, and what was drawn.
    draw: Option<(u32, u32)>,
    phase: u32,
    ends_at: Millis,
    is_abandoned: bool,
}

impl Game for Counting {
    const ID: &'static str = "counting";

    type Settings = u32;
    type Setup = u32;
    type Deal = u32;
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = u32;
    type DrawRequest = ();
    type Draw = u32;

    fn card() -> GameCard {
        GameCard { id: Self::ID, min_players: 1, max_players: 8, presets: vec![], roles: vec![] }
    }

    fn quick_join_settings(_preset: Option<&str>) -> Value {
        0.into()
    }

    fn plan_room(_settings: &u32) -> Result<RoomPlan, Rejection> {
        Err(Rejection::invalid_settings("only the simulation starts this game"))
    }

    fn setup(settings: &u32, _players: usize) -> Result<u32, Rejection> {
        Ok(*settings)
    }

    fn deal(_setup: &u32, _players: usize, dice: &mut Dice) -> Result<u32, Rejection> {
        Ok(dice.random())
    }

    fn begin(place: u32, deal: u32, roster: Roster, step: &mut Step) -> Self {
        let length = if deal.is_multiple_of(4) { LONG_PHASE } else { PHASE_LENGTH };
        let (seats, ends_at) = (roster.seats(), step.now + length);
        Self {
            seats,
            progress: (place, 0),
            deal,
            draw: None,
            phase: 0,
            ends_at,
            is_abandoned: false,
        }
    }

    fn draw_needed(&self, _seat: Seat, _command: &Command) -> Option<()> {
        self.draw.is_none_or(|(phase, _)| phase != self.phase).then_some(())
    }

    fn draw((): (), dice: &mut Dice) -> Result<u32, Rejection> {
        Ok(dice.random())
    }

    fn drawn(&mut self, draw: u32, _step: &mut Step) {
        self.draw = Some((self.phase, draw));
    }

    fn command(
        &mut self,
        _seat: Seat,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Rejection> {
        let (Command::Add { number }, draw) = (command, self.draw.unwrap_or_default().1);
        self.progress.1 += 1;
        let (progress, deal) = (self.progress, self.deal);
        step.tell_everyone(Event::Added { number: *number, progress, deal, draw });
        Ok(())
    }

    fn next_deadline(&self) -> Option<Millis> {
        (self.phase < PHASES).then_some(self.ends_at)
    }

    fn deadline(&mut self, step: &mut Step) {
        (self.phase, self.ends_at) = (self.phase + 1, step.now + PHASE_LENGTH);
    }

    fn leave(&mut self, _seat: Seat, _step: &mut Step) {}

    fn presence(&mut self, _connected: Seats, _step: &mut Step) {}

    fn resume(&mut self, lost: Millis, _step: &mut Step) {
        self.ends_at += lost;
    }

    fn abandon(&mut self, _step: &mut Step) {
        (self.phase, self.is_abandoned) = (PHASES, true);
    }

    fn phase(&self) -> Phase<u32> {
        Phase { number: self.phase, kind: self.phase, ends_at: self.next_deadline() }
    }

    fn view(&self, _viewer: Viewer, _now: Millis) -> View {
        View { progress: self.progress, result: self.outcome().map(|it| it.abandoned) }
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        vec![ChannelRights::open(Channel::Table, self.seats, Audience::EVERYONE)]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase >= PHASES).then(|| Outcome {
            abandoned: self.is_abandoned,
            result: self.is_abandoned.into(),
            seats: vec![SeatOutcome::default(); self.seats.len()],
        })
    }
}
