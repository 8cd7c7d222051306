//! Matches, sockets and media rights.
//!
//! One task owns each room ([`room`]). Requests and sockets reach it through the [`hub`], and it
//! shows nobody anything that is not in its [`journal`] yet.

mod frame_queue;
mod hub;
mod journal;
mod limits;
mod media;
mod media_auth;
mod play;
mod room;
mod socket;

use std::{fs::File, sync::Arc};

use actix_web::web;
use async_trait::async_trait;
use madang_engine::GameRegistry;
use madang_platform::{Platform, Service, http::Routes};
use madang_protocol::Rejection;

use crate::hub::Hub;
pub use crate::media::{MediaBackend, TurnUrl, VideoSettings};

struct GameService {
    hub: Arc<Hub>,
    _data_dir: Option<File>,
}

/// Starts to bring back the matches that were running.
pub async fn start(
    platform: Arc<Platform>,
    games: GameRegistry,
    media: MediaBackend,
) -> anyhow::Result<Arc<dyn Service>> {
    let data_dir = platform.claim_data_dir("game-svc")?;
    Ok(Arc::new(GameService { hub: Hub::start(platform, games, media)?, _data_dir: data_dir }))
}

/// Every documented route.
pub fn routes(routes: &mut Routes) {
    routes
        .service(play::get_snapshot)
        .service(play::send_command)
        .service(play::get_media_grants)
        .service(socket::open_socket);
}

#[async_trait]
impl Service for GameService {
    fn mount(&self, app: &mut web::ServiceConfig) {
        app.app_data(web::Data::from(self.hub.clone()));
        routes(&mut Routes::new(app));
        app.service(media_auth::check_media_token);
        self.hub.media.mount(app);
    }

    fn greeting(&self, _address: &str) -> Vec<String> {
        self.hub.media.greeting()
    }

    async fn check_ready(&self) -> Result<(), Rejection> {
        if self.hub.stopping.initialized() {
            return Err(Rejection::unavailable("this node is stopping"));
        }
        let lease = self.hub.journal.lease().await;
        lease.map(drop).map_err(|_| Rejection::unavailable("this node cannot write the journal"))
    }

    async fn drain(&self) {
        self.hub.drain().await;
    }
}
