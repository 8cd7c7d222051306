//! A node's calls to the stores. Any may fail, and a write that fails may be stored all the same.

use madang_journal::{Change, Cursor, JournalError, Write};
use madang_protocol::{LogEntry, MatchResult};
use madang_room::{Completion, Fault, OpenedJournal, Report, Task, replay};
use rand::RngExt;

use crate::{
    records::room_id,
    world::{Planted, World},
};

type Outcome = Result<Completion, Fault>;

fn outage() -> Fault {
    Fault::Outage("no answer".into())
}

impl World {
    pub fn run_task(&mut self, node: usize, task: Task) {
        self.nodes[node].actor.as_mut().unwrap().is_waiting = true;
        if let Task::Store(write) = task {
            return self.write(node, write);
        }
        let there = self.latency();
        self.on_node(node, there, move |world| {
            let outcome = world.read(node, task);
            world.complete(node, outcome);
        });
    }

    fn complete(&mut self, node: usize, outcome: Outcome) {
        let back = self.latency();
        self.on_node(node, back, move |world| {
            let at = world.moment(node);
            let actor = world.nodes[node].actor.as_mut().unwrap();
            actor.is_waiting = false;
            actor.machine.complete(outcome, at);
            world.run_actor(node);
        });
    }

    fn read(&mut self, node: usize, task: Task) -> Outcome {
        let time = self.time_on(node);
        Ok(match task {
            Task::Draw(job) => Completion::Draw(job(&mut self.dice)),
            _ if self.call_fails(node) => return Err(outage()),
            Task::Peek => Completion::Peek(self.store.peek(&room_id())),
            Task::Open => {
                let lease = self.nodes[node].lease.current(time).ok_or_else(outage)?.clone();
                let found = self.store.open(&room_id(), self.dice.random(), &lease, self.now)?;
                let contents = self.store.contents(&room_id());
                let cursor = Cursor::new(room_id(), lease, found.position, &contents);
                self.nodes[node].actor.as_mut().unwrap().cursor = Some(cursor);
                let room = (!self.call_fails(node)).then(|| Some(self.records.room(time)));
                let records = contents.records()?;
                Completion::Open(Box::new(OpenedJournal {
                    state: replay(&self.games, &records).map_err(Fault::from),
                    records: records.len(),
                    alive_at: found.alive_at,
                    room: room.ok_or_else(outage),
                    progress: Ok(None),
                }))
            }
            Task::ReadRoom => Completion::ReadRoom(Some(Box::new(self.records.room(time)))),
            Task::KeepResult { result, log } => {
                // SQL loses nothing here, so it must have this very result.
                let is_kept = self.records.result_of(&result.start.match_id).is_some();
                self.check(is_kept, || "a running match was taken for one that is over".into());
                self.save(*result, log);
                Completion::KeepResult
            }
            Task::ReadLog(id) => {
                let log = self.records.result_of(&id).map(|(_, log)| log.clone());
                self.check(log.is_some(), || format!("{id} left the journal with its result lost"));
                Completion::ReadLog(log.unwrap_or_default())
            }
            Task::ReadOrder => Completion::ReadOrder(self.records.order(time).map(Box::new)),
            Task::Abandon(result) => {
                self.save(*result, Vec::new());
                Completion::Abandon
            }
            Task::ReadDeleted { .. } | Task::ReadLeavers(_) | Task::Store(_) => {
                unreachable!("nobody leaves this room")
            }
        })
    }

    /// Once it is sent, a write goes on whatever happens to its node.
    fn write(&mut self, node: usize, write: Write) {
        self.check(!matches!(write, Write::SetAside { .. }), || format!("{write:?}"));
        let cursor = self.nodes[node].actor.as_mut().unwrap().cursor.as_mut().unwrap();
        let change = cursor.write(write, || self.dice.random()).unwrap();
        let (there, life) = (self.latency(), self.nodes[node].life);
        if self.call_fails(node) {
            match self.dice.random_range(0..3) {
                0 => self.count("writes that failed"),
                1 if self.apply(change.clone()) => self.count("writes that failed but were stored"),
                _ => {
                    let late = self.dice.random_range(1..1_500);
                    self.after(late, |world| match world.apply(change) {
                        true => world.count("late writes that were stored"),
                        false => world.count("late writes that were fenced"),
                    });
                }
            }
            return self.complete(node, Err(outage()));
        }
        if self.planted == Some(Planted::AcknowledgeBeforeWriting) {
            self.on_node(node, 400, |world| _ = world.apply(change));
            return self.complete(node, Ok(Completion::Store));
        }
        self.after(there, move |world| {
            let outcome = world.apply(change).then_some(Completion::Store);
            if world.nodes[node].life == life {
                world.complete(node, outcome.ok_or(JournalError::Fenced.into()));
            }
        });
    }

    fn apply(&mut self, mut change: Change) -> bool {
        if self.planted == Some(Planted::NoFencing) {
            change.expected = self.store.heads().first().map_or(change.expected, |it| it.position);
        }
        self.store.apply(change, self.now)
    }

    fn save(&mut self, result: MatchResult, log: Vec<LogEntry>) {
        let saved = self.records.save(result, log);
        self.check(saved.is_ok(), || saved.clone().unwrap_err());
    }

    /// Tries until it hears that it worked, or the room leaves the node.
    pub fn report(
        &mut self,
        node: usize,
        report: Report,
        result: Option<(MatchResult, Vec<LogEntry>)>,
    ) {
        let (there, exits) = (self.latency(), self.nodes[node].exits);
        self.on_node(node, there, move |world| {
            let fails = world.call_fails(node);
            if !fails || world.dice.random() {
                match (&report, result.clone()) {
                    (_, Some((result, log))) => world.save(result, log),
                    (Report::Begun(id) | Report::Ended(id), None) => {
                        world.records.begun.insert(id.clone());
                    }
                }
            }
            let back = if fails { 500 } else { world.latency() };
            world.on_node(node, back, move |world| match &mut world.nodes[node] {
                it if it.exits != exits => {}
                _ if fails => world.report(node, report, result),
                it => {
                    it.actor.as_mut().unwrap().reports.push_back(report);
                    world.run_actor(node);
                }
            });
        });
    }
}
