//! The newest that is known of the room's row in SQL. Copies arrive in any order.
//!
//! Versions alone cannot order them, since SQL goes back when it fails over. A copy whose reading
//! began after the last news came is how the room stands, whatever its version.

use madang_protocol::{MatchId, Member, Millis, PlayerId, Rejection, Room, RoomStatus};

use crate::message::RoomCopy;

#[derive(Default)]
pub struct KnownRoom {
    latest: Latest,
    /// The last match whose result this node has stored.
    saved_match: Option<MatchId>,
    /// When either of those last changed.
    changed_at: Millis,
    /// The members in the latest copy that was `playing`.
    members_in_play: Vec<PlayerId>,
}

#[derive(Default)]
enum Latest {
    #[default]
    Unread,
    Copy(Box<RoomCopy>),
    Deleted,
}

impl KnownRoom {
    /// `None` before the first copy, and once the room is deleted.
    pub fn get(&self) -> Option<&Room> {
        match &self.latest {
            Latest::Copy(copy) => Some(&copy.room),
            Latest::Unread | Latest::Deleted => None,
        }
    }

    pub fn is_unread(&self) -> bool {
        matches!(self.latest, Latest::Unread)
    }

    pub fn with_member(&self, player_id: &PlayerId) -> Result<&Room, Rejection> {
        self.member(player_id)?;
        self.get().ok_or_else(Rejection::room_not_found)
    }

    pub fn member(&self, player_id: &PlayerId) -> Result<&Member, Rejection> {
        let room = self.get().ok_or_else(Rejection::room_not_found)?;
        room.member(player_id).ok_or_else(Rejection::not_a_member)
    }

    pub fn has_member(&self, player_id: &PlayerId) -> bool {
        self.get().is_some_and(|room| room.member(player_id).is_some())
    }

    pub fn has_saved(&self, match_id: &MatchId) -> bool {
        self.saved_match.as_ref() == Some(match_id)
    }

    /// Whether SQL has the match's result, or has lost its start.
    pub fn is_done_with(&self, match_id: &MatchId) -> bool {
        self.has_saved(match_id)
            || self.get().is_some_and(|room| {
                room.status == RoomStatus::Waiting || room.match_id.as_ref() != Some(match_id)
            })
    }

    /// Whether SQL may hold a start without a result. One outlives its room.
    pub fn may_have_order(&self) -> bool {
        self.get().is_none_or(|room| room.status == RoomStatus::Playing)
    }

    /// Takes a copy if it is newer than the one in hand, and says whether it was.
    pub fn update(&mut self, copy: Option<RoomCopy>, now: Millis) -> bool {
        // The clock may have been set back.
        self.changed_at = self.changed_at.min(now);
        let latest = copy.as_ref().filter(|it| (self.changed_at + 1..=now).contains(&it.read_at));
        if let Some(RoomCopy { room, .. }) =
            latest.filter(|it| it.room.status == RoomStatus::Playing)
        {
            self.saved_match.take_if(|saved| room.match_id.as_ref() == Some(saved));
        }
        let is_latest = latest.is_some();
        // A result ends `playing` without raising the version.
        let age = |it: &RoomCopy| (it.version, it.room.status == RoomStatus::Waiting);
        let copy = copy.map(|mut copy| {
            apply_result(&mut copy.room, self.saved_match.as_ref());
            copy
        });
        self.latest = match (&self.latest, copy) {
            (Latest::Deleted, _) => return false,
            (Latest::Copy(held), Some(copy))
                if (age(&copy) <= age(held) && !is_latest)
                    || (copy.version, &copy.room) == (held.version, &held.room) =>
            {
                return false;
            }
            (_, Some(copy)) => Latest::Copy(Box::new(copy)),
            (_, None) => Latest::Deleted,
        };
        if let Some(room) = self.get().filter(|room| room.status == RoomStatus::Playing) {
            self.members_in_play = room.members.iter().map(|it| it.player_id.clone()).collect();
        }
        self.changed_at = now;
        true
    }

    /// Those who were in the room as its latest match ended, and not those who came after.
    pub fn members_in_play(&self) -> Vec<PlayerId> {
        self.members_in_play.clone()
    }

    /// The match's result is in SQL, whatever a copy that was read earlier says.
    pub fn note_result(&mut self, match_id: MatchId, now: Millis) {
        if let Latest::Copy(copy) = &mut self.latest {
            apply_result(&mut copy.room, Some(&match_id));
        }
        (self.saved_match, self.changed_at) = (Some(match_id), now);
    }
}

fn apply_result(room: &mut Room, saved_match: Option<&MatchId>) {
    if room.match_id.as_ref() == saved_match {
        room.status = RoomStatus::Waiting;
    }
}
