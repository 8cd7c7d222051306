//! Mafia's bots. Nothing here can reach a match's state: a bot has its view and what it has heard.

mod aiming;
mod cards;
mod day;
mod lines;
mod memo;
mod memory;
mod minigames;
mod night;
mod reading;
mod sport;
mod suspicion;
mod talk;
mod timing;

use madang_engine::{Act, Bot, BotSeed, Dice, Move, Roster, Sight};
use madang_protocol::{Event, Millis, PlayerId, Seat, Seats, limits::SEATS};
use rand::RngExt;

use self::{cards::Cards, memo::Memo, memory::Memory, timing::Timing};
use crate::{
    Action, Command, Mafia, PhaseKind, Player, Setup, Team, View, You,
    roles::{RoleDefinition, Win},
};

pub(crate) struct MafiaBot {
    setup: Setup,
    memory: Memory,
    rolled: Rolled,
}

#[derive(Default)]
struct Rolled {
    /// By phase.
    timing: Memo<Timing>,
    /// By turn.
    hunches: Memo<[f32; SEATS]>,
    pace: Memo<Millis>,
}

/// What one decision is made from.
struct Situation<'a> {
    setup: &'a Setup,
    memory: &'a Memory,
    rolled: &'a Rolled,
    roster: &'a Roster,
    view: &'a View,
    you: &'a You,
    me: Seat,
    alive: Seats,
    /// The role that it takes for its own.
    card: &'a RoleDefinition,
    /// Those whom it knows to be on its side against the town, itself among them.
    gang: Seats,
    kind: PhaseKind,
    now: Millis,
    timing: Timing,
    seed: BotSeed,
}

/// What a bot leaves to chance. Each holds still for a turn, so that it does not dither.
#[derive(Clone, Copy)]
enum RandomChoice {
    Hunches = 1,
    NightTarget,
    Minigame,
    Mission,
    Bluff,
    Deftness,
}

impl MafiaBot {
    pub fn new(setup: &Setup, roster: &Roster, seat: Seat) -> Self {
        let memory = Memory::new(roster.clone(), seat, Cards::of(setup));
        Self { setup: setup.clone(), memory, rolled: Rolled::default() }
    }
}

impl Bot<Mafia> for MafiaBot {
    fn hear(&mut self, event: &Event, at: Millis) {
        self.memory.note(event, at);
    }

    fn think(&self, sight: &Sight<Mafia>, dice: &mut Dice) -> Option<Move<Command>> {
        let Sight { view, phase, now, seed } = sight;
        let (roster, you) = (&self.memory.roster, view.you.as_ref()?);
        let players = || roster.seats().iter().zip(&view.players);
        let cards = &self.memory.cards;
        let is_partner = |it: &Player| {
            let is_teammate = it.role.is_some_and(|role| cards.get(role).team == you.team);
            it.player_id == you.player_id
                || you.allies.contains(&it.player_id)
                || is_teammate && you.team.wins_together()
        };
        let card = cards.get(you.role);
        let is_hostile = you.team != Team::Town && (you.team.wins_together() || card.is_threat());
        let gang = players().filter(|(_, it)| is_hostile && is_partner(it)).map(|(seat, _)| seat);
        let mind = Situation {
            setup: &self.setup,
            memory: &self.memory,
            rolled: &self.rolled,
            roster,
            view,
            you,
            me: self.memory.me,
            alive: players().filter(|(_, it)| it.alive).map(|(seat, _)| seat).collect(),
            card,
            gang: gang.collect(),
            kind: phase.kind,
            now: *now,
            timing: Timing::of(sight, &self.setup, self.memory.phase.began, &self.rolled.timing)?,
            seed: *seed,
        };
        if let Some(minigame) = &view.minigame {
            let is_held = phase.ends_at.is_none();
            return if is_held {
                mind.next_look().map(Move::look)
            } else {
                mind.play(minigame, dice)
            };
        }
        match mind.act(dice) {
            Some(act) => Some(Move { at: *now, act }),
            None => mind.next_look().map(Move::look),
        }
    }
}

impl Situation<'_> {
    /// What is to be done at this very moment.
    fn act(&self, dice: &mut Dice) -> Option<Act<Command>> {
        let choice = match self.kind {
            PhaseKind::Night => self.night_choice(),
            PhaseKind::Vote => {
                self.mission().or_else(|| self.use_ability()).or_else(|| self.vote())
            }
            PhaseKind::Discussion => self.mission(),
            PhaseKind::Trial => self.verdict(),
            PhaseKind::Speech => self.nomination(),
            PhaseKind::RemoveAll => self.verdict_on_all(),
            PhaseKind::BestMove => self.best_move(),
            _ => None,
        };
        let is_done = self.may(Action::Confirm) && self.now >= self.timing.confirm;
        (choice.map(Act::Send))
            .or_else(|| self.remark(dice).map(Act::Say))
            .or_else(|| (is_done && !self.awaits_human()).then_some(Act::Send(Command::Confirm {})))
    }

    /// It is the same for every role, so that no role is quicker to answer. Even at night a human
    /// can give a bot more to do, by leaving.
    fn next_look(&self) -> Option<Millis> {
        let is_pause =
            matches!(self.kind, PhaseKind::Reveal | PhaseKind::Dawn | PhaseKind::Verdict);
        // A narrator can change anything at any time.
        let listens =
            self.view.narrator.as_ref().is_some_and(|it| it.connected || it.time_left.is_some())
                || !is_pause && self.you.alive && !self.living_humans().is_empty();
        let is_for_the_living =
            is_pause || matches!(self.kind, PhaseKind::Night | PhaseKind::Trial);
        self.timing
            .moment_after(self.now, self.setup.rules.mission_chance.get() > 0)
            .filter(|_| self.you.alive || !is_for_the_living)
            .or_else(|| listens.then(|| self.timing.next_check_after(self.now)))
    }

    fn may(&self, action: Action) -> bool {
        self.you.actions.contains(&action)
    }

    fn living_humans(&self) -> Seats {
        self.alive & self.roster.humans()
    }

    fn seats(&self, ids: &[PlayerId]) -> Seats {
        ids.iter().filter_map(|id| self.roster.seat_of(id)).collect()
    }

    fn selection(&self) -> Option<Seat> {
        self.roster.seat_of(self.you.selection.as_ref()?)
    }

    fn accused(&self) -> Option<Seat> {
        self.roster.seat_of(self.view.accused.as_ref()?)
    }

    fn select(&self, target: Seat) -> Command {
        Command::select(Some(self.roster.id(target)))
    }

    fn wants_execution(&self) -> bool {
        self.you.team == self.card.team
            && matches!(self.card.win(), Win::Executed { mark: None, .. })
    }

    /// Whether this is the bot that decides what the mafia decide once.
    fn leads_gang(&self) -> bool {
        ((self.seats(&self.you.allies) | self.me) & self.alive & self.roster.bots()).iter().next()
            == Some(self.me)
    }

    /// The topics below these are the phases' numbers, which `Timing` uses.
    fn dice_for(&self, choice: RandomChoice) -> Dice {
        self.seed.dice((choice as u64) << 48 | u64::from(self.view.turn) << 32)
    }

    fn decides_to(&self, choice: RandomChoice, chance: f64) -> bool {
        self.dice_for(choice).random_bool(chance)
    }
}

fn highest(among: Seats, mut score: impl FnMut(Seat) -> f32) -> Option<Seat> {
    let scored = among.iter().map(|seat| (seat, score(seat)));
    scored.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(seat, _)| seat)
}
