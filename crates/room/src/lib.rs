//! A room's decisions, as a state machine with no IO.
//!
//! A [`Message`] and the time go into a [`RoomMachine`], and [`Effect`]s come out: records to store,
//! frames to send, something to read. What is read comes back as a [`Completion`].
//!
//! It works in rounds. It applies the messages that are waiting, and holds back every frame and
//! answer. Then it has the round's records stored in the journal, and only then lets them go. If
//! that fails, it drops its state and loads the journal again.

mod bots;
mod chat;
mod checkpoint;
mod effect;
mod evidence;
mod fault;
mod known_room;
mod machine;
mod message;
mod play;
mod presence;
mod record;
mod recovery;
mod replay;
mod requests;
mod round;
mod seen_commands;
mod signs;
mod sockets;
mod state;

pub use self::{
    effect::{Effect, Exit, Milestone, Response, Task},
    evidence::{Evidence, lines_of_match},
    fault::{Fault, recovering},
    machine::RoomMachine,
    message::{
        Completion, MatchOrder, MediaRevision, Message, Moment, OpenedJournal, Progress, Report,
        Request, RequestId, RoomCopy, SocketId,
    },
    play::ChatCheck,
    replay::{ReplayError, pinned_bundle, replay},
    state::{ActiveMatch, RoomState},
};
