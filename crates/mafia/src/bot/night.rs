//! Where a bot aims its power.

use madang_protocol::{Seat, Seats};
use rand::{RngExt, seq::IndexedRandom};

use super::{RandomChoice, Situation, highest};
use crate::{Action, Command, Role};

const MINIGAME_CHANCE: f64 = 0.25;
/// A reporter keeps the scoop for this turn, unless it has a suspect sooner.
const SCOOP_TURN: u16 = 2;

impl Situation<'_> {
    pub(super) fn night_choice(&self) -> Option<Command> {
        if self.now < self.timing.choose {
            return None;
        }
        // A pointer that rests on someone is left there: a human may have put it there.
        let may_aim = self.may(Action::Select) && self.you.selection.is_none();
        let target = if may_aim { self.night_target() } else { None };
        target.map(|it| self.select(it)).or_else(|| self.minigame_pick())
    }

    fn night_target(&self) -> Option<Seat> {
        let (memory, targets) = (self.memory, self.targets());
        let unproven: Seats =
            targets.iter().filter(|it| !memory.published.contains_key(it)).collect();
        let suspicion = self.suspicions();
        let mut dice = self.dice_for(RandomChoice::NightTarget);
        let mut luck = move || dice.random::<f32>();
        match self.you.role {
            Role::Mafia => {
                (memory.phase.proposed.filter(|it| targets.contains(*it))).or_else(|| {
                    highest(targets, |it| self.worth(it) + luck() - self.first_night_penalty(it))
                })
            }
            Role::Doctor => highest(targets, |it| self.worth(it) + 1.5 * luck()),
            Role::Police | Role::CrazyPolice => {
                let unchecked = unproven.iter().filter(|it| !memory.findings.contains_key(it));
                highest(unchecked.collect(), suspicion)
            }
            Role::Reporter => highest(unproven, &suspicion)
                .filter(|it| self.view.turn >= SCOOP_TURN || suspicion(*it) > 1.0),
            Role::Thug | Role::Psychologist => highest(targets, suspicion),
            Role::Mayor | Role::Jester | Role::Detective | Role::Citizen => None,
        }
    }

    /// How much the town would miss `seat`, as anyone can tell. The mafia and the doctor both go by it.
    fn worth(&self, seat: Seat) -> f32 {
        match self.memory.published.get(&seat) {
            Some(Role::Police | Role::Doctor) => 2.0,
            Some(Role::Mafia | Role::Jester) => -2.0,
            Some(_) => 0.5,
            None if self.memory.claimants().contains(seat) => 1.5 * self.credit(seat),
            None => 0.0,
        }
    }

    /// Nobody comes to a game to die before their first vote.
    fn first_night_penalty(&self, seat: Seat) -> f32 {
        let is_first_night = self.view.turn <= 1 + u16::from(self.setup.rules.first_day);
        if is_first_night && !self.roster[seat].bot { 10.0 } else { 0.0 }
    }

    /// With a human among the mafia, the pick is theirs.
    fn minigame_pick(&self) -> Option<Command> {
        let is_mine = self.leads_gang() && (self.gang & self.living_humans()).is_empty();
        if !is_mine || !self.may(Action::Minigame) || self.you.minigame_pick.is_some() {
            return None;
        }
        let mut dice = self.dice_for(RandomChoice::Minigame);
        let kind = *self.you.minigames_left.as_ref()?.choose(&mut dice)?;
        dice.random_bool(MINIGAME_CHANCE).then_some(Command::Minigame { kind: Some(kind) })
    }
}
