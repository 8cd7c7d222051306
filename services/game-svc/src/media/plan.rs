//! Which media rooms a room has, and who may do what in each.

use std::collections::{BTreeMap, BTreeSet};

use madang_media::Permission;
use madang_protocol::{Channel, Grant, PlayerId, Secret};
use serde::{Deserialize, Serialize};

use super::rights::{ChannelMembers, Rights};

/// Which media rooms one Madang room has, and who may do what in each. It tells roles.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MediaPlan {
    pub(super) rooms: BTreeMap<Channel, MediaRoom>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MediaRoom {
    /// OpenVidu only. Its tokens allow what they did for as long as the epoch stays. It is stored
    /// even if empty, since 0.1.0 would give a journal up without it.
    pub epoch: String,
    pub admitted: ChannelMembers,
    /// OpenVidu only. The players whose earlier tokens allow more than `admitted`, and all that
    /// those allow.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outstanding: BTreeMap<PlayerId, Permission>,
}

/// One player's part in one media room. It says nothing of anybody else.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Membership {
    pub channel: Channel,
    pub epoch: String,
    pub anonymous: bool,
    pub permission: Permission,
    pub session_version: i64,
}

impl MediaPlan {
    /// The plan that gives `rights` and has no epochs, and the players whose memberships it
    /// changes. `None` if this one gives them.
    pub(super) fn with_rights(&self, rights: Rights) -> Option<(Self, Vec<PlayerId>)> {
        if self.gives(&rights) {
            return None;
        }
        let room = |(channel, admitted)| {
            (channel, MediaRoom { epoch: String::new(), admitted, outstanding: BTreeMap::new() })
        };
        Some(self.changed_to(Self { rooms: rights.into_iter().map(room).collect() }))
    }

    pub(super) fn gives(&self, rights: &Rights) -> bool {
        self.rooms.iter().map(|(channel, room)| (channel, &room.admitted)).eq(rights)
    }

    /// Whether a member has ended a session since the plan was made.
    pub fn outlasts_a_session(&self, version_of: impl Fn(&PlayerId) -> i64) -> bool {
        self.rooms.values().any(|MediaRoom { admitted, .. }| {
            admitted.members.keys().any(|it| admitted.session_version(it) != version_of(it))
        })
    }

    /// `next`, and the players whose memberships differ in it.
    pub(super) fn changed_to(&self, next: Self) -> (Self, Vec<PlayerId>) {
        let everyone: BTreeSet<_> = self.players().chain(next.players()).collect();
        let moved = everyone.into_iter().filter(|it| self.memberships(it) != next.memberships(it));
        let moved = moved.cloned().collect();
        (next, moved)
    }

    pub(super) fn memberships(&self, player: &PlayerId) -> Vec<Membership> {
        let membership = |(channel, room): (Channel, &MediaRoom)| {
            let permission = *room.admitted.members.get(player)?;
            let (epoch, anonymous) = (room.epoch.clone(), room.admitted.anonymous);
            let session_version = room.admitted.session_version(player);
            Some(Membership { channel, epoch, anonymous, permission, session_version })
        };
        self.rooms().filter_map(membership).collect()
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = (Channel, &MediaRoom)> {
        self.rooms.iter().map(|(channel, room)| (*channel, room))
    }

    /// A player comes once for each room that they are in.
    pub(super) fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.rooms.values().flat_map(|room| room.admitted.members.keys())
    }
}

impl Membership {
    pub fn grant(&self, url: String, token: Secret) -> Grant {
        let (publish, subscribe) = (self.permission.sources(), self.permission.subscribe);
        Grant { channel: self.channel, anonymous: self.anonymous, url, token, publish, subscribe }
    }
}
