//! Whether a socket's player is at the table. The room and SQL are both told.

use std::{
    cell::{Cell, RefCell},
    convert::Infallible,
    time::Duration,
};

use madang_platform::clock;
use madang_protocol::Millis;
use madang_room::{Message, SocketId};
use tokio::{sync::Notify, time::timeout};

use super::connection::PING_PERIOD;
use crate::{actor::RoomHandle, presence::SocketGuard};

/// A client that has nothing to say is heard only when it answers a ping.
const SILENT_AFTER: Duration = PING_PERIOD.saturating_add(Duration::from_secs(5));

pub struct SocketAttendance<'a> {
    room: &'a RoomHandle,
    socket: SocketId,
    guard: RefCell<SocketGuard<'a>>,
    /// What the client last said.
    at_table: Cell<bool>,
}

impl<'a> SocketAttendance<'a> {
    pub fn new(
        room: &'a RoomHandle,
        socket: SocketId,
        mut guard: SocketGuard<'a>,
        at_table: bool,
    ) -> Self {
        if at_table {
            guard.set_away(None);
        }
        Self { room, socket, guard: guard.into(), at_table: at_table.into() }
    }

    pub async fn set_at_table(&self, at_table: bool) {
        self.at_table.set(at_table);
        self.report((!at_table).then(clock::now)).await;
    }

    /// A socket that falls silent has been away since it was last `heard`.
    pub async fn watch(&self, heard: &Notify) -> Infallible {
        loop {
            let heard_at = clock::now();
            if timeout(SILENT_AFTER, heard.notified()).await.is_err() {
                self.report(Some(heard_at)).await;
                heard.notified().await;
                self.set_at_table(self.at_table.get()).await;
            }
        }
    }

    async fn report(&self, since: Option<Millis>) {
        self.guard.borrow_mut().set_away(since);
        self.room.send(Message::Away { socket: self.socket, since }).await;
    }
}
