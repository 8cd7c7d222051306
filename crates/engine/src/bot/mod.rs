//! Players that the server plays.
//!
//! A game writes a [`Bot`], and a host runs a match's bots with [`Bots`]. A bot is given what a
//! client is given and no more, and its moves are judged and journaled as a client's are.

mod runner;

use madang_protocol::{ChatLine, Event, Millis};
use rand::SeedableRng;

pub use self::runner::{Bots, DynBot};
use crate::{Dice, Game, Phase};

/// One seat's player. [`Game::bot`] makes it.
///
/// Only [`Bot::hear`] can change it, and after a restart it hears the whole log again. So there is
/// nothing that a restart could lose.
pub trait Bot<G: Game>: Send {
    /// Takes in the next event that this seat may see, chat included.
    fn hear(&mut self, _event: &Event, _at: Millis) {}

    /// The next move, or `None` to rest until the next phase.
    ///
    /// It is asked when a phase begins, and again once its last move is made. A move that is still
    /// waiting when the phase ends is dropped. This runs on the room's task, so it must be quick.
    fn think(&self, sight: &Sight<G>, dice: &mut Dice) -> Option<Move<G::Command>>;
}

/// What a bot has before it.
pub struct Sight<G: Game> {
    pub view: G::View,
    pub phase: Phase<G::PhaseKind>,
    pub now: Millis,
    pub seed: BotSeed,
}

/// One bot's random seed, for one match. A restart rolls it anew.
#[derive(Clone, Copy)]
pub struct BotSeed([u8; 32]);

impl BotSeed {
    pub fn roll(dice: &mut Dice) -> Self {
        Self(rand::RngExt::random(dice))
    }

    /// Dice that roll the same whenever `topic` is the same.
    ///
    /// A moment that others can observe should come from these, with a public topic such as the
    /// phase's number. It then cannot depend on how often the bot has thought, and so on its role.
    pub fn dice(&self, topic: u64) -> Dice {
        let mut seed = self.0;
        seed.iter_mut().zip(topic.to_le_bytes()).for_each(|(byte, mask)| *byte ^= mask);
        Dice::from_seed(seed)
    }
}

/// What a bot will do, and when.
#[derive(Debug, Clone, PartialEq)]
pub struct Move<Command> {
    /// A moment that has passed means at once.
    pub at: Millis,
    pub act: Act<Command>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Act<Command> {
    Send(Command),
    Say(ChatLine),
    /// Nothing but to think again, on what can be seen by then.
    Look,
}

impl<Command> Move<Command> {
    pub fn send(at: Millis, command: Command) -> Self {
        Self { at, act: Act::Send(command) }
    }

    pub fn say(at: Millis, line: ChatLine) -> Self {
        Self { at, act: Act::Say(line) }
    }

    pub fn look(at: Millis) -> Self {
        Self { at, act: Act::Look }
    }
}
