//! Matchmaking: a queue for each game and preset, whose tickets are rows in SQL.
//!
//! A ticket is `waiting`, then `offered` a table, then `matched` once everyone has accepted.
//! Requests only note what a player wants, and one node's matcher does the rest. Each of its writes
//! names the status that it expects, so a second matcher wastes work but seats nobody twice.

mod answers;
mod catalogue;
mod join;
mod lease;
mod matcher;
mod misses;
mod seating;
mod tickets;
mod view;

use std::{sync::Arc, time::Instant};

use madang_platform::{clock, http::Routes, sql::Db};
use madang_protocol::{Millis, Rejection, keyword};
use parking_lot::Mutex;

use self::catalogue::{Counts, Queue};
pub use self::{
    matcher::keep_matching,
    tickets::{forget_old_tickets, forget_ticket},
};
use super::Rooms;

pub struct Queues {
    rooms: Arc<Rooms>,
    /// The queues, and the generation of the games that they were made from.
    catalogue: Mutex<(u64, Vec<Arc<Queue>>)>,
    /// The latest count of who waits, and when it was made.
    counts: Mutex<Option<(Instant, Counts)>>,
}

impl Queues {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        let catalogue = Mutex::new((rooms.games.generation(), Queue::all_of(&rooms.games)));
        Self { rooms, catalogue, counts: Mutex::default() }
    }

    /// Script games come and go while the server runs.
    fn all(&self) -> Vec<Arc<Queue>> {
        let (mut catalogue, generation) = (self.catalogue.lock(), self.rooms.games.generation());
        if catalogue.0 != generation {
            *catalogue = (generation, Queue::all_of(&self.rooms.games));
        }
        catalogue.1.clone()
    }

    fn db(&self) -> &Db {
        self.rooms.db()
    }

    fn time_to_accept(&self) -> Millis {
        clock::millis(self.rooms.platform.settings.time_to_accept())
    }

    /// The queue that a client named, in any letter case.
    fn find(&self, id: &str) -> Result<Arc<Queue>, Rejection> {
        let (all, wanted) = (self.all(), keyword::normalize(id));
        let exact = all.iter().find(|queue| queue.id == id);
        let found = exact.or_else(|| all.iter().find(|it| keyword::normalize(&it.id) == wanted));
        found.cloned().ok_or_else(|| {
            let known: Vec<_> = all.iter().map(|queue| queue.id.as_str()).collect();
            Rejection::not_found("queue_not_found", keyword::unknown(id, &known))
        })
    }
}

pub fn routes(routes: &mut Routes) {
    routes
        .service(catalogue::list_queues)
        .service(join::join_queue)
        .service(view::get_queue_ticket)
        .service(answers::accept_offer)
        .service(answers::choose_bots)
        .service(join::leave_queue)
        .service(view::get_own_queue);
}
