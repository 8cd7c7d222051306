//! One transaction on rooms.
//!
//! Locks are taken in one order: a quick join's game, players by id, then rooms by id. Whatever
//! puts a player in a room locks them, so while they are locked they enter no other.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, clock,
    records::{outbox, rooms},
    sql::{Arg, SqlError, Tx, sql},
};
use madang_protocol::{Member, Notification, PlayerId, Rejection, Room, RoomId, Visibility, json};

use super::{Rooms, browse::searchable, colors::COLORS, draft::Draft, room_of};
use crate::accounts::{Player, Record};

/// Pauses are random, so that those who lost one race do not meet again.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(3))
    .with_max_delay(Duration::from_millis(40))
    .with_max_times(7)
    .with_jitter();

pub enum Failure {
    Final(ApiError),
    /// Another transaction got in the way, and this one may work if it is run again.
    Raced,
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        Self::Final(rejection.into())
    }
}

impl From<SqlError> for Failure {
    fn from(error: SqlError) -> Self {
        if error.is_deadlock() || error.is_duplicate() {
            Self::Raced
        } else {
            Self::Final(error.into())
        }
    }
}

/// Runs a transaction until it does not lose a race.
pub async fn retrying<T, F>(attempt: impl Fn() -> F) -> Result<T, ApiError>
where
    F: Future<Output = Result<T, Failure>>,
{
    let outcome = attempt.retry(RETRIES).when(|failure| matches!(failure, Failure::Raced)).await;
    outcome.map_err(|failure| match failure {
        Failure::Final(error) => error,
        Failure::Raced => Rejection::unavailable("the room is changing too fast: try again").into(),
    })
}

/// Dropped without [`RoomTransaction::commit`], it has changed nothing.
pub struct RoomTransaction<'a> {
    pub tx: Tx,
    pub games: &'a GameRegistry,
    pub rooms: &'a Rooms,
    notifications: Vec<Notification>,
}

/// A locked player, and the room that they are in.
pub struct LockedPlayer {
    pub player: Player,
    pub room_id: Option<RoomId>,
}

impl Rooms {
    pub(super) async fn begin(&self) -> Result<RoomTransaction<'_>, SqlError> {
        Ok(RoomTransaction {
            tx: self.platform.db.begin().await?,
            games: &self.games,
            rooms: self,
            notifications: Vec::new(),
        })
    }
}

impl RoomTransaction<'_> {
    pub async fn lock_player(&mut self, id: &PlayerId) -> Result<LockedPlayer, Failure> {
        let player = Record::lock::<Failure>(&mut self.tx, id).await?.player();
        Ok(LockedPlayer { player, room_id: room_of(&mut self.tx, id).await? })
    }

    pub async fn lock(&mut self, id: &RoomId) -> Result<Draft, Failure> {
        Ok(self.lock_if_any(Some(id)).await?.ok_or_else(Rejection::room_not_found)?)
    }

    pub async fn lock_if_any(&mut self, id: Option<&RoomId>) -> Result<Option<Draft>, SqlError> {
        let Some(id) = id else { return Ok(None) };
        let row = sql("SELECT password_hash, preset FROM rooms WHERE id = ?").bind(id).for_update();
        let Some((password_hash, preset)) = row.optional(&mut self.tx).await? else {
            return Ok(None);
        };
        let Some(stored) = rooms::read(&mut self.tx, id).await? else { return Ok(None) };
        let mut draft = Draft::of(stored, password_hash, preset);
        self.read_deal_size(&mut draft).await?;
        self.read_gone(&mut draft).await?;
        Ok(Some(draft))
    }

    pub async fn read_deal_size(&mut self, draft: &mut Draft) -> Result<(), SqlError> {
        let Ok(game) = self.games.find(&draft.room.game) else { return Ok(()) };
        let settings = &draft.room.settings.0;
        let wanted = self.rooms.packs.players_wanted(&mut self.tx, &*game, settings).await?;
        draft.deal_size = wanted.map(|players| players as u32);
        Ok(())
    }

    /// Locks the room that a player is going to, and the other that they are in.
    pub async fn lock_move(
        &mut self,
        locked: &LockedPlayer,
        to: Option<&RoomId>,
    ) -> Result<(Option<Draft>, Option<Draft>), SqlError> {
        let from = locked.room_id.as_ref().filter(|from| Some(*from) != to);
        if from < to {
            let from = self.lock_own(from, &locked.player.id).await?;
            Ok((from, self.lock_if_any(to).await?))
        } else {
            let to = self.lock_if_any(to).await?;
            Ok((self.lock_own(from, &locked.player.id).await?, to))
        }
    }

    /// Writes what differs from the stored room. A room without humans is deleted, unless a site
    /// made it.
    pub async fn save(&mut self, draft: Draft) -> Result<Room, SqlError> {
        if draft.is_changed() {
            self.write_leavers(&draft).await?;
            let room = &draft.room;
            if room.reservation.is_none() && room.members.iter().all(|member| member.bot) {
                self.close(room).await?;
                return Ok(draft.room);
            }
            self.write_room(&draft).await?;
            self.write_members(&draft).await?;
            if draft.is_new() {
                outbox::room_created(&mut self.tx, room).await?;
            }
            self.announce(Notification::RoomChanged { room_id: draft.room.id.clone() });
        }
        let mut room = draft.room;
        self.games.show_rating(&mut room);
        Ok(room)
    }

    /// Publishes `notification` after the commit.
    pub fn announce(&mut self, notification: Notification) {
        self.notifications.push(notification);
    }

    pub async fn commit(self) -> Result<(), SqlError> {
        // A commit that fails may still have happened, and a needless notification does no harm.
        let committed = self.tx.commit().await;
        self.notifications
            .into_iter()
            .for_each(|notification| self.rooms.platform.bus.publish(notification));
        committed
    }

    /// [`Self::save`], then [`Self::commit`].
    pub async fn finish(mut self, draft: Draft) -> Result<Room, Failure> {
        let room = self.save(draft).await?;
        self.commit().await?;
        Ok(room)
    }

    /// Deletes a room, whoever is in it, and tells of it.
    pub async fn close(&mut self, room: &Room) -> Result<(), SqlError> {
        outbox::room_closed(&mut self.tx, room).await?;
        self.announce(Notification::RoomChanged { room_id: room.id.clone() });
        self.delete(&room.id).await
    }

    pub async fn delete(&mut self, id: &RoomId) -> Result<(), SqlError> {
        for statement in [
            "DELETE FROM reservations WHERE room_id = ?",
            "DELETE FROM reserved_seats WHERE room_id = ?",
            "DELETE FROM room_members WHERE room_id = ?",
            "DELETE FROM room_kicks WHERE room_id = ?",
            "DELETE FROM room_mutes WHERE room_id = ?",
            "DELETE FROM rooms WHERE id = ?",
        ] {
            sql(statement).bind(id).run(&mut self.tx).await?;
        }
        Ok(())
    }

    async fn write_room(&mut self, draft: &Draft) -> Result<(), SqlError> {
        let room = &draft.room;
        let values: [Arg; 19] = [
            draft.next_version().into(),
            (&room.name).into(),
            (&room.game).into(),
            json::to_string(&room.settings).into(),
            json::to_string(&room.effective_settings).into(),
            (room.visibility == Visibility::Private).into(),
            draft.password_hash().into(),
            room.capacity.into(),
            room.host_id.as_ref().map_or("", PlayerId::as_str).into(),
            room.match_id.as_ref().into(),
            searchable(&room.name).into(),
            (&draft.preset).into(),
            draft.people_seated().into(),
            (draft.takes_strangers() && draft.wants_a_player()).into(),
            room.host_claim.as_ref().map(|claim| &claim.player_id).into(),
            room.host_claim.as_ref().map(|claim| claim.due_at).into(),
            room.admits.as_str().into(),
            room.invite_code.as_ref().into(),
            (&room.id).into(),
        ];
        let write = if draft.is_new() {
            let once = [clock::now().into(), draft.named_after_player.into()];
            sql("INSERT INTO rooms (version, name, game, settings, effective_settings, private,
                    password_hash, capacity, host_id, match_id, folded_name, preset, seats_taken,
                    quick_joinable, claimant_id, claim_due_at, admits, invite_code, id, created_at,
                    named_after_player) VALUES")
            .list(values.into_iter().chain(once))
        } else {
            let update = sql("UPDATE rooms SET named_after_player = (named_after_player AND ?),")
                .bind(!draft.is_renamed())
                .then(
                    "version = ?, name = ?, game = ?, settings = ?,
                    effective_settings = ?, private = ?, password_hash = ?, capacity = ?,
                    host_id = ?, match_id = ?, folded_name = ?, preset = ?, seats_taken = ?,
                    quick_joinable = ?, claimant_id = ?, claim_due_at = ?, admits = ?, invite_code = ?
                WHERE id = ?",
                );
            values.into_iter().fold(update, |update, value| update.bind(value))
        };
        write.run(&mut self.tx).await.map(drop)
    }

    async fn write_leavers(&mut self, draft: &Draft) -> Result<(), SqlError> {
        let Some(match_id) = draft.room.match_id.as_ref().filter(|_| draft.is_playing()) else {
            return Ok(());
        };
        let players = draft.stored_members().iter().filter(|member| !member.spectator);
        for leaver in players.filter(|member| draft.room.member(&member.player_id).is_none()) {
            sql("INSERT INTO match_leavers (match_id, player_id, room_version) VALUES (?, ?, ?)")
                .bind(match_id)
                .bind(&leaver.player_id)
                .bind(draft.next_version())
                .run(&mut self.tx)
                .await?;
        }
        Ok(())
    }

    async fn write_members(&mut self, draft: &Draft) -> Result<(), SqlError> {
        let (room, before) = (&draft.room, draft.stored_members());
        for gone in before.iter().filter(|member| room.member(&member.player_id).is_none()) {
            let delete = sql("DELETE FROM room_members WHERE player_id = ?");
            delete.bind(&gone.player_id).run(&mut self.tx).await?;
        }
        // Each version has a block of arrival numbers, above those of every version before it.
        let arrivals = draft.next_version() * COLORS.len() as i64..;
        for (arrival, member) in arrivals.zip(&room.members) {
            match before.iter().find(|stored| stored.player_id == member.player_id) {
                None => self.insert_member(&room.id, arrival, member).await?,
                Some(stored) if stored != member => self.update_member(member).await?,
                Some(_) => {}
            }
        }
        Ok(())
    }

    async fn insert_member(
        &mut self,
        room_id: &RoomId,
        arrival: i64,
        member: &Member,
    ) -> Result<(), SqlError> {
        let insert = sql("INSERT INTO room_members (player_id, room_id, arrival, nickname, color,
                bot, spectator, camera, microphone, seen_at, here_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .bind(&member.player_id)
        .bind(room_id)
        .bind(arrival)
        .bind(&member.nickname)
        .bind(&member.color)
        .bind(member.bot)
        .bind(member.spectator)
        .bind(member.camera)
        .bind(member.microphone)
        .bind(clock::now())
        .bind(clock::now());
        insert.run(&mut self.tx).await.map(drop)
    }

    async fn update_member(&mut self, member: &Member) -> Result<(), SqlError> {
        let update = sql("UPDATE room_members SET nickname = ?, spectator = ?, camera = ?,
                microphone = ?, ready = ? WHERE player_id = ?")
        .bind(&member.nickname)
        .bind(member.spectator)
        .bind(member.camera)
        .bind(member.microphone)
        .bind(member.ready)
        .bind(&member.player_id);
        update.run(&mut self.tx).await.map(drop)
    }
}
