//! What the rest of the service sees of video.

use std::sync::Arc;

use madang_engine::Match;
use madang_media::MediaSettings;
use madang_platform::{ApiError, Platform};
use madang_protocol::{MediaGrants, PlayerId, Provider, Room, RoomId};

use super::{
    MediaPlan,
    enforcer::{Enforcer, OnGrantsChanged},
    rights, sweep,
};
use crate::journal::Lease;

/// One for each node, and cheap to clone. Without OpenVidu, plans stay empty.
#[derive(Clone)]
pub struct MediaService(Option<Arc<Enforcer>>);

impl MediaService {
    /// `on_grants_changed` asks a room's task to send `media {}` to these players, if any, and to revise its
    /// plan. It must not block.
    pub fn start(
        platform: &Arc<Platform>,
        settings: &MediaSettings,
        on_grants_changed: OnGrantsChanged,
    ) -> anyhow::Result<Self> {
        let Some(media) = settings.connect()? else { return Ok(Self(None)) };
        let enforcer = Arc::new(Enforcer::new(media, on_grants_changed));
        tokio::spawn(sweep::run(Arc::downgrade(&enforcer), platform.db.clone()));
        Ok(Self(Some(enforcer)))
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
    ) -> Option<(MediaPlan, Vec<PlayerId>)> {
        let (rights, enforcement) = match self.0.as_ref().zip(room) {
            Some((enforcer, room)) => {
                let grantable = |wanted| enforcer.media.grantable(wanted);
                (rights::of(room, running, grantable), enforcer.enforcement(plan))
            }
            None => Default::default(),
        };
        plan.revised(rights, running.map(Match::roster), &enforcement)
    }

    /// Makes the media server follow a plan that is durable, in the background.
    pub fn enforce(&self, room_id: &RoomId, plan: MediaPlan, lease: &Lease) {
        if let Some(enforcer) = &self.0 {
            enforcer.enforce(room_id, plan, lease.clone());
        }
    }

    /// The room's task has ended on this node. Its media rooms stay, for its next owner.
    pub fn release(&self, room_id: &RoomId) {
        if let Some(enforcer) = &self.0 {
            enforcer.release(room_id);
        }
    }

    /// Mints a player's tokens from the plan last enforced.
    pub async fn grants(
        &self,
        room_id: &RoomId,
        player: &PlayerId,
    ) -> Result<MediaGrants, ApiError> {
        let Some(enforcer) = &self.0 else {
            return Ok(MediaGrants { provider: Provider::None, grants: Vec::new() });
        };
        let grants = enforcer.grants(room_id, player).await?;
        Ok(MediaGrants { provider: enforcer.media.provider(), grants })
    }
}
