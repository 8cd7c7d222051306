//! The one way in which every binary starts and stops.

use std::{io::Write, net::TcpListener, process::ExitCode, sync::Arc, time::Duration};

use actix_web::web;
use anyhow::Context;
use async_trait::async_trait;
use madang_protocol::Rejection;

use crate::{Platform, Settings, auth, backups, http, listener, telemetry};

/// A started part of the server, such as one of the three services.
#[async_trait]
pub trait Service: Send + Sync {
    /// Adds its routes and their state. It is called once for each worker thread.
    fn mount(&self, app: &mut web::ServiceConfig);

    /// Lines to print once the server is listening at `address`.
    fn greeting(&self, _address: &str) -> Vec<String> {
        Vec::new()
    }

    /// What `/readyz` asks, once the database and Redis have answered.
    async fn check_ready(&self) -> Result<(), Rejection> {
        Ok(())
    }

    /// The process is stopping.
    async fn drain(&self) {}
}

/// Serves what `start` gives until the process is told to stop.
pub fn run(
    settings: Settings,
    start: impl AsyncFnOnce(Arc<Platform>) -> anyhow::Result<Vec<Arc<dyn Service>>>,
) -> ExitCode {
    let runtime = tokio::runtime::Runtime::new().context("cannot start threads");
    match runtime.and_then(|runtime| runtime.block_on(serve(settings, start))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// As [`run`], on the caller's runtime.
pub async fn serve(
    mut settings: Settings,
    start: impl AsyncFnOnce(Arc<Platform>) -> anyhow::Result<Vec<Arc<dyn Service>>>,
) -> anyhow::Result<()> {
    telemetry::start_logging(&settings.log);
    let https = settings.https.clone().resolve(&mut settings)?.map(Arc::new);
    let listener = listener::bind("--listen", settings.listen)?;
    let metrics =
        settings.metrics_listen.map(|it| listener::bind("--metrics-listen", it)).transpose()?;
    let metrics_address = metrics.as_ref().map(TcpListener::local_addr).transpose()?;
    let listen = listener.local_addr()?;
    settings.listen = listen;
    let (tls, address) = match &https {
        Some(https) => (Some(https.open()?), https.url(listen)?),
        None => (None, format!("http://{listen}")),
    };
    let platform = Arc::new(Platform::open(settings).await?);
    if let Err(error) = platform.db.erase_old_free_space().await {
        tracing::warn!(%error, "cannot clear the database's free space: the next start tries again");
    }
    let tasks = platform.tasks.clone();
    tasks.spawn("reload signing keys", auth::keep_reloading(platform.clone()));
    let mut services = start(platform.clone()).await?;
    services.extend(https.clone().map(|https| https as Arc<dyn Service>));

    backups::start(&platform)?;

    let metrics = metrics.map(|it| http::metrics::server(it, platform.clone())).transpose()?;
    let metrics = metrics.map(|server| (server.handle(), tokio::spawn(server)).0);
    let server = http::server(listener, tls, platform.clone(), services.clone())?;
    let handle = server.handle();
    let mut serving = tokio::spawn(server);
    if let Some(https) = https {
        https.renew(&tasks, listen.port());
    }
    let stop = stop_signal()?;
    let greetings = services.iter().flat_map(|service| service.greeting(&address));
    let greetings =
        greetings.chain(metrics_address.map(|it| format!("  Metrics     http://{it}/metrics")));
    for line in [format!("listening on {address}")].into_iter().chain(greetings) {
        // A closed standard output is no reason to stop serving.
        let _ = writeln!(std::io::stdout(), "{line}");
    }

    tokio::select! {
        ended = &mut serving => return Ok(ended??),
        // No draining, which might wait on the lost task. Matches recover as after a kill.
        () = tasks.failed() => anyhow::bail!("a background task panicked: the log names it"),
        () = stop => tracing::info!("stopping"),
    }
    for service in &services {
        service.drain().await;
    }
    handle.stop(true).await;
    serving.await??;
    if let Some(metrics) = metrics {
        metrics.stop(false).await;
    }
    platform.db.close(Duration::from_secs(5)).await.context("cannot close the database")
}

/// Ends at SIGTERM or Ctrl-C, which from now on no longer end the process.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Once this is listened for, a write past `ulimit -f` fails as on a full disk, and kills nothing.
    const SIGXFSZ: i32 = 25;
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
