//! A script's running match: what the host keeps of it between calls.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use madang_engine::{
    ChannelCard, ChannelRights, DrawJob, Input, Phase, Roster, Summary,
    untyped::{AnySentView, Rules},
};
use madang_protocol::{
    Audience, Channel, LogEntry, Millis, Outcome, PlayerId, Rejection, Seat, Seats, Viewer, json,
};
use serde::Serialize;
use serde_json::{Value, value::RawValue};
use sha2::{Digest, Sha256};

use crate::{
    fault::Fault,
    game::Bundle,
    limits::{
        CALL_TIME, COMMANDS_PER_PLAYER, EVENT_BYTES_PER_MATCH, LONG_CALL_TIME, OVERRUNS,
        STEPS_PER_MATCH,
    },
    outcome,
    quickjs::{Call, Chance, first_bits},
    step::{Step, ids_of, open_table},
    view::{self, SentView},
};

/// A player can make a script throw as often as they can send a command.
const LOGGED_FAULTS: u32 = 10;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Cause<'a> {
    Begin,
    Command { player: PlayerId, command: &'a Value },
    Deadline,
    Leave { player: PlayerId },
}

/// What both of a script's functions are told.
#[derive(Serialize)]
pub struct Public<'a> {
    phase: Option<&'a str>,
    settings: &'a Value,
    players: Vec<PlayerId>,
    left: Vec<PlayerId>,
    now: Millis,
}

#[derive(Serialize)]
struct Argument<'a> {
    input: &'a Cause<'a>,
    state: &'a RawValue,
    #[serde(flatten)]
    public: Public<'a>,
}

#[derive(Debug)]
pub struct ScriptMatch {
    pub bundle: Arc<Bundle>,
    pub roster: Roster,
    pub left: Seats,
    pub phase: Phase<String>,
    pub outcome: Option<Outcome>,
    settings: Value,
    seed: [u8; 32],
    /// When the script's `now` was 0. An outage moves it on.
    origin: Millis,
    state: Box<RawValue>,
    views: Vec<Arc<Value>>,
    channels: Vec<ChannelRights>,
    steps: u32,
    event_bytes: usize,
    /// These three are not journaled: a replay meets no fault.
    faults: u32,
    overruns: u32,
    failure: Option<String>,
}

impl ScriptMatch {
    pub fn new(
        bundle: Arc<Bundle>,
        settings: &Value,
        seed: [u8; 32],
        roster: Roster,
        now: Millis,
    ) -> Self {
        Self {
            bundle,
            channels: open_table(roster.seats()),
            roster,
            left: Seats::NONE,
            phase: Phase { number: 0, kind: "starting".to_owned(), ends_at: None },
            outcome: None,
            settings: settings.clone(),
            seed,
            origin: now,
            state: RawValue::NULL.to_owned(),
            views: Vec::new(),
            steps: 0,
            event_bytes: 0,
            faults: 0,
            overruns: 0,
            failure: None,
        }
    }

    pub fn begin(&mut self, log: &mut Vec<LogEntry>) -> Result<(), Fault> {
        self.step(&Cause::Begin, Seats::NONE, self.origin, LONG_CALL_TIME, log).map(drop)
    }

    /// The script's own view for `viewer`.
    pub fn data(&self, viewer: Viewer) -> Arc<Value> {
        let index = viewer.seat().map_or(self.roster.players().len(), Seat::index);
        self.views.get(index).cloned().unwrap_or_default()
    }

    pub fn chat_channels(&self, viewer: Viewer) -> Vec<Channel> {
        let may_chat = |open: &&ChannelRights| viewer.seat().is_some_and(|it| open.may_chat(it));
        self.channels.iter().filter(may_chat).map(|open| open.channel).collect()
    }

    pub fn public(&self, left: Seats, now: Millis) -> Public<'_> {
        Public {
            phase: (self.steps > 0).then_some(self.phase.kind.as_str()),
            settings: &self.settings,
            players: ids_of(&self.roster, self.roster.seats()),
            left: ids_of(&self.roster, left),
            now: (now - self.origin).max(0),
        }
    }

    pub fn note_fault(&mut self, fault: &Fault, is_fatal: bool) {
        self.faults = self.faults.saturating_add(1);
        self.overruns += u32::from(fault.is_overrun);
        if is_fatal || self.overruns >= OVERRUNS {
            self.failure = Some(fault.to_string());
        }
        if self.faults <= LOGGED_FAULTS || self.failure.is_some() {
            tracing::warn!(bundle = ?self.bundle, detail = ?fault.detail, "{fault}");
        }
    }

    /// Changes nothing unless all is well. The inner error is the script's refusal of a command.
    fn step(
        &mut self,
        input: &Cause,
        left: Seats,
        now: Millis,
        time: Duration,
        log: &mut Vec<LogEntry>,
    ) -> Result<Result<(), Rejection>, Fault> {
        if self.steps >= STEPS_PER_MATCH {
            return Err(Fault::new(format!("did not end the match in {STEPS_PER_MATCH} steps")));
        }
        let argument = Argument { input, state: &self.state, public: self.public(left, now) };
        let (argument, chance) = (json::to_string(argument), Chance::new(self.seed, self.steps));
        let answer = self.bundle.threads.call(Call { function: "step", argument, chance, time })?;
        let step = match Step::read(&answer, &self.bundle, &self.roster, left)? {
            Ok(step) => step,
            Err(refusal) if matches!(input, Cause::Command { .. }) => return Ok(Err(refusal)),
            Err(refusal) => {
                return Err(Fault::new("refused what is no command").with_detail(refusal));
            }
        };
        let must_move_on = matches!(input, Cause::Begin | Cause::Deadline);
        if must_move_on && step.phase.is_none() && step.outcome.is_none() {
            return Err(Fault::new("neither began a phase nor ended the match, when one was due"));
        }
        let told: usize = step.events.iter().map(|(_, event)| event.json().len()).sum();
        if self.event_bytes + told > EVENT_BYTES_PER_MATCH {
            return Err(Fault::too_large("events", EVENT_BYTES_PER_MATCH));
        }

        let entry = |(audience, event)| LogEntry { at: now, audience, chat: None, event };
        log.extend(step.events.into_iter().map(entry));
        (self.state, self.views, self.channels) = (step.state, step.views, step.channels);
        (self.left, self.steps, self.event_bytes) = (left, self.steps + 1, self.event_bytes + told);
        match (step.outcome, step.phase) {
            (Some(outcome), _) => self.end(outcome),
            (None, Some((kind, length))) => self.enter(kind, length.map(|it| now + it)),
            (None, None) => {}
        }
        Ok(Ok(()))
    }

    fn enter(&mut self, kind: String, ends_at: Option<Millis>) {
        self.phase = Phase { number: self.phase.number + 1, kind, ends_at };
    }

    fn end(&mut self, mut outcome: Outcome) {
        // So that a replay finds the screen that it was played with.
        outcome.result["bundle"] = self.bundle.card.bundle.as_str().into();
        self.enter("ended".to_owned(), None);
        self.channels = open_table(self.roster.seats() - self.left);
        (self.outcome, self.failure) = (Some(outcome), None);
    }

    fn abandon(&mut self, fault: Option<String>) {
        self.end(outcome::abandoned(&self.roster, self.left, fault));
    }

    fn take(
        &mut self,
        input: &Input,
        now: Millis,
        time: Duration,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        let (cause, left) = match input {
            Input::Command { seat, command } => {
                (Cause::Command { player: self.roster.id(*seat), command }, self.left)
            }
            Input::Deadline => (Cause::Deadline, self.left),
            Input::Leave { seat } => {
                (Cause::Leave { player: self.roster.id(*seat) }, self.left | *seat)
            }
            host => {
                self.take_without_script(host);
                return Ok(());
            }
        };
        if let Some(failure) = &self.failure {
            return Err(Rejection::conflict("script_failed", failure.clone()));
        }
        self.step(&cause, left, now, time, log).unwrap_or_else(|fault| {
            let is_command = matches!(cause, Cause::Command { .. });
            self.note_fault(&fault, !is_command || self.steps >= STEPS_PER_MATCH);
            Err(fault.into())
        })
    }

    fn take_without_script(&mut self, input: &Input) {
        match input {
            Input::Resume { lost } => {
                self.origin += lost;
                self.phase.ends_at = self.phase.ends_at.map(|it| it + lost);
            }
            Input::Abandon => self.abandon(None),
            Input::Fail { cause } => self.abandon(Some(cause.clone())),
            _ => {}
        }
    }
}

impl Rules for ScriptMatch {
    fn game_id(&self) -> &'static str {
        self.bundle.id
    }

    fn allowance_for(&self, _command: &Value) -> u32 {
        COMMANDS_PER_PLAYER
    }

    fn resign_command(&self) -> Option<&'static str> {
        None
    }

    fn removed_when_gone(&self) -> Seats {
        self.roster.seats() - self.left
    }

    fn channels(&self) -> &'static [ChannelCard] {
        self.bundle.channels
    }

    fn fingerprint(&self) -> Vec<i64> {
        vec![first_bits(&Sha256::digest(self.state.get())) as i64]
    }

    fn summary(&self) -> Summary {
        Summary::default()
    }

    fn sides(&self) -> BTreeMap<String, bool> {
        self.outcome.as_ref().map(outcome::positions).unwrap_or_default()
    }

    fn read(&self, _seat: Seat, command: &Value) -> Result<(Value, Option<DrawJob>), Rejection> {
        Ok((self.bundle.manifest.command(&self.roster, command)?.0, None))
    }

    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        self.take(input, now, CALL_TIME, log)
    }

    fn replay(
        &mut self,
        input: &Input,
        now: Millis,
        log: &mut Vec<LogEntry>,
    ) -> Result<(), Rejection> {
        self.take(input, now, LONG_CALL_TIME, log)
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn spoken(&self, command: &Value) -> Option<String> {
        let (_, spoken) = self.bundle.manifest.command(&self.roster, command).ok()?;
        (!spoken.is_empty()).then(|| spoken.join("\n"))
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.phase.ends_at
    }

    fn phase(&self) -> Phase<Value> {
        let Phase { number, ref kind, ends_at } = self.phase;
        Phase { number, kind: kind.as_str().into(), ends_at }
    }

    fn view(&self, viewer: Viewer, _now: Millis) -> Value {
        view::whole(self, viewer)
    }

    fn sent_view(&self, viewer: Viewer, now: Millis) -> Box<dyn AnySentView> {
        Box::new(SentView::of(self, viewer, now))
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        self.channels.clone()
    }

    fn cursor_audience(&self, _seat: Seat) -> Audience {
        Audience::NOBODY
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }
}
