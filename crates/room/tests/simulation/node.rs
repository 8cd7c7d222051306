//! A game node: its lease, and the loop that game-svc's actor runs around the state machine.

use std::collections::VecDeque;

use madang_engine::Dice;
use madang_journal::{Cursor, JournalError, LEASE_TERM, LeaseId, LeaseState, RENEWAL_PERIOD};
use madang_protocol::Millis;
use madang_room::{Effect, Exit, Message, Milestone, Moment, Report, RoomMachine};
use rand::{RngExt, SeedableRng};

use crate::{
    records::room_id,
    world::{Planted, World},
};

const SYNC_PERIOD: Millis = 750;

pub struct Node {
    /// How often it has been killed. What was meant for an earlier life never arrives.
    pub life: u32,
    pub lease: LeaseState,
    pub actor: Option<Actor>,
    pub frozen_until: Millis,
    pub cut_off_until: Millis,
    pub renewals_lost_until: Millis,
    /// How often the room has left this node, which ends its writes to SQL.
    pub exits: u32,
}

pub struct Actor {
    pub machine: RoomMachine,
    pub cursor: Option<Cursor>,
    pub is_waiting: bool,
    pub reports: VecDeque<Report>,
    inbox: VecDeque<Message>,
    timer_at: Option<Millis>,
}

impl Node {
    pub fn new(index: usize, life: u32) -> Self {
        let lease =
            LeaseState::new(format!("node{index}"), LEASE_TERM, format!("{index}.{life}").into());
        Self {
            life,
            lease,
            actor: None,
            frozen_until: 0,
            cut_off_until: 0,
            renewals_lost_until: 0,
            exits: 0,
        }
    }
}

impl World {
    /// Runs `action` in the node's present life, once it is not frozen.
    pub fn on_node(
        &mut self,
        node: usize,
        delay: Millis,
        action: impl FnOnce(&mut Self) + 'static,
    ) {
        let life = self.nodes[node].life;
        self.after(delay, move |world| match &world.nodes[node] {
            it if it.life != life => {}
            it if it.frozen_until > world.now => {
                world.on_node(node, it.frozen_until - world.now, action);
            }
            _ => action(world),
        });
    }

    pub fn start_node(&mut self, node: usize) {
        self.on_node(node, 0, move |world| world.renew(node));
        let offset = self.dice.random_range(0..SYNC_PERIOD);
        self.on_node(node, offset, move |world| world.sync(node));
    }

    pub fn kill(&mut self, node: usize, down_for: Millis) {
        self.count("kills");
        self.nodes[node] = Node::new(node, self.nodes[node].life + 1);
        self.nodes[node].frozen_until = self.now + down_for;
        self.clients.node_left(node);
        self.start_node(node);
    }

    /// As SIGTERM does.
    pub fn stop(&mut self, node: usize, down_for: Millis) {
        self.on_node(node, 0, move |world| {
            if let Some(last) = world.nodes[node].lease.resign(world.clocks[node] + world.now) {
                world.store.renew(&last, world.now);
            }
            world.send(node, Message::Stop);
            world.on_node(node, 500, move |world| world.kill(node, down_for));
        });
    }

    pub fn time_on(&self, node: usize) -> Millis {
        self.now + self.clocks[node]
    }

    /// A node follows a step of its clock only between two leases.
    pub fn set_clock(&mut self, node: usize, step: Millis) {
        self.on_node(node, 0, move |world| {
            world.count("steps of a clock");
            world.nodes[node].lease.interrupt();
            world.clocks[node] += step;
            world.send(node, Message::Wake);
        });
    }

    fn renew(&mut self, node: usize) {
        let Some(renewal) = self.nodes[node].lease.renewal(self.time_on(node)) else { return };
        let (there, back) = (self.latency(), self.latency());
        self.on_node(node, there, move |world| {
            let is_lost = world.now < world.nodes[node].renewals_lost_until;
            let outcome = if is_lost || world.call_fails(node) {
                world.count("failed renewals");
                Err(JournalError::Unavailable("no answer".into()))
            } else {
                Ok(world.store.renew(&renewal, world.now))
            };
            world.on_node(node, back, move |world| {
                let next_id = LeaseId::from(world.dice.random::<u64>().to_string());
                let is_held = outcome == Ok(true);
                world.nodes[node].lease.renewed(&renewal, outcome, || next_id);
                if !is_held || renewal.is_new {
                    world.send(node, Message::Wake);
                }
                let pause = if is_held { RENEWAL_PERIOD } else { 200 };
                world.on_node(node, pause, move |world| world.renew(node));
            });
        });
    }

    /// Takes on a match that has no owner, and sends its room a copy that may arrive late.
    fn sync(&mut self, node: usize) {
        if self.records.unfinished().is_some() && self.store.owner(&room_id(), self.now).is_none() {
            self.wake(node);
        }
        if self.nodes[node].actor.is_some() && !self.call_fails(node) {
            let (copy, delay) = (Box::new(self.records.room(self.time_on(node))), self.latency());
            self.on_node(node, delay, move |world| world.send(node, Message::Room(Some(copy))));
        }
        self.on_node(node, SYNC_PERIOD, move |world| world.sync(node));
    }

    pub fn wake(&mut self, node: usize) {
        if self.nodes[node].actor.is_none() {
            let (games, dice) = (self.games.clone(), Dice::from_rng(&mut self.dice));
            let machine = RoomMachine::new(games, dice, Box::new(|_, _| Ok(())), self.moment(node));
            let (cursor, is_waiting, reports, inbox, timer_at) = Default::default();
            let actor = Actor { machine, cursor, is_waiting, reports, inbox, timer_at };
            self.nodes[node].actor = Some(actor);
            self.run_actor(node);
        }
    }

    pub fn send(&mut self, node: usize, message: Message) {
        if let Some(actor) = &mut self.nodes[node].actor {
            actor.inbox.push_back(message);
            self.run_actor(node);
        }
    }

    pub fn moment(&self, node: usize) -> Moment {
        let Node { lease, actor, .. } = &self.nodes[node];
        let now = self.time_on(node);
        let has_lease = match actor.as_ref().and_then(|actor| actor.cursor.as_ref()) {
            Some(_) if self.planted == Some(Planted::NoLeaseCheck) => true,
            Some(cursor) => lease.is_current(cursor.lease(), now),
            None => lease.current(now).is_some(),
        };
        Moment { now, has_lease }
    }

    pub fn run_actor(&mut self, node: usize) {
        loop {
            let at = self.moment(node);
            let Some(actor) = self.nodes[node].actor.as_mut().filter(|it| !it.is_waiting) else {
                return;
            };
            let machine = &mut actor.machine;
            if let Some(effect) = machine.poll_effect() {
                self.carry_out(node, effect);
            } else if let Some(message) = actor.inbox.pop_front_if(|_| machine.is_ready()) {
                machine.handle(message, at);
            } else if machine.needs_commit() {
                machine.commit(at, |_, _| None);
            } else if let Some(report) = actor.reports.pop_front() {
                machine.handle(Message::Report(report), at);
            } else if machine.next_deadline().is_some_and(|due| due <= at.now) {
                machine.handle(Message::Wake, at);
            } else {
                let deadline = machine.next_deadline().filter(|due| actor.timer_at != Some(*due));
                if let Some(due) = deadline {
                    actor.timer_at = deadline;
                    self.on_node(node, due - at.now, move |world| world.run_actor(node));
                }
                return;
            }
        }
    }

    fn carry_out(&mut self, node: usize, effect: Effect) {
        match effect {
            Effect::Run(task) => self.run_task(node, task),
            Effect::MarkBegun(match_id) => self.report(node, Report::Begun(match_id), None),
            Effect::SaveResult { result, log } => {
                self.report(
                    node,
                    Report::Ended(result.start.match_id.clone()),
                    Some((*result, log)),
                );
            }
            Effect::Send { socket, frames } => self.receive_frames(socket, &frames),
            Effect::Close { socket, .. } => self.clients.socket_closed(socket),
            Effect::Respond { to, response } => self.receive_response(to, response),
            Effect::Count(Milestone::MatchResumed) => self.count("matches resumed"),
            Effect::Count(_) | Effect::EnforceMedia(_) => {}
            Effect::Unload => {
                self.nodes[node].actor.as_mut().unwrap().cursor = None;
            }
            Effect::Exit(exit) => {
                if matches!(exit, Exit::OwnedBy(_)) {
                    self.count("rooms found with another owner");
                }
                self.nodes[node].actor = None;
                self.nodes[node].exits += 1;
                self.clients.node_left(node);
            }
        }
    }
}
