//! Calls to providers, with a limit on their time and size. They follow no redirect.

use std::{io, time::Duration};

use openidconnect::{HttpRequest, HttpResponse};
use reqwest::redirect::Policy;

use crate::accounts::settings::is_secure;

const TIMEOUT: Duration = Duration::from_secs(5);
const ANSWER_BYTES: usize = 256 * 1024;

pub struct Http(reqwest::Client);

impl Http {
    pub fn new() -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().timeout(TIMEOUT).redirect(Policy::none());
        client.user_agent(concat!("Madang/", env!("CARGO_PKG_VERSION"))).build().map(Self)
    }

    pub async fn call(&self, request: HttpRequest) -> io::Result<HttpResponse> {
        let request = reqwest::Request::try_from(request).map_err(io::Error::other)?;
        if !is_secure(request.url()) {
            return Err(io::Error::other(format!("{} is not HTTPS", request.url())));
        }
        let mut response = self.0.execute(request).await.map_err(io::Error::other)?;
        if response.status().is_server_error() || response.status() == 429 {
            return Err(io::Error::other(format!("{} gave {}", response.url(), response.status())));
        }
        let mut answer = HttpResponse::new(Vec::new());
        *answer.status_mut() = response.status();
        *answer.headers_mut() = response.headers().clone();
        while let Some(chunk) = response.chunk().await.map_err(io::Error::other)? {
            answer.body_mut().extend_from_slice(&chunk);
            if answer.body().len() > ANSWER_BYTES {
                return Err(io::Error::other(format!("an answer is over {ANSWER_BYTES} bytes")));
            }
        }
        Ok(answer)
    }
}
