//! What each member of a room is entitled to now.

use std::collections::{BTreeMap, BTreeSet};

use madang_engine::{ChannelRights, Match};
use madang_media::Permission;
use madang_protocol::{Channel, PlayerId, Room, Viewer};
use serde::{Deserialize, Serialize};

/// The channels that have somebody in them.
pub(super) type Rights = BTreeMap<Channel, ChannelMembers>;

/// Who may do what in one channel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct ChannelMembers {
    /// Whether members go under aliases.
    pub anonymous: bool,
    pub members: BTreeMap<PlayerId, Permission>,
    /// Of the members who have lately ended a session. When one changes, their tokens must go.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub session_versions: BTreeMap<PlayerId, i64>,
    /// Those whom a moderator has muted, whether or not they would speak here.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub muted: BTreeSet<PlayerId>,
}

impl ChannelMembers {
    pub fn nobody(anonymous: bool) -> Self {
        let (members, session_versions, muted) = Default::default();
        Self { anonymous, members, session_versions, muted }
    }

    pub fn session_version(&self, player: &PlayerId) -> i64 {
        self.session_versions.get(player).copied().unwrap_or_default()
    }
}

pub(super) fn with_session_versions(mut rights: Rights, of: impl Fn(&PlayerId) -> i64) -> Rights {
    for admitted in rights.values_mut() {
        let versions = admitted.members.keys().map(|player| (player.clone(), of(player)));
        admitted.session_versions = versions.filter(|(_, version)| *version != 0).collect();
    }
    rights
}

const EVERYTHING: Permission = Permission { camera: true, microphone: true, subscribe: true };

/// The rights of `room`'s members, cut down to what the media server can grant.
pub(super) fn of(
    room: &Room,
    running: Option<&Match>,
    grantable: impl Fn(Permission) -> Permission,
) -> Rights {
    let humans = room.members.iter().filter(|member| !member.bot).map(|member| &member.player_id);
    let mut rights = Rights::new();
    let mut admit = |channel: Channel, anonymous, player: &PlayerId, wanted: Permission| {
        let member = room.member(player);
        let may_speak = member.is_some_and(|it| it.may_speak(channel));
        let permission =
            grantable(Permission { microphone: wanted.microphone && may_speak, ..wanted });
        if permission != Permission::default() {
            let nobody = ChannelMembers::nobody(anonymous);
            let admitted = rights.entry(channel).or_insert(nobody);
            admitted.members.insert(player.clone(), permission);
            admitted.muted.extend(member.and_then(|it| it.mute.as_ref()).map(|_| player.clone()));
        }
    };
    let Some(running) = running else {
        humans.for_each(|player| admit(Channel::Table, false, player, EVERYTHING));
        return rights;
    };
    let channels = running.media_rights();
    for player in humans {
        // A member who has lost their seat was taken out for being gone, and may watch.
        let seat = running.roster().seat_of(player).filter(|it| running.seated().contains(*it));
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        for open in &channels {
            admit(open.channel, running.is_anonymous(open), player, permission(open, viewer));
        }
    }
    rights
}

fn permission(open: &ChannelRights, viewer: Viewer) -> Permission {
    Permission {
        camera: viewer.seat().is_some_and(|seat| open.camera.contains(seat)),
        microphone: viewer.seat().is_some_and(|seat| open.voice.contains(seat)),
        subscribe: open.audience.includes(viewer),
    }
}
