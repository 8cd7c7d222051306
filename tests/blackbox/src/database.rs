//! A MySQL database that lasts for one test.

use sqlx::{AssertSqlSafe, Connection, MySqlConnection};
use url::Url;

use crate::relay::Relay;

const ADMIN_URL: &str = "MADANG_TEST_DATABASE_URL";
const MYSQL_PORT: u16 = 3306;

pub struct Database {
    pub url: String,
    pub relay: Option<Relay>,
    admin_url: String,
    name: String,
}

impl Database {
    pub async fn create() -> Self {
        let admin_url = std::env::var(ADMIN_URL).unwrap_or_else(|_| {
            panic!("the scaled deployment needs {ADMIN_URL}; `scripts/test scaled` sets it")
        });
        let name = format!("madang_test_{:016x}", rand::random::<u64>());
        let mut url = Url::parse(&admin_url).expect("a URL in MADANG_TEST_DATABASE_URL");
        url.set_path(&name);
        if let Err(error) = execute(&admin_url, format!("CREATE DATABASE {name}")).await {
            panic!("cannot create a database through {ADMIN_URL}: {error}");
        }
        Self { url: url.into(), relay: None, admin_url, name }
    }

    /// Makes `url` lead through a relay.
    pub async fn add_relay(&mut self) {
        let (relay, url) = relayed(&self.url).await;
        (self.url, self.relay) = (url.into(), Some(relay));
    }
}

/// A relay to the database at `url`, and the URL that leads through it.
pub async fn relayed(url: &str) -> (Relay, Url) {
    let mut url = Url::parse(url).expect("the database's URL");
    let (host, port) = (url.host_str().expect("a host"), url.port().unwrap_or(MYSQL_PORT));
    let relay = Relay::to(format!("{host}:{port}")).await;
    let address = relay.address();
    url.set_ip_host(address.ip()).and(url.set_port(Some(address.port()))).expect("a TCP URL");
    (relay, url)
}

impl Drop for Database {
    fn drop(&mut self) {
        let remove = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(execute(&self.admin_url, format!("DROP DATABASE {}", self.name)))
        };
        // The test's own runtime can't be blocked on, so this takes another thread.
        if let Ok(Err(error)) = std::thread::scope(|scope| scope.spawn(remove).join()) {
            eprintln!("cannot drop the database {}: {error}", self.name);
        }
    }
}

async fn execute(url: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = MySqlConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}
