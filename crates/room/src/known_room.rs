//! The newest that is known of the room's row in SQL. Copies arrive in any order.

use madang_protocol::{MatchId, Member, PlayerId, Rejection, Room, RoomStatus};

use crate::message::RoomCopy;

#[derive(Default)]
pub struct KnownRoom {
    latest: Latest,
    /// The last match whose result this node has stored.
    saved_match: Option<MatchId>,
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

    pub fn has_result_of(&self, match_id: &MatchId) -> bool {
        self.saved_match.as_ref() == Some(match_id)
            || self.get().is_some_and(|room| {
                room.status == RoomStatus::Waiting || room.match_id.as_ref() != Some(match_id)
            })
    }

    /// Whether SQL may hold a start without a result. One outlives its room.
    pub fn may_have_order(&self) -> bool {
        self.get().is_none_or(|room| room.status == RoomStatus::Playing)
    }

    /// Takes a copy if it is newer than the one in hand, and says whether it was.
    pub fn update(&mut self, copy: Option<RoomCopy>) -> bool {
        // A result ends `playing` without raising the version.
        let age = |it: &RoomCopy| (it.version, it.room.status == RoomStatus::Waiting);
        let copy = copy.map(|mut copy| {
            apply_result(&mut copy.room, self.saved_match.as_ref());
            copy
        });
        self.latest = match (&self.latest, copy) {
            (Latest::Deleted, _) => return false,
            (Latest::Copy(held), Some(copy)) if age(&copy) <= age(held) => return false,
            (_, Some(copy)) => Latest::Copy(Box::new(copy)),
            (_, None) => Latest::Deleted,
        };
        if let Some(room) = self.get().filter(|room| room.status == RoomStatus::Playing) {
            self.members_in_play = room.members.iter().map(|it| it.player_id.clone()).collect();
        }
        true
    }

    /// Those who were in the room as its latest match ended, and not those who came after.
    pub fn members_in_play(&self) -> Vec<PlayerId> {
        self.members_in_play.clone()
    }

    /// The match's result is in SQL, whatever a copy that was read earlier says.
    pub fn note_result(&mut self, match_id: MatchId) {
        if let Latest::Copy(copy) = &mut self.latest {
            apply_result(&mut copy.room, Some(&match_id));
        }
        self.saved_match = Some(match_id);
    }
}

fn apply_result(room: &mut Room, saved_match: Option<&MatchId>) {
    if room.match_id.as_ref() == saved_match {
        room.status = RoomStatus::Waiting;
    }
}
