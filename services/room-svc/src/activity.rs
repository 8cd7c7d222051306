//! Who has made a request lately. Any keeps a member in their room, and one about that room
//! keeps them from counting as gone.

use std::{collections::HashSet, sync::Arc, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web};
use futures_util::future::LocalBoxFuture;
use madang_platform::{
    ApiError, Limiter, Platform, Rate, clock,
    http::{Caller, OptionalCaller},
    records::uptime::{self, Stretch, Uptime},
    sql::{Db, LIST_CHUNK, On, SqlError, sql},
};
use madang_protocol::{Millis, PlayerId, RoomId, limits::ID_CHARS};
use parking_lot::Mutex;

const CALLS: Rate = Rate {
    what: "calls about accounts and rooms by one player",
    count: 3000,
    period: Duration::from_secs(60),
};

pub struct Activity {
    /// Activity that is not stored yet. It waits here so that a read costs no write.
    recent: Mutex<Recent>,
    uptime: Mutex<Uptime>,
    calls: Limiter<PlayerId>,
}

#[derive(Default)]
struct Recent {
    seen: HashSet<PlayerId>,
    /// The rooms that each has asked about, which may not be theirs.
    visits: HashSet<(PlayerId, RoomId)>,
}

impl Activity {
    pub fn new(platform: &Platform) -> Self {
        let uptime = Mutex::new(Uptime::new(&platform.settings));
        Self { recent: Mutex::default(), uptime, calls: platform.limiter(CALLS) }
    }

    pub fn note(&self, player_id: &PlayerId) {
        self.recent.lock().seen.insert(player_id.clone());
    }

    /// The stretch in which this node and game-svc have both stored every sign of life.
    pub async fn observed(&self, on: impl Into<On<'_>>) -> Result<Option<Stretch>, SqlError> {
        let own = self.uptime.lock().stretch();
        Ok(uptime::of_play(on).await?.zip(own).map(|(play, own)| play.overlap(own)))
    }

    pub async fn keep_storing(self: Arc<Self>, platform: Arc<Platform>) {
        let mut ticks = clock::every(platform.settings.sign_period());
        loop {
            ticks.tick().await;
            let now = clock::now();
            let stored = self.store(&platform.db, now).await;
            let mut uptime = self.uptime.lock();
            match stored {
                Ok(()) => _ = uptime.extend(now),
                // What was lost does no harm, since everyone's count starts again.
                Err(_) => uptime.interrupt(),
            }
        }
    }

    async fn store(&self, db: &Db, now: Millis) -> Result<(), SqlError> {
        let Recent { seen, visits } = std::mem::take(&mut *self.recent.lock());
        // Even with nothing to store, so that an outage is noticed.
        db.ping().await?;
        for chunk in Vec::from_iter(seen).chunks(LIST_CHUNK) {
            let members = sql("SELECT player_id, room_id FROM room_members WHERE player_id IN");
            let members = members.list(chunk).all::<(String, String)>(db).await?.into_iter();
            let members = members.map(|(player_id, room_id)| (player_id.into(), room_id.into()));
            let (here, elsewhere): (Vec<_>, _) = members.partition(|it| visits.contains(it));
            let updates = [
                (sql("UPDATE room_members SET here_at = ?,").bind(now), here),
                (sql("UPDATE room_members SET here_at = COALESCE(here_at, seen_at),"), elsewhere),
            ];
            for (update, members) in updates.into_iter().filter(|(_, them)| !them.is_empty()) {
                let update = update.then("seen_at = ? WHERE player_id IN").bind(now);
                update.list(members.iter().map(|(player_id, _)| player_id)).run(db).await?;
            }
        }
        Ok(())
    }
}

/// A [`Caller`] whose request counts as activity, and against their rate.
pub struct Active(pub PlayerId);

/// An [`OptionalCaller`] who looks at the lobby. That counts against their rate, but not as activity.
pub struct MaybeActive(pub Option<PlayerId>);

impl FromRequest for Active {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (caller, request) = (Caller::from_request(request, payload), request.clone());
        Box::pin(async move {
            let id = counted(&request, caller.await?)?;
            if let Some(activity) = request.app_data::<web::Data<Activity>>() {
                let mut recent = activity.recent.lock();
                let room_id = request.match_info().get("id").filter(|it| it.len() <= ID_CHARS);
                recent.visits.extend(room_id.map(|room_id| (id.clone(), room_id.into())));
                recent.seen.insert(id.clone());
            }
            Ok(Self(id))
        })
    }
}

impl FromRequest for MaybeActive {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (caller, request) = (OptionalCaller::from_request(request, payload), request.clone());
        Box::pin(async move {
            caller.await?.0.map(|caller| counted(&request, caller)).transpose().map(Self)
        })
    }
}

fn counted(request: &HttpRequest, caller: Caller) -> Result<PlayerId, ApiError> {
    if let Some(activity) = request.app_data::<web::Data<Activity>>() {
        activity.calls.check(&caller.id)?;
    }
    Ok(caller.id)
}
