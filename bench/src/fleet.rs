//! Rooms of eight sockets on either server, and what arrives at each socket.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use actix_http::ws::OpCode;
use anyhow::{Result, anyhow, bail, ensure};
use parking_lot::Mutex;
use serde_json::json;
use tokio::{task::JoinSet, time::sleep};

use crate::{
    api::{PATIENCE, text},
    report::gather,
    server::{Kind, Server},
    socket::{Sender, Socket},
};

pub const SEATS: usize = 8;
/// The length of a player's id, and of a command's.
const ID_BYTES: usize = 16;
const COLYSEUS_JOIN: u8 = 10;
const COLYSEUS_MESSAGE: u8 = 13;
const COLYSEUS_PATCH: u8 = 15;

pub type Id = [u8; ID_BYTES];

/// When each vote reached one socket, and whom it named.
pub type Arrivals = Vec<(Instant, Id)>;

pub struct Member {
    pub id: Id,
    pub sender: Sender,
    pub arrivals: Arc<Mutex<Arrivals>>,
}

pub struct Fleet {
    pub rooms: Arc<Vec<Vec<Member>>>,
    pub kind: Kind,
    /// Commands so far, which decides who sends the next.
    pub sent: usize,
    tally: Arc<Tally>,
    listeners: JoinSet<Result<()>>,
}

#[derive(Default)]
struct Tally {
    ready: AtomicUsize,
    arrived: AtomicUsize,
    acknowledged: AtomicUsize,
}

impl Fleet {
    /// Rooms that keep a match are each in its vote, in which everyone has voted once.
    pub async fn gather(server: &Server, rooms: usize) -> Result<Self> {
        let (tally, kind) = (Arc::<Tally>::default(), server.kind);
        let listeners = Mutex::new(JoinSet::new());
        // Listening starts at once, since a server drops a socket that leaves pings unanswered.
        let seat = |id, socket: Socket| {
            let member = Member { id, sender: socket.sender.clone(), arrivals: Arc::default() };
            let (arrivals, tally) = (member.arrivals.clone(), tally.clone());
            listeners.lock().spawn(listen(socket, kind, arrivals, tally));
            member
        };
        let rooms = gather(server.kind.name(), rooms, async |_| match kind.is_colyseus() {
            true => colyseus_room(server, &seat).await,
            false => madang_room(server, &seat).await,
        });
        let rooms = Arc::new(rooms.await?);
        let (sockets, listeners) = (rooms.len() * SEATS, listeners.into_inner());
        let mut fleet = Self { rooms, kind, sent: 0, tally, listeners };
        fleet.wait("sockets were ready", sockets, |tally| &tally.ready).await?;

        // A first vote is an `add`. From then on each is the `replace` that `listen` knows.
        for _ in 0..SEATS {
            for _ in 0..fleet.rooms.len() {
                Vote::number(fleet.sent, fleet.rooms.len()).send(&fleet.rooms, kind)?;
                fleet.sent += 1;
            }
            fleet.settle().await?;
        }
        fleet.rooms.iter().flatten().for_each(|member| member.arrivals.lock().clear());
        Ok(fleet)
    }

    /// Waits until every command has been acknowledged, and has reached every member.
    pub async fn settle(&mut self) -> Result<()> {
        self.wait("messages arrived", self.sent * SEATS, |tally| &tally.arrived).await?;
        let acks = if self.kind.is_bare() { 0 } else { self.sent };
        self.wait("commands were acknowledged", acks, |tally| &tally.acknowledged).await
    }

    async fn wait(&mut self, what: &str, due: usize, of: fn(&Tally) -> &AtomicUsize) -> Result<()> {
        let started = Instant::now();
        loop {
            if let Some(ended) = self.listeners.try_join_next() {
                ended??;
            }
            let count = of(&self.tally).load(Relaxed);
            if count == due {
                return Ok(());
            }
            ensure!(count < due && started.elapsed() < PATIENCE, "{count} of {due} {what}");
            sleep(Duration::from_millis(5)).await;
        }
    }
}

/// Rooms take turns, and so do a room's members. Each names someone other than the last time.
pub struct Vote {
    number: usize,
    pub room: usize,
    voter: usize,
    pub target: usize,
}

impl Vote {
    pub fn number(number: usize, rooms: usize) -> Self {
        let (room, turn) = (number % rooms, number / rooms);
        let voter = turn % SEATS;
        Self { number, room, voter, target: (voter + 1 + turn / SEATS % (SEATS - 1)) % SEATS }
    }

    pub fn send(&self, rooms: &[Vec<Member>], kind: Kind) -> Result<()> {
        let (id, room) = (format!("{:0ID_BYTES$}", self.number), &rooms[self.room]);
        let (id, target, sender) = (id.as_bytes(), &room[self.target].id, &room[self.voter].sender);
        if kind.is_colyseus() {
            // MessagePack: "select", and then {id, target}.
            let head = b"\xa6select\x82\xa2id\xb0";
            let parts: [&[u8]; _] = [&[COLYSEUS_MESSAGE], head, id, b"\xa6target\xb0", target];
            sender.send(OpCode::Binary, &parts.concat())
        } else {
            let parts: [&[u8]; _] =
                [br#"{"type":"select","id":""#, id, br#"","target":""#, target, br#""}"#];
            sender.send(OpCode::Text, &parts.concat())
        }
    }
}

async fn madang_room(server: &Server, seat: &impl Fn(Id, Socket) -> Member) -> Result<Vec<Member>> {
    let settings = json!({
        "preset": "octopus",
        "seconds": {"reveal": 1, "night": 1, "dawn": 1, "vote": 600},
        "rules": {"discussion": false},
    });
    let (room, players) = server.api.room(SEATS, &settings).await?;
    let mut members = Vec::new();
    for player in &players {
        let (socket, _) = Socket::enter(server.game.address, &room, player).await?;
        members.push(seat(player.id.as_bytes().try_into()?, socket));
    }
    server.api.in_room(&room, "start", &players[0], json!({})).await?;
    Ok(members)
}

async fn colyseus_room(
    server: &Server,
    seat: &impl Fn(Id, Socket) -> Member,
) -> Result<Vec<Member>> {
    let (mut members, mut route) = (Vec::new(), "/matchmake/create/table".to_owned());
    for _ in 0..SEATS {
        let id = format!("{:016x}", rand::random::<u64>());
        let place = server.api.post(&route, None, json!({"id": id})).await?;
        let [process, room, session] = ["processId", "roomId", "sessionId"].map(|it| &place[it]);
        let path = format!("/{}/{}?sessionId={}", text(process)?, text(room)?, text(session)?);
        let socket = Socket::open(server.game.address, &path).await?;
        members.push(seat(id.as_bytes().try_into()?, socket));
        route = format!("/matchmake/joinById/{}", text(room)?);
    }
    Ok(members)
}

/// It looks for fixed bytes: parsing each frame would take CPU from the server.
async fn listen(
    mut socket: Socket,
    kind: Kind,
    arrivals: Arc<Mutex<Arrivals>>,
    tally: Arc<Tally>,
) -> Result<()> {
    if kind.is_colyseus() {
        ensure!(socket.receive().await?.starts_with(&[COLYSEUS_JOIN]), "Colyseus refused a seat");
        socket.sender.send(OpCode::Binary, &[COLYSEUS_JOIN])?;
        while !kind.is_bare() && !socket.receive().await?.ends_with(b"started") {}
    } else {
        while after(&socket.receive().await?, br#""kind":"vote","ends_at""#).is_none() {}
    }
    tally.ready.fetch_add(1, Relaxed);
    loop {
        let frame = socket.receive().await?;
        let target = if frame.starts_with(b"\x0d\xa6select") || frame.starts_with(&[COLYSEUS_PATCH])
        {
            frame.last_chunk()
        } else if frame.starts_with(br#"{"type":"patch""#) {
            let changed = after(&frame, br#"/target","value":""#);
            changed.or_else(|| after(&frame, br#""target":""#)).and_then(<[u8]>::first_chunk)
        } else if frame.starts_with(br#"{"type":"ack""#) || frame.starts_with(b"\x0d\xa3ack") {
            tally.acknowledged.fetch_add(1, Relaxed);
            continue;
        } else {
            bail!("an unexpected frame: {frame:?}");
        };
        let target = *target.ok_or_else(|| anyhow!("a frame without a vote: {frame:?}"))?;
        arrivals.lock().push((Instant::now(), target));
        tally.arrived.fetch_add(1, Relaxed);
    }
}

fn after<'a>(frame: &'a [u8], mark: &[u8]) -> Option<&'a [u8]> {
    let at = frame.windows(mark.len()).position(|it| it[0] == mark[0] && it == mark)?;
    Some(&frame[at + mark.len()..])
}
