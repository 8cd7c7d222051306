//! Logs and metrics. Neither may hold a secret, a role or chat.

use std::{io::IsTerminal, panic::PanicHookInfo};

use parking_lot::Mutex;
use prometheus_client::{
    collector::Collector,
    encoding::{DescriptorEncoder, EncodeMetric},
    metrics::gauge::ConstGauge,
    registry::{Metric, Registry},
};
use tokio::runtime::Handle;
use tracing::{Level, Metadata};
use tracing_subscriber::{EnvFilter, filter::filter_fn, prelude::*};

const OUR_TARGETS: [&str; 4] = ["madang", "room_svc", "game_svc", "ranking_svc"];
/// These log a client's malformed request as an error, so anyone could set off an alert.
const CLIENTS_FAULTS: [&str; 2] = ["actix_http::h1::dispatcher", "actix_http::h1::decoder"];

/// Logs to standard error: for people at a terminal, and as JSON lines elsewhere.
pub(crate) fn start_logging(levels: &str) {
    let filter = EnvFilter::new(levels);
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // It would report a full disk or a closed pipe with `eprintln!`, which then panics.
    let logs = logs.log_internal_errors(false);
    let started = if std::io::stderr().is_terminal() {
        logs.finish().with(filter_fn(may_be_logged)).try_init()
    } else {
        let logs = logs.json().flatten_event(true).with_span_list(false);
        logs.finish().with(filter_fn(may_be_logged)).try_init()
    };
    // A program that embeds the server may have its own logging, which then stays as it is.
    if started.is_ok() {
        std::panic::set_hook(Box::new(log_panic));
    }
}

fn may_be_logged(line: &Metadata) -> bool {
    let is_from = |targets: &[&str]| targets.iter().any(|it| line.target().starts_with(it));
    // Below `info`, libraries print what passes through them: frames, tokens and SQL values.
    let finest = if is_from(&["actix_server"]) { Level::WARN } else { Level::INFO };
    is_from(&OUR_TARGETS) || (*line.level() <= finest && !is_from(&CLIENTS_FAULTS))
}

/// A message that was put together at run time is left out, since it may quote a match's state.
fn log_panic(panic: &PanicHookInfo) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let cause = panic.payload().downcast_ref::<&'static str>().copied();
    tracing::error!(cause, "panicked at {place}");
}

/// What `/metrics` shows.
pub struct Metrics(Mutex<Registry>);

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("madang");
        registry.register_collector(Box::new(Process(Handle::try_current().ok())));
        Self(Mutex::new(registry))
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

/// The process's own figures, read at each scrape. Those from `/proc` are for Linux alone.
#[derive(Debug)]
struct Process(Option<Handle>);

impl Collector for Process {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let tasks = self.0.as_ref().map(|runtime| runtime.metrics().num_alive_tasks());
        let files = std::fs::read_dir("/proc/self/fd").ok().map(Iterator::count);
        for (name, help, value) in [
            ("tasks", "Background tasks, those of rooms among them", tasks),
            ("open_files", "Open files and connections", files),
            ("resident_bytes", "Memory in use", resident_bytes()),
        ] {
            let Some(gauge) = value.map(|value| ConstGauge::new(value as u64)) else { continue };
            gauge.encode(encoder.encode_descriptor(name, help, None, gauge.metric_type())?)?;
        }
        Ok(())
    }
}

fn resident_bytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<usize>().ok()? * 1024)
}
