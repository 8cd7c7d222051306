//! Sign-in, tokens and rooms.
//!
//! Everything that it knows is in SQL, so any number of nodes can serve together and any of them
//! may be killed. It also serves the web client and the API's documents.

mod accounts;
mod activity;
pub mod admin;
mod games;
mod maintenance;
mod packs;
mod passwords;
mod rooms;
pub mod server;
mod site;
pub mod webhooks;

use std::sync::Arc;

use actix_web::web;
use anyhow::Context;
use madang_engine::GameRegistry;
use madang_platform::{Platform, Service, http::Routes};

pub use crate::site::{Site, SiteSettings};
use crate::{
    accounts::Accounts,
    activity::Activity,
    passwords::Passwords,
    rooms::{
        Rooms,
        queues::{self, Queues},
    },
};

struct RoomService {
    accounts: Arc<Accounts>,
    activity: Arc<Activity>,
    queues: Arc<Queues>,
    rooms: Arc<Rooms>,
    site: Site,
}

/// Loads or makes the signing key, and starts the periodic maintenance.
pub async fn start(
    platform: Arc<Platform>,
    games: GameRegistry,
    site: &SiteSettings,
) -> anyhow::Result<Arc<dyn Service>> {
    let (sign_in, packs_dir) = (&site.sign_in, &site.packs_dir);
    let games_dir = site.games_dir.clone();
    let site = Site::open(site, platform.settings.site_dir.as_deref(), &games)?;
    site.warnings().iter().for_each(|warning| tracing::warn!("--site-dir: {warning}"));
    madang_bundles::watch_folder(&platform, &games, games_dir).await?;
    madang_bundles::follow(&platform, &games).await?;
    let passwords = Arc::new(Passwords::new()?);
    let accounts = Arc::new(Accounts::open(platform.clone(), passwords.clone(), sign_in).await?);
    let mut rooms = Rooms::new(platform.clone(), games, passwords);
    if let Some(folder) = packs_dir {
        rooms.packs.install(folder, &rooms.games).context("--packs-dir (MADANG_PACKS_DIR)")?;
    }
    rooms.packs.store_installed(&platform.db).await?;
    let rooms = Arc::new(rooms);
    let activity = rooms.activity.clone();
    platform.tasks.spawn("activity", activity.clone().keep_storing(platform.clone()));
    platform.tasks.spawn("room maintenance", maintenance::run(platform.clone(), rooms.clone()));
    platform.tasks.spawn("room schedule", rooms::keep_schedule(rooms.clone()));
    platform.tasks.spawn("end sanctions", rooms::keep_ending_sanctions(rooms.clone()));
    let queues = Arc::new(Queues::new(rooms.clone()));
    platform.tasks.spawn("matchmaking", queues::keep_matching(queues.clone()));
    platform.tasks.spawn("sample statistics", server::stats::keep_sampling(platform.clone()));
    webhooks::start(&platform);
    Ok(Arc::new(RoomService { accounts, activity, queues, rooms, site }))
}

/// Every documented route.
pub fn routes(routes: &mut Routes) {
    accounts::routes(routes);
    games::routes(routes);
    packs::routes(routes);
    rooms::routes(routes);
    server::routes(routes);
    webhooks::routes(routes);
}

impl Service for RoomService {
    fn mount(&self, app: &mut web::ServiceConfig) {
        app.app_data(web::Data::from(self.accounts.clone()))
            .app_data(web::Data::from(self.activity.clone()))
            .app_data(web::Data::from(self.queues.clone()))
            .app_data(web::Data::from(self.rooms.clone()));
        routes(&mut Routes::new(app));
        self.site.mount(app);
    }

    fn greeting(&self, address: &str) -> Vec<String> {
        site::greeting(address)
    }
}
