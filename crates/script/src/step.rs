//! The answer of `rules.step`, read and held to the contract.

use std::sync::Arc;

use madang_engine::{ChannelRights, Roster};
use madang_protocol::{Audience, Channel, Event, Millis, Outcome, PlayerId, Rejection, Seats};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::{
    fault::Fault,
    game::Bundle,
    limits::{JSON_DEPTH, PHASE_SECONDS, STATE_BYTES, VIEW_BYTES},
    manifest::is_name,
    outcome::Ending,
};

const DETAIL_CHARS: usize = 200;

#[derive(Deserialize)]
struct Answer<'a> {
    refuse: Option<String>,
    detail: Option<String>,
    #[serde(borrow)]
    state: Option<&'a RawValue>,
    #[serde(borrow)]
    views: Option<Vec<&'a RawValue>>,
    phase: Option<NewPhase>,
    events: Option<Vec<Told>>,
    channels: Option<Vec<OpenChannel>>,
    outcome: Option<Ending>,
}

#[derive(Deserialize)]
struct NewPhase {
    kind: String,
    seconds: Option<f64>,
}

#[derive(Deserialize)]
struct Told {
    event: Value,
    to: Option<Vec<PlayerId>>,
}

#[derive(Deserialize)]
struct OpenChannel {
    id: Channel,
    camera: Vec<PlayerId>,
    voice: Vec<PlayerId>,
    to: Option<Vec<PlayerId>>,
}

pub struct Step {
    pub state: Box<RawValue>,
    /// By seat, and then the spectators'.
    pub views: Vec<Arc<Value>>,
    /// Its kind and its length.
    pub phase: Option<(String, Option<Millis>)>,
    pub events: Vec<(Audience, Event)>,
    pub channels: Vec<ChannelRights>,
    pub outcome: Option<Outcome>,
}

impl Step {
    /// The inner error is the script's own refusal.
    pub fn read(
        json: &str,
        bundle: &Bundle,
        roster: &Roster,
        left: Seats,
    ) -> Result<Result<Self, Rejection>, Fault> {
        let answer: Answer = serde_json::from_str(json)?;
        if let Some(code) = answer.refuse {
            let known = bundle.refusals.iter().copied().find(|it| *it == code);
            let detail = answer.detail.unwrap_or(code);
            let detail = String::from_iter(detail.chars().take(DETAIL_CHARS));
            return Ok(Err(Rejection::conflict(known.unwrap_or("refused"), detail)));
        }
        let state = answer.state.unwrap_or(RawValue::NULL);
        if state.get().len() > STATE_BYTES {
            return Err(Fault::too_large("a state", STATE_BYTES));
        }
        let seated = roster.seats() - left;
        let events = answer.events.into_iter().flatten().map(|told| event(told, roster));
        Ok(Ok(Self {
            state: state.to_owned(),
            views: views(&answer.views.unwrap_or_default(), roster)?,
            phase: answer.phase.map(phase).transpose()?,
            events: events.collect::<Result<_, _>>()?,
            channels: match answer.channels {
                Some(open) => channels(open, bundle, roster, seated)?,
                None => open_table(seated),
            },
            outcome: answer.outcome.map(|ending| ending.checked(roster, left)).transpose()?,
        }))
    }
}

pub fn seats_of(roster: &Roster, players: &[PlayerId]) -> Result<Seats, Fault> {
    let seats: Option<Seats> = players.iter().map(|id| roster.seat_of(id)).collect();
    seats.ok_or_else(|| Fault::new("named somebody who is no player of the match"))
}

pub fn ids_of(roster: &Roster, seats: Seats) -> Vec<PlayerId> {
    seats.iter().map(|seat| roster.id(seat)).collect()
}

pub fn open_table(seated: Seats) -> Vec<ChannelRights> {
    vec![ChannelRights::open(Channel::Table, seated, Audience { seats: seated, spectators: true })]
}

/// Views that are alike share their memory.
fn views(given: &[&RawValue], roster: &Roster) -> Result<Vec<Arc<Value>>, Fault> {
    if given.len() != roster.players().len() + 1 {
        return Err(Fault::new("did not give a view for each player, and one for spectators"));
    }
    let mut views: Vec<Arc<Value>> = Vec::with_capacity(given.len());
    for json in given.iter().map(|view| view.get()) {
        if json.len() > VIEW_BYTES {
            return Err(Fault::too_large("a view", VIEW_BYTES));
        }
        let twin = given.iter().zip(&views).find(|(earlier, _)| earlier.get() == json);
        let view = match twin {
            Some((_, view)) => view.clone(),
            None => Arc::new(shallow(serde_json::from_str(json)?)?),
        };
        views.push(view);
    }
    Ok(views)
}

fn shallow(value: Value) -> Result<Value, Fault> {
    fn depth(value: &Value) -> usize {
        match value {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    if depth(&value) > JSON_DEPTH {
        return Err(Fault::new(format!("nested a view or an event more than {JSON_DEPTH} deep")));
    }
    Ok(value)
}

fn phase(NewPhase { kind, seconds }: NewPhase) -> Result<(String, Option<Millis>), Fault> {
    if !is_name(&kind) || kind == "ended" {
        return Err(Fault::new("gave a phase a kind that it cannot have").with_detail(kind));
    }
    if seconds.is_some_and(|it| !PHASE_SECONDS.contains(&it)) {
        return Err(Fault::new("began a phase that is under 0.1 s long, or over a day"));
    }
    Ok((kind, seconds.map(|it| (it * 1000.0).round() as Millis)))
}

fn event(Told { event, to }: Told, roster: &Roster) -> Result<(Audience, Event), Fault> {
    // A `chat` event would put words into a player's mouth.
    if !event["type"].as_str().is_some_and(|kind| is_name(kind) && kind != "chat") {
        return Err(Fault::new("gave an event no `type`, or one that it cannot have"));
    }
    let only = to.map(|to| seats_of(roster, &to)).transpose()?;
    Ok((only.map_or(Audience::EVERYONE, Audience::only), Event::new(&shallow(event)?)))
}

fn channels(
    given: Vec<OpenChannel>,
    bundle: &Bundle,
    roster: &Roster,
    seated: Seats,
) -> Result<Vec<ChannelRights>, Fault> {
    let present = |players: &[PlayerId]| seats_of(roster, players).map(|seats| seats & seated);
    let mut open: Vec<ChannelRights> = Vec::with_capacity(given.len());
    for OpenChannel { id, camera, voice, to } in given {
        let is_declared = id == Channel::Table || bundle.channels.iter().any(|it| it.id == id);
        if !is_declared || open.iter().any(|it| it.channel == id) {
            let fault = Fault::new("opened a channel twice, or one that its manifest lacks");
            return Err(fault.with_detail(id));
        }
        let audience = match to {
            Some(to) => Audience::only(present(&to)?),
            None if bundle.channels.iter().any(|it| it.id == id && it.secret) => {
                return Err(Fault::new("opened a secret channel with no `to`").with_detail(id));
            }
            None => Audience { seats: seated, spectators: true },
        };
        let (camera, voice) = (present(&camera)?, present(&voice)?);
        open.push(ChannelRights { channel: id, camera, voice, audience, overhears: None });
    }
    Ok(open)
}
