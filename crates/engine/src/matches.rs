use std::any::Any;

use madang_protocol::{
    ChatEvent, ChatLine, ChatTag, CommandBody, Event, LogEntry, MatchId, Millis, Outcome,
    Rejection, Seat, Seats, View, Viewer,
    limits::{CHAT_LINES_PER_MATCH, SEATS},
};
use serde_json::{Value, json};

use crate::{ChannelRights, DrawJob, Game, Input, Roster, erased::Rules};

/// One match of any game, with its log and its chat.
#[derive(Debug)]
pub struct Match {
    id: MatchId,
    roster: Roster,
    rules: Box<dyn Rules>,
    log: Vec<LogEntry>,
    left: Seats,
    connected: Seats,
    commands_sent: [u32; SEATS],
    lines_said: [u32; SEATS],
}

/// What became of a command that was not rejected.
pub enum Submitted {
    /// Journal this before anyone is told.
    Applied(Input),
    /// Nothing has changed yet. Apply the job's result as [`Input::Draw`], and submit again.
    NeedsDraw(DrawJob),
}

impl Match {
    pub(crate) fn new(
        id: MatchId,
        roster: Roster,
        rules: Box<dyn Rules>,
        log: Vec<LogEntry>,
    ) -> Self {
        Self {
            id,
            rules,
            log,
            left: Seats::NONE,
            connected: roster.seats(),
            roster,
            commands_sent: [0; SEATS],
            lines_said: [0; SEATS],
        }
    }

    /// Judges a player's command. `phase` is the id of the phase that they were looking at.
    pub fn submit(
        &mut self,
        seat: Seat,
        body: &CommandBody,
        phase: Option<&str>,
        now: Millis,
    ) -> Result<Submitted, Rejection> {
        self.check_playing(Some(seat))?;
        if phase.is_some_and(|seen| seen != self.phase_id()) {
            return Err(Self::stale_phase());
        }
        let input = match body {
            CommandBody::Chat(line) => Input::Chat { seat, line: line.clone() },
            CommandBody::Game(command) => match self.rules.read(seat, command)? {
                (_, Some(job)) => return Ok(Submitted::NeedsDraw(job)),
                (command, None) => Input::Command { seat, command },
            },
        };
        self.apply(&input, now)?;
        Ok(Submitted::Applied(input))
    }

    /// Applies one input, live or from the journal. A rejected one changes nothing.
    pub fn apply(&mut self, input: &Input, now: Millis) -> Result<(), Rejection> {
        self.check_playing(input.seat())?;
        match *input {
            Input::Chat { seat, ref line } => return self.chat(seat, line, now),
            Input::Command { seat, .. } => {
                let most = self.rules.commands_per_player();
                check_allowance(self.commands_sent[seat.index()], most, "commands")?;
            }
            Input::Deadline if self.next_deadline().is_none_or(|due| due > now) => {
                return Err(Rejection::conflict("wrong_phase", "no deadline is due"));
            }
            _ => {}
        }
        self.rules.apply(input, now, &mut self.log)?;
        match *input {
            Input::Command { seat, .. } => self.commands_sent[seat.index()] += 1,
            Input::Leave { seat } => self.left.insert(seat),
            Input::Presence { connected } => self.connected = connected,
            _ => {}
        }
        Ok(())
    }

    fn check_playing(&self, seat: Option<Seat>) -> Result<(), Rejection> {
        if self.outcome().is_some() {
            return Err(Self::not_running());
        }
        if seat.is_some_and(|seat| !self.seated().contains(seat)) {
            return Err(Self::not_playing());
        }
        Ok(())
    }

    fn chat(&mut self, sender: Seat, line: &ChatLine, now: Millis) -> Result<(), Rejection> {
        let rights = self.media_rights();
        let home = rights.iter().find(|it| it.channel == line.channel && it.may_chat(sender));
        let home = home.ok_or_else(|| Self::channel_forbidden(line))?;
        check_allowance(self.lines_said[sender.index()], CHAT_LINES_PER_MATCH, "chat lines")?;
        self.lines_said[sender.index()] += 1;

        let mut tell = |channel, audience, from| {
            let event = Event::new(&ChatEvent::Chat { channel, from, text: line.text.clone() });
            self.log.push(LogEntry {
                at: now,
                audience,
                chat: Some(ChatTag { channel, sender }),
                event,
            });
        };
        tell(home.channel, home.audience, Some(self.roster.id(sender)));
        for tap in rights.iter().filter(|it| it.overhears == Some(line.channel)) {
            tell(tap.channel, tap.audience, None);
        }
        Ok(())
    }

    pub fn view(&self, viewer: Viewer, now: Millis) -> View {
        let phase = self.rules.phase();
        let mut view = json!({
            "game": self.rules.game_id(),
            "match_id": self.id,
            "now": now,
            "phase": {"id": self.phase_id(), "kind": phase.kind, "ends_at": phase.ends_at},
        });
        if let (Some(view), Value::Object(own)) =
            (view.as_object_mut(), self.rules.view(viewer, now))
        {
            view.extend(own);
        }
        View(view)
    }

    /// It holds the match's id, so that a command meant for the last match is stale in this one.
    pub fn phase_id(&self) -> String {
        format!("{}.{}", self.id, self.phase_number())
    }

    pub fn phase_number(&self) -> u32 {
        self.rules.phase().number
    }

    pub fn id(&self) -> &MatchId {
        &self.id
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The seats that have not left.
    pub fn seated(&self) -> Seats {
        self.roster.seats() - self.left
    }

    /// The seats that are connected, bots among them.
    pub fn connected(&self) -> Seats {
        self.connected & self.seated()
    }

    /// Whether the clock stands still for want of a connected human.
    pub fn is_paused(&self) -> bool {
        (self.connected() & self.roster.humans()).is_empty() && self.rules.phase().ends_at.is_none()
    }

    /// Every event with its audience. Only [`crate::log::visible_to`] and a feed may show it.
    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.rules.next_deadline()
    }

    pub fn media_rights(&self) -> Vec<ChannelRights> {
        self.rules.media_rights()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    /// The whole state, secrets and all, for tests and simulations.
    pub fn state<G: Game>(&self) -> Option<&G> {
        let rules: &dyn Any = &*self.rules;
        rules.downcast_ref()
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        &*self.rules
    }
}

/// The refusals that a room gives between matches too.
impl Match {
    pub fn stale_phase() -> Rejection {
        Rejection::conflict("stale_phase", "the phase that you were looking at is over")
    }

    pub fn not_running() -> Rejection {
        Rejection::conflict("no_match", "no match is running in this room, so only `chat` works")
    }

    pub fn not_playing() -> Rejection {
        Rejection::conflict("not_playing", "you have no seat in this match")
    }

    pub fn channel_forbidden(line: &ChatLine) -> Rejection {
        Rejection::conflict(
            "channel_forbidden",
            format!("you may not chat on `{}` now", line.channel),
        )
    }
}

fn check_allowance(used: u32, most: u32, what: &str) -> Result<(), Rejection> {
    if used < most {
        return Ok(());
    }
    Err(Rejection::conflict("command_limit", format!("a player has at most {most} {what} a match")))
}
