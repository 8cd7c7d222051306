use anyhow::{anyhow, ensure};
use madang_platform::{Redis, Settings, UnsafeSetting};
use redis::{InfoDict, RedisError, cmd};

use super::{Health, numbers};

const OLDEST: &str = "6.2";

pub async fn check(settings: &Settings) -> anyhow::Result<Health> {
    let Some(url) = settings.redis_url()? else {
        return Ok(Health::of("not set: the journal is in SQL"));
    };
    let mut redis = Redis::open(&url)?;
    let info: InfoDict = cmd("INFO").query_async(&mut redis).await.map_err(explain)?;
    let version: String = info.get("redis_version").unwrap_or_default();
    ensure!(numbers(&version) >= numbers(OLDEST), "Redis {version} is older than {OLDEST}");
    let is_replica = info.get::<String>("role").is_some_and(|role| role != "master");
    ensure!(!is_replica, "--redis-url: the server is a replica, and takes no writes");

    let mut health = Health::of(format!("Redis {version}"));
    if redis.is_full().await.map_err(explain)? {
        health.warnings.push("it is at its maxmemory: no new match begins".into());
    }
    for UnsafeSetting { name, wanted, found } in redis.unsafe_settings().await.map_err(explain)? {
        let Some(found) = found else {
            health.warnings.push(format!("cannot read {name}: see that it is {wanted}"));
            continue;
        };
        let fault =
            format!("{name} is {found}, not {wanted}: moves that were acknowledged can be lost");
        ensure!(
            settings.accept_volatile_redis,
            "{fault}. Change that, or give --accept-volatile-redis"
        );
        health.warnings.push(fault);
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
