//! The server API, for a site's own backend.
//!
//! Each operation is a function that takes an `Actor`, so that its route and `madang admin` share it.

pub mod audit;
pub mod keys;
pub mod players;

use madang_platform::http::Routes;

pub(crate) fn routes(routes: &mut Routes) {
    routes
        .service(players::search_players)
        .service(keys::create_key)
        .service(keys::list_keys)
        .service(keys::revoke_key)
        .service(audit::list_audit_log);
}
