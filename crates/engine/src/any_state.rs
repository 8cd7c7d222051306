//! A running match's state with its types turned into JSON.

use std::{any::Any, collections::BTreeMap, fmt::Debug};

use madang_protocol::{
    Audience, Event, LogEntry, Millis, Outcome, Rejection, Seat, Seats, Viewer, json, text,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    ChannelCard, ChannelRights, Dice, Game, Input, Phase, Step, Summary,
    feed::{self, AnySentView},
};

/// The error leaves the value out: it may be a secret, and errors are logged.
fn read_stored<T: DeserializeOwned>(stored: &Value) -> Result<T, Rejection> {
    text::stored(stored).map_err(|_| {
        let what = std::any::type_name::<T>();
        Rejection::new(500, "internal_error", format!("a stored {what} is unreadable"))
    })
}

fn read_command<G: Game>(command: &Value) -> Result<G::Command, Rejection> {
    json::tagged(command).map_err(|it| it.with_code("invalid_command"))
}

pub(crate) fn entries<G: Game>(step: Step<G>) -> impl Iterator<Item = LogEntry> {
    let at = step.now;
    step.into_events().into_iter().map(move |(audience, event)| LogEntry {
        at,
        audience,
        chat: None,
        event: Event::new(&event),
    })
}

/// Work to run off the room's task. Its result goes back in as [`Input::Draw`].
pub type DrawJob = Box<dyn FnOnce(&mut Dice) -> Result<Value, Rejection> + Send>;

/// A match's state as [`crate::Match`] sees it.
pub trait Rules: Any + Debug + Send {
    fn game_id(&self) -> &'static str;
    /// How many commands a player may have had accepted before this one.
    fn allowance_for(&self, command: &Value) -> u32;
    fn resign_command(&self) -> Option<&'static str>;
    fn removed_when_gone(&self) -> Seats;
    fn narrator(&self) -> Option<Seat> {
        None
    }
    fn channels(&self) -> &'static [ChannelCard];
    fn fingerprint(&self) -> Vec<i64>;
    fn summary(&self) -> Summary;
    fn sides(&self) -> BTreeMap<String, bool>;
    /// The command in its one plain spelling, and the draw that it needs.
    fn read(&self, seat: Seat, command: &Value) -> Result<(Value, Option<DrawJob>), Rejection>;
    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection>;
    /// As [`Self::apply`], for an input from the journal.
    fn replay(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        self.apply(input, now, log)
    }
    /// Why the rules cannot go on, in words that any player may read.
    fn failure(&self) -> Option<&str> {
        None
    }
    /// What a command says to the other players in its sender's own words.
    fn spoken(&self, _command: &Value) -> Option<String> {
        None
    }
    fn next_deadline(&self) -> Option<Millis>;
    fn phase(&self) -> Phase<Value>;
    fn view(&self, viewer: Viewer, now: Millis) -> Value;
    fn sent_view(&self, viewer: Viewer, now: Millis) -> Box<dyn AnySentView>;
    fn media_rights(&self) -> Vec<ChannelRights>;
    fn cursor_audience(&self, seat: Seat) -> Audience;
    fn outcome(&self) -> Option<Outcome>;
}

impl<G: Game> Rules for G {
    fn game_id(&self) -> &'static str {
        G::ID
    }

    fn allowance_for(&self, command: &Value) -> u32 {
        // Whoever has used up their commands can still give up.
        let resigns = G::RESIGN_COMMAND.is_some_and(|kind| command["type"] == kind);
        G::COMMANDS_PER_PLAYER.saturating_add(resigns.into())
    }

    fn resign_command(&self) -> Option<&'static str> {
        G::RESIGN_COMMAND
    }

    fn removed_when_gone(&self) -> Seats {
        Game::removed_when_gone(self)
    }

    fn narrator(&self) -> Option<Seat> {
        Game::narrator(self)
    }

    fn channels(&self) -> &'static [ChannelCard] {
        G::CHANNELS
    }

    fn summary(&self) -> Summary {
        Game::summary(self)
    }

    fn sides(&self) -> BTreeMap<String, bool> {
        Game::sides(self)
    }

    fn fingerprint(&self) -> Vec<i64> {
        Game::fingerprint(self)
    }

    fn read(&self, seat: Seat, command: &Value) -> Result<(Value, Option<DrawJob>), Rejection> {
        let command = read_command::<G>(command)?;
        let job = self.draw_needed(seat, &command).map(|request| -> DrawJob {
            Box::new(move |dice| G::draw(request, dice).map(json::to_value))
        });
        Ok((json::to_value(&command), job))
    }

    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        let mut step = Step::at(now);
        match input {
            Input::Command { seat, command } => {
                self.command(*seat, &read_stored(command)?, &mut step)?;
            }
            Input::Deadline => self.deadline(&mut step),
            Input::Leave { seat } => self.leave(*seat, &mut step),
            Input::Presence { connected, away } => {
                self.away(*away);
                self.presence(*connected, &mut step);
            }
            Input::Resume { lost } => self.resume(*lost, &mut step),
            Input::Draw { draw } => self.drawn(read_stored(draw)?, &mut step),
            Input::Abandon | Input::Fail { .. } => self.abandon(&mut step),
            // Chat belongs to the match: no game sees it.
            Input::Chat { .. } => {}
        }
        log.extend(entries(step));
        Ok(())
    }

    fn next_deadline(&self) -> Option<Millis> {
        Game::next_deadline(self)
    }

    fn phase(&self) -> Phase<Value> {
        let Phase { number, kind, ends_at } = Game::phase(self);
        Phase { number, kind: json::to_value(kind), ends_at }
    }

    fn view(&self, viewer: Viewer, now: Millis) -> Value {
        json::to_value(Game::view(self, viewer, now))
    }

    fn sent_view(&self, viewer: Viewer, now: Millis) -> Box<dyn AnySentView> {
        feed::sent_view(self, viewer, now)
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        Game::media_rights(self)
    }

    fn cursor_audience(&self, seat: Seat) -> Audience {
        Game::cursor_audience(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }
}
