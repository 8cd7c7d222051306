//! Runs the bots of one match: shows each what it may see, and makes its moves when they are due.

use madang_protocol::{CommandBody, Event, Millis, Rejection, Seat, Seats, Viewer, json};
use rand::SeedableRng;
use serde_json::Value;

use super::{Act, Bot, BotSeed, Move, Sight};
use crate::{Dice, Game, Input, Match, Roster, Submitted};

/// How long a bot rests after a refusal, so that a faulty one cannot spin.
const REST_AFTER_REFUSAL: Millis = 500;

/// The bots of one match. It can be dropped and made again at any time.
pub struct Bots {
    players: Vec<Player>,
    phase_number: Option<u32>,
    is_idle: bool,
}

struct Player {
    seat: Seat,
    bot: Box<dyn DynBot>,
    dice: Dice,
    seed: BotSeed,
    entries_heard: usize,
    next: Option<Move<Value>>,
    /// Whether `next` has been tried once already, and needed a draw.
    has_drawn: bool,
}

impl Bots {
    pub(crate) fn new<G: Game>(
        setup: &G::Setup,
        roster: &Roster,
        seats: Seats,
        dice: &mut Dice,
    ) -> Self {
        Self::of(seats & roster.seats(), dice, |seat| Some(Box::new(G::bot(setup, roster, seat)?)))
    }

    /// The bots that `bot` gives for `seats`.
    pub fn of(
        seats: Seats,
        dice: &mut Dice,
        bot: impl Fn(Seat) -> Option<Box<dyn DynBot>>,
    ) -> Self {
        let player = |seat| {
            Some(Player {
                seat,
                bot: bot(seat)?,
                dice: Dice::from_rng(dice),
                seed: BotSeed::roll(dice),
                entries_heard: 0,
                next: None,
                has_drawn: false,
            })
        };
        let players = seats.iter().filter_map(player).collect();
        Self { players, phase_number: None, is_idle: false }
    }

    /// True in a game that has no bots.
    pub fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    /// Makes one move that is due, and gives what came of it: `None` once no move is due.
    ///
    /// Call it until then, after every input and at [`Bots::next_due`]. A refusal is harmless: the
    /// match may have moved on since the bot chose. A move that needs a draw is tried once more.
    pub fn play(&mut self, game: &mut Match, now: Millis) -> Option<Result<Submitted, Rejection>> {
        self.follow(game, now);
        loop {
            let due = self.next_due().filter(|due| *due <= now)?;
            let player = self.players.iter_mut().find(|it| it.due() == Some(due))?;
            let body = match player.next.replace(Move::look(now))?.act {
                Act::Send(command) => CommandBody::Game(command),
                Act::Say(line) => CommandBody::Chat(line),
                Act::Look => {
                    player.think(game, now);
                    continue;
                }
            };
            let outcome = game.submit(player.seat, &body, None, now);
            match (&outcome, body, std::mem::take(&mut player.has_drawn)) {
                (Ok(Submitted::Applied(_)), ..) => {}
                (Ok(Submitted::NeedsDraw(_)), CommandBody::Game(command), false) => {
                    (player.next, player.has_drawn) = (Some(Move::send(now, command)), true);
                }
                _ => player.next = Some(Move::look(now + REST_AFTER_REFUSAL)),
            }
            return Some(outcome);
        }
    }

    /// Plays the host too, with no waiting: jumps `now` to the next move or deadline, and gives the
    /// input that it applied there. `None` once the match has ended, or nothing is left to wait for.
    pub fn fast_forward(
        &mut self,
        game: &mut Match,
        now: &mut Millis,
        dice: &mut Dice,
    ) -> Option<Result<Input, Rejection>> {
        while game.outcome().is_none() {
            let input = if let Some(failure) = game.failure() {
                Ok(failure)
            } else if game.next_deadline().is_some_and(|due| due <= *now) {
                Ok(Input::Deadline)
            } else {
                match self.play(game, *now) {
                    Some(Ok(Submitted::Applied(input))) => return Some(Ok(input)),
                    Some(Ok(Submitted::NeedsDraw(job))) => {
                        job(dice).map(|draw| Input::Draw { draw })
                    }
                    Some(Err(refusal)) => Err(refusal),
                    None => {
                        *now = self.next_due().into_iter().chain(game.next_deadline()).min()?;
                        continue;
                    }
                }
            };
            return Some(input.and_then(|input| game.apply(&input, *now).map(|()| input)));
        }
        None
    }

    /// When [`Bots::play`] next has something to do, if nothing else happens first.
    pub fn next_due(&self) -> Option<Millis> {
        self.players.iter().filter_map(Player::due).min()
    }

    /// Drops the moves that were meant for another phase, or for a clock that has since stopped.
    fn follow(&mut self, game: &Match, now: Millis) {
        let is_idle = game.is_paused() || game.outcome().is_some();
        let phase_number = Some(game.phase_number());
        if (phase_number, is_idle) != (self.phase_number, self.is_idle) {
            (self.phase_number, self.is_idle) = (phase_number, is_idle);
            for player in &mut self.players {
                player.next = (!is_idle).then(|| Move::look(now));
            }
        }
    }
}

impl Player {
    fn due(&self) -> Option<Millis> {
        self.next.as_ref().map(|next| next.at)
    }

    fn think(&mut self, game: &Match, now: Millis) {
        let unheard = game.log().iter().skip(self.entries_heard);
        for entry in unheard.filter(|entry| entry.audience.includes(Viewer::Seat(self.seat))) {
            self.bot.hear(&entry.event, entry.at);
        }
        self.entries_heard = game.log().len();
        self.next = self.bot.think(game, self.seat, now, self.seed, &mut self.dice);
    }
}

/// A [`Bot`] of any game.
pub trait DynBot: Send {
    fn hear(&mut self, event: &Event, at: Millis);
    fn think(
        &self,
        game: &Match,
        seat: Seat,
        now: Millis,
        seed: BotSeed,
        dice: &mut Dice,
    ) -> Option<Move<Value>>;
}

impl<G: Game> DynBot for Box<dyn Bot<G>> {
    fn hear(&mut self, event: &Event, at: Millis) {
        self.as_mut().hear(event, at);
    }

    fn think(
        &self,
        game: &Match,
        seat: Seat,
        now: Millis,
        seed: BotSeed,
        dice: &mut Dice,
    ) -> Option<Move<Value>> {
        let state = game.state::<G>()?;
        let view = state.view(Viewer::Seat(seat), now);
        let sight = Sight { view, phase: state.phase(), now, seed };
        let Move { at, act } = self.as_ref().think(&sight, dice)?;
        Some(match act {
            Act::Send(command) => Move::send(at, json::to_value(command)),
            Act::Say(line) => Move::say(at, line),
            // Looking again at once would see the same, for ever.
            Act::Look => Move::look(at.max(now + 1)),
        })
    }
}
