use std::collections::HashMap;

use anyhow::{anyhow, ensure};
use madang_platform::{Redis, Settings};
use redis::{InfoDict, RedisError, cmd};

use super::{Health, numbers};

const OLDEST: &str = "6.2";
/// Redis holds the journal of running matches.
const DURABLE: [(&str, &str); 3] =
    [("appendonly", "yes"), ("appendfsync", "always"), ("maxmemory-policy", "noeviction")];

pub async fn check(settings: &Settings) -> anyhow::Result<Health> {
    let Some(url) = settings.redis_url()? else {
        return Ok(Health::of("not set: the journal is in SQL"));
    };
    let mut connection = Redis::open(&url)?.connection();
    let info: InfoDict = cmd("INFO").query_async(&mut connection).await.map_err(explain)?;
    let version: String = info.get("redis_version").unwrap_or_default();
    ensure!(numbers(&version) >= numbers(OLDEST), "Redis {version} is older than {OLDEST}");
    let is_replica = info.get::<String>("role").is_some_and(|role| role != "master");
    ensure!(!is_replica, "--redis-url: the server is a replica, and takes no writes");

    let mut health = Health::of(format!("Redis {version}"));
    for (name, wanted) in DURABLE {
        let mut get = cmd("CONFIG");
        let found =
            get.arg("GET").arg(name).query_async::<HashMap<String, String>>(&mut connection);
        match found.await.ok().and_then(|mut found| found.remove(name)) {
            Some(value) if value == wanted => {}
            Some(value) => health.warnings.push(format!(
                "{name} is {value}, not {wanted}: moves that were acknowledged can be lost"
            )),
            // Hosted servers often refuse CONFIG.
            None => health.warnings.push(format!("cannot read {name}: see that it is {wanted}")),
        }
    }
    Ok(health)
}

fn explain(error: RedisError) -> anyhow::Error {
    if error.is_io_error() {
        anyhow!("--redis-url: cannot reach the server: {error}")
    } else {
        anyhow!("--redis-url: the server refused: {error}")
    }
}
