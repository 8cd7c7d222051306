//! Tells the built-in relay each room's rights.
//!
//! A channel keeps one media room, and every change is made in place. So nobody reconnects, or
//! gets a `media` frame, over a change in somebody else's rights.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::Context;
use madang_media::{Names, Permission};
use madang_platform::{
    Tasks,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{Channel, Grant, PlayerId, RoomId, Secret, random_code};
use madang_relay::{Config, Relay, RoomRights};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use super::{
    plan::{MediaPlan, Membership},
    rights::ChannelMembers,
};

/// How long a released room's rights go on. A reload takes less, and no match moves meanwhile. A
/// kick can't be enforced until the room is back, so they don't last for ever.
pub(super) const RELEASE_GRACE: Duration = Duration::from_secs(10);
/// 260 random bits.
const KEY_CHARS: usize = 52;

pub(super) struct RelayRooms {
    pub relay: Relay,
    /// Tokens pass through proxies' logs, where a player's id beside a channel would tell a role.
    names: Names,
    tasks: Tasks,
    rooms: Mutex<HashMap<RoomId, Enforced>>,
}

struct Enforced {
    plan: MediaPlan,
    /// Set while the room is released.
    closes_at: Option<Instant>,
}

/// The key that signs the relay's tokens. The first start makes it.
pub(super) async fn token_key(db: &Db) -> Result<Vec<u8>, SqlError> {
    let read = || sql("SELECT secret FROM relay_keys WHERE id = 1");
    // Read first, so that a full disk does not keep the server from starting.
    if let Some((key,)) = read().optional::<(String,)>(db).await? {
        return Ok(key.into());
    }
    let insert = sql("INSERT INTO relay_keys (id, secret) VALUES (1, ?)");
    let keep_first = ("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE id = id");
    insert.bind(random_code(KEY_CHARS)).ending(keep_first.0, keep_first.1).run(db).await?;
    Ok(read().one::<(String,)>(db).await?.0.into())
}

impl RelayRooms {
    pub fn start(config: Config, tasks: Tasks) -> anyhow::Result<Arc<Self>> {
        let names = Names::new("", &config.token_key);
        let relay = Relay::start(config).context("--media-port: cannot listen for media")?;
        Ok(Arc::new(Self { relay, names, tasks, rooms: Mutex::default() }))
    }

    pub fn enforce(&self, room_id: &RoomId, plan: MediaPlan) {
        let mut rooms = self.rooms.lock();
        let old = rooms.remove(room_id).map(|old| old.plan).unwrap_or_default();
        for (channel, _) in old.rooms().filter(|(channel, _)| !plan.rooms.contains_key(channel)) {
            self.relay.close_room(&self.name(room_id, channel));
        }
        for (channel, room) in plan.rooms() {
            let name = self.name(room_id, channel);
            self.relay.set_room(&name, self.rights(&name, &room.admitted));
        }
        rooms.insert(room_id.clone(), Enforced { plan, closes_at: None });
    }

    /// Closes the room's media rooms, unless a plan is enforced within `grace`.
    pub fn release(self: &Arc<Self>, room_id: &RoomId, grace: Duration) {
        let closes_at = Instant::now() + grace;
        match self.rooms.lock().get_mut(room_id) {
            // A room that fails to load is released again and again, and the first time counts.
            Some(room) if room.closes_at.is_none() => room.closes_at = Some(closes_at),
            _ => return,
        }
        let (rooms, room_id) = (self.clone(), room_id.clone());
        self.tasks.spawn("close released media rooms", async move {
            sleep_until(closes_at).await;
            rooms.close_if_released(&room_id, closes_at);
        });
    }

    fn close_if_released(&self, room_id: &RoomId, closes_at: Instant) {
        let mut rooms = self.rooms.lock();
        if let Some(room) = rooms.get(room_id).filter(|room| room.closes_at == Some(closes_at)) {
            for (channel, _) in room.plan.rooms() {
                self.relay.close_room(&self.name(room_id, channel));
            }
            rooms.remove(room_id);
        }
    }

    /// `None` if no plan of the room is in force.
    pub fn grants(&self, room_id: &RoomId, player: &PlayerId, url: &str) -> Option<Vec<Grant>> {
        let memberships = self.rooms.lock().get(room_id)?.plan.memberships(player);
        let grant = |membership: &Membership| {
            let name = self.name(room_id, membership.channel);
            let identity = self.names.identity(&name, player, membership.anonymous);
            membership.grant(url.to_owned(), Secret::from(self.relay.token(&name, &identity)))
        };
        Some(memberships.iter().map(grant).collect())
    }

    fn name(&self, room_id: &RoomId, channel: Channel) -> String {
        self.names.room(room_id, channel, "")
    }

    fn rights(&self, name: &str, admitted: &ChannelMembers) -> RoomRights {
        let member = |(player, &Permission { camera, microphone, subscribe })| {
            let identity = self.names.identity(name, player, admitted.anonymous);
            (identity, madang_relay::Permission { camera, microphone, subscribe })
        };
        let members = admitted.members.iter().map(member).collect();
        // Disguised, or it would link a player's tokens for different channels.
        let version = |(player, version): (_, &i64)| {
            let identity = self.names.identity(name, player, admitted.anonymous);
            (identity, self.names.alias(name, &version.to_string()))
        };
        let token_versions = admitted.session_versions.iter().map(version).collect();
        RoomRights { anonymous: admitted.anonymous, members, token_versions }
    }
}

#[cfg(test)]
mod tests {
    use actix_web::{App, test};
    use tokio::time::sleep;

    use super::*;

    const GRACE: Duration = Duration::from_millis(20);

    async fn gets_in(rooms: &RelayRooms, grant: &Grant) -> bool {
        let app = test::init_service(App::new().configure(|app| rooms.relay.mount(app))).await;
        let path = format!("/rtc/validate?access_token={}", grant.token.expose());
        test::call_service(&app, test::TestRequest::with_uri(&path).to_request()).await.status()
            == 200
    }

    #[actix_web::test]
    async fn a_released_room_keeps_its_video_only_if_it_comes_back_in_time() {
        let (media_ip, token_key) = (Some([127, 0, 0, 1].into()), random_code(KEY_CHARS).into());
        let config = Config { media_ip, port: Some(0), turn_servers: Vec::new(), token_key };
        let rooms = RelayRooms::start(config, Tasks::on_current_runtime()).unwrap();
        let (room_id, ann) = (RoomId::from("room"), PlayerId::from("ann"));
        let members = [(ann.clone(), Permission { subscribe: true, ..Permission::default() })];
        let table = (
            Channel::Table,
            ChannelMembers { members: members.into(), ..ChannelMembers::nobody(false) },
        );
        let plan = MediaPlan::default().with_rights([table].into()).unwrap().0;
        rooms.enforce(&room_id, plan.clone());
        let grant = rooms.grants(&room_id, &ann, "").unwrap().remove(0);

        rooms.release(&room_id, GRACE);
        assert!(gets_in(&rooms, &grant).await, "while it loads");
        rooms.enforce(&room_id, plan);
        sleep(GRACE * 2).await;
        assert!(gets_in(&rooms, &grant).await, "once it is back");

        rooms.release(&room_id, GRACE);
        rooms.release(&room_id, GRACE * 1000);
        sleep(GRACE * 2).await;
        assert!(!gets_in(&rooms, &grant).await, "when it stays away");
        assert!(rooms.rooms.lock().is_empty());
    }
}
