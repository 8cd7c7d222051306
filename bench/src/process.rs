//! A server's process, and what it has used.

use std::{
    fs::{self, File},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use tokio::{net::TcpStream, time::sleep};

const START_PATIENCE: Duration = Duration::from_secs(60);
/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

/// It is killed when dropped.
pub struct Process {
    pub address: SocketAddr,
    command: Command,
    child: Child,
    log: PathBuf,
}

impl Process {
    /// Runs the command that `listening_on` makes for a free address, until that takes connections.
    pub async fn start(
        folder: &Path,
        listening_on: impl FnOnce(SocketAddr) -> Command,
    ) -> Result<Self> {
        Self::start_at(Ipv4Addr::LOCALHOST.into(), folder, listening_on).await
    }

    pub async fn start_at(
        ip: IpAddr,
        folder: &Path,
        listening_on: impl FnOnce(SocketAddr) -> Command,
    ) -> Result<Self> {
        let address = TcpListener::bind((ip, 0))?.local_addr()?;
        let log = folder.join(format!("{}.log", address.port()));
        let (mut command, output) = (listening_on(address), File::create(&log)?);
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output);
        let child = command.spawn().with_context(|| format!("{:?}", command.get_program()))?;
        let mut process = Self { address, command, child, log };
        process.wait_for_port().await?;
        Ok(process)
    }

    /// `kill -9`, and the same command again.
    pub async fn restart(&mut self) -> Result<()> {
        self.child.kill()?;
        self.child.wait()?;
        self.child = self.command.spawn()?;
        self.wait_for_port().await
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    async fn wait_for_port(&mut self) -> Result<()> {
        let (started, program) = (Instant::now(), self.command.get_program().display());
        while TcpStream::connect(self.address).await.is_err() {
            if let Some(status) = self.child.try_wait()? {
                bail!("{program} ended with {status}:\n{}", fs::read_to_string(&self.log)?);
            }
            ensure!(started.elapsed() < START_PATIENCE, "{program} does not listen");
            sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only for a process that is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What some processes have used, over all their threads.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    pub user: Duration,
    pub kernel: Duration,
    pub resident_bytes: u64,
}

impl Usage {
    pub fn of(processes: &[u32]) -> Result<Self> {
        let mut usage = Self::default();
        for id in processes {
            let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
            // The program's name, in brackets, may hold spaces.
            let mut fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
            usage.user += TICK * fields.nth(11).context("no user time")?.parse()?;
            usage.kernel += TICK * fields.next().context("no kernel time")?.parse()?;

            let status = fs::read_to_string(format!("/proc/{id}/status"))?;
            let mut words = status.split_whitespace().skip_while(|word| *word != "VmRSS:");
            let kibibytes: u64 = words.nth(1).context("a server has died")?.parse()?;
            usage.resident_bytes += kibibytes * 1024;
        }
        Ok(usage)
    }

    /// The time used since `earlier`, with the memory of now.
    pub fn since(self, earlier: Self) -> Self {
        Self { user: self.user - earlier.user, kernel: self.kernel - earlier.kernel, ..self }
    }

    pub fn cpu(&self) -> Duration {
        self.user + self.kernel
    }

    pub fn megabytes(&self) -> f64 {
        self.resident_bytes as f64 / 1e6
    }
}
