//! Who has made a request lately. A request keeps a member from counting as idle.

use std::collections::HashSet;

use actix_web::{FromRequest, HttpRequest, dev::Payload, web};
use futures_util::future::LocalBoxFuture;
use madang_platform::{
    ApiError, clock,
    http::{Caller, Visitor},
    sql::{Db, LIST_CHUNK, SqlError, sql},
};
use madang_protocol::PlayerId;
use parking_lot::Mutex;

/// Signs of life that are not stored yet. They wait here so that a read costs no write.
#[derive(Default)]
pub struct Activity(Mutex<HashSet<PlayerId>>);

impl Activity {
    pub fn note(&self, player_id: &PlayerId) {
        self.0.lock().insert(player_id.clone());
    }

    /// What a failure loses does no harm, since it restarts everyone's count.
    pub async fn store(&self, db: &Db) -> Result<(), SqlError> {
        let players = Vec::from_iter(std::mem::take(&mut *self.0.lock()));
        for chunk in players.chunks(LIST_CHUNK) {
            let update = sql("UPDATE room_members SET seen_at = ? WHERE player_id IN");
            update.bind(clock::now()).list(chunk).run(db).await?;
        }
        Ok(())
    }
}

/// A [`Caller`] whose request counts as a sign of life.
pub struct Active(pub PlayerId);

/// The same for a [`Visitor`].
pub struct MaybeActive(pub Option<PlayerId>);

impl FromRequest for Active {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (caller, request) = (Caller::from_request(request, payload), request.clone());
        Box::pin(async move { Ok(Self(noted(&request, caller.await?))) })
    }
}

impl FromRequest for MaybeActive {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (visitor, request) = (Visitor::from_request(request, payload), request.clone());
        Box::pin(async move { Ok(Self(visitor.await?.0.map(|caller| noted(&request, caller)))) })
    }
}

fn noted(request: &HttpRequest, caller: Caller) -> PlayerId {
    if let Some(activity) = request.app_data::<web::Data<Activity>>() {
        activity.note(&caller.id);
    }
    caller.id
}
