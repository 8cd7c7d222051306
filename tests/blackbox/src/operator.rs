//! What an operator can do beside the API: run `madang admin`, and look into the database.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, MySqlConnection, SqliteConnection};

use crate::app::TestApp;
use crate::client::Client;
use crate::deployment::program;
use crate::wait::PATIENCE;

impl TestApp {
    /// Runs `madang admin` on this deployment's data, and gives what it printed, or its error.
    pub async fn admin(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = tokio::process::Command::from(program("madang"));
        command.arg("admin").args(arguments);
        match self.database_url() {
            Some(url) => command.env("MADANG_DATABASE_URL", url),
            None => command.arg("--data-dir").arg(self.folder().join("data")),
        };
        let output = command.output().await.expect("`madang admin` to run");
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    /// Runs one of Madang's programs on this deployment's database, and gives how it ended and all
    /// that it printed. Only `arguments` can tell it of Redis.
    pub async fn run(&self, name: &str, arguments: &[&str]) -> (bool, String) {
        let mut command = tokio::process::Command::from(program(name));
        command.args(arguments).env("MADANG_LISTEN", "127.0.0.1:0").kill_on_drop(true);
        match self.database_url() {
            Some(url) => command.env("MADANG_DATABASE_URL", url),
            None => command.env("MADANG_DATA_DIR", self.folder().join("data")),
        };
        let output = tokio::time::timeout(PATIENCE, command.output()).await;
        let output = output.expect("the program to end").expect("its output");
        let text = [output.stdout, output.stderr].concat();
        (output.status.success(), String::from_utf8_lossy(&text).into_owned())
    }

    /// What tells a program of this deployment's Redis, if it has one.
    pub fn redis_flag(&self) -> Option<String> {
        self.redis_address().map(|address| format!("--redis-url=redis://{address}"))
    }

    /// A client with a new key to the server API, which has every scope.
    pub async fn site(&self) -> Client {
        self.anonymous().with_token(&self.admin(&["create-key", "site"]).await.expect("a key"))
    }

    /// The values of a query that selects one column of text.
    pub async fn stored(&self, query: &str) -> Vec<String> {
        let query = AssertSqlSafe(query.to_owned());
        let values: sqlx::Result<Vec<Vec<u8>>> = match self.database_url() {
            Some(url) => {
                let mut database = MySqlConnection::connect(url).await.expect("the database");
                sqlx::query_scalar(query).fetch_all(&mut database).await
            }
            None => {
                let file = self.folder().join("data/madang.db");
                let options = SqliteConnectOptions::new().filename(file);
                let mut database =
                    SqliteConnection::connect_with(&options).await.expect("the database");
                sqlx::query_scalar(query).fetch_all(&mut database).await
            }
        };
        let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
        values.expect("a query that works").into_iter().map(text).collect()
    }
}
