//! Discord has OAuth 2 and no ID token, so its API is asked whose the access token is.

use anyhow::anyhow;
use http::{Request, header};
use madang_protocol::Secret;
use serde::{Deserialize, de::DeserializeOwned};
use url::{Url, form_urlencoded};

use super::{Failure, Flow, Http, User};

pub const URL: &str = "https://discord.com";

pub struct Discord {
    pub url: String,
    pub client_id: String,
    pub secret: Secret,
}

#[derive(Deserialize)]
struct Tokens {
    access_token: Secret,
}

#[derive(Deserialize)]
struct DiscordUser {
    id: String,
    username: String,
    global_name: Option<String>,
}

impl Discord {
    pub fn sign_in_url(&self, flow: &Flow) -> Result<Url, Failure> {
        let (state, challenge) = (flow.state(), flow.challenge());
        let query = [
            ("response_type", "code"),
            ("client_id", &self.client_id),
            ("scope", "identify"),
            ("redirect_uri", flow.redirect_uri.as_str()),
            ("state", &state),
            ("code_challenge", challenge.as_str()),
            ("code_challenge_method", "S256"),
        ];
        Url::parse_with_params(&format!("{}/oauth2/authorize", self.url), query)
            .map_err(unavailable)
    }

    pub async fn user(&self, http: &Http, flow: &Flow, code: &str) -> Result<User, Failure> {
        let form = form_urlencoded::Serializer::new(String::new())
            .append_pair("grant_type", "authorization_code")
            .append_pair("code", code)
            .append_pair("redirect_uri", flow.redirect_uri.as_str())
            .append_pair("code_verifier", flow.verifier().secret())
            .append_pair("client_id", &self.client_id)
            .append_pair("client_secret", self.secret.expose())
            .finish();
        let exchange = Request::post(format!("{}/api/v10/oauth2/token", self.url))
            .header(header::CONTENT_TYPE, "application/x-www-form-urlencoded");
        let Tokens { access_token } = fetch(http, exchange.body(form.into_bytes())).await?;

        let me = Request::get(format!("{}/api/v10/users/@me", self.url))
            .header(header::AUTHORIZATION, format!("Bearer {}", access_token.expose()));
        let DiscordUser { id, username, global_name } = fetch(http, me.body(Vec::new())).await?;
        Ok(User { subject: id, names: global_name.into_iter().chain([username]).collect() })
    }
}

async fn fetch<T: DeserializeOwned>(
    http: &Http,
    request: http::Result<Request<Vec<u8>>>,
) -> Result<T, Failure> {
    let answer = http.call(request.map_err(unavailable)?).await.map_err(unavailable)?;
    if answer.status().is_client_error() {
        return Err(Failure::Refused(anyhow!("{}", String::from_utf8_lossy(answer.body()))));
    }
    serde_json::from_slice(answer.body()).map_err(unavailable)
}

fn unavailable(error: impl Into<anyhow::Error>) -> Failure {
    Failure::Unavailable(error.into())
}
