//! The connection to Redis.

use std::{io, sync::Arc, time::Duration};

use anyhow::Context;
use madang_protocol::Secret;
use parking_lot::Mutex;
use redis::{
    Cmd, Pipeline, RedisFuture, RedisResult, Value,
    aio::{ConnectionLike, ConnectionManager, ConnectionManagerConfig},
};
use tokio_util::sync::CancellationToken;

pub(crate) const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// Long enough for a batch to reach a slow disk under `appendfsync always`.
pub(crate) const RESPONSE_TIMEOUT: Duration = Duration::from_secs(2);
/// Settings with which Redis loses nothing that it has acknowledged.
const DURABLE: [(&str, &str); 4] = [
    ("appendonly", "yes"),
    ("appendfsync", "always"),
    ("no-appendfsync-on-rewrite", "no"),
    ("maxmemory-policy", "noeviction"),
];
/// No key has this name.
const PROBE: &str = "madang:probe";

/// A Redis server. Its connection comes back by itself, and fails fast while the server is down.
///
/// The driver connects again only once a connection is closed. After a failover it may instead be
/// silent, or lead to what is now a replica, so here either of those replaces it too.
#[derive(Clone)]
pub struct Redis(Arc<Server>);

struct Server {
    client: redis::Client,
    link: Mutex<Link>,
}

#[derive(Clone)]
struct Link {
    manager: ConnectionManager,
    replaced: CancellationToken,
}

/// A setting that is not known to keep acknowledged writes.
pub struct UnsafeSetting {
    pub name: &'static str,
    pub wanted: &'static str,
    /// `None` if the server won't show it, as hosted ones often won't.
    pub found: Option<String>,
}

impl Link {
    fn to(client: &redis::Client) -> RedisResult<Self> {
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(CONNECT_TIMEOUT))
            .set_response_timeout(Some(RESPONSE_TIMEOUT));
        let manager = ConnectionManager::new_lazy_with_config(client.clone(), config)?;
        Ok(Self { manager, replaced: CancellationToken::new() })
    }
}

impl Redis {
    /// Connects at first use, so that the services and Redis may start in any order.
    pub fn open(url: &Secret) -> anyhow::Result<Self> {
        let client = redis::Client::open(url.expose()).ok().context(
            "--redis-url: expected redis://HOST:PORT, or redis://USER:PASSWORD@HOST:PORT/DB",
        )?;
        Ok(Self(Arc::new(Server { link: Mutex::new(Link::to(&client)?), client })))
    }

    pub fn connection(&self) -> Self {
        self.clone()
    }

    /// `HOST:PORT/DB`, without the password.
    pub fn address(&self) -> String {
        format!("{}/{}", self.0.client.get_connection_info().addr(), self.get_db())
    }

    /// Fails unless the server takes writes. It changes nothing.
    pub async fn ping(&self) -> RedisResult<()> {
        Cmd::del(PROBE).exec_async(&mut self.connection()).await
    }

    /// Whether it has reached its `maxmemory`.
    pub async fn is_full(&self) -> RedisResult<bool> {
        let mut overwrite = redis::cmd("SET");
        match overwrite.arg((PROBE, "", "XX")).exec_async(&mut self.connection()).await {
            Err(error) if error.code() == Some("OOM") => Ok(true),
            outcome => outcome.map(|()| false),
        }
    }

    pub async fn unsafe_settings(&self) -> RedisResult<Vec<UnsafeSetting>> {
        let mut settings = Vec::new();
        for (name, wanted) in DURABLE {
            let mut ask = redis::cmd("CONFIG");
            ask.arg("GET").arg(name);
            let found = match ask.query_async::<(String, String)>(&mut self.connection()).await {
                Ok((_, found)) => Some(found),
                Err(error) if error.is_io_error() => return Err(error),
                Err(_) => None,
            };
            if found.as_deref() != Some(wanted) {
                settings.push(UnsafeSetting { name, wanted, found });
            }
        }
        Ok(settings)
    }

    pub(crate) fn client(&self) -> &redis::Client {
        &self.0.client
    }

    /// Cancelled when the present connection is replaced.
    pub(crate) fn replacement(&self) -> CancellationToken {
        self.0.link.lock().replaced.clone()
    }

    async fn send<T>(
        &self,
        replaced: CancellationToken,
        request: impl Future<Output = RedisResult<T>>,
        values: fn(&T) -> &[Value],
    ) -> RedisResult<T> {
        let answer = replaced.run_until_cancelled(request).await.ok_or_else(|| {
            io::Error::new(io::ErrorKind::ConnectionAborted, "the connection was replaced")
        })?;
        let is_useless = match &answer {
            Ok(answer) => values(answer).iter().any(is_from_replica),
            Err(error) => error.is_timeout(),
        };
        if is_useless {
            let mut link = self.0.link.lock();
            if !replaced.is_cancelled() {
                *link = Link::to(&self.0.client)?;
                replaced.cancel();
            }
        }
        answer
    }
}

/// Redis 6.2 puts a script's refusal inside another error.
fn is_from_replica(value: &Value) -> bool {
    let Value::ServerError(error) = value else { return false };
    [Some(error.code()), error.details()].iter().flatten().any(|text| text.contains("READONLY"))
}

impl ConnectionLike for Redis {
    fn req_packed_command<'a>(&'a mut self, command: &'a Cmd) -> RedisFuture<'a, Value> {
        let Link { mut manager, replaced } = self.0.link.lock().clone();
        let request = async move { manager.send_packed_command(command).await };
        Box::pin(self.send(replaced, request, std::slice::from_ref))
    }

    fn req_packed_commands<'a>(
        &'a mut self,
        commands: &'a Pipeline,
        offset: usize,
        count: usize,
    ) -> RedisFuture<'a, Vec<Value>> {
        let Link { mut manager, replaced } = self.0.link.lock().clone();
        let request = async move { manager.send_packed_commands(commands, offset, count).await };
        Box::pin(self.send(replaced, request, Vec::as_slice))
    }

    fn get_db(&self) -> i64 {
        self.0.client.get_connection_info().redis_settings().db()
    }
}
