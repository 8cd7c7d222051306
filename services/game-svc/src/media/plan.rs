//! Which media rooms a room has, and when one must be replaced.

use std::collections::{BTreeMap, BTreeSet};

use madang_engine::Roster;
use madang_media::Permission;
use madang_protocol::{Channel, PlayerId, random_code};
use serde::{Deserialize, Serialize};

use super::rights::{Admitted, Rights};

/// An epoch is a hundred random bits. A counter would start again if the journal were lost, and
/// bring old tokens back to life.
const EPOCH_CHARS: usize = 20;

/// Which media rooms one Madang room has, and who may do what in each. It tells roles.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    rooms: BTreeMap<Channel, MediaRoom>,
}

/// Rights only grow while the epoch stays, since a token can't be taken back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct MediaRoom {
    epoch: String,
    admitted: Admitted,
}

/// One player's part in one media room. It says nothing of anybody else.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Place {
    pub channel: Channel,
    pub epoch: String,
    pub anonymous: bool,
    pub permission: Permission,
}

impl Plan {
    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty()
    }

    /// The plan that gives `rights`, and the players whose places it changes. `None` if this one
    /// does. `roster` is the running match's.
    pub(super) fn revised(
        &self,
        rights: Rights,
        roster: Option<&Roster>,
    ) -> Option<(Self, Vec<PlayerId>)> {
        if self.rooms.iter().map(|(channel, room)| (channel, &room.admitted)).eq(&rights) {
            return None;
        }
        // All know who left. Replacing only that player's rooms would tell their other members
        // that the leaver was in them: the detective, for one, that a mafia has left.
        let has_left = |player: &PlayerId| {
            roster.is_some_and(|roster| roster.seat_of(player).is_some())
                && !rights.values().any(|admitted| admitted.members.contains_key(player))
        };
        let replace_all = self.players().any(has_left);

        let next_room = |(channel, admitted): (Channel, Admitted)| {
            let kept =
                self.rooms.get(&channel).filter(|room| !replace_all && room.can_become(&admitted));
            let epoch = kept.map_or_else(|| random_code(EPOCH_CHARS), |room| room.epoch.clone());
            (channel, MediaRoom { epoch, admitted })
        };
        let next = Self { rooms: rights.into_iter().map(next_room).collect() };
        let everyone: BTreeSet<_> = self.players().chain(next.players()).collect();
        let moved = everyone.into_iter().filter(|it| self.places(it) != next.places(it));
        let moved = moved.cloned().collect();
        Some((next, moved))
    }

    pub(super) fn places(&self, player: &PlayerId) -> Vec<Place> {
        let place = |(channel, room): (&Channel, &MediaRoom)| {
            let permission = *room.admitted.members.get(player)?;
            let (epoch, anonymous) = (room.epoch.clone(), room.admitted.anonymous);
            Some(Place { channel: *channel, epoch, anonymous, permission })
        };
        self.rooms.iter().filter_map(place).collect()
    }

    /// Each media room's channel and epoch, of which its name is made.
    pub(super) fn epochs(&self) -> impl Iterator<Item = (Channel, &str)> {
        self.rooms.iter().map(|(channel, room)| (*channel, room.epoch.as_str()))
    }

    /// A player comes once for each room that they are in.
    fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.rooms.values().flat_map(|room| room.admitted.members.keys())
    }
}

impl MediaRoom {
    /// Whether every token minted so far would still be within its holder's rights.
    fn can_become(&self, next: &Admitted) -> bool {
        let is_kept = |(player, had): (&PlayerId, &Permission)| {
            next.members.get(player).is_some_and(|has| has.covers(*had))
        };
        self.admitted.anonymous == next.anonymous && self.admitted.members.iter().all(is_kept)
    }
}
