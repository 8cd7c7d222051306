//! A bot's night.

use madang_protocol::Seat;
use rand::{RngExt, seq::IndexedRandom};

use super::{RandomChoice, Situation, cards};
use crate::{Action, Command, Team, roles::EffectKind};

const MINIGAME_CHANCE: f64 = 0.25;

impl Situation<'_> {
    pub(super) fn night_choice(&self) -> Option<Command> {
        if self.now < self.timing.choose {
            return None;
        }
        self.use_ability().or_else(|| self.minigame_pick())
    }

    /// How much the town would miss `seat`, as anyone can tell. The mafia and the doctor both go by it.
    pub(super) fn worth(&self, seat: Seat) -> f32 {
        match self.memory.published_card(seat) {
            Some(card) if card.team != Team::Town => -2.0,
            Some(card) if cards::finds_enemies(card) => 2.0,
            Some(card) if card.effects().any(|it| it.kind() == EffectKind::Protect) => 2.0,
            Some(_) => 0.5,
            None if self.memory.claimants().contains(seat) => 1.5 * self.credit(seat),
            None => 0.0,
        }
    }

    /// Nobody comes to a game to die before their first vote.
    pub(super) fn first_night_penalty(&self, seat: Seat) -> f32 {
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
