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
        server_keys::{self, Scope, Scopes},
        staff,
    },
};

const CALLS: Rate = Rate {
    what: "calls to the server API from one address",
    count: 6000,
    period: Duration::from_secs(60),
};
const SEND_A_KEY: &str =
    "send the header `Authorization: Bearer <key>`, with a key from `madang admin create-key`";

/// A key, or one of the staff, with the scope `S`, as in `Authorized<scope::Rooms>`.
pub struct Authorized<S> {
    /// For the audit log.
    pub actor: Actor,
    pub scopes: Scopes,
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

    types!(
        Sessions, Players, Rooms, Matches, Seasons, Webhooks, Keys, Audit, Reports, Sanctions,
        Staff, Stats, Strikes
    );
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
            let (actor, scopes) = identify(&request).await?;
            if !scopes.has(S::SCOPE) {
                let detail = format!("this needs a key, or staff, with the scope `{}`", S::SCOPE);
                return Err(Rejection::forbidden("missing_scope", detail).into());
            }
            Ok(Self { actor, scopes, scope: PhantomData })
        })
    }
}

async fn identify(request: &HttpRequest) -> Result<(Actor, Scopes), ApiError> {
    let platform = platform(request)?;
    let missing = || Rejection::unauthorized("missing_token", SEND_A_KEY);
    let token = bearer(request)?.ok_or_else(missing)?.trim();
    let address = ClientAddress::extract(request).await?;
    if let Some(calls) = request.app_data::<web::Data<ServerCalls>>() {
        calls.0.check(&address)?;
    }
    if !token.starts_with(server_keys::PREFIX) {
        let id = platform.tokens.verify(token).await?.sub;
        let rights = staff::rights_of(&platform.db, &id).await?.ok_or_else(|| {
            let detail = format!("only staff's tokens open the server API: {SEND_A_KEY}");
            Rejection::forbidden("key_required", detail)
        })?;
        return Ok((Actor::staff(&id), rights));
    }
    let key = server_keys::find(&platform.db, token).await?.ok_or_else(|| {
        Rejection::unauthorized("invalid_token", "the key is revoked, or not from this server")
    })?;
    Ok((Actor::from(&key), Scopes(key.scopes)))
}
