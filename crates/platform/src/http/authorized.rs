//! The caller of a route of the server API.

use std::{marker::PhantomData, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web};
use futures_util::future::LocalBoxFuture;
use madang_protocol::Rejection;

use super::{
    ApiError, ClientAddress,
    caller::{bearer, platform},
};
use crate::{
    Limiter, Platform, Rate,
    records::{
        audit::Actor,
        server_keys::{self, Scope, ServerKey},
    },
};

const CALLS: Rate = Rate {
    what: "calls to the server API from one address",
    count: 6000,
    period: Duration::from_secs(60),
};
const SEND_A_KEY: &str =
    "send the header `Authorization: Bearer <key>`, with a key from `madang admin create-key`";

/// A caller who has the scope `S`, as in `Authorized<scope::Rooms>`.
pub struct Authorized<S> {
    /// For the audit log.
    pub actor: Actor,
    pub key: ServerKey,
    scope: PhantomData<S>,
}

/// A type for each [`Scope`], so that a handler's signature names the one that it needs.
pub mod scope {
    use super::Scope;

    pub trait Required: 'static {
        const SCOPE: Scope;
    }

    macro_rules! types {
        ($($name:ident),+) => {$(
            pub struct $name;

            impl Required for $name {
                const SCOPE: Scope = Scope::$name;
            }
        )+};
    }

    types!(Sessions, Players, Rooms, Matches, Seasons, Webhooks, Keys, Audit);
}

pub(super) struct ServerCalls(Limiter<ClientAddress>);

impl ServerCalls {
    pub fn new(platform: &Platform) -> Self {
        Self(platform.limiter(CALLS))
    }
}

impl<S: scope::Required> FromRequest for Authorized<S> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let key = key_with(&request, S::SCOPE).await?;
            Ok(Self { actor: Actor::from(&key), key, scope: PhantomData })
        })
    }
}

async fn key_with(request: &HttpRequest, scope: Scope) -> Result<ServerKey, ApiError> {
    let platform = platform(request)?;
    let missing = || Rejection::unauthorized("missing_token", SEND_A_KEY);
    let token = bearer(request)?.ok_or_else(missing)?.trim();
    if !token.starts_with(server_keys::PREFIX) {
        platform.tokens.verify(token).await?;
        let detail = format!("a player's token does not open the server API: {SEND_A_KEY}");
        return Err(Rejection::forbidden("key_required", detail).into());
    }
    let address = ClientAddress::extract(request).await?;
    if let Some(calls) = request.app_data::<web::Data<ServerCalls>>() {
        calls.0.check(&address)?;
    }
    let key = server_keys::find(&platform.db, token).await?.ok_or_else(|| {
        Rejection::unauthorized("invalid_token", "the key is revoked, or not from this server")
    })?;
    if !key.has(scope) {
        let detail = format!("this needs a key with the scope `{scope}`");
        return Err(Rejection::forbidden("missing_scope", detail).into());
    }
    Ok(key)
}
