//! Making a room, and changing what its host chose.

use actix_web::{HttpResponse, http::header, patch, post, web};
use madang_engine::GameRegistry;
use madang_engine::RoomPlan;
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
};
use madang_protocol::{
    Admits, PlayerId, Rejection, Room, RoomId, RoomName, Settings, TextError, Visibility, json,
    text,
};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    Rooms,
    draft::{Draft, JoinOptions},
    transaction::{Failure, retrying},
};
use crate::{activity::Active, passwords::Password};

/// Settings come back as sent, to everyone who lists rooms. This holds a letter for each cell of a
/// 100×100 board.
const SETTINGS_BYTES: usize = 12 * 1024;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Friday night", "game": "mafia", "settings": {"preset": "octopus"}}))]
struct NewRoom {
    name: RoomName,
    /// An `id` from `GET /games`.
    game: String,
    settings: Settings,
    /// `public` unless given. A solo room is always private.
    visibility: Option<Visibility>,
    /// `anyone` unless given.
    admits: Option<Admits>,
    /// At most 128 characters. An empty one is none, and one of spaces is refused.
    #[serde(default, deserialize_with = "room_password")]
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
    /// Seats for players and bots, within what the game allows: 8 unless given, and 1 for solo.
    #[serde(default, deserialize_with = "whole_number")]
    capacity: Option<u32>,
    /// Whether you mean to use a camera. True unless given.
    camera: Option<bool>,
    /// Whether you mean to use a microphone. True unless given.
    microphone: Option<bool>,
}

/// What is left out stays as it is.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Saturday night", "capacity": 10}))]
pub struct RoomEdit {
    pub name: Option<RoomName>,
    /// Another game needs its `settings` too.
    pub game: Option<String>,
    /// Replaces the settings whole.
    pub settings: Option<Settings>,
    pub visibility: Option<Visibility>,
    /// Those who are in the room stay.
    pub admits: Option<Admits>,
    /// Null or an empty one removes the password.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    pub password: Option<Option<Password>>,
    #[serde(default, deserialize_with = "whole_number")]
    pub capacity: Option<u32>,
}

/// Takes `8.0` as well as `8`, since JSON has one kind of number.
pub fn whole_number<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    let Some(sent) = Option::<Value>::deserialize(from)? else { return Ok(None) };
    let whole = sent.as_f64().filter(|number| f64::from(*number as u32) == *number);
    let refusal = || de::Error::custom(format!("expected a whole number of seats, not {sent}"));
    whole.map(|number| Some(number as u32)).ok_or_else(refusal)
}

/// Spaces are trimmed, so a password of nothing else would leave open a room that its host has locked.
pub fn room_password<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Password>, D::Error> {
    let Some(sent) = Option::<Value>::deserialize(from)? else { return Ok(None) };
    let password = Password::deserialize(&sent).map_err(de::Error::custom)?;
    if sent.as_str().is_some_and(|typed| !typed.is_empty() && text::fold(typed).trim().is_empty()) {
        let why = "a password needs more than spaces: for none, leave it empty";
        return Err(TextError::new("only_spaces", why).into_serde());
    }
    Ok(Some(password))
}

/// Tells a null from a field that is left out.
pub fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<Password>>, D::Error> {
    room_password(from).map(Some)
}

impl RoomEdit {
    /// The edits that a match allows, since they decide who can come to watch.
    fn suits_a_match(&self) -> bool {
        let Self { name, game, settings, visibility, admits, password, capacity } = self;
        let is_rest_kept = name.is_none() && game.is_none() && settings.is_none();
        is_rest_kept
            && password.is_none()
            && capacity.is_none()
            && visibility.map_or(admits.is_some(), |it| it == Visibility::Private)
    }
}

impl Draft {
    /// Applies all of `edit` but its password, which is hashed before the room is locked.
    pub fn configure(&mut self, games: &GameRegistry, edit: &RoomEdit) -> Result<(), Rejection> {
        let game = games.find(edit.game.as_ref().unwrap_or(&self.room.game))?;
        let settings = edit.settings.as_ref().unwrap_or(&self.room.settings).clone();
        let plan = game.plan_room(&settings.0)?;
        if json::to_string(&settings).len() > SETTINGS_BYTES {
            let detail = format!("`settings` has at most {SETTINGS_BYTES} bytes");
            return Err(Rejection::invalid_settings(detail));
        }
        self.room.capacity = self.capacity_under(&plan, edit.capacity)?;
        self.require_capacity_for_reserved()?;

        if self.room.game != game.id() || self.room.effective_settings.0 != plan.effective_settings
        {
            self.clear_ready();
        }
        let room = &mut self.room;
        if let Some(name) = &edit.name {
            room.name = name.to_string();
        }
        let visibility = edit.visibility.unwrap_or(room.visibility);
        room.visibility = if plan.is_solo() { Visibility::Private } else { visibility };
        room.admits = edit.admits.unwrap_or(room.admits);
        room.game = game.id().into();
        room.settings = settings;
        room.effective_settings = Settings(plan.effective_settings);
        self.preset = plan.preset;
        self.deal_size = game.players_wanted(&self.room.settings.0).map(|players| players as u32);
        Ok(())
    }

    fn capacity_under(&self, plan: &RoomPlan, asked: Option<u32>) -> Result<u32, Rejection> {
        let fits = |capacity: u32| plan.players.contains(&(capacity as usize));
        let capacity = match asked {
            Some(asked) if fits(asked) => asked,
            Some(asked) => {
                let (fewest, most) = (plan.players.start(), plan.players.end());
                let detail = format!("`capacity` is {fewest} to {most} for this game, not {asked}");
                let (reason, limit) = if (asked as usize) < *fewest {
                    ("too_small", fewest)
                } else {
                    ("too_large", most)
                };
                let refusal = Rejection::invalid_request(detail).field("capacity");
                return Err(refusal.reason(reason).limit(*limit));
            }
            None if fits(self.room.capacity) => self.room.capacity,
            None => plan.default_capacity as u32,
        };
        match self.seats_taken() {
            taken if taken > capacity => Err(Rejection::conflict(
                "capacity_too_small",
                format!("{taken} seats are taken, so the capacity can't be {capacity}"),
            )
            .field("capacity")
            .limit(taken as usize)),
            _ => Ok(capacity),
        }
    }
}

impl Rooms {
    async fn create(
        &self,
        host_id: &PlayerId,
        address: ClientAddress,
        new: NewRoom,
    ) -> Result<Room, ApiError> {
        self.changes.check(host_id)?;
        let NewRoom {
            name,
            game,
            settings,
            visibility,
            admits,
            password,
            capacity,
            camera,
            microphone,
        } = new;
        self.platform.words.check("name", name.as_str())?;
        let (name, game, settings) = (Some(name), Some(game), Some(settings));
        let edit = RoomEdit { name, game, settings, visibility, admits, capacity, password: None };
        let mut blank = Draft::blank(host_id);
        blank.configure(&self.games, &edit)?;
        self.check_pack::<ApiError>(self.db(), &blank.room).await?;
        if blank.room.visibility == Visibility::Public {
            self.public_rooms.check(&address)?;
        }
        blank.set_password_hash(self.hash_password(host_id, address, password).await?);
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let locked = transaction.lock_player(host_id).await?;
            let from = transaction.lock_own(locked.room_id.as_ref(), host_id).await?;
            transaction.move_out(from, host_id).await?;
            let mut draft = blank.clone();
            draft.admit(&locked.player, JoinOptions { spectate: None, camera, microphone })?;
            transaction.finish(draft).await
        })
        .await
    }

    async fn edit(
        &self,
        room_id: &RoomId,
        host_id: &PlayerId,
        address: ClientAddress,
        mut edit: RoomEdit,
    ) -> Result<Room, ApiError> {
        self.changes.check(host_id)?;
        let suits_a_match = edit.suits_a_match();
        let new_hash = match edit.password.take() {
            Some(password) => Some(self.hash_password(host_id, address, password).await?),
            None => None,
        };
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(room_id).await?;
            draft.require_host(host_id)?;
            if !suits_a_match {
                draft.require_waiting("do more than make the room private or change `admits`")?;
            }
            if let Some(name) = edit.name.as_ref().filter(|it| it.as_str() != draft.room.name) {
                self.platform.words.check("name", name.as_str())?;
            }
            let was_private = draft.room.visibility == Visibility::Private;
            draft.configure(&self.games, &edit)?;
            if edit.settings.is_some() {
                self.check_pack::<Failure>(&mut transaction.tx, &draft.room).await?;
            }
            if was_private && draft.room.visibility == Visibility::Public {
                self.public_rooms.check(&address).map_err(Failure::Final)?;
            }
            if let Some(hash) = &new_hash {
                draft.set_password_hash(hash.clone());
            }
            transaction.finish(draft).await
        })
        .await
    }

    async fn hash_password(
        &self,
        player_id: &PlayerId,
        address: ClientAddress,
        password: Option<Password>,
    ) -> Result<Option<String>, ApiError> {
        let Some(password) = password.and_then(Password::filled) else { return Ok(None) };
        self.count_password(player_id, address)?;
        self.passwords.hash(password).await.map(Some)
    }
}

/// Make a room, with you as its host.
///
/// You leave the room that you were in.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), request_body = NewRoom, responses(
    (status = 201, description = "The new room", body = Room),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_settings`, `blocked_word`"),
    (status = 409, description = "`already_in_match`: you are still playing in another room"),
))]
#[post("/api/v1/rooms")]
pub async fn create_room(
    caller: Active,
    address: ClientAddress,
    body: Body<NewRoom>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let room = rooms.create(&caller.0, address, body.0).await?;
    let location = (header::LOCATION, format!("/api/v1/rooms/{}", room.id));
    Ok(HttpResponse::Created().insert_header(location).json(room))
}

/// Edit a room. Only the host may.
///
/// During a match, the only edits allowed are `"visibility": "private"` and `admits`.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = RoomEdit, responses(
    (status = 200, description = "The room as it now is", body = Room),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_settings`, `blocked_word`"),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`; `capacity_too_small`: more seats are taken"),
))]
#[patch("/api/v1/rooms/{id}")]
pub async fn edit_room(
    caller: Active,
    address: ClientAddress,
    id: web::Path<RoomId>,
    body: Body<RoomEdit>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.edit(&id, &caller.0, address, body.0).await.map(web::Json)
}
