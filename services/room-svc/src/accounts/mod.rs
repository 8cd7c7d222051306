//! Players, and the tokens with which they show who they are.

mod access;
mod cleanup;
mod credentials;
mod device;
mod erasure;
mod keys;
mod logins;
mod profile;
mod refresh_token;
mod sign_in;
mod usernames;

use std::{sync::Arc, time::Duration};

use madang_platform::{
    Limiter, Platform, Rate,
    http::{ClientAddress, Routes},
};
use madang_protocol::PlayerId;

pub use access::store_access;
pub use cleanup::clean_up;
pub use credentials::replace_password;
pub use keys::rotate as rotate_key;
pub use profile::{Player, Record};

use crate::passwords::Passwords;

const MINUTE: Duration = Duration::from_secs(60);
const SIGN_INS: Rate = Rate { what: "sign-ins from one address", count: 300, period: MINUTE };
const REFRESHES: Rate = Rate {
    what: "refreshes, sign-outs and key look-ups from one address",
    count: 1200,
    period: MINUTE,
};
/// Never by username alone, which would let a stranger lock its owner out.
const GUESSES: Rate =
    Rate { what: "sign-ins to one username from one address", count: 10, period: MINUTE };
const PASSWORD_CHECKS: Rate =
    Rate { what: "password checks by one signed-in player", count: 10, period: MINUTE };

pub struct Accounts {
    platform: Arc<Platform>,
    passwords: Arc<Passwords>,
    sign_ins: Limiter<ClientAddress>,
    refreshes: Limiter<ClientAddress>,
    guesses: Limiter<(ClientAddress, String)>,
    password_checks: Limiter<PlayerId>,
}

impl Accounts {
    pub async fn open(platform: Arc<Platform>, passwords: Arc<Passwords>) -> anyhow::Result<Self> {
        keys::make_first(&platform.db).await?;
        platform.tasks.spawn("key usernames", usernames::add_missing_keys(platform.db.clone()));
        if platform.db.is_embedded() {
            platform.tasks.spawn("erase deleted rows", erasure::keep_erasing(platform.clone()));
        }
        Ok(Self {
            passwords,
            sign_ins: platform.limiter(SIGN_INS),
            refreshes: platform.limiter(REFRESHES),
            guesses: platform.limiter(GUESSES),
            password_checks: platform.limiter(PASSWORD_CHECKS),
            platform,
        })
    }

    /// Has this node refuse what has just been ended. If that fails, its timer is a moment behind.
    async fn hear_of_changes(&self) {
        let _ = self.platform.tokens.reload().await;
    }
}

pub fn routes(routes: &mut Routes) {
    routes
        .service(sign_in::sign_in_as_guest)
        .service(credentials::register)
        .service(credentials::log_in)
        .service(sign_in::refresh_session)
        .service(sign_in::log_out)
        .service(credentials::change_password)
        .service(profile::get_me)
        .service(profile::edit_me)
        .service(profile::delete_me)
        .service(keys::list_public_keys);
}
