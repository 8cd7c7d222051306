//! Signing in with an OpenID Connect provider or with Discord, and linking one to a player.

mod calls;
mod discord;
mod flow;
mod oidc;
pub mod routes;

use anyhow::{Context, ensure};
use madang_platform::{ApiError, given_or_read};
use madang_protocol::{Millis, Nickname, Rejection, text};
use url::Url;

use self::{calls::Http, discord::Discord, flow::Flow, oidc::Oidc};
use super::{
    SignInSettings,
    identities::{Identity, SUBJECT_CHARS},
};

pub struct Providers {
    all: Vec<Provider>,
    http: Http,
}

pub struct Provider {
    pub id: &'static str,
    pub name: String,
    /// As `identities` has it.
    pub issuer: String,
    protocol: Protocol,
}

enum Protocol {
    Oidc(Box<Oidc>),
    Discord(Discord),
}

/// Whom a provider has signed in.
struct User {
    subject: String,
    /// What they are called there, the fittest for a nickname first.
    names: Vec<String>,
}

enum Failure {
    /// The provider did not answer as one should.
    Unavailable(anyhow::Error),
    /// It did, but the answer signs nobody in.
    Refused(anyhow::Error),
}

impl Providers {
    pub fn new(settings: &SignInSettings) -> anyhow::Result<Self> {
        let all = [Provider::oidc(settings)?, Provider::discord(settings)?];
        Ok(Self { all: all.into_iter().flatten().collect(), http: Http::new()? })
    }

    /// The providers that these identities are from.
    pub fn ids_of(&self, linked: &[(Identity, Millis)]) -> Vec<&'static str> {
        let is_linked = |it: &&Provider| linked.iter().any(|(own, _)| own.issuer == it.issuer);
        self.all.iter().filter(is_linked).map(|it| it.id).collect()
    }

    fn get(&self, id: &str) -> Result<&Provider, Rejection> {
        let detail = "this server has no such provider: `GET /auth/methods` lists them";
        (self.all.iter().find(|it| it.id == text::fold(id)))
            .ok_or_else(|| Rejection::not_found("provider_not_found", detail))
    }
}

impl Provider {
    fn oidc(settings: &SignInSettings) -> anyhow::Result<Option<Self>> {
        let (given, file) = (&settings.oidc_client_secret, &settings.oidc_client_secret_file);
        let secret = given_or_read("--oidc-client-secret", given, file)?;
        let (name, client_id) = (settings.oidc_name.clone(), settings.oidc_client_id.clone());
        let Some(issuer) = settings.oidc_issuer.clone() else {
            ensure!(
                secret.is_none() && name.is_none() && client_id.is_none(),
                "--oidc-client-id, --oidc-client-secret and --oidc-name need --oidc-issuer"
            );
            return Ok(None);
        };
        let client_id = client_id.context("--oidc-issuer needs --oidc-client-id")?;
        Ok(Some(Self {
            id: "oidc",
            name: name.unwrap_or(Url::parse(&issuer)?.host_str().unwrap_or_default().to_owned()),
            protocol: Protocol::Oidc(Box::new(Oidc::new(&issuer, client_id, secret)?)),
            issuer,
        }))
    }

    fn discord(settings: &SignInSettings) -> anyhow::Result<Option<Self>> {
        let (given, file) = (&settings.discord_client_secret, &settings.discord_client_secret_file);
        let secret = given_or_read("--discord-client-secret", given, file)?;
        let Some(client_id) = settings.discord_client_id.clone() else {
            ensure!(secret.is_none(), "--discord-client-secret needs --discord-client-id");
            return Ok(None);
        };
        let secret = secret.context("--discord-client-id needs --discord-client-secret")?;
        let issuer = settings.discord_url.as_deref().unwrap_or(discord::URL).trim_end_matches('/');
        Ok(Some(Self {
            id: "discord",
            name: "Discord".to_owned(),
            issuer: issuer.to_owned(),
            protocol: Protocol::Discord(Discord { url: issuer.to_owned(), client_id, secret }),
        }))
    }

    /// The provider's own page, where the player signs in.
    async fn sign_in_url(&self, http: &Http, flow: &Flow) -> Result<Url, ApiError> {
        let url = match &self.protocol {
            Protocol::Oidc(oidc) => oidc.sign_in_url(http, flow).await,
            Protocol::Discord(discord) => discord.sign_in_url(flow),
        };
        url.map_err(|failure| self.explain(failure))
    }

    async fn user(&self, http: &Http, flow: &Flow, code: &str) -> Result<User, ApiError> {
        let user = match &self.protocol {
            Protocol::Oidc(oidc) => oidc.user(http, flow, code).await,
            Protocol::Discord(discord) => discord.user(http, flow, code).await,
        };
        user.and_then(User::checked).map_err(|failure| self.explain(failure))
    }

    /// The cause is for the operator, whose settings are most often at fault.
    fn explain(&self, failure: Failure) -> ApiError {
        let (Failure::Unavailable(cause) | Failure::Refused(cause)) = &failure;
        let cause: String = format!("{cause:#}").chars().take(300).collect();
        tracing::warn!(provider = self.id, ?cause, "a sign-in with a provider failed");
        let name = &self.name;
        let rejection = match failure {
            Failure::Unavailable(_) => {
                let detail = format!("{name} did not answer as it should: the log says how");
                Rejection::unavailable(detail).with_code("provider_unavailable")
            }
            Failure::Refused(_) => {
                let detail = format!("{name} has not signed you in: {cause}");
                Rejection::unauthorized("sign_in_refused", detail)
            }
        };
        rejection.into()
    }
}

impl User {
    /// MySQL would take a subject with a space at its end for another's.
    fn checked(self) -> Result<Self, Failure> {
        let fits = (1..=SUBJECT_CHARS).contains(&self.subject.chars().count());
        if fits && self.subject.trim() == self.subject {
            return Ok(self);
        }
        Err(Failure::Refused(anyhow::anyhow!("the user's id is empty, padded or too long")))
    }

    /// Each name, cut to fit. Never an e-mail address, which other players should not learn.
    fn nicknames(&self) -> impl Iterator<Item = Nickname> {
        self.names.iter().filter(|name| !name.contains('@')).filter_map(|name| {
            let letters: Vec<_> = text::tidy(name).chars().take(32).collect();
            let start = |count: usize| Nickname::parse(&String::from_iter(&letters[..count])).ok();
            (1..=letters.len()).rev().find_map(start)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_providers_names_are_cut_to_nicknames() {
        let names = ["ann@example.com", "MafiaQueen_1987", "", "행복한문어왕자님", "\u{202e}x"];
        let user = User { subject: "1".into(), names: names.map(String::from).into() };
        let nicknames: Vec<_> = user.nicknames().map(|it| it.to_string()).collect();
        assert_eq!(nicknames, ["MafiaQueen_1", "행복한문어왕"]);
    }
}
