//! The work that no request asks for. Every node does it, and doing it twice is harmless.

use std::sync::Arc;

use madang_platform::{ApiError, Platform, clock};

use crate::{accounts, rooms::Rooms};

pub async fn run(platform: Arc<Platform>, rooms: Arc<Rooms>) {
    let mut ticks = clock::every(platform.settings.presence_period());
    loop {
        ticks.tick().await;
        if let Err(error) = round(&platform, &rooms).await {
            tracing::warn!(%error, "a round of maintenance failed");
        }
    }
}

async fn round(platform: &Platform, rooms: &Rooms) -> Result<(), ApiError> {
    rooms.replace_absent_hosts().await?;
    rooms.offer_seats_of_the_gone().await?;
    rooms.remove_idle_members().await?;
    rooms.forget_finished_starts().await?;
    let (db, now) = (&platform.db, clock::now());
    crate::rooms::queues::forget_old_tickets(db, now).await?;
    crate::rooms::daily::forget_past_days(db, now).await?;
    crate::server::audit::forget_old(db, now).await?;
    crate::server::reports::forget_old(db, now).await?;
    crate::server::sanctions::forget_old(db, now).await?;
    Ok(accounts::clean_up(db, now).await?)
}
