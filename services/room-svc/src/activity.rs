//! Who has made a request lately. A request keeps a member from counting as idle.

use std::{collections::HashSet, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web};
use futures_util::future::LocalBoxFuture;
use madang_platform::{
    ApiError, Limiter, Platform, Rate, clock,
    http::{Caller, OptionalCaller},
    sql::{Db, LIST_CHUNK, SqlError, sql},
};
use madang_protocol::PlayerId;
use parking_lot::Mutex;

const CALLS: Rate = Rate {
    what: "calls about accounts and rooms by one player",
    count: 3000,
    period: Duration::from_secs(60),
};

pub struct Activity {
    /// Activity that is not stored yet. It waits here so that a read costs no write.
    seen: Mutex<HashSet<PlayerId>>,
    calls: Limiter<PlayerId>,
}

impl Activity {
    pub fn new(platform: &Platform) -> Self {
        Self { seen: Mutex::default(), calls: platform.limiter(CALLS) }
    }

    pub fn note(&self, player_id: &PlayerId) {
        self.seen.lock().insert(player_id.clone());
    }

    /// What a failure loses does no harm, since it restarts everyone's count.
    pub async fn store(&self, db: &Db) -> Result<(), SqlError> {
        let players = Vec::from_iter(std::mem::take(&mut *self.seen.lock()));
        for chunk in players.chunks(LIST_CHUNK) {
            let update = sql("UPDATE room_members SET seen_at = ? WHERE player_id IN");
            update.bind(clock::now()).list(chunk).run(db).await?;
        }
        Ok(())
    }
}

/// A [`Caller`] whose request counts as activity, and against their rate.
pub struct Active(pub PlayerId);

/// The same for an [`OptionalCaller`].
pub struct MaybeActive(pub Option<PlayerId>);

impl FromRequest for Active {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (caller, request) = (Caller::from_request(request, payload), request.clone());
        Box::pin(async move { Ok(Self(noted(&request, caller.await?)?)) })
    }
}

impl FromRequest for MaybeActive {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (caller, request) = (OptionalCaller::from_request(request, payload), request.clone());
        Box::pin(async move {
            caller.await?.0.map(|caller| noted(&request, caller)).transpose().map(Self)
        })
    }
}

fn noted(request: &HttpRequest, caller: Caller) -> Result<PlayerId, ApiError> {
    if let Some(activity) = request.app_data::<web::Data<Activity>>() {
        activity.note(&caller.id);
        activity.calls.check(&caller.id)?;
    }
    Ok(caller.id)
}
