//! MySQL's connections, which are all replaced once they lead nowhere or to a read-only server.
//!
//! sqlx drops a connection only when it is closed, and a failover may close none.

use std::{convert::Infallible, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sqlx::{
    ConnectOptions, Executor, MySqlConnection, MySqlPool,
    mysql::{MySqlConnectOptions, MySqlPoolOptions},
};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

/// It changes nothing, and fails wherever a write would.
pub(super) const PROBE: &str = "SELECT 1 FROM migrations WHERE FALSE FOR UPDATE";
const PROBE_PERIOD: Duration = Duration::from_millis(500);
/// A connection that is silent for this long is compared with a new one.
pub(super) const SILENCE: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Debug, Clone)]
pub(super) struct Pool(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    limits: MySqlPoolOptions,
    server: MySqlConnectOptions,
    current: Mutex<Connections>,
}

#[derive(Debug, Clone)]
pub(super) struct Connections {
    pub pool: MySqlPool,
    /// Cancelled when no answer will come on any of them.
    pub dead: CancellationToken,
}

impl Connections {
    fn new(limits: &MySqlPoolOptions, server: &MySqlConnectOptions) -> Self {
        Self { pool: limits.clone().connect_lazy_with(server.clone()), dead: Default::default() }
    }
}

impl Pool {
    pub fn new(limits: MySqlPoolOptions, server: MySqlConnectOptions) -> Self {
        let current = Mutex::new(Connections::new(&limits, &server));
        Self(Arc::new(Shared { limits, server, current }))
    }

    pub fn current(&self) -> Connections {
        self.0.current.lock().clone()
    }

    /// Later statements get new connections. It gives the old ones.
    pub fn replace(&self) -> Connections {
        let new = Connections::new(&self.0.limits, &self.0.server);
        std::mem::replace(&mut self.0.current.lock(), new)
    }

    /// Keeps one more connection, which never waits for the pool, and probes it for them all.
    pub async fn watch(self) -> Infallible {
        let mut watched = self.writable_connection().await;
        loop {
            sleep(PROBE_PERIOD).await;
            // A server that is only slow answers the old connection before a new one.
            let overtaking = async {
                sleep(SILENCE).await;
                let new = self.writable_connection().await;
                sleep(PAUSE).await;
                new
            };
            let (new, was_silent) = tokio::select! {
                biased;
                answer = watched.execute(PROBE) => match answer {
                    Ok(_) => continue,
                    Err(_) => (None, false),
                },
                new = overtaking => (Some(new), true),
            };
            watched = match new {
                Some(new) => new,
                None => self.writable_connection().await,
            };
            tracing::info!(was_silent, "the connections to the database are replaced");
            let old = self.replace();
            if was_silent {
                old.dead.cancel();
            }
        }
    }

    async fn writable_connection(&self) -> MySqlConnection {
        loop {
            let connecting = async {
                let mut connection = self.0.server.connect().await?;
                connection.execute(PROBE).await?;
                Ok::<_, sqlx::Error>(connection)
            };
            if let Ok(Ok(connection)) = timeout(2 * SILENCE, connecting).await {
                return connection;
            }
            sleep(PAUSE).await;
        }
    }
}
