//! One attempt at a delivery, over HTTP.

use std::{error::Error, time::Duration};

use madang_platform::clock;
use madang_protocol::{Millis, Secret};
use reqwest::{Client, Response, StatusCode, header, redirect::Policy};
use serde_json::Value;
use tokio::{sync::OnceCell, time::Instant};
use url::Url;

use super::{deliveries::Attempt, guard::Guard, signature};

const TIMEOUT: Duration = Duration::from_secs(10);
/// The most that is read of an answer, which is only ever to learn how long to wait.
const ANSWER_BYTES: usize = 4096;
const LONGEST_WAIT_SECONDS: f64 = 3600.0;

pub struct Sender {
    guard: Guard,
    /// Made at first use, since it reads the system's certificates.
    client: OnceCell<Client>,
}

pub struct Sent {
    pub attempt: Attempt,
    /// How long the receiver has asked to be left alone.
    pub wait: Option<Millis>,
}

impl Sender {
    pub fn new(guard: Guard) -> Self {
        Self { guard, client: OnceCell::new() }
    }

    pub async fn send(&self, url: &Url, secret: &Secret, id: &str, body: String) -> Sent {
        let (at, began) = (clock::now(), Instant::now());
        let (status, error, wait) = match self.post(url, secret, id, body).await {
            Ok(response) => (Some(response.status().as_u16()), None, wait_asked(response).await),
            Err(why) => (None, Some(why), None),
        };
        let duration_ms = clock::millis(began.elapsed());
        Sent { attempt: Attempt { at, duration_ms, status, error }, wait }
    }

    async fn post(
        &self,
        url: &Url,
        secret: &Secret,
        id: &str,
        body: String,
    ) -> Result<Response, String> {
        self.guard.check_literal(url).await.map_err(|refusal| refusal.to_string())?;
        let seconds = clock::now() / 1000;
        let signature =
            signature::sign(secret, id, seconds, &body).ok_or("the stored secret is damaged")?;
        let client = self.client.get_or_try_init(|| async { self.build() }).await.map_err(cause)?;
        let request = (client.post(url.clone()))
            .header(header::CONTENT_TYPE, "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", seconds)
            .header("webhook-signature", signature);
        request.body(body).send().await.map_err(cause)
    }

    /// A redirect or a proxy would lead to an address that the guard has not seen.
    fn build(&self) -> reqwest::Result<Client> {
        Client::builder()
            .dns_resolver(self.guard.clone())
            .redirect(Policy::none())
            .no_proxy()
            .timeout(TIMEOUT)
            .user_agent(concat!("Madang/", env!("CARGO_PKG_VERSION")))
            .build()
    }
}

/// The innermost cause, without the URL, which may hold a token.
fn cause(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return format!("no answer within {} s", TIMEOUT.as_secs());
    }
    let error = error.without_url();
    let mut innermost: &dyn Error = &error;
    while let Some(inner) = innermost.source() {
        innermost = inner;
    }
    innermost.to_string().chars().take(200).collect()
}

/// Discord says so in a 429's body, and before that in the headers of its last allowed answer.
async fn wait_asked(mut response: Response) -> Option<Millis> {
    let number = |name| response.headers().get(name)?.to_str().ok()?.trim().parse::<f64>().ok();
    let is_spent = number("x-ratelimit-remaining") == Some(0.0);
    let mut asked = [number("retry-after"), number("x-ratelimit-reset-after").filter(|_| is_spent)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        let mut body = Vec::new();
        while body.len() < ANSWER_BYTES
            && let Ok(Some(chunk)) = response.chunk().await
        {
            body.extend_from_slice(&chunk);
        }
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        asked.extend(body["retry_after"].as_f64());
    }
    let seconds = asked.into_iter().reduce(f64::max)?;
    Some((seconds.clamp(0.0, LONGEST_WAIT_SECONDS) * 1000.0).ceil() as Millis)
}

#[cfg(test)]
mod tests {
    use std::{
        net::IpAddr,
        sync::{
            Arc,
            atomic::{AtomicUsize, Ordering::SeqCst},
        },
    };

    use futures_util::FutureExt;
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        net::TcpListener,
    };

    use super::*;

    /// A loopback listener that answers 204, its port, and how many have connected to it.
    async fn listen() -> (u16, Arc<AtomicUsize>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, calls) = (listener.local_addr().unwrap().port(), Arc::new(AtomicUsize::new(0)));
        let count = calls.clone();
        tokio::spawn(async move {
            while let Ok((mut stream, _)) = listener.accept().await {
                count.fetch_add(1, SeqCst);
                let _ = stream.read(&mut [0; 4096]).await;
                let _ = stream.write_all(b"HTTP/1.1 204 -\r\nconnection: close\r\n\r\n").await;
            }
        });
        (port, calls)
    }

    /// A sender whose resolver gives 127.0.0.1 for every name, and counts its look-ups.
    fn sender(allowed: &str) -> (Sender, Arc<AtomicUsize>) {
        let lookups = Arc::new(AtomicUsize::new(0));
        let count = lookups.clone();
        let lookup = move |_: String| {
            count.fetch_add(1, SeqCst);
            async { Ok(vec![IpAddr::from([127, 0, 0, 1])]) }.boxed()
        };
        let guard = Guard { allowed: [allowed.parse().unwrap()].into(), lookup: Arc::new(lookup) };
        (Sender::new(guard), lookups)
    }

    async fn attempt(sender: &Sender, host: &str, port: u16) -> Attempt {
        let url = format!("http://{host}:{port}/").parse().unwrap();
        sender.send(&url, &signature::random_secret(), "id", String::new()).await.attempt
    }

    #[tokio::test]
    async fn loopback_is_refused_however_it_is_spelt() {
        let ((port, calls), (sender, _)) = (listen().await, sender("127.0.0.2/32"));
        for host in ["league.test", "127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
            let error = attempt(&sender, host, port).await.error.unwrap();
            assert!(error.contains("--webhook-allow"), "{host}: {error}");
        }
        assert_eq!(calls.load(SeqCst), 0);
    }

    #[tokio::test]
    async fn each_connection_goes_to_the_address_of_its_one_look_up() {
        let ((port, calls), (sender, lookups)) = (listen().await, sender("127.0.0.1/32"));
        for count in 1..=2 {
            assert_eq!(attempt(&sender, "league.test", port).await.status, Some(204));
            assert_eq!([calls.load(SeqCst), lookups.load(SeqCst)], [count; 2]);
        }
    }
}
