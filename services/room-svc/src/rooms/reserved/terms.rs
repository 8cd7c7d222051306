//! Making a room for a site, and changing its terms.

use std::ops::RangeInclusive;

use madang_platform::{
    ApiError, clock,
    records::{
        audit::Actor,
        reservations::{Metadata, metadata_of_room},
    },
    sql::{SqlError, Tx, sql},
};
use madang_protocol::{
    Admits, Millis, PlayerId, Rejection, Reservation, RoomId, RoomName, Settings, Visibility,
};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use utoipa::ToSchema;

use super::{ServerRoom, seats};
use crate::{
    passwords::Password,
    rooms::{
        Rooms,
        bots::seat_bots,
        configure::{self, RoomEdit, whole_number},
        draft::Draft,
        transaction::{Failure, retrying},
    },
};

const DAY: Millis = 24 * 60 * 60 * 1000;
const FURTHEST_AHEAD: Millis = 366 * DAY;
const METADATA_BYTES: usize = 4096;
const RESERVED_ROOMS: i64 = 10_000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "name": "Table 1", "game": "mafia", "settings": {"preset": "octopus"},
    "visibility": "private", "metadata": {"round": 3, "table": 1},
}))]
pub struct NewServerRoom {
    name: RoomName,
    /// An `id` from `GET /games`.
    game: String,
    settings: Settings,
    /// `public` unless given.
    visibility: Option<Visibility>,
    /// `anyone` unless given. It does not hold for those in `seats`, or for the host.
    admits: Option<Admits>,
    #[serde(default, deserialize_with = "configure::room_password")]
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
    /// Unless given, the game's usual number of seats, or as many as `seats` and `bots` need.
    #[serde(default, deserialize_with = "whole_number")]
    capacity: Option<u32>,
    /// Only these players may sit, and they need no invite or password.
    seats: Option<Vec<PlayerId>>,
    /// Who may start matches and edit the room, as any host may. Without one, only the site does.
    host_id: Option<PlayerId>,
    /// From then on, the match starts by itself once every reserved seat is taken.
    starts_at: Option<i64>,
    /// When the room closes, or as soon after as no match is running. Unless given, a day after
    /// `starts_at`, or from now.
    expires_at: Option<i64>,
    metadata: Option<Metadata>,
    /// How many bots it has.
    #[serde(default, deserialize_with = "whole_number")]
    bots: Option<u32>,
}

/// What is left out stays as it is. During a match, only `expires_at` and `metadata` can change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"bots": 1}))]
pub struct ServerRoomEdit {
    name: Option<RoomName>,
    /// Another game needs its `settings` too.
    game: Option<String>,
    settings: Option<Settings>,
    visibility: Option<Visibility>,
    admits: Option<Admits>,
    /// Null removes it.
    #[serde(default, deserialize_with = "configure::present")]
    #[schema(value_type = Option<String>)]
    password: Option<Option<Password>>,
    #[serde(default, deserialize_with = "whole_number")]
    capacity: Option<u32>,
    /// Whoever loses their seat leaves the room. Null lets anyone sit.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<Vec<PlayerId>>)]
    seats: Option<Option<Vec<PlayerId>>>,
    /// Null for no host.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<PlayerId>)]
    host_id: Option<Option<PlayerId>>,
    /// A new time starts one more match. Null for none.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<i64>)]
    starts_at: Option<Option<i64>>,
    expires_at: Option<i64>,
    /// Replaces the metadata whole. A match keeps what its room had at its start.
    metadata: Option<Metadata>,
    #[serde(default, deserialize_with = "whole_number")]
    bots: Option<u32>,
}

/// Tells a null from a field that is left out.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl ServerRoomEdit {
    /// The fields that are given.
    fn fields(&self) -> Vec<&'static str> {
        macro_rules! given {
            ($($field:ident),+) => { [$(self.$field.is_some().then_some(stringify!($field))),+] };
        }
        let of_any_room =
            given!(name, game, settings, visibility, admits, password, capacity, bots);
        let of_reservation = given!(seats, host_id, starts_at, expires_at, metadata);
        of_any_room.into_iter().chain(of_reservation).flatten().collect()
    }
}

fn check_time(field: &str, at: Millis, allowed: RangeInclusive<Millis>) -> Result<(), Rejection> {
    if allowed.contains(&at) {
        return Ok(());
    }
    let (earliest, latest) = allowed.into_inner();
    Err(Rejection::invalid_request(format!(
        "`{field}` is in milliseconds since 1970, from {earliest} to {latest}, not {at}"
    )))
}

impl Rooms {
    pub async fn reserve(&self, by: &Actor, new: NewServerRoom) -> Result<ServerRoom, ApiError> {
        let edit = ServerRoomEdit {
            name: Some(new.name),
            game: Some(new.game),
            settings: Some(new.settings),
            visibility: new.visibility,
            admits: new.admits,
            password: Some(new.password),
            capacity: new.capacity,
            seats: Some(new.seats),
            host_id: Some(new.host_id),
            starts_at: Some(new.starts_at),
            expires_at: new.expires_at,
            metadata: new.metadata,
            bots: new.bots,
        };
        let hash = self.hash_of(&edit).await?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let tx = &mut transaction.tx;
            let (count,): (i64,) = sql("SELECT COUNT(*) FROM reservations").one(&mut *tx).await?;
            if count >= RESERVED_ROOMS {
                let detail = format!("a server has at most {RESERVED_ROOMS} such rooms: close one");
                return Err(Rejection::conflict("limit_reached", detail).into());
            }
            let (mut draft, expires_at) = (Draft::blank(None), clock::now() + DAY);
            draft.room.reservation = Some(Reservation {
                seats: Vec::new(),
                starts_at: None,
                start_pending: false,
                expires_at,
            });
            sql("INSERT INTO reservations (room_id, expires_at, metadata) VALUES (?, ?, '{}')")
                .bind(&draft.room.id)
                .bind(expires_at)
                .run(&mut *tx)
                .await?;
            self.apply_terms(tx, &mut draft, &edit, &hash).await?;
            by.audit(&mut *tx, "room.created", draft.room.id.as_str(), json!({})).await?;
            let metadata = metadata_of_room(tx, &draft.room.id).await?;
            Ok(ServerRoom::of(&self.games, transaction.finish(draft).await?, metadata))
        })
        .await
    }

    pub async fn amend(
        &self,
        by: &Actor,
        id: &RoomId,
        edit: ServerRoomEdit,
    ) -> Result<ServerRoom, ApiError> {
        let (hash, fields) = (self.hash_of(&edit).await?, edit.fields());
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            let tx = &mut transaction.tx;
            if let Some(field) = fields.iter().find(|it| !["expires_at", "metadata"].contains(it)) {
                draft.require_waiting(&format!("change `{field}`"))?;
            }
            self.apply_terms(tx, &mut draft, &edit, &hash).await?;
            by.audit(&mut *tx, "room.changed", id.as_str(), json!({"fields": fields})).await?;
            let metadata = metadata_of_room(tx, id).await?;
            Ok(ServerRoom::of(&self.games, transaction.finish(draft).await?, metadata))
        })
        .await
    }

    async fn hash_of(&self, edit: &ServerRoomEdit) -> Result<Option<String>, ApiError> {
        match edit.password.clone().flatten().and_then(Password::filled) {
            Some(password) => self.passwords.hash(password).await.map(Some),
            None => Ok(None),
        }
    }

    /// Changes the draft, and writes the reservation's own rows.
    async fn apply_terms(
        &self,
        tx: &mut Tx,
        draft: &mut Draft,
        edit: &ServerRoomEdit,
        password_hash: &Option<String>,
    ) -> Result<(), Failure> {
        let reserved_only = ["seats", "host_id", "starts_at", "expires_at", "metadata"];
        let (id, fields) = (draft.room.id.clone(), edit.fields());
        let is_new = draft.is_new();
        if let Some(reservation) = &mut draft.room.reservation {
            set_times(tx, &id, reservation, edit, is_new).await?;
        } else if let Some(field) = fields.iter().find(|it| reserved_only.contains(it)) {
            let detail = format!("a player made this room, so its `{field}` can't be set");
            return Err(Rejection::conflict("not_reserved", detail).into());
        }
        if let Some(metadata) = &edit.metadata {
            set_metadata(tx, &id, metadata).await?;
        }
        if let Some(host_id) = &edit.host_id {
            seats::find_players(tx, "host_id", host_id.as_slice()).await?;
            draft.room.host_id = host_id.clone();
        }
        if let Some(players) = &edit.seats {
            seats::reserve(tx, draft, players.as_deref()).await?;
        }
        if edit.password.is_some() {
            draft.set_password_hash(password_hash.clone());
        }
        if !draft.is_playing() {
            self.fit(draft, edit)?;
        }
        if edit.settings.is_some() {
            self.check_pack::<Failure>(&mut *tx, &draft.room).await?;
        }
        Ok(())
    }

    /// Applies what any host could choose, with seats enough for the reserved players and the bots.
    fn fit(&self, draft: &mut Draft, edit: &ServerRoomEdit) -> Result<(), Rejection> {
        let bots = draft.seated().filter(|member| member.bot).count() as u32;
        if let Some(fewer) = edit.bots.filter(|count| *count < bots) {
            seat_bots(draft, fewer)?;
        }
        let game = self.games.find(edit.game.as_ref().unwrap_or(&draft.room.game))?;
        let plan = game.plan_room(&edit.settings.as_ref().unwrap_or(&draft.room.settings).0)?;
        // Bots may stand in for the reserved, since each gives its seat up to whoever comes.
        let with_bots = draft.reserved_seats().saturating_add(edit.bots.unwrap_or(0));
        let most = *plan.players.end() as u32;
        let usual = if draft.is_new() { plan.default_capacity as u32 } else { draft.room.capacity };
        let grown = Some(with_bots.min(most)).filter(|needed| *needed > usual);
        let room_edit = RoomEdit {
            name: edit.name.clone(),
            game: edit.game.clone(),
            settings: edit.settings.clone(),
            visibility: edit.visibility,
            admits: edit.admits,
            capacity: edit.capacity.or(grown),
            ..RoomEdit::default()
        };
        draft.configure(&self.games, &room_edit)?;
        edit.bots.map_or(Ok(()), |count| seat_bots(draft, count))
    }
}

async fn set_times(
    tx: &mut Tx,
    id: &RoomId,
    reservation: &mut Reservation,
    edit: &ServerRoomEdit,
    is_new: bool,
) -> Result<(), Failure> {
    let now = clock::now();
    let new_start = edit.starts_at.filter(|at| *at != reservation.starts_at);
    if let Some(Some(at)) = new_start {
        check_time("starts_at", at, now - DAY..=now + FURTHEST_AHEAD)?;
        if is_new || at >= reservation.expires_at {
            reservation.expires_at = reservation.expires_at.max(at + DAY);
        }
    }
    reservation.starts_at = new_start.unwrap_or(reservation.starts_at);
    if let Some(at) = edit.expires_at {
        let earliest = reservation.starts_at.unwrap_or(now).max(now) + 1;
        check_time("expires_at", at, earliest..=now + FURTHEST_AHEAD + DAY)?;
        reservation.expires_at = at;
    }
    let mut update = sql("UPDATE reservations SET expires_at = ?").bind(reservation.expires_at);
    if let Some(at) = new_start {
        reservation.start_pending = at.is_some();
        update = update.then(", starts_at = ?, start_due_at = ?").bind(at).bind(at);
    }
    update.then("WHERE room_id = ?").bind(id).run(tx).await?;
    Ok(())
}

async fn set_metadata(tx: &mut Tx, id: &RoomId, metadata: &Metadata) -> Result<(), Failure> {
    let text = json!(metadata).to_string();
    if text.len() > METADATA_BYTES {
        let detail = format!("`metadata` has at most {METADATA_BYTES} bytes, not {}", text.len());
        return Err(Rejection::invalid_request(detail).into());
    }
    let update = sql("UPDATE reservations SET metadata = ? WHERE room_id = ?");
    update.bind(text).bind(id).run(tx).await.map(drop).map_err(SqlError::into)
}
