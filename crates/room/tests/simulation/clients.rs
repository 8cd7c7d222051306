//! Players who follow the manual, and keep all that they were told for the audit.

use std::collections::{BTreeMap, BTreeSet};

use madang_journal::MemoryStore;
use madang_protocol::{Command, Millis, Rejection};
use madang_room::{Message, Request, RequestId, Response, SocketId};
use rand::RngExt;
use serde_json::{Value, json};

use crate::{
    game::Event,
    records::{PLAYERS, Records, player_id, room_id},
    world::{FAULTS_END, NODES, World},
};

/// A socket that has been this silent is given up.
const PATIENCE: Millis = 2_000;

/// A match's place in the evening, and its moves so far.
type Progress = (u32, u32);

#[derive(Default)]
pub struct Clients {
    players: [Player; PLAYERS],
    ids_taken: u32,
    /// Whether each command that has its final answer was accepted.
    answers: BTreeMap<u32, bool>,
    times_sent: BTreeMap<u32, u32>,
    requests: BTreeMap<u64, Asked>,
    /// Every move that anyone was shown, as its event.
    shown: BTreeSet<String>,
    furthest_shown: Progress,
}

#[derive(Default)]
struct Player {
    socket: Option<(usize, SocketId)>,
    heard_at: Millis,
    /// The numbers of the commands that are sent again until they have an answer.
    unanswered: BTreeSet<u32>,
}

enum Asked {
    Command(u32),
    /// With what had been shown to anyone when it was sent.
    Snapshot(Progress),
}

fn is_chat(number: u32) -> bool {
    number.is_multiple_of(4)
}

fn command(number: u32) -> Box<Command> {
    let id = format!("c{number}");
    let fields = match is_chat(number) {
        true => json!({"id": id, "type": "chat", "channel": "table", "text": id}),
        false => json!({"id": id, "type": "add", "number": number}),
    };
    Box::new(Command::parse(serde_json::from_value(fields).unwrap()).unwrap())
}

impl Clients {
    pub fn wait(&self) -> bool {
        self.players.iter().any(|player| !player.unanswered.is_empty())
    }

    pub fn node_left(&mut self, node: usize) {
        self.players.iter_mut().for_each(|it| _ = it.socket.take_if(|(at, _)| *at == node));
    }

    pub fn socket_closed(&mut self, socket: SocketId) {
        self.players.iter_mut().for_each(|it| _ = it.socket.take_if(|(_, id)| *id == socket));
    }

    fn next_id(&mut self) -> u32 {
        self.ids_taken += 1;
        self.ids_taken
    }

    pub fn audit(&self, store: &MemoryStore, records: &Records) -> Result<(), String> {
        let journal = store.records(&room_id()).concat();
        let entries = records.results.iter().flat_map(|(_, log)| log);
        let events: Vec<_> = entries.map(|entry| entry.event.json()).collect();
        for (&number, &is_accepted) in &self.answers {
            let marks = [format!(r#""number":{number},"#), format!(r#""text":"c{number}""#)];
            let times =
                events.iter().filter(|it| marks.iter().any(|mark| it.contains(mark))).count();
            // A line between matches is in no match's log, but the journal keeps its id.
            let is_stored = journal.contains(&format!(r#""c{number}""#));
            match (is_accepted, is_stored, times) {
                (true, true, 1) | (false, false, 0) => {}
                (true, true, 0) if is_chat(number) => {}
                // Another copy was still on its way, and came when a match had begun.
                (false, true, 1) if self.times_sent[&number] > 1 => {}
                (false, ..) => return Err(format!("c{number} was refused, and yet applied")),
                (true, _, 2..) => return Err(format!("c{number} was applied {times} times")),
                (true, ..) => return Err(format!("c{number} was acknowledged, and lost")),
            }
        }
        match self.shown.iter().find(|event| !events.contains(&event.as_str())) {
            Some(event) => Err(format!("{event} was shown, and lost")),
            None => Ok(()),
        }
    }
}

impl World {
    pub fn play(&mut self, player: usize) {
        let now = self.now;
        if now < FAULTS_END {
            let number = self.clients.next_id();
            self.clients.players[player].unanswered.insert(number);
        }
        // A node that has lost the room may lose its players too, and then has nothing to write.
        let owner = self.owner();
        if owner.is_some() && self.dice.random_bool(0.5) {
            self.clients.players[player].socket.take_if(|(node, _)| Some(*node) != owner);
        }
        let (node, socket) = match self.clients.players[player].socket {
            Some(open) if now - self.clients.players[player].heard_at < PATIENCE => open,
            _ => self.connect(player),
        };
        for number in self.clients.players[player].unanswered.clone().into_iter().take(3) {
            *self.clients.times_sent.entry(number).or_default() += 1;
            if self.dice.random_bool(0.8) {
                self.deliver(node, Message::Command { socket, command: command(number) });
            } else {
                let node = self.choose_node();
                self.request(node, player, Asked::Command(number));
            }
        }
        if self.dice.random_bool(0.3) {
            let node = self.choose_node();
            self.request(node, player, Asked::Snapshot(self.clients.furthest_shown));
        }
        let pause = self.dice.random_range(50..1_400);
        self.after(pause, move |world| world.play(player));
    }

    fn owner(&self) -> Option<usize> {
        self.store.owner(&room_id(), self.now)?.strip_prefix("node")?.parse().ok()
    }

    /// Mostly the owner, as nginx and forwarding would have it, but a request may reach any node.
    fn choose_node(&mut self) -> usize {
        let (owner, any) = (self.owner(), self.dice.random_range(0..NODES));
        owner.filter(|_| self.dice.random_bool(0.7)).unwrap_or(any)
    }

    fn connect(&mut self, player: usize) -> (usize, SocketId) {
        let (node, socket) = (self.choose_node(), SocketId(self.clients.next_id().into()));
        if let Some((node, old)) = self.clients.players[player].socket.replace((node, socket)) {
            self.deliver(node, Message::Disconnect(old));
        }
        self.clients.players[player].heard_at = self.now;
        self.deliver(
            node,
            Message::Connect { socket, player_id: player_id(player), at_table: true },
        );
        (node, socket)
    }

    fn request(&mut self, node: usize, player: usize, asked: Asked) {
        let id = RequestId(self.clients.next_id().into());
        let request = match asked {
            Asked::Command(number) => Request::Command(command(number)),
            Asked::Snapshot(_) => Request::Snapshot,
        };
        self.clients.requests.insert(id.0, asked);
        self.deliver(node, Message::Request { id, player_id: player_id(player), request });
    }

    fn deliver(&mut self, node: usize, message: Message) {
        self.on_node(node, 1, move |world| {
            world.wake(node);
            world.send(node, message);
        });
    }

    pub fn receive_frames(&mut self, socket: SocketId, frames: &[String]) {
        for player in &mut self.clients.players {
            if player.socket.is_some_and(|(_, id)| id == socket) {
                player.heard_at = self.now;
            }
        }
        for frame in frames {
            if let Some(event) = frame.strip_prefix(r#"{"type":"event","event":"#) {
                self.note_shown(&event[..event.len() - 1]);
            } else if frame.starts_with(r#"{"type":"ack""#)
                || frame.starts_with(r#"{"type":"error""#)
            {
                let frame: Value = serde_json::from_str(frame).unwrap();
                let number = frame["id"].as_str().unwrap()[1..].parse().unwrap();
                self.note_answer(number, frame["code"].as_str());
            }
        }
    }

    pub fn receive_response(&mut self, to: RequestId, response: Result<Response, Rejection>) {
        let asked = self.clients.requests.remove(&to.0).expect("one answer to each request");
        match (asked, response) {
            (Asked::Command(number), response) => {
                self.note_answer(number, response.err().map(|refusal| refusal.code));
            }
            (Asked::Snapshot(least), Ok(Response::Snapshot(snapshot))) => {
                let progress = snapshot.view.map(|view| view.0["progress"].clone());
                let progress = progress.map_or((0, 0), |it| serde_json::from_value(it).unwrap());
                self.check(progress >= least, || {
                    format!("a stale snapshot: {progress:?} after {least:?}")
                });
                snapshot.log.iter().for_each(|event| self.note_shown(event.json()));
            }
            (Asked::Snapshot(_), _) => {}
        }
    }

    fn note_shown(&mut self, event: &str) {
        if !self.clients.shown.contains(event)
            && let Ok(Event::Added { progress, .. }) = serde_json::from_str(event)
        {
            self.clients.furthest_shown = self.clients.furthest_shown.max(progress);
            self.clients.shown.insert(event.to_owned());
            // A second node that still takes the room for its own is the one to give an old answer.
            let holders = Vec::from_iter((0..NODES).filter(|it| self.nodes[*it].actor.is_some()));
            for &node in holders.iter().filter(|_| holders.len() > 1) {
                self.request(node, 0, Asked::Snapshot(self.clients.furthest_shown));
            }
        }
    }

    fn note_answer(&mut self, number: u32, refusal: Option<&str>) {
        match refusal {
            Some("unavailable") => return,
            Some(code) => self.check(code == "no_match", || format!("c{number} got {code}")),
            None => {}
        }
        self.clients.players.iter_mut().for_each(|it| _ = it.unanswered.remove(&number));
        let is_accepted = self.clients.answers.entry(number).or_default();
        if refusal.is_none() && !std::mem::replace(is_accepted, true) {
            self.count("acknowledged commands");
        }
    }
}
