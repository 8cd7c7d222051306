//! The servers under test, each started with no data.

use std::{
    env, fs,
    net::SocketAddr,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use sqlx::{AssertSqlSafe, Connection, MySqlConnection};
use tempfile::TempDir;

use crate::{api::Api, process::Process};

const DATABASE_URL: &str = "MADANG_TEST_DATABASE_URL";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// A room that only passes commands on, with Colyseus's defaults
    Colyseus,
    /// The same, with its patch and ping timers slowed
    ColyseusTuned,
    /// A tuned room that checks a vote, and stores it before it tells anyone
    ColyseusDurable,
    /// `madang serve`
    Embedded,
    /// The three services, Redis and MySQL or MariaDB
    Scaled,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Colyseus => "Colyseus, bare, defaults",
            Self::ColyseusTuned => "Colyseus, bare",
            Self::ColyseusDurable => "Colyseus, durable",
            Self::Embedded => "Madang, embedded",
            Self::Scaled => "Madang, scaled",
        }
    }

    pub fn is_colyseus(self) -> bool {
        self.is_bare() || self == Self::ColyseusDurable
    }

    pub fn is_bare(self) -> bool {
        matches!(self, Self::Colyseus | Self::ColyseusTuned)
    }
}

pub struct Server {
    pub kind: Kind,
    /// Where players sign in and find rooms.
    pub api: Api,
    /// The process that holds the sockets.
    pub game: Process,
    redis: Option<Process>,
    other_services: Vec<Process>,
    sql_process: Option<u32>,
    _folder: TempDir,
}

impl Server {
    pub async fn start(kind: Kind) -> Result<Self> {
        let (binaries, data) = (binaries()?, data_folder()?);
        let folder = data.path();
        let (mut redis, mut other_services, mut sql_process) = (None, Vec::new(), None);
        let game = match kind {
            Kind::Colyseus | Kind::ColyseusTuned | Kind::ColyseusDurable => {
                Process::start(folder, |address| colyseus(kind, folder, address)).await?
            }
            Kind::Embedded => {
                let flags = ["serve", "--data-dir", &folder.to_string_lossy()];
                Process::start(folder, |at| madang(&binaries.join("madang"), &flags, at)).await?
            }
            Kind::Scaled => {
                let journal = Process::start(folder, |at| redis_server(folder, at)).await?;
                let (database_url, sql_id) = new_database().await?;
                let redis_url = format!("redis://{}", journal.address);
                let flags = ["--database-url", &database_url, "--redis-url", &redis_url];
                let start = async |name| {
                    let command = |at| madang(&binaries.join(name), &flags, at);
                    let process = Process::start(folder, command).await?;
                    Api::new(process.address)?.wait_until_ready().await.map(|()| process)
                };
                (redis, sql_process) = (Some(journal), sql_id);
                other_services = vec![start("room-svc").await?, start("ranking-svc").await?];
                start("game-svc").await?
            }
        };
        let api = Api::new(other_services.first().unwrap_or(&game).address)?;
        if kind == Kind::Embedded {
            api.wait_until_ready().await?;
        }
        Ok(Self { kind, api, game, redis, other_services, sql_process, _folder: data })
    }

    /// The processes that a command passes through.
    pub fn counted(&self) -> Vec<u32> {
        self.redis.iter().chain([&self.game]).map(Process::id).collect()
    }

    pub fn others(&self) -> Vec<u32> {
        self.other_services.iter().map(Process::id).chain(self.sql_process).collect()
    }
}

pub fn binaries() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(""))
}

/// Beside the binaries, since the system's temporary folder may be one where fsync is free.
pub fn data_folder() -> Result<TempDir> {
    Ok(tempfile::Builder::new().prefix("bench-").tempdir_in(binaries()?)?)
}

fn colyseus(kind: Kind, folder: &Path, address: SocketAddr) -> Command {
    let mut command = Command::new("node");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/colyseus/server.js"));
    command.arg(address.port().to_string()).env("NODE_ENV", "production");
    match kind {
        Kind::ColyseusDurable => command.arg("durable").arg(folder.join("journal")),
        Kind::ColyseusTuned => command.arg("tuned"),
        _ => command.arg("defaults"),
    };
    command
}

pub fn madang(program: &Path, flags: &[&str], address: SocketAddr) -> Command {
    let mut command = Command::new(program);
    // A developer's own settings must not point a benchmark at their real database.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("MADANG_") {
            command.env_remove(name);
        }
    }
    command.args(flags).args(["--listen", &address.to_string(), "--rate-limit-scale", "10000"]);
    command.env("MADANG_MEDIA_IP", address.ip().to_string());
    command
}

fn redis_server(folder: &Path, address: SocketAddr) -> Command {
    let mut command = Command::new("redis-server");
    command.args(["--bind", "127.0.0.1", "--port", &address.port().to_string()]);
    command.args(["--appendonly", "yes", "--appendfsync", "always", "--save", ""]);
    command.args(["--maxmemory-policy", "noeviction", "--dir"]).arg(folder);
    command
}

/// Its URL, and its server's process if that is on this machine.
async fn new_database() -> Result<(String, Option<u32>)> {
    let server = env::var(DATABASE_URL)
        .with_context(|| format!("`scaled` needs {DATABASE_URL}, which bench/run sets"))?;
    let name = format!("madang_bench_{:016x}", rand::random::<u64>());
    let mut admin = MySqlConnection::connect(&server).await?;
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await?;
    let (file,): (String,) = sqlx::query_as("SELECT @@pid_file").fetch_one(&mut admin).await?;
    let process = fs::read_to_string(file).ok().and_then(|id| id.trim().parse().ok());
    Ok((format!("{server}/{name}"), process))
}
