//! What the rest of the service sees of video.

use std::{convert::identity, sync::Arc};

use actix_web::{HttpRequest, web};
use madang_engine::Match;
use madang_platform::{ApiError, Platform, auth::Verifier};
use madang_protocol::{MediaGrants, PlayerId, Provider, Room, RoomId};

use super::{
    MediaBackend, MediaPlan, OnGrantsChanged,
    answers::{TokenCheck, recovering},
    browser_url::socket_url,
    openvidu::{Enforcer, epochs, keep_sweeping},
    relay::{RELEASE_GRACE, RelayRooms},
    rights::{self, Rights},
};
use crate::journal::Lease;

/// One for each node, and cheap to clone. With video off, plans stay empty.
#[derive(Clone)]
pub struct MediaService(Backend);

#[derive(Clone)]
enum Backend {
    Off,
    Relay(Arc<RelayRooms>),
    OpenVidu(Arc<Enforcer>),
}

impl MediaService {
    /// `on_grants_changed` asks a room's task to send `media {}` to these players, if any, and to
    /// revise its plan. It must not block.
    pub fn start(
        platform: &Arc<Platform>,
        backend: MediaBackend,
        on_grants_changed: OnGrantsChanged,
    ) -> anyhow::Result<Self> {
        let tasks = platform.tasks.clone();
        Ok(Self(match backend {
            MediaBackend::Off => Backend::Off,
            MediaBackend::Relay(config) => Backend::Relay(RelayRooms::start(config, tasks)?),
            MediaBackend::OpenVidu(media) => {
                let enforcer = Arc::new(Enforcer::new(media, tasks, on_grants_changed));
                let sweeping = keep_sweeping(Arc::downgrade(&enforcer), platform.db.clone());
                platform.tasks.spawn("sweep media rooms", sweeping);
                Backend::OpenVidu(enforcer)
            }
        }))
    }

    /// The plan that must follow `plan`, and the players whose own grants it changes, or `None`
    /// for no change. A `media` frame to anybody else would tell them of a channel not theirs.
    ///
    /// `room` is `None` once the room is deleted, and `running` while it is waiting.
    pub fn revise(
        &self,
        plan: &MediaPlan,
        room: Option<&Room>,
        running: Option<&Match>,
        tokens: &Verifier,
    ) -> Option<(MediaPlan, Vec<PlayerId>)> {
        let versioned =
            |rights| rights::with_session_versions(rights, |it| tokens.session_version(it));
        match (&self.0, room) {
            (Backend::Off, _) | (_, None) => plan.with_rights(Rights::new()),
            (Backend::Relay(_), Some(room)) => {
                plan.with_rights(versioned(rights::of(room, running, identity)))
            }
            (Backend::OpenVidu(enforcer), Some(room)) => {
                let rights = rights::of(room, running, |wanted| enforcer.media.grantable(wanted));
                let roster = running.map(Match::roster);
                epochs::revise(plan, versioned(rights), roster, &enforcer.enforcement(plan))
            }
        }
    }

    /// Makes the media server follow a plan that is durable. The relay does so before this
    /// returns, and OpenVidu in the background.
    pub fn enforce(&self, room_id: &RoomId, plan: MediaPlan, lease: &Lease) {
        match &self.0 {
            Backend::Off => {}
            Backend::Relay(rooms) => rooms.enforce(room_id, plan),
            Backend::OpenVidu(enforcer) => enforcer.enforce(room_id, plan, lease.clone()),
        }
    }

    /// The room's task has dropped its state, or ended. OpenVidu's rooms stay for its next owner,
    /// and the relay's for a short while.
    pub fn release(&self, room_id: &RoomId) {
        match &self.0 {
            Backend::Off => {}
            Backend::Relay(rooms) => rooms.release(room_id, RELEASE_GRACE),
            Backend::OpenVidu(enforcer) => enforcer.release(room_id),
        }
    }

    /// A player's grants under the plan last enforced, in answer to `request`.
    pub async fn grants(
        &self,
        room_id: &RoomId,
        player: &PlayerId,
        request: &HttpRequest,
    ) -> Result<MediaGrants, ApiError> {
        let (provider, grants) = match &self.0 {
            Backend::Off => (Provider::None, Vec::new()),
            Backend::Relay(rooms) => {
                let grants = rooms.grants(room_id, player, &socket_url(request));
                (Provider::OpenVidu3, grants.ok_or_else(recovering)?)
            }
            Backend::OpenVidu(enforcer) => {
                (enforcer.media.provider(), enforcer.grants(room_id, player).await?)
            }
        };
        Ok(MediaGrants { provider, grants })
    }

    pub fn check_token(&self, token: &str) -> TokenCheck {
        match &self.0 {
            Backend::Off => TokenCheck::Refused,
            // It looks the rights up by itself.
            Backend::Relay(_) => TokenCheck::Allowed,
            Backend::OpenVidu(enforcer) => enforcer.check_token(token),
        }
    }

    /// Adds the relay's `/rtc` paths, if it runs.
    pub fn mount(&self, app: &mut web::ServiceConfig) {
        if let Backend::Relay(rooms) = &self.0 {
            rooms.relay.mount(app);
        }
    }

    /// Closes the relay's sockets, which a graceful stop would wait for. Clients retry by themselves.
    pub fn shutdown(&self) {
        if let Backend::Relay(rooms) = &self.0 {
            rooms.relay.shutdown();
        }
    }

    /// A line that tells which ports a firewall must let through, if the relay runs.
    pub fn greeting(&self) -> Vec<String> {
        let Backend::Relay(rooms) = &self.0 else { return Vec::new() };
        let addresses: Vec<_> = rooms.relay.addresses().iter().map(ToString::to_string).collect();
        vec![format!("  {:<10}  UDP and TCP at {}", "Video", addresses.join(", "))]
    }
}
