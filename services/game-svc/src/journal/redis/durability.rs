//! Tells the operator if Redis is set up so that it could lose what it has acknowledged.

use backon::{ConstantBuilder, Retryable};
use madang_platform::Redis;

const SAFE_SETTINGS: [(&str, &str); 3] =
    [("appendonly", "yes"), ("appendfsync", "always"), ("maxmemory-policy", "noeviction")];

pub async fn warn_of_unsafe_settings(redis: Redis) {
    let _ = (|| redis.ping()).retry(ConstantBuilder::new().without_max_times()).await;
    for (setting, safe) in SAFE_SETTINGS {
        let mut ask = redis::cmd("CONFIG");
        ask.arg("GET").arg(setting);
        // Hosted servers often refuse `CONFIG`.
        if let Ok((_, found)) = ask.query_async::<(String, String)>(&mut redis.connection()).await
            && found != safe
        {
            tracing::warn!(setting, found, safe, "Redis could lose acknowledged moves");
        }
    }
}
