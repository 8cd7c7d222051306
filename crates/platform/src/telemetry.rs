//! Logs and metrics. Neither may hold a secret, a role or chat.

use std::io::IsTerminal;

use parking_lot::Mutex;
use prometheus_client::registry::{Metric, Registry};
use tracing_subscriber::EnvFilter;

/// Logs to standard error: for people at a terminal, and as JSON lines elsewhere.
pub(crate) fn start_logging() {
    let filter = EnvFilter::try_from_env("MADANG_LOG");
    let filter = filter.unwrap_or_else(|_| EnvFilter::new("info,actix_server=warn"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    if std::io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }
}

/// What `/metrics` shows.
pub struct Metrics(Mutex<Registry>);

impl Metrics {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(Registry::with_prefix("madang")))
    }

    /// Shows `metric` as `madang_<name>`, and gives it back.
    pub fn register<M: Metric + Clone>(&self, name: &str, help: &str, metric: M) -> M {
        self.0.lock().register(name, help, metric.clone());
        metric
    }

    pub(crate) fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.0.lock())?;
        Ok(text)
    }
}
