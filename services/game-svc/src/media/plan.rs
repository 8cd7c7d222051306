//! Which media rooms a room has, and when one must be replaced.

use std::collections::{BTreeMap, BTreeSet};

use madang_engine::Roster;
use madang_media::Permission;
use madang_protocol::{Channel, PlayerId, random_code};
use serde::{Deserialize, Serialize};

use super::rights::{ChannelMembers, Rights};

/// An epoch is a hundred random bits. A counter would start again if the journal were lost, and
/// bring old tokens back to life.
const EPOCH_CHARS: usize = 20;
/// A media room is replaced rather than watched for more players than this.
pub(super) const OUTSTANDING_PLAYERS: usize = 64;

/// Which media rooms one Madang room has, and who may do what in each. It tells roles.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MediaPlan {
    rooms: BTreeMap<Channel, MediaRoom>,
}

/// A token can't be taken back, so it allows what it did for as long as the epoch stays.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MediaRoom {
    pub epoch: String,
    pub admitted: ChannelMembers,
    /// The players whose earlier tokens allow more than `admitted`, and all that those allow.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outstanding: BTreeMap<PlayerId, Permission>,
}

/// How far the media server holds players to a plan.
#[derive(Default)]
pub(super) struct Enforcement {
    /// Whether it can take a right from somebody who stays in a room.
    pub changes_in_place: bool,
    /// The channels in which that has failed, as when somebody came back with an old token.
    pub breached: Vec<Channel>,
}

/// One player's part in one media room. It says nothing of anybody else.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Membership {
    pub channel: Channel,
    pub epoch: String,
    pub anonymous: bool,
    pub permission: Permission,
}

impl MediaPlan {
    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty()
    }

    /// The plan that gives `rights`, and the players whose memberships it changes. `None` if this one
    /// does. `roster` is the running match's.
    pub(super) fn revised(
        &self,
        rights: Rights,
        roster: Option<&Roster>,
        enforcement: &Enforcement,
    ) -> Option<(Self, Vec<PlayerId>)> {
        let admitted = self.rooms.iter().map(|(channel, room)| (channel, &room.admitted));
        if admitted.eq(&rights) && enforcement.breached.is_empty() {
            return None;
        }
        // All know who left. Replacing only that player's rooms would tell their other members
        // that the leaver was in them: the detective, for one, that a mafia has left.
        let has_left = |player: &PlayerId| {
            roster.is_some_and(|roster| roster.seat_of(player).is_some())
                && !rights.values().any(|admitted| admitted.members.contains_key(player))
        };
        let somebody_left = self.players().any(has_left);

        let next_room = |(channel, admitted): (Channel, ChannelMembers)| {
            // An old token gets in for a moment before it is noticed. That may cost the table a
            // word or a glimpse, but any other channel a secret.
            let is_watched = enforcement.changes_in_place && channel == Channel::Table;
            let kept = (self.rooms.get(&channel))
                .filter(|room| room.admitted.anonymous == admitted.anonymous)
                .filter(|_| {
                    !enforcement.breached.contains(&channel) && (is_watched || !somebody_left)
                })
                .map(|room| (room.epoch.clone(), room.outstanding_under(&admitted)))
                .filter(|(_, it)| it.is_empty() || is_watched && it.len() <= OUTSTANDING_PLAYERS);
            let (epoch, outstanding) =
                kept.unwrap_or_else(|| (random_code(EPOCH_CHARS), BTreeMap::new()));
            (channel, MediaRoom { epoch, admitted, outstanding })
        };
        let next = Self { rooms: rights.into_iter().map(next_room).collect() };
        let everyone: BTreeSet<_> = self.players().chain(next.players()).collect();
        let moved = everyone.into_iter().filter(|it| self.memberships(it) != next.memberships(it));
        let moved = moved.cloned().collect();
        Some((next, moved))
    }

    pub(super) fn memberships(&self, player: &PlayerId) -> Vec<Membership> {
        let membership = |(channel, room): (&Channel, &MediaRoom)| {
            let permission = *room.admitted.members.get(player)?;
            let (epoch, anonymous) = (room.epoch.clone(), room.admitted.anonymous);
            Some(Membership { channel: *channel, epoch, anonymous, permission })
        };
        self.rooms.iter().filter_map(membership).collect()
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = (Channel, &MediaRoom)> {
        self.rooms.iter().map(|(channel, room)| (*channel, room))
    }

    /// A player comes once for each room that they are in.
    fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.rooms.values().flat_map(|room| room.admitted.members.keys())
    }
}

impl MediaRoom {
    /// The tokens that may have been minted so far, and would go beyond `next`.
    fn outstanding_under(&self, next: &ChannelMembers) -> BTreeMap<PlayerId, Permission> {
        let mut minted = self.outstanding.clone();
        for (player, permission) in &self.admitted.members {
            let most = minted.entry(player.clone()).or_default();
            *most = most.or(*permission);
        }
        minted.retain(|player, most| !next.members.get(player).is_some_and(|it| it.covers(*most)));
        minted
    }
}
