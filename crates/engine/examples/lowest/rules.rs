//! Lowest: everyone picks a number in secret, and the lowest that only one of them picked wins.

use madang_engine::{
    Bot, ChannelRights, Dice, Game, GameCard, Move, NoDraw, Phase, PresetCard, RoomPlan, Roster,
    Sight, Within, text,
};
use madang_protocol::{
    Audience, Channel, Millis, Outcome, PlayerId, Rejection, Seat, SeatOutcome, Seats, Viewer,
    json, keyword_enum,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

type Step = madang_engine::Step<Lowest>;
type Seconds = Within<1, 600>;
pub type Number = Within<1, 9>;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = LowestSettings)]
pub struct Settings {
    #[schema(value_type = u16)]
    seconds: Seconds,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seconds: Seconds::of::<20>() }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = LowestCommand)]
pub enum Command {
    Pick {
        #[schema(value_type = u16)]
        number: Number,
    },
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = LowestEvent)]
pub enum Event {
    Picked { player_id: PlayerId },
    Shown { player_id: PlayerId, number: u16 },
}

#[derive(Serialize, ToSchema)]
#[schema(as = LowestView)]
pub struct View {
    pub your_pick: Option<u16>,
    pub waiting_for: Vec<PlayerId>,
    pub result: Option<Ending>,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = LowestResult)]
pub struct Ending {
    winner: Option<PlayerId>,
    abandoned: bool,
}

keyword_enum! {
    #[schema(as = LowestPhaseKind)]
    pub enum PhaseKind { Picking = "picking", Ended = "ended" }
}

/// The state. It holds the secrets, so it is not `Serialize`.
#[derive(Debug)]
pub struct Lowest {
    roster: Roster,
    seated: Seats,
    picks: Vec<(Seat, Number)>,
    ends_at: Millis,
    ending: Option<Ending>,
}

impl Lowest {
    fn pick_of(&self, seat: Seat) -> Option<Number> {
        self.picks.iter().find(|(picker, _)| *picker == seat).map(|(_, number)| *number)
    }

    fn undecided(&self) -> impl Iterator<Item = Seat> {
        self.seated.iter().filter(|seat| self.pick_of(*seat).is_none())
    }

    fn end_if_all_have_picked(&mut self, step: &mut Step) {
        if self.undecided().next().is_none() {
            self.deadline(step);
        }
    }
}

impl Game for Lowest {
    const ID: &'static str = "lowest";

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
        let preset = PresetCard {
            id: "standard",
            name: text("Lowest", "눈치 숫자"),
            description: text("The lowest lone number wins.", "혼자 낸 가장 작은 수가 이깁니다."),
            settings: madang_protocol::Settings(Self::quick_join_settings(None)),
            suggested_deals: Default::default(),
        };
        GameCard {
            id: Self::ID,
            min_players: 3,
            max_players: 8,
            presets: vec![preset],
            roles: vec![],
        }
    }

    fn quick_join_settings(_preset: Option<&str>) -> Value {
        json::to_value(Settings::default())
    }

    fn plan_room(settings: &Settings) -> Result<RoomPlan, Rejection> {
        Ok(RoomPlan {
            effective_settings: json::to_value(settings),
            preset: "standard".into(),
            players: 3..=8,
            default_capacity: 8,
        })
    }

    fn setup(settings: &Settings, _players: usize) -> Result<Settings, Rejection> {
        Ok(settings.clone())
    }

    fn deal(_setup: &Settings, _players: usize, _dice: &mut Dice) -> Result<(), Rejection> {
        Ok(())
    }

    fn draw(request: NoDraw, _dice: &mut Dice) -> Result<NoDraw, Rejection> {
        match request {}
    }

    fn begin(setup: Settings, (): (), roster: Roster, step: &mut Step) -> Self {
        let ends_at = step.now + Millis::from(setup.seconds.get()) * 1000;
        Self { seated: roster.seats(), roster, picks: Vec::new(), ends_at, ending: None }
    }

    fn command(&mut self, seat: Seat, command: &Command, step: &mut Step) -> Result<(), Rejection> {
        let Command::Pick { number } = *command;
        if self.pick_of(seat).is_some() {
            return Err(Rejection::conflict("already_picked", "you have picked your number"));
        }
        self.picks.push((seat, number));
        step.tell_everyone(Event::Picked { player_id: self.roster.id(seat) });
        self.end_if_all_have_picked(step);
        Ok(())
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.ending.is_none().then_some(self.ends_at)
    }

    fn deadline(&mut self, step: &mut Step) {
        for &(seat, number) in &self.picks {
            step.tell_everyone(Event::Shown {
                player_id: self.roster.id(seat),
                number: number.get(),
            });
        }
        let times_picked = |number| self.picks.iter().filter(|(_, it)| *it == number).count();
        let lone = self.picks.iter().filter(|(_, number)| times_picked(*number) == 1);
        let lowest = lone.min_by_key(|(_, number)| number.get());
        let winner = lowest.map(|(seat, _)| self.roster.id(*seat));
        self.ending = Some(Ending { winner, abandoned: false });
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) {
        self.seated.remove(seat);
        self.picks.retain(|(picker, _)| *picker != seat);
        self.end_if_all_have_picked(step);
    }

    fn presence(&mut self, _connected: Seats, _step: &mut Step) {}

    fn resume(&mut self, lost: Millis, _step: &mut Step) {
        self.ends_at += lost;
    }

    fn abandon(&mut self, _step: &mut Step) {
        self.ending = Some(Ending { winner: None, abandoned: true });
    }

    fn phase(&self) -> Phase<PhaseKind> {
        let is_over = self.ending.is_some();
        let kind = if is_over { PhaseKind::Ended } else { PhaseKind::Picking };
        Phase { number: is_over.into(), kind, ends_at: self.next_deadline() }
    }

    fn view(&self, viewer: Viewer, _now: Millis) -> View {
        View {
            your_pick: viewer.seat().and_then(|seat| self.pick_of(seat)).map(Number::get),
            waiting_for: self.undecided().map(|seat| self.roster.id(seat)).collect(),
            result: self.ending.clone(),
        }
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        let audience = Audience { seats: self.seated, spectators: true };
        vec![ChannelRights::open(Channel::Table, self.seated, audience)]
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending.as_ref()?;
        let of_seat = |seat| SeatOutcome {
            won: ending.winner == Some(self.roster.id(seat)),
            left: !self.seated.contains(seat),
        };
        let seats = self.roster.seats().iter().map(of_seat).collect();
        Some(Outcome { abandoned: ending.abandoned, result: json::to_value(ending), seats })
    }

    fn bot(_setup: &Settings, _roster: &Roster, _seat: Seat) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Guesser))
    }
}

struct Guesser;

impl Bot<Lowest> for Guesser {
    fn think(&self, sight: &Sight<Lowest>, dice: &mut Dice) -> Option<Move<Command>> {
        let pick = Command::Pick { number: Number::nearest(dice.random_range(1..=4)) };
        let at = sight.now + dice.random_range(1_000..4_000);
        sight.view.your_pick.is_none().then(|| Move::send(at, pick))
    }
}
