use madang_platform::{Settings, https::Https};

use super::Health;

pub async fn check(
    https: anyhow::Result<Option<Https>>,
    settings: &Settings,
) -> anyhow::Result<Health> {
    if let Some(https) = https? {
        let findings = https.check(settings).await?;
        return Ok(Health { summary: findings.summary, warnings: findings.warnings });
    }
    let mut health = Health::of(format!("not set: plain HTTP on {}", settings.listen));
    if !settings.listen.ip().is_loopback() && settings.trusted_proxies.is_empty() {
        let warning = "other machines get no camera over HTTP: use --lan, --domain or a proxy";
        health.warnings.push(warning.to_owned());
    }
    Ok(health)
}
