//! No input is known to cause a panic, so these cause one from inside.

use std::net::Ipv4Addr;

use actix_web::web::Bytes;

use super::*;
use crate::{
    Permission, RoomRights,
    command::{Join, Outbox, SocketId},
    net,
};

struct Table {
    event_loop: EventLoop,
    room: RoomId,
    sockets: Vec<mpsc::Receiver<Bytes>>,
}

impl Table {
    fn of_two() -> Self {
        let bound = net::bind(Some(Ipv4Addr::LOCALHOST.into()), Some(0)).unwrap();
        let (addresses, shared) =
            (vec![bound.0.local_addr().unwrap()], Arc::new(Shared::default()));
        let (commands, inbox) = mpsc::channel(1);
        let (mut event_loop, _) = EventLoop::new(bound, shared.clone(), inbox).unwrap();
        let members = ["0", "1"].map(|name| (name.to_owned(), Permission::default())).into();
        shared.registry.set("room", RoomRights { members, ..RoomRights::default() });
        let room = shared.registry.get("room").unwrap();
        let join = |index: u64| {
            let (queue, socket) = mpsc::channel(16);
            let join = Join {
                token_version: None,
                room: room.clone(),
                identity: index.to_string(),
                resume: None,
                auto_subscribe: true,
                addresses: addresses.clone(),
                ice_servers: Vec::new(),
                outbox: Outbox::new(SocketId(index), queue),
            };
            assert!(commands.try_send(Command::Join(Box::new(join))).is_ok());
            event_loop.take_command();
            socket
        };
        let sockets = (0..2).map(join).collect();
        Self { event_loop, room: room.id, sockets }
    }

    /// Which sockets are closed once the loop has run on, and how many panics were counted.
    fn outcome(mut self) -> (Vec<bool>, u64) {
        for _ in 0..2 {
            self.event_loop.schedule(self.room, Instant::now());
            self.event_loop.poll_rooms();
        }
        let closed = self.sockets.iter().map(mpsc::Receiver::is_closed).collect();
        (closed, self.event_loop.shared.panics.load(Ordering::Relaxed))
    }
}

#[test]
fn a_panic_in_str0m_ends_that_peer_alone() {
    let mut table = Table::of_two();
    let route = (table.room, SocketId(0).into(), Side::Subscriber);
    transport(&mut table.event_loop.rooms, route).unwrap().update(Instant::now(), |rtc| {
        // str0m panics on a stream for a section that does not exist.
        rtc.direct_api().declare_stream_tx(1.into(), None, "none".into(), None);
        Ok(())
    });
    assert_eq!(table.outcome(), (vec![true, false], 1));
}

#[test]
fn a_panic_while_serving_a_peer_ends_that_peer_alone() {
    let mut table = Table::of_two();
    let peer = Some(SocketId(1).into());
    table.event_loop.in_room::<()>(table.room, peer, Instant::now(), |_, _| panic!("a bug"));
    assert_eq!(table.outcome(), (vec![false, true], 1));
}
