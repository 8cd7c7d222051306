//! The key that signs access tokens. The first node to start makes it, so there is no default.

use actix_web::{get, web};
use anyhow::Context;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair};
use base64::{Engine, prelude::BASE64_STANDARD};
use jsonwebtoken::{
    EncodingKey, Header,
    jwk::{Jwk, PublicKeyUse, ThumbprintHash},
};
use madang_platform::{
    ApiError,
    auth::{self, ALGORITHM, Claims},
    clock,
    http::ClientAddress,
    records::{
        access::{self, Subject, TOKENS_GONE_AFTER},
        audit::Actor,
    },
    sql::{Db, SqlError, Tx, sql},
};
use madang_protocol::{Millis, json};
use serde::Serialize;
use utoipa::ToSchema;

use super::Accounts;

/// The newest key. It is read for each sign-in, so every node follows a rotation at once.
pub struct SigningKey {
    header: Header,
    key: EncodingKey,
}

impl SigningKey {
    pub async fn load(db: &Db) -> Result<Self, SqlError> {
        let newest = sql("SELECT id, pkcs8 FROM signing_keys ORDER BY generation DESC LIMIT 1");
        let (id, pkcs8): (String, String) = newest.one(db).await?;
        let pkcs8 = BASE64_STANDARD.decode(pkcs8).map_err(|_| SqlError::Unreadable("key"))?;
        let mut header = Header::new(ALGORITHM);
        header.kid = Some(id);
        Ok(Self { header, key: EncodingKey::from_ec_der(&pkcs8) })
    }

    pub fn sign(&self, claims: &Claims) -> Result<String, ApiError> {
        jsonwebtoken::encode(&self.header, claims, &self.key).map_err(ApiError::internal)
    }
}

/// Stores a first key, unless there is one or another node is quicker.
pub async fn make_first(db: &Db) -> anyhow::Result<()> {
    if newest_generation(db).await? == 0 {
        let mut tx = db.begin().await?;
        if add(&mut tx, 1).await.context("cannot make the signing key")?.is_some() {
            tx.commit().await?;
        }
    }
    SigningKey::load(db).await.map(drop).context("cannot read the signing key")
}

/// Signs with a new key from now on, and gives its id. Tokens under the old keys stay valid until
/// they expire, or with `revoke_old` not at all, and then their sockets and video end too.
pub async fn rotate(db: &Db, revoke_old: bool) -> anyhow::Result<String> {
    let generation = newest_generation(db).await? + 1;
    let mut tx = db.begin().await?;
    let id = add(&mut tx, generation).await?.context("another rotation came first")?;
    sql("DELETE FROM signing_keys WHERE generation < ?").bind(generation).run(&mut tx).await?;
    let retire = if revoke_old {
        sql("DELETE FROM public_keys WHERE")
    } else {
        sql("UPDATE public_keys SET retired_at = ? WHERE retired_at IS NULL AND").bind(clock::now())
    };
    retire.then("id <> ?").bind(&id).run(&mut tx).await?;
    let details = serde_json::json!({"revoke_old": revoke_old});
    Actor::COMMAND_LINE.audit(&mut tx, "signing_key.rotated", &id, details).await?;
    if revoke_old {
        access::record_sign_out(&mut tx, &[Subject::AllLogins]).await?;
    }
    tx.commit().await?;
    Ok(id)
}

pub async fn forget_retired(db: &Db, now: Millis) -> Result<(), SqlError> {
    let unused = sql("DELETE FROM public_keys WHERE retired_at < ?");
    unused.bind(now - TOKENS_GONE_AFTER).run(db).await.map(drop)
}

async fn newest_generation(db: &Db) -> Result<i64, SqlError> {
    let newest = sql("SELECT generation FROM signing_keys ORDER BY generation DESC LIMIT 1");
    Ok(newest.optional(db).await?.map_or(0, |(generation,)| generation))
}

/// Makes a key and gives its id, or `None` if that generation exists.
async fn add(tx: &mut Tx, generation: i64) -> anyhow::Result<Option<String>> {
    let pkcs8 = EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING)?.to_pkcs8v1()?;
    let mut jwk = Jwk::from_encoding_key(&EncodingKey::from_ec_der(pkcs8.as_ref()), ALGORITHM)?;
    let id = jwk.thumbprint(ThumbprintHash::SHA256)?;
    jwk.common.key_id = Some(id.clone());
    jwk.common.public_key_use = Some(PublicKeyUse::Signature);

    let stored = sql("INSERT INTO signing_keys (generation, id, pkcs8) VALUES (?, ?, ?)")
        .bind(generation)
        .bind(&id)
        .bind(BASE64_STANDARD.encode(pkcs8.as_ref()))
        .run(&mut *tx)
        .await;
    if stored.as_ref().is_err_and(SqlError::is_duplicate) {
        return Ok(None);
    }
    stored?;
    let publish = sql("INSERT INTO public_keys (id, jwk) VALUES (?, ?)");
    publish.bind(&id).bind(json::to_string(jwk)).run(tx).await?;
    Ok(Some(id))
}

/// A JSON Web Key Set, as in RFC 7517.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"keys": [{
    "kty": "EC", "crv": "P-256", "alg": "ES256", "use": "sig",
    "kid": "Vq3…", "x": "p8T…", "y": "c1K…",
}]}))]
struct PublicKeys {
    #[schema(value_type = Vec<std::collections::BTreeMap<String, String>>)]
    keys: Vec<Jwk>,
}

/// List the keys that access tokens are signed with.
///
/// With them, a service of your own can check a token: ES256, issuer `madang`, audience
/// `madang-api`, and the player's id in `sub`.
#[utoipa::path(tag = "accounts", responses(
    (status = 200, description = "The public keys", body = PublicKeys),
    (status = 429, description = "`rate_limited`: keep the keys until a token names another"),
    (status = 503, description = "`unavailable`"),
))]
#[get("/.well-known/jwks.json")]
pub async fn list_public_keys(
    address: ClientAddress,
    accounts: web::Data<Accounts>,
) -> Result<web::Json<PublicKeys>, ApiError> {
    accounts.refreshes.check(&address)?;
    Ok(web::Json(PublicKeys { keys: auth::public_keys(&accounts.db).await? }))
}
