//! The one way in which every binary starts and stops.

use std::{io::Write, net::TcpListener, process::ExitCode, sync::Arc};

use actix_web::web;
use anyhow::Context;
use async_trait::async_trait;
use madang_protocol::Rejection;

use crate::{Platform, Settings, auth, http, telemetry};

/// One of the three services, started.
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
    let listener = listen(&settings)?;
    settings.listen = listener.local_addr()?;
    let address = format!("http://{}", settings.listen);
    let platform = Arc::new(Platform::open(settings).await?);
    let tasks = platform.tasks.clone();
    tasks.spawn("reload signing keys", auth::keep_reloading(platform.clone()));
    let services = start(platform.clone()).await?;

    let server = http::server(listener, platform, services.clone())?;
    let handle = server.handle();
    let mut serving = tokio::spawn(server);
    let stop = stop_signal()?;
    let greetings = services.iter().flat_map(|service| service.greeting(&address));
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
    Ok(serving.await??)
}

fn listen(settings: &Settings) -> anyhow::Result<TcpListener> {
    use tokio::net::TcpSocket;
    /// Every socket reconnects at once after a restart.
    const BACKLOG: u32 = 4096;

    let address = settings.listen;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    // The server would otherwise hold a connection, and its buffers, for as long as its peer
    // stays and reads nothing. Accepted sockets inherit this.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
    (socket.bind(address).and_then(|()| socket.listen(BACKLOG)?.into_std()))
        .with_context(|| format!("--listen: cannot listen on {address}"))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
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
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
