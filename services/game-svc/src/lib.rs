//! Matches, sockets and media rights.
//!
//! Each layer uses only those below it:
//!
//! ```text
//! handlers → registry → actor → the room's state machine (madang-room) → engine
//!                         ↓
//!              journal, media, results
//! ```

mod actor;
mod cores;
mod draws;
mod frame_queue;
mod handlers;
mod journal;
mod limits;
mod media;
mod metrics;
mod node;
mod peers;
mod presence;
mod progress;
mod registry;
mod results;

use std::{fs::File, sync::Arc};

use actix_web::web;
use async_trait::async_trait;
use madang_engine::GameRegistry;
use madang_platform::{Platform, Service, http::Routes};
use madang_protocol::Rejection;

pub use crate::media::{MediaBackend, TurnUrl, VideoSettings};
use crate::{
    handlers::{media_auth, play, reports, socket},
    node::Node,
};

pub use crate::journal::{
    JOURNAL_TABLES, JournalReport, admin::JournalCommand, copy_journals, inspect_journals,
};

struct GameService {
    node: Arc<Node>,
    _data_dir: Option<File>,
}

/// Starts to bring back the matches that were running.
pub async fn start(
    platform: Arc<Platform>,
    games: GameRegistry,
    media: MediaBackend,
) -> anyhow::Result<Arc<dyn Service>> {
    let data_dir = platform.claim_data_dir("game-svc")?;
    madang_bundles::follow(&platform, &games).await?;
    Ok(Arc::new(GameService {
        node: Arc::new(Node::start(platform, games, media).await?),
        _data_dir: data_dir,
    }))
}

/// Every documented route.
pub fn routes(routes: &mut Routes) {
    routes
        .service(play::get_snapshot)
        .service(play::send_command)
        .service(play::get_media_grants)
        .service(reports::create_report)
        .service(socket::open_socket);
}

#[async_trait]
impl Service for GameService {
    fn mount(&self, app: &mut web::ServiceConfig) {
        app.app_data(web::Data::from(self.node.clone()));
        routes(&mut Routes::new(app));
        app.service(media_auth::check_media_token);
        self.node.media.mount(app);
    }

    fn greeting(&self, _address: &str) -> Vec<String> {
        self.node.media.greeting()
    }

    async fn check_ready(&self) -> Result<(), Rejection> {
        if self.node.stopping.is_cancelled() {
            return Err(Rejection::unavailable("this node is stopping"));
        }
        if !self.node.journal.is_writable().await {
            return Err(Rejection::unavailable("this node cannot write the journal"));
        }
        let space = actor::check_space(&self.node.platform).await;
        space.map_err(|fault| Rejection::unavailable(fault.to_string()))
    }

    async fn drain(&self) {
        self.node.drain().await;
    }
}
