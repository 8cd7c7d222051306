//! Finding a room for someone who just wants to play.

use std::{cmp::Reverse, time::Duration};

use actix_web::{post, web};
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
    records::{
        blocks,
        rooms::{NOBODYS_ROOM, read_many},
    },
    sql::{Query, SqlError, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection, Room, RoomId, RoomName, Settings, text};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::{
    Rooms,
    browse::IS_WAITING,
    configure::RoomEdit,
    draft::{Draft, JoinOptions},
    presence::people_present,
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::activity::Active;

/// How many of the rooms with the most people are compared by who is present.
const CANDIDATES: u32 = 10;
const LONGEST_WAIT: Duration = Duration::from_secs(8);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game": "mafia", "preset": "octopus"}))]
struct QuickJoin {
    /// An `id` from `GET /games`.
    game: String,
    /// Without it, a room of any preset will do.
    preset: Option<String>,
    /// Whether you mean to use a camera. True unless given.
    camera: Option<bool>,
    /// Whether you mean to use a microphone. True unless given.
    microphone: Option<bool>,
}

/// The kind of room that is wanted.
struct RoomFilter {
    /// The room to open if there is none.
    fallback: Draft,
    any_preset: bool,
}

impl RoomFilter {
    fn new(
        games: &GameRegistry,
        player_id: &PlayerId,
        request: &QuickJoin,
    ) -> Result<Self, Rejection> {
        let game = games.find(&request.game)?;
        let preset = request.preset.as_deref().map(text::tidy).filter(|it| !it.is_empty());
        let mut fallback = Draft::blank(player_id);
        fallback.configure(
            games,
            &RoomEdit {
                game: Some(game.id().into()),
                settings: Some(Settings(game.quick_join_settings(preset.as_deref()))),
                ..RoomEdit::default()
            },
        )?;
        Ok(Self { fallback, any_preset: preset.is_none() })
    }

    /// Selects the fullest rooms of this kind that the player may enter, each with how many people
    /// have been there since `cutoff`.
    fn fullest(&self, player_id: &PlayerId, cutoff: Millis) -> Query {
        let mut query = people_present(sql("SELECT r.id,"), cutoff)
            .then("FROM rooms r WHERE r.quick_joinable = 1 AND r.game = ?")
            .bind(&self.fallback.room.game);
        if !self.any_preset {
            query = query.then("AND r.preset = ?").bind(&self.fallback.preset);
        }
        people_present(query.then("AND").then(IS_WAITING).then("AND"), cutoff)
            .then("> 0")
            .then("AND (SELECT 1 FROM room_kicks k WHERE k.room_id = r.id AND k.player_id = ?)")
            .then("IS NULL AND NOT EXISTS (SELECT 1 FROM room_members o WHERE o.room_id = r.id")
            .then("AND EXISTS (SELECT 1 FROM blocks b")
            .then("WHERE b.player_id = ? AND b.blocked_id = o.player_id")
            .then("OR b.player_id = o.player_id AND b.blocked_id = ?))")
            .then("ORDER BY r.seats_taken DESC, r.created_at LIMIT ?")
            .bind(player_id)
            .bind(player_id)
            .bind(player_id)
            .bind(CANDIDATES)
    }

    /// Whether the room is of this kind, and has a seat for the player or seats them already.
    fn suits(&self, draft: &Draft, player_id: &PlayerId) -> bool {
        draft.takes_strangers()
            && !draft.is_playing()
            && draft.room.game == self.fallback.room.game
            && (self.any_preset || draft.preset == self.fallback.preset)
            && (draft.wants_a_player() || draft.seated().any(|it| it.player_id == *player_id))
    }
}

impl RoomTransaction<'_> {
    /// Without this lock, players who come together would each find no room and open their own.
    async fn lock_game(&mut self, filter: &RoomFilter) -> Result<(), SqlError> {
        let lock = sql("INSERT INTO quick_join_locks (game) VALUES (?)")
            .bind(&filter.fallback.room.game)
            .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE game = game");
        lock.run(&mut self.tx).await.map(drop)
    }

    /// The room with the most people present. Each is read before it is locked, since its row may
    /// be damaged, or be one of 0.1.0's, which took no account of a fixed deal.
    async fn find(
        &mut self,
        filter: &RoomFilter,
        id: &PlayerId,
    ) -> Result<Option<RoomId>, SqlError> {
        let cutoff = self.rooms.gone_cutoff(&mut self.tx).await?;
        let mut fullest: Vec<(String, i64)> = filter.fullest(id, cutoff).all(&mut self.tx).await?;
        fullest.sort_by_key(|(_, present)| Reverse(*present));
        for (room_id, _) in fullest {
            let Some(stored) = read_many(&mut self.tx, &[room_id.into()]).await?.rooms.pop() else {
                continue;
            };
            let mut draft = Draft::of(stored, None, filter.fallback.preset.clone());
            self.read_deal_size(&mut draft).await?;
            self.read_gone(&mut draft).await?;
            if filter.suits(&draft, id) {
                return Ok(Some(draft.room.id));
            }
        }
        Ok(None)
    }
}

impl Rooms {
    async fn quick_join(
        &self,
        id: &PlayerId,
        address: ClientAddress,
        request: QuickJoin,
    ) -> Result<Room, ApiError> {
        self.changes.check(id)?;
        let filter = RoomFilter::new(&self.games, id, &request)?;
        let QuickJoin { camera, microphone, .. } = request;
        let options = JoinOptions { spectate: Some(false), camera, microphone };
        let busy = |_| Rejection::unavailable("quick join is held up: try again");
        let _turn = timeout(LONGEST_WAIT, self.quick_joins.lock()).await.map_err(busy)?;
        retrying(|| self.try_quick_join(id, address, &filter, options)).await
    }

    async fn try_quick_join(
        &self,
        id: &PlayerId,
        address: ClientAddress,
        filter: &RoomFilter,
        options: JoinOptions,
    ) -> Result<Room, Failure> {
        let mut transaction = self.begin().await?;
        transaction.lock_game(filter).await?;
        let locked = transaction.lock_player(id).await?;
        let fullest = transaction.find(filter, id).await?;
        let (from, found) = transaction.lock_move(&locked, fullest.as_ref()).await?;
        let kept_from = blocks::kept_from(&mut transaction.tx, id).await?;
        let suits = |draft: &Draft| {
            filter.suits(draft, id) && kept_from.iter().all(|it| draft.room.member(it).is_none())
        };
        if fullest.is_some() && !found.as_ref().is_some_and(suits) {
            return Err(Failure::Raced);
        }
        let present = |room: &Draft| {
            let is_present = |who: &PlayerId| who == id || !room.gone.contains(who);
            room.seated().filter(|it| !it.bot && is_present(&it.player_id)).count()
        };
        let people_found = found.as_ref().map_or(0, present);
        let mut to = match from {
            // So that asking again is harmless, even for the one who took the last seat.
            Some(own)
                if own.room.member(id).is_some()
                    && suits(&own)
                    && present(&own) >= people_found =>
            {
                own
            }
            from => {
                transaction.move_out(from, id).await?;
                found.unwrap_or_else(|| filter.fallback.clone())
            }
        };
        if to.is_new() {
            self.public_rooms.check(&address).map_err(Failure::Final)?;
            to.room.name = room_name_for(&locked.player.nickname);
            to.named_after_player = true;
        } else if transaction.was_kicked(&to, id).await? {
            return Err(Failure::Raced);
        }
        to.admit(&locked.player, options)?;
        transaction.restore_mute(&mut to, id).await?;
        transaction.finish(to).await
    }
}

/// A nickname of joined emoji can have more characters than a room's name may.
fn room_name_for(nickname: &str) -> String {
    RoomName::parse(&format!("{nickname}'s room")).map_or(NOBODYS_ROOM.into(), |it| it.to_string())
}

impl Draft {
    /// Takes a member's nickname out of the name that quick join gave the room.
    pub fn stop_naming(&mut self, player_id: &PlayerId) {
        let theirs = self.room.member(player_id).map(|member| room_name_for(&member.nickname));
        if theirs.as_ref() == Some(&self.room.name) {
            self.room.name = NOBODYS_ROOM.into();
        }
    }
}

/// Join the open room with the most people, or a new one.
///
/// An open room is public, waiting, without a password, admits anyone, has someone present, and has
/// a seat for you that its deal allows. A bot gives its own up. Nobody in it has blocked you, or
/// been blocked by you. You leave the room that you were in,
/// unless it is as good as any other.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), request_body = QuickJoin, responses(
    (status = 200, description = "The room, with you in it", body = Room),
    (status = 400, description = "`unknown_game`; `invalid_settings`: there is no such preset"),
    (status = 409, description = "`already_in_match`: you are still playing in another room"),
))]
#[post("/api/v1/rooms/quick-join")]
pub async fn quick_join(
    caller: Active,
    address: ClientAddress,
    body: Body<QuickJoin>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.quick_join(&caller.0, address, body.0).await.map(web::Json)
}

#[cfg(test)]
mod tests {
    use madang_platform::testing::sqlite_plan;
    use serde_json::{from_value, json};

    use super::*;

    #[tokio::test]
    async fn rooms_of_other_kinds_are_not_read_and_none_are_sorted() {
        for (preset, key) in [
            (None, "(quick_joinable=? AND game=?)"),
            (Some("wildcat"), "(quick_joinable=? AND game=? AND preset=?)"),
        ] {
            let request = from_value(json!({"game": "mafia", "preset": preset})).unwrap();
            let id = PlayerId::from("minji");
            let plan = sqlite_plan(
                RoomFilter::new(&madang_games::builtin(), &id, &request).unwrap().fullest(&id, 0),
            )
            .await;
            assert!(plan.contains(key) && !plan.contains("ORDER BY"), "{plan}");
        }
    }
}
