//! Members who are gone: they stay in a waiting room, but hold nobody up.

use madang_platform::{
    ApiError, clock,
    sql::{On, Query, SqlError, sql},
};
use madang_protocol::{Member, Millis, PlayerId, Visibility, limits::SPECTATORS};

use super::{
    Rooms,
    browse::IS_WAITING,
    draft::Draft,
    idle::ROOMS_PER_ROUND,
    transaction::{RoomTransaction, retrying},
};

/// Adds the condition that the member `m` has been at the table since `cutoff`.
fn is_present(query: Query, cutoff: Millis) -> Query {
    let condition = "(COALESCE(m.here_at, m.seen_at) >= ?
        OR COALESCE((SELECT p.seen_at FROM play_presence p WHERE p.player_id = m.player_id), 0) >= ?)";
    query.then(condition).bind(cutoff).bind(cutoff)
}

/// Adds the number of humans who are present in the room `r`.
pub fn people_present(query: Query, cutoff: Millis) -> Query {
    let count = "(SELECT COUNT(*) FROM room_members m WHERE m.room_id = r.id AND NOT m.bot AND";
    is_present(query.then(count), cutoff).then(")")
}

impl Rooms {
    /// Whoever has given no sign since this moment is gone. Just after an outage, nobody is.
    pub(super) async fn gone_cutoff(&self, on: impl Into<On<'_>>) -> Result<Millis, SqlError> {
        let observed = self.activity.observed(on).await?;
        Ok(observed.and_then(|it| it.cutoff(self.platform.settings.gone_after())).unwrap_or(0))
    }

    /// Passes on the waiting rooms whose host is gone, or has not answered a claim.
    pub async fn replace_absent_hosts(&self) -> Result<(), ApiError> {
        let (db, now) = (&self.platform.db, clock::now());
        let cutoff = self.gone_cutoff(db).await?;
        let rooms = sql("SELECT r.id FROM rooms r JOIN room_members m ON m.player_id = r.host_id
            WHERE r.id NOT IN (SELECT room_id FROM reservations) AND (r.claim_due_at <= ? OR NOT")
        .bind(now);
        let rooms = people_present(is_present(rooms, cutoff).then("AND"), cutoff).then("> 0) AND");
        let rooms = rooms.then(IS_WAITING).then("LIMIT ?").bind(ROOMS_PER_ROUND);
        for (room_id,) in rooms.all::<(String,)>(db).await? {
            let room_id = room_id.into();
            retrying(|| async {
                let mut transaction = self.begin().await?;
                if let Some(mut draft) = transaction.lock_unless_damaged(&room_id).await? {
                    draft.replace_absent_host(now);
                    transaction.finish(draft).await?;
                }
                Ok(())
            })
            .await?;
        }
        Ok(())
    }

    /// Shows quick join the full rooms in which someone has gone, since going changes no row.
    pub async fn offer_seats_of_the_gone(&self) -> Result<(), SqlError> {
        let db = &self.platform.db;
        let rooms = sql("SELECT DISTINCT r.id, r.version FROM rooms r
            JOIN room_members m ON m.room_id = r.id
            WHERE r.quick_joinable = 0 AND NOT r.private AND r.password_hash IS NULL
                AND r.admits = 'anyone' AND r.id NOT IN (SELECT room_id FROM reservations)
                AND NOT m.bot AND NOT m.spectator AND m.player_id <> r.host_id AND NOT");
        let rooms = is_present(rooms, self.gone_cutoff(db).await?).then("AND").then(IS_WAITING);
        let rooms: Vec<(String, i64)> = rooms.then("LIMIT ?").bind(ROOMS_PER_ROUND).all(db).await?;
        for (id, version) in rooms {
            let offer = sql("UPDATE rooms SET quick_joinable = 1 WHERE id = ? AND version = ?");
            offer.bind(id).bind(version).run(db).await?;
        }
        Ok(())
    }
}

impl RoomTransaction<'_> {
    pub async fn read_gone(&mut self, draft: &mut Draft) -> Result<(), SqlError> {
        if draft.is_playing() {
            return Ok(());
        }
        let cutoff = self.rooms.gone_cutoff(&mut self.tx).await?;
        let gone = sql("SELECT m.player_id FROM room_members m WHERE m.room_id = ?")
            .bind(&draft.room.id)
            .then("AND NOT m.bot AND NOT");
        let gone = is_present(gone, cutoff).all::<(String,)>(&mut self.tx).await?;
        draft.gone = gone.into_iter().map(|(id,)| id.into()).collect();
        Ok(())
    }

    /// A host who left to send the invite gets time to come back, from when the first guest comes.
    pub async fn await_host(&mut self, draft: &Draft) -> Result<(), SqlError> {
        let Some(host_id) = &draft.room.host_id else { return Ok(()) };
        if draft.room.visibility == Visibility::Private && draft.longest_present().is_none() {
            let now = clock::now();
            let renew = sql("UPDATE room_members SET seen_at = ?, here_at = ? WHERE player_id = ?");
            renew.bind(now).bind(now).bind(host_id).run(&mut self.tx).await?;
        }
        Ok(())
    }
}

impl Draft {
    /// The human who came first, of those who are not gone.
    pub fn longest_present(&self) -> Option<&Member> {
        self.room.members.iter().find(|it| !it.bot && !self.gone.contains(&it.player_id))
    }

    /// Their request is a sign, though it is not stored yet.
    pub fn note_present(&mut self, player_id: &PlayerId) {
        self.gone.retain(|id| id != player_id);
    }

    /// A host whom a site has named is never passed over.
    pub fn is_host_gone(&self) -> bool {
        self.room.reservation.is_none() && self.gone.iter().any(|id| self.room.is_host(id))
    }

    pub fn replace_absent_host(&mut self, now: Millis) {
        if self.is_playing() {
            return;
        }
        let is_host_gone = self.is_host_gone();
        let claim = self.room.host_claim.take_if(|claim| is_host_gone || claim.due_at <= now);
        let claimant = claim.map(|claim| claim.player_id).filter(|id| !self.gone.contains(id));
        let present = self.longest_present().filter(|_| is_host_gone);
        if let Some(heir) = claimant.or(present.map(|member| member.player_id.clone())) {
            self.crown(heir);
        }
    }

    /// The gone whose seat a newcomer can have: not the host's, or one that is reserved.
    pub fn giving_way(&self) -> impl Iterator<Item = &PlayerId> {
        let is_reserved =
            |id: &PlayerId| self.room.reservation.as_ref().is_some_and(|it| it.has_seat_for(id));
        let seated = self.seated().map(|it| &it.player_id);
        seated
            .filter(move |id| self.gone.contains(id) && !self.room.is_host(id) && !is_reserved(id))
    }

    /// Takes the seats of the gone, and gives how many there were.
    pub fn unseat_the_gone(&mut self) -> usize {
        let is_gone = |id: &PlayerId| self.gone.contains(id);
        let gone = Vec::from_iter(self.seated().map(|it| it.player_id.clone()).filter(is_gone));
        gone.iter().for_each(|player_id| self.unseat(player_id));
        gone.len()
    }

    /// They watch, if there is a place.
    pub fn unseat(&mut self, player_id: &PlayerId) {
        let has_place = self.room.members.len() - self.seated().count() < SPECTATORS;
        match self.member_mut(player_id) {
            Some(member) if has_place => member.spectator = true,
            _ => self.remove(player_id),
        }
    }
}
