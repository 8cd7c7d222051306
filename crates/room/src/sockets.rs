//! A room's sockets, and the frames that are held back for them until the round is stored.

use std::mem;

use madang_engine::{Feed, Match};
use madang_protocol::{
    CloseCode, CommandId, Millis, PlayerId, Rejection, Room, ServerFrame, json,
    limits::SOCKETS_PER_PLAYER,
};

use crate::{
    effect::{Effect, Effects},
    fault::recovering,
    known_room::KnownRoom,
    message::SocketId,
    state::RoomState,
};

/// In the order in which they connected. They stay open through a recovery.
#[derive(Default)]
pub struct Sockets(Vec<Socket>);

struct Socket {
    id: SocketId,
    player_id: PlayerId,
    /// False while its page shows something else, or it has gone silent.
    at_table: bool,
    feed: Option<Feed>,
    held: Vec<String>,
    /// The commands that it has sent in this round.
    commands: Vec<CommandId>,
}

impl Socket {
    fn resync(&mut self, state: &RoomState, room: &Room, now: Millis) {
        let snapshot = state.snapshot(room, &self.player_id, now);
        self.held.push(json::to_string(ServerFrame::Snapshot(Box::new(snapshot))));
        let feed = |game: &Match| Feed::open(game, game.roster().viewer(&self.player_id), now);
        self.feed = state.game().map(feed);
    }
}

impl Sockets {
    /// The oldest socket gives way, since it is the likeliest to be dead.
    pub fn connect(
        &mut self,
        id: SocketId,
        player_id: PlayerId,
        at_table: bool,
        effects: &mut Effects,
    ) {
        let theirs: Vec<_> = self.0.iter().filter(|it| it.player_id == player_id).collect();
        if theirs.len() >= SOCKETS_PER_PLAYER {
            let oldest = theirs[0].id;
            self.close_where(CloseCode::TooManySockets, |it| it.id == oldest, effects);
        }
        let (feed, held, commands) = Default::default();
        self.0.push(Socket { id, player_id, at_table, feed, held, commands });
    }

    pub fn disconnect(&mut self, id: SocketId) {
        self.0.retain(|socket| socket.id != id);
    }

    pub fn close_non_members(&mut self, room: &KnownRoom, effects: &mut Effects) {
        self.close_where(CloseCode::NotAMember, |it| !room.has_member(&it.player_id), effects);
    }

    pub fn has(&self, player_id: &PlayerId) -> bool {
        self.0.iter().any(|socket| socket.player_id == *player_id)
    }

    pub fn is_at_table(&self, player_id: &PlayerId) -> bool {
        self.0.iter().any(|socket| socket.at_table && socket.player_id == *player_id)
    }

    /// Gives the socket's player, if this is a change.
    pub fn set_at_table(&mut self, id: SocketId, at_table: bool) -> Option<&PlayerId> {
        let socket = self.find(id).filter(|socket| socket.at_table != at_table)?;
        socket.at_table = at_table;
        Some(&socket.player_id)
    }

    pub fn player(&self, id: SocketId) -> Option<&PlayerId> {
        self.0.iter().find(|socket| socket.id == id).map(|socket| &socket.player_id)
    }

    /// Gives everyone a snapshot.
    pub fn resync(&mut self, state: &RoomState, room: &Room, now: Millis) {
        self.0.iter_mut().for_each(|socket| socket.resync(state, room, now));
    }

    /// Gives a new socket its first frame.
    pub fn greet(&mut self, id: SocketId, state: &RoomState, room: &Room, now: Millis) {
        let Some(socket) = self.find(id) else { return };
        socket.held.clear();
        socket.resync(state, room, now);
    }

    /// Tells each what the latest input changed for them.
    pub fn follow(&mut self, game: &Match, now: Millis) {
        for Socket { feed, held, .. } in &mut self.0 {
            let Some(feed) = feed else { continue };
            feed.follow(game, now, |frame| held.push(String::from_utf8_lossy(frame).into_owned()));
        }
    }

    pub fn send_to_all(&mut self, frame: &ServerFrame) {
        self.send(frame, |_| true);
    }

    pub fn send(&mut self, frame: &ServerFrame, is_for: impl Fn(&PlayerId) -> bool) {
        let frame = json::to_string(frame);
        for socket in self.0.iter_mut().filter(|socket| is_for(&socket.player_id)) {
            socket.held.push(frame.clone());
        }
    }

    /// Notes a command, so that it gets an answer whatever happens, and gives its sender.
    pub fn expect_answer(&mut self, to: SocketId, id: &CommandId) -> Option<PlayerId> {
        let socket = self.find(to)?;
        socket.commands.push(id.clone());
        Some(socket.player_id.clone())
    }

    pub fn answer(&mut self, to: SocketId, id: CommandId, outcome: Result<(), Rejection>) {
        let Some(socket) = self.find(to) else { return };
        socket.held.push(json::to_string(match outcome {
            Ok(()) => ServerFrame::Ack { id },
            Err(rejection) => ServerFrame::error(Some(id), rejection),
        }));
    }

    /// The round is stored: lets its frames go.
    pub fn release(&mut self, effects: &mut Effects) {
        for socket in self.0.iter_mut().filter(|socket| !socket.held.is_empty()) {
            socket.commands.clear();
            effects
                .push_back(Effect::Send { socket: socket.id, frames: mem::take(&mut socket.held) });
        }
    }

    /// The round may not be stored: drops its frames, and asks for its commands again.
    pub fn discard_pending(&mut self, effects: &mut Effects) {
        let refusal = |id| json::to_string(ServerFrame::error(Some(id), recovering()));
        for socket in &mut self.0 {
            (socket.feed, socket.held) = (None, socket.commands.drain(..).map(refusal).collect());
        }
        self.release(effects);
    }

    fn find(&mut self, id: SocketId) -> Option<&mut Socket> {
        self.0.iter_mut().find(|socket| socket.id == id)
    }

    fn close_where(
        &mut self,
        code: CloseCode,
        closes: impl FnMut(&mut Socket) -> bool,
        effects: &mut Effects,
    ) {
        effects
            .extend(self.0.extract_if(.., closes).map(|it| Effect::Close { socket: it.id, code }));
    }
}
