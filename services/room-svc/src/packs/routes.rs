//! Listing, sharing and saving packs.

use actix_web::{HttpResponse, delete, get, patch, post, web};
use madang_platform::{
    ApiError, clock,
    http::{ClientAddress, LargeBody, OptionalCaller},
    sql::sql,
};
use madang_protocol::{Page, Rejection, json, random_code, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{LIBRARY, PackOrigin, not_found};
use crate::{accounts::Record, activity::Active, rooms::Rooms};

const PACKS_PER_PLAYER: i64 = 50;
/// Knowing the id is all that it takes to read a pack.
const ID_CHARS: usize = 16;

/// A pack, by its name.
#[derive(Serialize, ToSchema)]
struct PackListing {
    /// What a room's `settings.pack` calls it.
    #[schema(example = "k3v8c1n9d4s0kq7w")]
    id: String,
    origin: PackOrigin,
    /// By language.
    #[schema(value_type = BTreeMap<String, String>, example = json!({"en": "House rules"}))]
    name: Value,
}

/// A pack in full.
#[derive(Serialize, ToSchema)]
struct StoredPack {
    /// What a room's `settings.pack` calls it.
    #[schema(example = "k3v8c1n9d4s0kq7w")]
    id: String,
    origin: PackOrigin,
    /// In the game's own form, which for Mafia is `MafiaPack`.
    #[schema(value_type = BTreeMap<String, Value>, example = json!({"name": {"en": "House rules"}}))]
    pack: Value,
}

/// A pack to check and keep.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"pack": {"name": "House rules", "roles": [{
    "id": "tough", "name": "Tough", "team": "town",
    "passives": [{"type": "immune", "to": "attack", "times": 2}],
}]}}))]
struct NewPack {
    /// In the game's own form, which for Mafia is `MafiaPack`.
    #[schema(value_type = BTreeMap<String, Value>)]
    pack: Value,
}

/// List a game's packs.
///
/// They are its library, those that the operator has installed, and your own if you are signed in.
/// They all fit on one page.
#[utoipa::path(tag = "games", security((), ("bearer" = [])),
    params(("game" = String, Path, example = "mafia")), responses(
    (status = 200, description = "The packs. A game that takes none has none.", body = Page<PackListing>),
    (status = 400, description = "`unknown_game`"),
))]
#[get("/api/v1/games/{game}/packs")]
pub async fn list_packs(
    caller: OptionalCaller,
    address: ClientAddress,
    game: web::Path<String>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<PackListing>>, ApiError> {
    rooms.lookups.check(&address)?;
    let game = rooms.games.find(&game)?;
    let listing =
        |id: &str, origin, name: &Value| PackListing { id: id.into(), origin, name: name.clone() };
    let library = game.library().map(|pack| listing(LIBRARY, PackOrigin::Library, &pack["name"]));
    let installed = rooms.packs.installed.of(game.id());
    let installed = installed.map(|(id, pack)| listing(id, PackOrigin::Installed, &pack["name"]));
    let mut items = Vec::from_iter(library.into_iter().chain(installed));
    if let Some(caller) = caller.0 {
        let own = sql(
            "SELECT id, name FROM packs WHERE player_id = ? AND game = ? ORDER BY created_at DESC, id",
        );
        let own: Vec<(String, String)> =
            own.bind(&caller.id).bind(game.id()).all(rooms.db()).await?;
        for (id, name) in own {
            items.push(listing(
                &id,
                PackOrigin::Saved,
                &serde_json::from_str(&name).unwrap_or_default(),
            ));
        }
    }
    Ok(web::Json(Page { items, next_cursor: None }))
}

/// Get a pack. Anyone who has its id may, which is how one is shared.
///
/// The id `library` gives all that is built into the game.
#[utoipa::path(tag = "games", params(
    ("game" = String, Path, example = "mafia"), ("id" = String, Path, example = "library"),
), responses(
    (status = 200, description = "The pack", body = StoredPack),
    (status = 400, description = "`unknown_game`"),
    (status = 404, description = "`pack_not_found`"),
))]
#[get("/api/v1/games/{game}/packs/{id}")]
pub async fn get_pack(
    address: ClientAddress,
    path: web::Path<(String, String)>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<StoredPack>, ApiError> {
    rooms.lookups.check(&address)?;
    let (game, id) = (rooms.games.find(&path.0)?, text::fold(&path.1));
    let found = if id == LIBRARY {
        game.library().map(|pack| (PackOrigin::Library, pack))
    } else {
        rooms.packs.find(rooms.db(), &*game, &id).await?
    };
    let (origin, pack) = found.ok_or_else(|| not_found(&id))?;
    Ok(web::Json(StoredPack { id, origin, pack }))
}

/// Check a pack, and save it as your own.
#[utoipa::path(tag = "games", security(("bearer" = [])),
    params(("game" = String, Path, example = "mafia")), request_body = NewPack, responses(
    (status = 201, description = "The pack, cleaned, with its new id", body = StoredPack),
    (status = 400, description = "`invalid_request`, `unknown_game`; `invalid_pack`: `field` is a path in the pack"),
    (status = 409, description = "`limit_reached`: you have 50 packs"),
))]
#[post("/api/v1/games/{game}/packs")]
pub async fn save_pack(
    caller: Active,
    address: ClientAddress,
    game: web::Path<String>,
    body: LargeBody<NewPack>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let game = rooms.games.find(&game)?;
    let (id, pack) = (random_code(ID_CHARS), game.read_pack(&body.0.pack)?);
    rooms.packs.saves.check(&address)?;
    let mut tx = rooms.db().begin().await?;
    Record::lock::<ApiError>(&mut tx, &caller.0).await?;
    let own = sql("SELECT COUNT(*) FROM packs WHERE player_id = ?").bind(&caller.0);
    if own.one::<(i64,)>(&mut tx).await?.0 >= PACKS_PER_PLAYER {
        let detail = format!("a player has at most {PACKS_PER_PLAYER} packs: delete one");
        return Err(Rejection::conflict("limit_reached", detail)
            .limit(PACKS_PER_PLAYER as usize)
            .into());
    }
    sql(
        "INSERT INTO packs (id, game, player_id, name, body, created_at) VALUES (?, ?, ?, ?, ?, ?)",
    )
    .bind(&id)
    .bind(game.id())
    .bind(&caller.0)
    .bind(json::to_string(&pack["name"]))
    .bind(json::to_string(&pack))
    .bind(clock::now())
    .run(&mut tx)
    .await?;
    tx.commit().await?;
    Ok(HttpResponse::Created().json(StoredPack { id, origin: PackOrigin::Saved, pack }))
}

fn not_yours(id: &str) -> Rejection {
    let detail = format!("you have no pack with the id `{}`", text::excerpt(id));
    Rejection::not_found("pack_not_found", detail)
}

/// Replace a pack of your own. Its id stays, and no running match changes.
#[utoipa::path(tag = "games", security(("bearer" = [])), params(
    ("game" = String, Path, example = "mafia"), ("id" = String, Path),
), request_body = NewPack, responses(
    (status = 200, description = "The pack as it now is", body = StoredPack),
    (status = 400, description = "`invalid_request`, `unknown_game`; `invalid_pack`: `field` is a path in the pack"),
    (status = 404, description = "`pack_not_found`"),
))]
#[patch("/api/v1/games/{game}/packs/{id}")]
pub async fn replace_pack(
    caller: Active,
    address: ClientAddress,
    path: web::Path<(String, String)>,
    body: LargeBody<NewPack>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<StoredPack>, ApiError> {
    let (game, id) = (rooms.games.find(&path.0)?, text::fold(&path.1));
    let pack = game.read_pack(&body.0.pack)?;
    rooms.packs.saves.check(&address)?;
    let changed =
        sql("UPDATE packs SET name = ?, body = ? WHERE id = ? AND game = ? AND player_id = ?")
            .bind(json::to_string(&pack["name"]))
            .bind(json::to_string(&pack))
            .bind(&id)
            .bind(game.id())
            .bind(&caller.0);
    if changed.run(rooms.db()).await? == 0 {
        return Err(not_yours(&id).into());
    }
    Ok(web::Json(StoredPack { id, origin: PackOrigin::Saved, pack }))
}

/// Delete a pack of your own. A room that names it cannot start until its settings are changed.
#[utoipa::path(tag = "games", security(("bearer" = [])), params(
    ("game" = String, Path, example = "mafia"), ("id" = String, Path),
), responses(
    (status = 204, description = "The pack is gone"),
    (status = 400, description = "`unknown_game`"),
    (status = 404, description = "`pack_not_found`"),
))]
#[delete("/api/v1/games/{game}/packs/{id}")]
pub async fn delete_pack(
    caller: Active,
    path: web::Path<(String, String)>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let (game, id) = (rooms.games.find(&path.0)?, text::fold(&path.1));
    let own = sql("DELETE FROM packs WHERE id = ? AND game = ? AND player_id = ?");
    if own.bind(&id).bind(game.id()).bind(&caller.0).run(rooms.db()).await? == 0 {
        return Err(not_yours(&id).into());
    }
    Ok(HttpResponse::NoContent().finish())
}
