//! A room's sockets, and the frames that are held back for them until the round is stored.

use madang_engine::{Feed, Match};
use madang_protocol::{
    CloseCode, CommandId, Millis, PlayerId, Rejection, Room, ServerFrame, json,
    limits::SOCKETS_PER_PLAYER,
};

use super::SocketId;
use super::{recovering, state::State};
use crate::frame_queue::FrameSender;

/// In the order in which they connected.
#[derive(Default)]
pub struct Sockets(Vec<Socket>);

struct Socket {
    player_id: PlayerId,
    id: SocketId,
    outlet: FrameSender,
    feed: Option<Feed>,
    held: Vec<String>,
    /// The commands whose answers are among `held`.
    answered: Vec<CommandId>,
}

impl Socket {
    fn resync(&mut self, state: &State, room: &Room, now: Millis) {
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
        player_id: PlayerId,
        id: SocketId,
        outlet: FrameSender,
        state: &State,
        room: &Room,
        now: Millis,
    ) {
        let theirs: Vec<_> = self.0.iter().filter(|it| it.player_id == player_id).collect();
        if theirs.len() >= SOCKETS_PER_PLAYER {
            let oldest = theirs[0].id;
            self.close_where(CloseCode::TooManySockets, |it| it.id == oldest);
        }
        let mut socket =
            Socket { player_id, id, outlet, feed: None, held: Vec::new(), answered: Vec::new() };
        socket.resync(state, room, now);
        self.0.push(socket);
    }

    pub fn disconnect(&mut self, id: SocketId) {
        self.0.retain(|socket| socket.id != id);
    }

    pub fn close_non_members(&mut self, room: Option<&Room>) {
        let is_member =
            |player_id: &PlayerId| room.is_some_and(|it| it.member(player_id).is_some());
        self.close_where(CloseCode::NotAMember, |socket| !is_member(&socket.player_id));
    }

    pub fn player_of(&self, id: SocketId) -> Option<PlayerId> {
        self.0.iter().find(|it| it.id == id).map(|it| it.player_id.clone())
    }

    pub fn has(&self, player_id: &PlayerId) -> bool {
        self.0.iter().any(|socket| socket.player_id == *player_id)
    }

    /// Gives everyone a snapshot.
    pub fn resync(&mut self, state: &State, room: &Room, now: Millis) {
        self.0.iter_mut().for_each(|socket| socket.resync(state, room, now));
    }

    /// Tells each what the latest input changed for them.
    pub fn follow(&mut self, game: &Match, now: Millis) {
        for Socket { feed, held, .. } in &mut self.0 {
            let Some(feed) = feed else { continue };
            feed.follow(game, now, |frame| held.push(String::from_utf8_lossy(frame).into_owned()));
        }
    }

    pub fn tell_all(&mut self, frame: &ServerFrame) {
        self.tell(frame, |_| true);
    }

    pub fn tell(&mut self, frame: &ServerFrame, is_for: impl Fn(&PlayerId) -> bool) {
        let frame = json::to_string(frame);
        for socket in self.0.iter_mut().filter(|socket| is_for(&socket.player_id)) {
            socket.held.push(frame.clone());
        }
    }

    pub fn answer(&mut self, to: SocketId, id: CommandId, outcome: Result<(), Rejection>) {
        let Some(socket) = self.0.iter_mut().find(|it| it.id == to) else { return };
        socket.answered.push(id.clone());
        socket.held.push(json::to_string(match outcome {
            Ok(()) => ServerFrame::Ack { id },
            Err(rejection) => ServerFrame::error(Some(id), rejection),
        }));
    }

    /// The round is stored: lets its frames go.
    pub fn release(&mut self) {
        self.close_where(CloseCode::TooSlow, |Socket { outlet, held, answered, .. }| {
            answered.clear();
            !outlet.try_send(held.drain(..))
        });
    }

    /// The round may not be stored: drops its frames, and asks for its commands again.
    pub fn take_back(&mut self) {
        for Socket { feed, held, answered, .. } in &mut self.0 {
            (*feed, *held) = (None, Vec::new());
            answered.drain(..).for_each(|id| {
                held.push(json::to_string(ServerFrame::error(Some(id), recovering())))
            });
        }
        self.release();
    }

    fn close_where(&mut self, code: CloseCode, closes: impl FnMut(&mut Socket) -> bool) {
        self.0.extract_if(.., closes).for_each(|socket| socket.outlet.close(code));
    }
}
