//! Players, and the tokens with which they show who they are.

mod keys;
mod logins;
mod profile;
mod refresh_token;
mod sign_in;

use std::{sync::Arc, time::Duration};

use madang_platform::{
    Limiter, Platform, Rate,
    http::{ClientAddress, Routes},
};

pub use logins::forget_expired as forget_expired_logins;
pub use profile::{Player, lock_player};

const MINUTE: Duration = Duration::from_secs(60);
const SIGN_INS: Rate = Rate { what: "sign-ins from one address", count: 300, period: MINUTE };
const REFRESHES: Rate =
    Rate { what: "refreshes and sign-outs from one address", count: 1200, period: MINUTE };

pub struct Accounts {
    platform: Arc<Platform>,
    signing_key: keys::SigningKey,
    sign_ins: Limiter<ClientAddress>,
    refreshes: Limiter<ClientAddress>,
}

impl Accounts {
    pub async fn open(platform: Arc<Platform>) -> anyhow::Result<Self> {
        Ok(Self {
            signing_key: keys::SigningKey::load_or_make(&platform.db).await?,
            sign_ins: platform.limiter(SIGN_INS),
            refreshes: platform.limiter(REFRESHES),
            platform,
        })
    }
}

pub fn routes(routes: &mut Routes) {
    routes
        .service(sign_in::sign_in_as_guest)
        .service(sign_in::refresh_session)
        .service(sign_in::log_out)
        .service(profile::get_me)
        .service(profile::edit_me)
        .service(keys::list_public_keys);
}
