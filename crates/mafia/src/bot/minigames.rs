//! Fishing and shark, at a pace that a person can beat. It is the same for every role.

use std::ops::Range;

use madang_engine::{Dice, Move};
use madang_protocol::Millis;
use rand::RngExt;

use super::{RandomChoice, Situation};
use crate::{Command, Minigame, MinigameKind};

/// A bot's usual time for one click: 4 to 7 a second.
const CLICK: Range<Millis> = 145..250;
/// Its usual time to find a number: 23 to 37 seconds for all of them.
const PRESS: Range<Millis> = 720..1_150;

impl Situation<'_> {
    pub(super) fn play(&self, minigame: &Minigame, dice: &mut Dice) -> Option<Move<Command>> {
        let (range, command) = match minigame.kind {
            MinigameKind::Fishing => (CLICK, Command::Click {}),
            MinigameKind::Shark => (PRESS, Command::Press { number: minigame.next? }),
        };
        let roll = || self.dice_for(RandomChoice::Deftness).random_range(range);
        let usual = self.rolled.pace.get(self.view.turn, roll);
        let at = self.now + dice.random_range(usual / 2..=usual * 3 / 2);
        self.may(command.action()).then(|| Move::send(at.max(self.timing.choose), command))
    }
}
