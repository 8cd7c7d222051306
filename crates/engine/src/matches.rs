use std::any::Any;

use madang_protocol::{
    Audience, ChatEvent, ChatLine, ChatTag, CommandBody, Event, LogEntry, MatchId, Millis, Outcome,
    Rejection, Seat, Seats, View, Viewer,
    limits::{CHAT_LINES_PER_MATCH, SEATS},
};
use serde_json::{Value, json};

use crate::{
    Attendance, ChannelRights, DrawJob, Input, Roster, Summary, any_state::Rules,
    attendance::is_table_open,
};

/// One match of any game, with its log and its chat.
#[derive(Debug)]
pub struct Match {
    id: MatchId,
    roster: Roster,
    rules: Box<dyn Rules>,
    log: Vec<LogEntry>,
    attendance: Attendance,
    resigned: Seats,
    /// Taken out for being gone. They may still be in the room, and can come back to watch.
    removed: Seats,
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
    pub fn new(id: MatchId, roster: Roster, rules: Box<dyn Rules>, log: Vec<LogEntry>) -> Self {
        Self {
            id,
            rules,
            log,
            attendance: Attendance::new(&roster),
            resigned: Seats::NONE,
            removed: Seats::NONE,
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

    /// Judges an input that is new, and applies it. A rejected one changes nothing.
    pub fn apply(&mut self, input: &Input, now: Millis) -> Result<(), Rejection> {
        self.check_playing(input.seat())?;
        match *input {
            Input::Chat { seat, ref line } => {
                let may_chat = |it: &ChannelRights| it.channel == line.channel && it.may_chat(seat);
                if !self.media_rights().iter().any(may_chat) {
                    return Err(Self::channel_forbidden(line));
                }
                check_allowance(self.lines_said[seat.index()], CHAT_LINES_PER_MATCH, "chat lines")?;
            }
            Input::Command { seat, ref command } => {
                let most = self.rules.allowance_for(command);
                check_allowance(self.commands_sent[seat.index()], most, "commands")?;
            }
            _ => {}
        }
        self.take(input, now, false)
    }

    /// Applies an input that was accepted once, with no allowance, chat right or text rule. An error
    /// means that the journal is damaged, or that the rules no longer play the match as they did.
    pub fn replay(&mut self, input: &Input, now: Millis) -> Result<(), Rejection> {
        self.take(input, now, true)
    }

    fn take(&mut self, input: &Input, now: Millis, is_replay: bool) -> Result<(), Rejection> {
        self.check_playing(input.seat())?;
        if matches!(input, Input::Deadline) && self.next_deadline().is_none_or(|due| due > now) {
            return Err(Rejection::conflict("wrong_phase", "no deadline is due"));
        }
        if let Input::Leave { seat } = *input {
            self.removed =
                self.removed | ((self.rules.removed_when_gone() - self.connected()) & seat);
        }
        if is_replay {
            self.rules.replay(input, now, &mut self.log)?;
        } else {
            self.rules.apply(input, now, &mut self.log)?;
        }
        match *input {
            Input::Command { seat, ref command } => {
                self.commands_sent[seat.index()] += 1;
                if self.rules.resign_command().is_some_and(|resign| command["type"] == resign) {
                    self.resigned.insert(seat);
                }
            }
            Input::Chat { seat, ref line } => self.log_chat(seat, line, now),
            _ => self.attendance.note(input),
        }
        let rules = &self.rules;
        self.attendance.publish(now, || is_table_open(&rules.media_rights(), rules.narrator()));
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

    fn log_chat(&mut self, sender: Seat, line: &ChatLine, at: Millis) {
        self.lines_said[sender.index()] += 1;
        let rights = self.media_rights();
        // A journaled line whose channel is closed is shown to nobody else.
        let closed = ChannelRights::open(line.channel, Seats::NONE, Audience::only(sender));
        let home = rights.iter().find(|it| it.channel == line.channel).unwrap_or(&closed);
        let taps = rights.iter().filter(|it| it.overhears == Some(line.channel));
        let mentions = self.mentioned_by_bot(sender, line.text.as_str());
        for open @ &ChannelRights { channel, audience, .. } in [home].into_iter().chain(taps) {
            let from = (!self.is_anonymous(open)).then(|| self.roster.id(sender));
            let event = Event::new(&ChatEvent::Chat { channel, from, text: line.text.clone() });
            let chat = Some(ChatTag { channel, sender, mentions });
            self.log.push(LogEntry { at, audience, chat, event });
        }
    }

    fn mentioned_by_bot(&self, sender: Seat, text: &str) -> Option<Seat> {
        let name = |seat: &Seat| self.roster[*seat].nickname.as_str();
        let people = self.roster[sender].bot.then(|| self.roster.humans())?;
        let named = people.iter().filter(|it| text.contains(name(it)));
        named.max_by_key(|it| (name(it).len(), text.contains(self.roster.label(*it))))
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
        self.attendance.seated()
    }

    /// The seats that were taken out for being gone.
    pub fn removed(&self) -> Seats {
        self.removed
    }

    /// The seats that are not gone, bots among them.
    pub fn connected(&self) -> Seats {
        self.attendance.connected()
    }

    pub fn attendance(&self) -> &Attendance {
        &self.attendance
    }

    /// The next seat to be taken out for being gone, and since when the others have missed it.
    pub fn longest_missed(&self) -> Option<(Seat, Millis)> {
        let is_open = || is_table_open(&self.rules.media_rights(), self.rules.narrator());
        self.attendance.longest_missed(self.rules.removed_when_gone(), is_open)
    }

    /// Whether every human has left or resigned, and bots play on.
    pub fn is_left_to_bots(&self) -> bool {
        let (playing, humans) = (self.seated() - self.resigned, self.roster.humans());
        !humans.is_empty() && (playing & humans).is_empty() && !playing.is_empty()
    }

    /// Whether the clock stands still for want of a human who is here.
    pub fn is_paused(&self) -> bool {
        let here = self.connected() - self.attendance.away();
        (here & self.roster.humans()).is_empty() && self.rules.phase().ends_at.is_none()
    }

    /// Every event with its audience. Only [`crate::log::visible_to`] and a feed may show it.
    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.rules.next_deadline()
    }

    pub fn media_rights(&self) -> Vec<ChannelRights> {
        let mut channels = self.rules.media_rights();
        for open in channels.iter_mut().filter(|open| self.is_anonymous(open)) {
            open.camera = Seats::NONE;
        }
        for open in channels.iter_mut().filter(|open| open.audience.spectators) {
            open.audience.seats = open.audience.seats | self.removed;
        }
        channels
    }

    /// Whether those who speak in this channel go unnamed.
    pub fn is_anonymous(&self, open: &ChannelRights) -> bool {
        let mut declared = self.rules.channels().iter();
        open.overhears.is_some() || declared.any(|it| it.id == open.channel && it.anonymous)
    }

    pub fn cursor_audience(&self, seat: Seat) -> Audience {
        self.rules.cursor_audience(seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    /// The input that ends the match, if its rules cannot go on.
    pub fn failure(&self) -> Option<Input> {
        self.rules.failure().map(|cause| Input::Fail { cause: cause.to_owned() })
    }

    /// What a game's command says to the other players, to be held to the rules of chat.
    pub fn spoken(&self, command: &Value) -> Option<String> {
        self.rules.spoken(command)
    }

    pub fn summary(&self) -> Summary {
        self.rules.summary()
    }

    /// The whole state, secrets and all, for tests and simulations.
    pub fn state<G: Any>(&self) -> Option<&G> {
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
