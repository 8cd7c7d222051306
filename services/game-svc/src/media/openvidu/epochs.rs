//! When a media room must be replaced, so that its old tokens open nothing.

use std::collections::BTreeMap;

use madang_engine::Roster;
use madang_media::Permission;
use madang_protocol::{Channel, PlayerId, random_code};

use crate::media::{
    plan::{MediaPlan, MediaRoom},
    rights::{ChannelMembers, Rights},
};

/// An epoch is a hundred random bits. A counter would start again if the journal were lost, and
/// bring old tokens back to life.
const EPOCH_CHARS: usize = 20;
/// A media room is replaced rather than watched for more players than this.
pub const OUTSTANDING_PLAYERS: usize = 64;

/// How far the media server holds players to a plan.
#[derive(Default)]
pub struct Enforcement {
    /// Whether it can take a right from somebody who stays in a room.
    pub changes_in_place: bool,
    /// The channels in which that has failed, as when somebody came back with an old token.
    pub breached: Vec<Channel>,
}

/// The plan that gives `rights`, and the players whose memberships it changes. `None` if `plan`
/// does. `roster` is the running match's.
pub(in crate::media) fn revise(
    plan: &MediaPlan,
    rights: Rights,
    roster: Option<&Roster>,
    enforcement: &Enforcement,
) -> Option<(MediaPlan, Vec<PlayerId>)> {
    // A room without an epoch was planned for the built-in relay.
    let is_spent = |channel: Channel, room: &MediaRoom| {
        room.epoch.is_empty() || enforcement.breached.contains(&channel)
    };
    if plan.gives(&rights) && !plan.rooms().any(|(channel, room)| is_spent(channel, room)) {
        return None;
    }
    // All know who left. Replacing only that player's rooms would tell their other members
    // that the leaver was in them: the detective, for one, that a mafia has left.
    let has_left = |player: &PlayerId| {
        roster.is_some_and(|roster| roster.seat_of(player).is_some())
            && !rights.values().any(|admitted| admitted.members.contains_key(player))
    };
    let somebody_left = plan.players().any(has_left);
    // The same holds for a mute, which the table may notice by day.
    let somebody_was_muted = rights.values().flat_map(|it| &it.muted).any(|player| {
        plan.players().any(|it| it == player)
            && !plan.rooms().any(|(_, it)| it.admitted.muted.contains(player))
    });
    let hides_who = somebody_left || somebody_was_muted;
    // A token can't be told from its player's next one, so only new rooms end it. For the reason
    // above, that is all of them.
    let somebody_signed_out = plan.rooms().any(|(_, MediaRoom { admitted, outstanding, .. })| {
        admitted.members.keys().chain(outstanding.keys()).any(|player| {
            let next = rights.values().find(|it| it.members.contains_key(player));
            let before = plan.rooms().find(|(_, it)| it.admitted.members.contains_key(player));
            let before = before.map_or(0, |(_, it)| it.admitted.session_version(player));
            next.is_some_and(|it| it.session_version(player) != before)
        })
    });

    let next_room = |(channel, admitted): (Channel, ChannelMembers)| {
        // An old token may get in for a moment before it is noticed. That may cost the table a
        // word or a glimpse, but any other channel a secret.
        let is_watched = enforcement.changes_in_place && channel == Channel::Table;
        let kept = (plan.rooms.get(&channel))
            .filter(|room| room.admitted.anonymous == admitted.anonymous && !somebody_signed_out)
            .filter(|room| !is_spent(channel, room) && (is_watched || !hides_who))
            .map(|room| (room.epoch.clone(), outstanding_under(room, &admitted)))
            .filter(|(_, it)| it.is_empty() || is_watched && it.len() <= OUTSTANDING_PLAYERS);
        let (epoch, outstanding) =
            kept.unwrap_or_else(|| (random_code(EPOCH_CHARS), BTreeMap::new()));
        (channel, MediaRoom { epoch, admitted, outstanding })
    };
    Some(plan.changed_to(MediaPlan { rooms: rights.into_iter().map(next_room).collect() }))
}

/// The tokens that may have been minted for `room` so far, and would go beyond `next`.
fn outstanding_under(room: &MediaRoom, next: &ChannelMembers) -> BTreeMap<PlayerId, Permission> {
    let mut minted = room.outstanding.clone();
    for (player, permission) in &room.admitted.members {
        let most = minted.entry(player.clone()).or_default();
        *most = most.or(*permission);
    }
    minted.retain(|player, most| !next.members.get(player).is_some_and(|it| it.covers(*most)));
    minted
}
