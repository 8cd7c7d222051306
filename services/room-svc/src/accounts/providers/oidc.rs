//! OpenID Connect's code flow, with PKCE.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use madang_protocol::Secret;
use openidconnect::{
    AuthType, AuthorizationCode, ClaimsVerificationError, ClientId, ClientSecret, CsrfToken,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse,
    RequestTokenError, Scope, TokenResponse,
    core::{
        CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreIdToken, CoreIdTokenClaims,
        CoreProviderMetadata, CoreUserInfoClaims,
    },
};
use parking_lot::Mutex;
use url::Url;

use super::{Failure, Flow, Http, User};
use crate::accounts::settings::is_secure;

/// A key that the provider withdraws counts for no longer than this.
const METADATA_LIFETIME: Duration = Duration::from_secs(300);

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Oidc {
    issuer: IssuerUrl,
    client_id: ClientId,
    secret: Option<ClientSecret>,
    /// Fetched when first needed, so that a provider that is down keeps no server from starting.
    metadata: Mutex<Option<(Instant, CoreProviderMetadata)>>,
}

/// ID tokens and the user info have the same claims, and no trait for them.
macro_rules! names_in {
    ($claims:expr) => {
        [
            $claims.nickname().and_then(|it| it.get(None)).map(|it| it.as_str()),
            $claims.preferred_username().map(|it| it.as_str()),
            $claims.given_name().and_then(|it| it.get(None)).map(|it| it.as_str()),
            $claims.name().and_then(|it| it.get(None)).map(|it| it.as_str()),
        ]
        .into_iter()
        .flatten()
        .map(str::to_owned)
        .collect::<Vec<_>>()
    };
}

impl Oidc {
    pub fn new(issuer: &str, client_id: String, secret: Option<Secret>) -> anyhow::Result<Self> {
        Ok(Self {
            issuer: IssuerUrl::new(issuer.to_owned())?,
            client_id: ClientId::new(client_id),
            secret: secret.map(|it| ClientSecret::new(it.expose().to_owned())),
            metadata: Mutex::default(),
        })
    }

    pub async fn sign_in_url(&self, http: &Http, flow: &Flow) -> Result<Url, Failure> {
        let client = self.client(&self.metadata(http).await?, flow);
        let (state, nonce) = (CsrfToken::new(flow.state()), Nonce::new(flow.nonce()));
        let (url, ..) = client
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .add_scope(Scope::new("profile".to_owned()))
            .set_pkce_challenge(flow.challenge())
            .url();
        let insecure = || Failure::Unavailable(anyhow!("its sign-in page is not HTTPS"));
        Some(url).filter(is_secure).ok_or_else(insecure)
    }

    pub async fn user(&self, http: &Http, flow: &Flow, code: &str) -> Result<User, Failure> {
        let (metadata, call) = (self.metadata(http).await?, |request| http.call(request));
        let client = self.client(&metadata, flow);
        let request = (client.exchange_code(AuthorizationCode::new(code.to_owned())))
            .map_err(|error| Failure::Unavailable(error.into()))?;
        let tokens = request.set_pkce_verifier(flow.verifier()).request_async(&call).await;
        let tokens = tokens.map_err(|error| match error {
            RequestTokenError::ServerResponse(refusal) => Failure::Refused(anyhow!("{refusal}")),
            other => Failure::Unavailable(other.into()),
        })?;
        let token = tokens.id_token().ok_or_else(|| Failure::Refused(anyhow!("no ID token")))?;

        let claims = match self.verify(token, &metadata, flow) {
            // The provider may have a new key.
            Err(ClaimsVerificationError::SignatureVerification(_)) => {
                self.verify(token, &self.discover(http).await?, flow)
            }
            outcome => outcome,
        };
        let claims = claims.map_err(|error| Failure::Refused(error.into()))?;

        let (mut names, subject) = (names_in!(claims), claims.subject());
        // Many providers keep names out of the token. A player can do without one.
        if names.is_empty()
            && let Ok(request) =
                client.user_info(tokens.access_token().clone(), Some(subject.clone()))
        {
            let info: Result<CoreUserInfoClaims, _> = request.request_async(&call).await;
            names = info.map(|info| names_in!(info)).unwrap_or_default();
        }
        Ok(User { subject: subject.as_str().to_owned(), names })
    }

    /// Checks the signature, issuer, audience, expiry and nonce.
    fn verify<'a>(
        &self,
        token: &'a CoreIdToken,
        metadata: &CoreProviderMetadata,
        flow: &Flow,
    ) -> Result<&'a CoreIdTokenClaims, ClaimsVerificationError> {
        let client = self.client(metadata, flow);
        let algorithms = metadata.id_token_signing_alg_values_supported().clone();
        let verifier = client.id_token_verifier().set_allowed_algs(algorithms);
        // Some providers name further audiences. `azp` then says which of them the token was for.
        let verifier = verifier.set_other_audience_verifier_fn(|_| true);
        let claims = token.claims(&verifier, &Nonce::new(flow.nonce()))?;
        match claims.authorized_party() {
            Some(party) if *party == self.client_id => Ok(claims),
            None if claims.audiences().len() == 1 => Ok(claims),
            _ => Err(ClaimsVerificationError::InvalidAudience("`azp` is not this client".into())),
        }
    }

    fn client(&self, metadata: &CoreProviderMetadata, flow: &Flow) -> Client {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic =
            methods.is_none_or(|it| it.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let (id, secret) = (self.client_id.clone(), self.secret.clone());
        CoreClient::from_provider_metadata(metadata.clone(), id, secret)
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody })
            .set_redirect_uri(flow.redirect_uri.clone())
    }

    async fn metadata(&self, http: &Http) -> Result<CoreProviderMetadata, Failure> {
        let known = self.metadata.lock().clone();
        match known {
            Some((at, metadata)) if at.elapsed() < METADATA_LIFETIME => Ok(metadata),
            _ => self.discover(http).await,
        }
    }

    async fn discover(&self, http: &Http) -> Result<CoreProviderMetadata, Failure> {
        let call = |request| http.call(request);
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &call).await;
        let metadata = metadata.map_err(|error| Failure::Unavailable(error.into()))?;
        *self.metadata.lock() = Some((Instant::now(), metadata.clone()));
        Ok(metadata)
    }
}
