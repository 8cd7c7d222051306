//! The server API, for a site's own backend.
//!
//! Each operation is a function that takes an `Actor`, so that its route and `madang admin` share it.

pub mod audit;
pub mod keys;
pub mod players;
pub(crate) mod reports;
pub(crate) mod sanctions;
pub mod staff;
pub(crate) mod stats;

use madang_platform::http::Routes;
use madang_protocol::text;

pub(crate) fn routes(routes: &mut Routes) {
    routes
        .service(stats::get_server_stats)
        .service(players::search_players)
        .service(players::get_server_player)
        .service(reports::list_reports)
        .service(reports::get_report)
        .service(reports::resolve_report)
        .service(sanctions::create_sanction)
        .service(sanctions::list_sanctions)
        .service(sanctions::lift_sanction)
        .service(staff::list_staff)
        .service(staff::appoint_staff)
        .service(staff::dismiss_staff)
        .service(keys::create_key)
        .service(keys::list_keys)
        .service(keys::revoke_key)
        .service(audit::list_audit_log);
}

/// A query's word or id as it is stored. A blank one is none.
fn given(parameter: Option<&str>) -> Option<String> {
    parameter.map(text::fold).filter(|it| !it.is_empty())
}
