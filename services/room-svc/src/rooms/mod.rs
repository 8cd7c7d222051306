//! Rooms: where players meet, and from where a match is started.
//!
//! Every change takes the same path. A [`transaction::RoomTransaction`] locks the rooms, the rules
//! edit a [`draft::Draft`] of each in memory, and saving it writes the difference and announces it.

mod bots;
mod browse;
mod colors;
mod configure;
pub mod daily;
mod damaged;
mod draft;
mod expel;
mod hosting;
mod idle;
mod join;
mod kicks;
mod members;
mod membership;
mod mutes;
mod presence;
pub mod queues;
mod quick_join;
mod reserved;
mod sanctions;
mod start;
mod transaction;

use std::{sync::Arc, time::Duration};

use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, Limiter, Platform, Rate,
    http::{ClientAddress, Routes},
    sql::{Db, On, SqlError, sql},
};
use madang_protocol::{PlayerId, Rejection, Room, RoomId};

pub use self::reserved::keep_schedule;
pub use self::sanctions::{SanctionTerms, keep_ending_sanctions};
use crate::{activity::Activity, packs::Packs, passwords::Passwords};

const MINUTE: Duration = Duration::from_secs(60);
/// Each fresh board of a solo game is a start, and a quick player wants several a second.
const CHANGES: Rate = Rate { what: "room changes by one player", count: 300, period: MINUTE };
const LOOKUPS: Rate = Rate {
    what: "look-ups of games, rooms and invites from one address",
    count: 6000,
    period: MINUTE,
};
/// Enough for a school of a thousand, behind one address, to sit down at tables of eight or nine.
const PUBLIC_ROOMS: Rate = Rate {
    what: "public rooms opened from one address",
    count: 120,
    period: Duration::from_secs(600),
};
const PLAYER_PASSWORDS: Rate =
    Rate { what: "room passwords from one player", count: 10, period: MINUTE };
/// Guests cost nothing to make, so an address is counted too.
const ADDRESS_PASSWORDS: Rate =
    Rate { what: "room passwords from one address", count: 200, period: MINUTE };

pub struct Rooms {
    platform: Arc<Platform>,
    pub games: GameRegistry,
    pub packs: Packs,
    passwords: Arc<Passwords>,
    pub activity: Arc<Activity>,
    /// Quick joins take turns in SQL. Waiting here instead, they hold no connection meanwhile.
    quick_joins: tokio::sync::Mutex<()>,
    changes: Limiter<PlayerId>,
    public_rooms: Limiter<ClientAddress>,
    pub lookups: Limiter<ClientAddress>,
    player_passwords: Limiter<PlayerId>,
    address_passwords: Limiter<ClientAddress>,
}

impl Rooms {
    pub fn new(platform: Arc<Platform>, games: GameRegistry, passwords: Arc<Passwords>) -> Self {
        Self {
            games,
            packs: Packs::new(&platform),
            passwords,
            activity: Arc::new(Activity::new(&platform)),
            quick_joins: Default::default(),
            public_rooms: platform.limiter(PUBLIC_ROOMS),
            changes: platform.limiter(CHANGES),
            lookups: platform.limiter(LOOKUPS),
            player_passwords: platform.limiter(PLAYER_PASSWORDS),
            address_passwords: platform.limiter(ADDRESS_PASSWORDS),
            platform,
        }
    }

    pub fn db(&self) -> &Db {
        &self.platform.db
    }

    /// Checks a room's settings against the pack that they name, if any.
    async fn check_pack<E: From<SqlError> + From<Rejection>>(
        &self,
        on: impl Into<On<'_>>,
        room: &Room,
    ) -> Result<(), E> {
        self.packs.check(on, &*self.games.find(&room.game)?, &room.settings.0).await
    }

    /// Allows for one password to be set or tried.
    fn count_password(&self, player_id: &PlayerId, address: ClientAddress) -> Result<(), ApiError> {
        self.player_passwords.check(player_id)?;
        self.address_passwords.check(&address)
    }
}

pub fn routes(routes: &mut Routes) {
    routes
        .service(configure::create_room)
        .service(browse::search_rooms)
        .service(quick_join::quick_join)
        .service(browse::get_room)
        .service(membership::get_membership)
        .service(configure::edit_room)
        .service(join::join_room)
        .service(members::leave_room)
        .service(members::set_ready)
        .service(kicks::kick_member)
        .service(kicks::list_kicks)
        .service(kicks::unkick_player)
        .service(mutes::mute_member)
        .service(mutes::unmute_member)
        .service(hosting::hand_over_room)
        .service(hosting::claim_room)
        .service(bots::set_bots)
        .service(start::start_match)
        .service(browse::get_invite);
    queues::routes(routes);
    reserved::routes(routes);
}

pub async fn room_of(
    on: impl Into<On<'_>>,
    player_id: &PlayerId,
) -> Result<Option<RoomId>, SqlError> {
    let membership = sql("SELECT room_id FROM room_members WHERE player_id = ?").bind(player_id);
    Ok(membership.optional::<(String,)>(on).await?.map(|(id,)| id.into()))
}
