//! Members' requests and commands, from their arrival to their answer.

use madang_engine::{DrawJob, Input};
use madang_protocol::{Command, CommandId, Millis, PlayerId, Rejection};
use serde_json::Value;

use crate::{
    effect::Response,
    fault::Fault,
    known_room::KnownRoom,
    message::{Request, RequestId, SocketId},
    play::Play,
};

/// A game that asks for more draws than this for one command has a fault.
const DRAWS_PER_COMMAND: usize = 2;

#[derive(Default)]
pub struct Requests {
    /// The command that the rules are judging. After a panic, it is the one that caused it.
    in_flight: Option<(PlayerId, CommandId)>,
    /// The latest command to make the rules panic, so that its retry is refused.
    poison: Option<(PlayerId, CommandId)>,
}

pub struct PendingCommand {
    origin: Origin,
    player_id: PlayerId,
    command: Command,
    draws: usize,
}

enum Origin {
    Socket(SocketId),
    Request(RequestId),
}

pub struct NeedsDraw {
    pub job: DrawJob,
    pub command: PendingCommand,
}

impl Requests {
    pub fn handle_request(
        &mut self,
        play: &mut Play,
        room: &KnownRoom,
        (id, player_id): (RequestId, PlayerId),
        request: Request,
        now: Millis,
    ) -> Option<NeedsDraw> {
        play.round.expect_response(id);
        // A client with a socket asks for its grants by itself, wherever its player is looking.
        if !(matches!(request, Request::Flush) && play.sockets.has(&player_id)) {
            play.note_request(&player_id, now);
        }
        play.catch_up(now);
        let response = match request {
            Request::Command(command) => {
                let (origin, command) = (Origin::Request(id), *command);
                let pending = PendingCommand { origin, player_id, command, draws: 0 };
                return self.handle_command(play, room, pending, now);
            }
            Request::Snapshot => room.with_member(&player_id).map(|room| {
                play.show_presence(room, now);
                let snapshot = play.state.snapshot(room, &player_id, play.state.clock(now));
                Response::Snapshot(Box::new(snapshot))
            }),
            Request::Evidence => (room.with_member(&player_id))
                .map(|room| Response::Evidence(Box::new(play.state.evidence(room, &player_id)))),
            Request::Flush => room.with_member(&player_id).map(|_| Response::Flush),
        };
        play.round.respond(id, response);
        None
    }

    pub fn handle_socket_command(
        &mut self,
        play: &mut Play,
        room: &KnownRoom,
        socket: SocketId,
        command: Command,
        now: Millis,
    ) -> Option<NeedsDraw> {
        let player_id = play.sockets.expect_answer(socket, &command.id)?;
        // A command that comes after a deadline belongs to the next phase.
        play.catch_up(now);
        let pending =
            PendingCommand { origin: Origin::Socket(socket), player_id, command, draws: 0 };
        self.handle_command(play, room, pending, now)
    }

    /// Applies a draw, and tries the command that needed it again. A bot tries its own again.
    pub fn handle_draw(
        &mut self,
        play: &mut Play,
        room: &KnownRoom,
        pending: Option<PendingCommand>,
        draw: Result<Value, Rejection>,
        now: Millis,
    ) -> Option<NeedsDraw> {
        self.in_flight = pending.as_ref().map(PendingCommand::key);
        let applied = draw.map(|draw| play.apply(Input::Draw { draw }, now));
        self.in_flight = None;
        match (pending?, applied) {
            (pending, Ok(())) => return self.handle_command(play, room, pending, now),
            (pending, Err(refusal)) => pending.answer(play, Err(refusal), now),
        }
        None
    }

    fn handle_command(
        &mut self,
        play: &mut Play,
        room: &KnownRoom,
        mut pending: PendingCommand,
        now: Millis,
    ) -> Option<NeedsDraw> {
        self.in_flight = Some(pending.key());
        let outcome = room.member(&pending.player_id).and_then(|member| {
            if self.in_flight == self.poison {
                return Err(Rejection::internal());
            }
            play.handle_command(member, &pending.command, now)
        });
        let mut draw = None;
        match outcome {
            Ok(Some(job)) if pending.draws < DRAWS_PER_COMMAND => {
                pending.draws += 1;
                draw = Some(NeedsDraw { job, command: pending });
            }
            Ok(Some(_)) => {
                tracing::error!("the game keeps asking for draws");
                pending.answer(play, Err(Rejection::internal()), now);
            }
            outcome => pending.answer(play, outcome.map(drop), now),
        }
        self.in_flight = None;
        draw
    }

    /// A command's panic is not held against the match, or any player could have it abandoned.
    pub fn blame_panic(&mut self) -> Fault {
        let Some(command) = self.in_flight.take() else {
            return Fault::Broken("the room panicked".into());
        };
        self.poison = Some(command);
        Fault::Outage("a command made the rules panic".into())
    }
}

impl PendingCommand {
    fn key(&self) -> (PlayerId, CommandId) {
        (self.player_id.clone(), self.command.id.clone())
    }

    fn answer(self, play: &mut Play, outcome: Result<(), Rejection>, now: Millis) {
        match self.origin {
            Origin::Socket(socket) => play.sockets.answer(socket, self.command.id, outcome),
            Origin::Request(id) => {
                let view = |()| play.state.view(&self.player_id, play.state.clock(now));
                let response = outcome.map(view).map(Response::Command);
                play.round.respond(id, response);
            }
        }
    }
}
