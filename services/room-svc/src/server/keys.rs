//! Making, listing and revoking the keys to the server API.

use actix_web::{HttpResponse, delete, get, post, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, Body, scope},
    records::{
        audit::Actor,
        server_keys::{self, Scope, Scopes, ServerKey},
    },
    sql::{Db, sql},
};
use madang_protocol::{Page, PageQuery, Rejection, Secret, random_code, text};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

const KEYS: i64 = 100;
const NAME_CHARS: usize = 40;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "league site", "scopes": ["sessions", "rooms"]}))]
pub struct NewKey {
    /// What it is for, in 1 to 40 characters.
    pub name: String,
    /// Unless given, your own.
    pub scopes: Option<Vec<Scope>>,
}

#[derive(Serialize, ToSchema)]
pub struct CreatedKey {
    #[schema(example = "c6v1n9d4s0kq7wxe")]
    pub id: String,
    /// Shown this once. Only its hash is stored.
    #[schema(value_type = String, example = "mdk_…")]
    pub key: Secret,
}

pub async fn create(db: &Db, by: &Actor, new: NewKey) -> Result<CreatedKey, ApiError> {
    let name = text::clean_name("a key's name", &new.name, NAME_CHARS)
        .map_err(|why| Rejection::invalid_request(why.to_string()))?;
    let scopes = Scopes::ALL.give("scopes", new.scopes)?;
    let mut tx = db.begin().await?;
    let (count,): (i64,) = sql("SELECT COUNT(*) FROM server_keys").one(&mut tx).await?;
    if count >= KEYS {
        let detail = format!("a server has at most {KEYS} keys: revoke one");
        return Err(Rejection::conflict("limit_reached", detail).into());
    }
    let (id, key) = (random_code(16), server_keys::random());
    sql("INSERT INTO server_keys (id, hash, name, scopes, created_at) VALUES (?, ?, ?, ?, ?)")
        .bind(&id)
        .bind(server_keys::hash(key.expose()))
        .bind(&name)
        .bind(scopes.column())
        .bind(clock::now())
        .run(&mut tx)
        .await?;
    by.audit(&mut tx, "key.created", &id, json!({"name": name, "scopes": scopes.0})).await?;
    tx.commit().await?;
    Ok(CreatedKey { id, key })
}

pub async fn list(db: &Db, page: &PageQuery) -> Result<Page<ServerKey>, ApiError> {
    let query = server_keys::select().then("WHERE TRUE").newest_first(page)?;
    let keys = server_keys::read(db, query).await?;
    Ok(Page::of(keys, page.limit()?, |key| (key.created_at, &key.id), |key| key))
}

pub async fn revoke(db: &Db, by: &Actor, id: &str) -> Result<(), ApiError> {
    let (id, mut tx) = (text::fold(id), db.begin().await?);
    if sql("DELETE FROM server_keys WHERE id = ?").bind(&id).run(&mut tx).await? == 0 {
        let detail = format!("no key has the id `{}`", text::excerpt(&id));
        return Err(Rejection::not_found("key_not_found", detail).into());
    }
    by.audit(&mut tx, "key.revoked", &id, json!({})).await?;
    Ok(tx.commit().await?)
}

/// Make a key. It can have no scope that yours lacks.
#[utoipa::path(tag = "server", security(("key" = ["keys"])), request_body = NewKey, responses(
    (status = 201, description = "The new key", body = CreatedKey),
    (status = 409, description = "`limit_reached`: the server has 100 keys"),
))]
#[post("/api/v1/server/keys")]
pub(crate) async fn create_key(
    caller: Authorized<scope::Keys>,
    body: Body<NewKey>,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    let NewKey { name, scopes } = body.0;
    let new = NewKey { name, scopes: caller.scopes.give("scopes", scopes)?.0 };
    Ok(HttpResponse::Created().json(create(&platform.db, &caller.actor, new).await?))
}

/// List the keys, newest first.
#[utoipa::path(tag = "server", security(("key" = ["keys"])), params(PageQuery), responses(
    (status = 200, description = "A page of keys", body = Page<ServerKey>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/keys")]
pub(crate) async fn list_keys(
    _: Authorized<scope::Keys>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<ServerKey>>, ApiError> {
    list(&platform.db, &page).await.map(web::Json)
}

/// Revoke a key that has no scope that yours lacks. It stops working at once, on every node.
#[utoipa::path(tag = "server", security(("key" = ["keys"])), params(("id" = String, Path)), responses(
    (status = 204, description = "The key is gone"),
    (status = 404, description = "`key_not_found`"),
))]
#[delete("/api/v1/server/keys/{id}")]
pub(crate) async fn revoke_key(
    caller: Authorized<scope::Keys>,
    id: web::Path<String>,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    let target = server_keys::select().then("WHERE id = ?").bind(text::fold(&id));
    let target = server_keys::read(&platform.db, target).await?.pop();
    if target.is_some_and(|key| !caller.scopes.covers(&Scopes(key.scopes))) {
        let detail = "that key has a scope that yours lacks, so yours can't revoke it";
        return Err(Rejection::forbidden("missing_scope", detail).into());
    }
    revoke(&platform.db, &caller.actor, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}
