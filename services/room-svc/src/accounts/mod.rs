//! Players, and the tokens with which they show who they are.

mod access;
mod blocks;
mod cleanup;
mod credentials;
mod device;
mod erasure;
pub mod former_identities;
mod identities;
mod keys;
mod logins;
mod names;
mod own_data;
mod own_logins;
mod profile;
mod providers;
mod recovery;
mod refresh_token;
mod settings;
mod sign_in;
mod site_users;
mod tickets;
mod usernames;

use std::{sync::Arc, time::Duration};

use madang_platform::{
    Limiter, Platform, Rate,
    http::{ClientAddress, Routes},
    sql::Db,
};
use madang_protocol::PlayerId;

pub use access::store_access;
pub use cleanup::clean_up;
pub use credentials::replace_password;
pub use keys::rotate as rotate_key;
pub use profile::{Player, Record};
pub use settings::SignInSettings;
pub use site_users::{NewTicket, SiteUser};

use self::providers::Providers;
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
const DOWNLOADS: Rate =
    Rate { what: "pages of their own data for one player", count: 100, period: MINUTE };
const BLOCK_CHANGES: Rate =
    Rate { what: "blocks and unblocks by one player", count: 60, period: MINUTE };

pub struct Accounts {
    platform: Arc<Platform>,
    /// With a queue of its own, so that a crowd of sign-ins holds up no start and no result.
    db: Db,
    passwords: Arc<Passwords>,
    providers: Providers,
    takes_guests: bool,
    takes_registrations: bool,
    sign_ins: Limiter<ClientAddress>,
    refreshes: Limiter<ClientAddress>,
    guesses: Limiter<(ClientAddress, String)>,
    password_checks: Limiter<PlayerId>,
    downloads: Limiter<PlayerId>,
    block_changes: Limiter<PlayerId>,
}

impl Accounts {
    pub async fn open(
        platform: Arc<Platform>,
        passwords: Arc<Passwords>,
        settings: &SignInSettings,
    ) -> anyhow::Result<Self> {
        let providers = Providers::new(settings)?;
        keys::make_first(&platform.db).await?;
        platform.tasks.spawn("key usernames", usernames::add_missing_keys(platform.db.clone()));
        if platform.db.is_embedded() {
            platform.tasks.spawn("erase deleted rows", erasure::keep_erasing(platform.clone()));
        }
        Ok(Self {
            db: platform.db.with_own_queue(),
            passwords,
            providers,
            takes_guests: !settings.no_guests,
            takes_registrations: !settings.no_registration,
            downloads: platform.limiter(DOWNLOADS),
            block_changes: platform.limiter(BLOCK_CHANGES),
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
        .service(recovery::recover)
        .service(site_users::sign_in_with_ticket)
        .service(providers::routes::list_sign_in_methods)
        .service(providers::routes::start_provider_sign_in)
        .service(providers::routes::finish_provider_sign_in)
        .service(profile::get_me)
        .service(profile::edit_me)
        .service(profile::delete_me)
        .service(own_logins::list_logins)
        .service(own_logins::end_other_logins)
        .service(own_logins::end_login)
        .service(blocks::list_blocks)
        .service(blocks::block_player)
        .service(blocks::unblock_player)
        .service(own_data::get_own_data)
        .service(recovery::create_recovery_code)
        .service(providers::routes::unlink_provider)
        .service(site_users::create_session)
        .service(site_users::create_ticket)
        .service(keys::list_public_keys);
}
