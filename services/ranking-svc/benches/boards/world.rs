//! A database of players who each have a time and a rating, and a ranking-svc on it.

use std::{process::Stdio, time::Duration};

use anyhow::{Context, Result};
use madang_platform::sql::{Db, sql};
use madang_protocol::{MatchResult, json};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, MySqlConnection};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

pub struct World {
    pub players: usize,
    url: String,
    pub db: Db,
}

/// It is killed when this is dropped.
pub struct Node {
    _process: Child,
    address: String,
    client: reqwest::Client,
}

/// As scattered as real ids are.
pub fn player(number: usize) -> String {
    format!("{:016x}", number as u64 * 679_535_556_991 % (1 << 40))
}

impl World {
    pub async fn filled(server: &str, players: usize) -> Result<Self> {
        let name = format!("madang_boards_{players}");
        let mut connection = MySqlConnection::connect(server).await?;
        let create = AssertSqlSafe(format!("CREATE DATABASE IF NOT EXISTS {name}"));
        sqlx::raw_sql(create).execute(&mut connection).await?;
        let url = format!("{}/{name}", server.trim_end_matches('/'));
        let db = Db::open_mysql(&url.clone().into()).await?;
        if sql("SELECT 1 FROM players LIMIT 1").optional::<(i64,)>(&db).await?.is_none() {
            eprintln!("seeding {players} players");
            let seed = include_str!("seed.sql");
            let seed = AssertSqlSafe(format!("USE {name}; SET @players = {players};\n{seed}"));
            sqlx::raw_sql(seed).execute(&mut connection).await?;
        }
        Ok(Self { players, url, db })
    }

    /// A player's rank on the board of times, by counting all who are ahead.
    pub async fn counted_rank(&self, player_id: &str) -> Result<i64> {
        let count = sql("SELECT COUNT(*) FROM board_rows
             WHERE edition = 1 AND list = 'mines-beginner' AND listed = 1 AND place <= (
                 SELECT place FROM board_rows
                 WHERE player_id = ? AND edition = 1 AND list = 'mines-beginner')");
        Ok(count.bind(player_id).one::<(i64,)>(&self.db).await?.0)
    }

    /// As game-svc stores results, but many to a statement.
    pub async fn queue(&self, results: &[MatchResult]) -> Result<()> {
        let mut tx = self.db.begin().await?;
        for chunk in results.chunks(500) {
            let stored = chunk.iter().map(|it| {
                let (id, body) = ((&it.start.match_id).into(), json::to_string(it).into());
                [id, 1_i64.into(), it.ended_at.into(), body, "[]".into()]
            });
            let store = sql("INSERT INTO match_results (match_id, format, ended_at, body, events)");
            store.then("VALUES").rows(stored).run(&mut tx).await?;
            let queued = chunk.iter().map(|it| [(&it.start.match_id).into(), it.ended_at.into()]);
            let queue = sql("INSERT INTO unranked_results (match_id, ended_at) VALUES");
            queue.rows(queued).run(&mut tx).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn drained(&self) -> Result<()> {
        let queued = || sql("SELECT 1 FROM unranked_results ORDER BY ended_at DESC LIMIT 1");
        while queued().optional::<(i64,)>(&self.db).await?.is_some() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        Ok(())
    }

    /// Without Redis, it hears of no result.
    pub async fn start(&self, redis_url: Option<&str>) -> Result<Node> {
        let mut process = Command::new(env!("CARGO_BIN_EXE_ranking-svc"))
            .args(["--listen", "127.0.0.1:0", "--rate-limit-scale", "1000"])
            .env("MADANG_DATABASE_URL", &self.url)
            .envs(redis_url.map(|url| ("MADANG_REDIS_URL", url)))
            .env("MADANG_LOG", "warn")
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines();
        let greeting = lines.next_line().await?.context("ranking-svc did not start")?;
        let address = greeting.trim_start_matches("listening on ").to_owned();
        let client = reqwest::Client::builder().no_proxy().build()?;
        Ok(Node { _process: process, address, client })
    }
}

impl Node {
    pub async fn board(&self, board: &str, query: &str) -> Result<Value> {
        let url = format!("{}/api/v1/leaderboards/{board}?{query}", self.address);
        Ok(self.client.get(url).send().await?.error_for_status()?.json().await?)
    }
}
