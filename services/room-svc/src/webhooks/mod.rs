//! Webhooks: telling a site what has happened, at least once.
//!
//! Whichever service makes a change writes its rows in the outbox, and the [`dispatcher`] sends them.

pub mod deliveries;
mod discord;
mod dispatcher;
mod guard;
pub mod registry;
mod sender;
mod signature;

use std::sync::Arc;

use madang_platform::{Platform, http::Routes};

pub(crate) fn start(platform: &Arc<Platform>) {
    platform.tasks.spawn("send webhooks", dispatcher::run(platform.clone()));
    platform.tasks.spawn("forget old deliveries", deliveries::keep_forgetting(platform.db.clone()));
}

pub(crate) fn routes(routes: &mut Routes) {
    routes
        .service(registry::create_webhook)
        .service(registry::list_webhooks)
        .service(registry::delete_webhook)
        .service(deliveries::list_deliveries);
}
