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
    sql::{Db, SqlError, sql},
};
use madang_protocol::json;
use serde::Serialize;
use utoipa::ToSchema;

use super::Accounts;

pub struct SigningKey {
    header: Header,
    key: EncodingKey,
}

impl SigningKey {
    pub async fn load_or_make(db: &Db) -> anyhow::Result<Self> {
        if let Some(key) = Self::load(db).await? {
            return Ok(key);
        }
        make(db).await.context("cannot make the signing key")?;
        Self::load(db).await?.context("the signing key was made, but is gone")
    }

    async fn load(db: &Db) -> anyhow::Result<Option<Self>> {
        let newest = sql("SELECT id, pkcs8 FROM signing_keys ORDER BY generation DESC LIMIT 1");
        let Some((id, pkcs8)) = newest.optional::<(String, String)>(db).await? else {
            return Ok(None);
        };
        let pkcs8 = BASE64_STANDARD.decode(pkcs8).ok().context("the signing key is unreadable")?;
        let mut header = Header::new(ALGORITHM);
        header.kid = Some(id);
        Ok(Some(Self { header, key: EncodingKey::from_ec_der(&pkcs8) }))
    }

    pub fn sign(&self, claims: &Claims) -> Result<String, ApiError> {
        jsonwebtoken::encode(&self.header, claims, &self.key).map_err(ApiError::internal)
    }
}

/// Stores a first key, unless another node is quicker.
async fn make(db: &Db) -> anyhow::Result<()> {
    let pkcs8 = EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING)?.to_pkcs8v1()?;
    let mut jwk = Jwk::from_encoding_key(&EncodingKey::from_ec_der(pkcs8.as_ref()), ALGORITHM)?;
    let id = jwk.thumbprint(ThumbprintHash::SHA256)?;
    jwk.common.key_id = Some(id.clone());
    jwk.common.public_key_use = Some(PublicKeyUse::Signature);

    let mut tx = db.begin().await?;
    let stored = sql("INSERT INTO signing_keys (generation, id, pkcs8) VALUES (1, ?, ?)")
        .bind(&id)
        .bind(BASE64_STANDARD.encode(pkcs8.as_ref()))
        .run(&mut tx)
        .await;
    if stored.as_ref().is_err_and(SqlError::is_duplicate) {
        return Ok(());
    }
    stored?;
    let publish = sql("INSERT INTO public_keys (id, jwk) VALUES (?, ?)");
    publish.bind(id).bind(json::to_string(jwk)).run(&mut tx).await?;
    Ok(tx.commit().await?)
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
))]
#[get("/.well-known/jwks.json")]
pub async fn list_public_keys(
    accounts: web::Data<Accounts>,
) -> Result<web::Json<PublicKeys>, ApiError> {
    Ok(web::Json(PublicKeys { keys: auth::public_keys(&accounts.platform.db).await? }))
}
