//! One server process, which can be killed and started again, and never outlives its test.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use crate::port::Port;
use crate::wait::{PATIENCE, POLL_INTERVAL, eventually};

/// How a server shows that it takes requests.
pub enum Ready {
    /// `/readyz` answers 200.
    Readyz,
    /// Its port takes a connection.
    Listening,
}

pub struct Process {
    pub name: String,
    command: Command,
    port: Port,
    metrics_port: Option<Port>,
    ready: Ready,
    log: PathBuf,
    child: Option<Child>,
}

impl Process {
    /// Starts `command`, with its output in a file in `folder`, and does not wait for it.
    pub fn spawn(
        name: &str,
        mut command: Command,
        port: Port,
        ready: Ready,
        folder: &Path,
    ) -> Self {
        let metrics_port = matches!(ready, Ready::Readyz).then(Port::reserve);
        command
            .envs(metrics_port.iter().map(|it| ("MADANG_METRICS_LISTEN", it.address.to_string())));
        let log = folder.join(format!("{name}.log"));
        let mut process =
            Self { name: name.to_owned(), command, port, metrics_port, ready, log, child: None };
        process.start();
        process
    }

    pub fn address(&self) -> SocketAddr {
        self.port.address
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_port.as_ref().map(|port| port.address)
    }

    pub fn start(&mut self) {
        if self.child.is_some() {
            return;
        }
        let log = || File::options().create(true).append(true).open(&self.log).expect("a log file");
        match self.command.stdin(Stdio::null()).stdout(log()).stderr(log()).spawn() {
            Ok(child) => self.child = Some(child),
            Err(error) => panic!("cannot run {:?}: {error}", self.command.get_program()),
        }
    }

    /// From its next start, it runs the program of the same name in `folder`.
    pub fn use_binary_in(&mut self, folder: &Path) {
        self.command = with_binary_in(folder, &self.command);
    }

    pub async fn wait_until_ready(&mut self, http: &reqwest::Client) {
        let address = self.address();
        eventually(&format!("{} to be ready", self.name), async || {
            if let Some(status) = self.exit_status() {
                panic!("{} ended before it was ready: {status}", self.name);
            }
            let ready = match self.ready {
                Ready::Listening => tokio::net::TcpStream::connect(address).await.is_ok(),
                Ready::Readyz => {
                    let answer = http.get(format!("http://{address}/readyz")).send().await;
                    answer.is_ok_and(|answer| answer.status() == 200)
                }
            };
            ready.then_some(())
        })
        .await;
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            // These fail only for a process that is gone already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Sends the signal with this name, such as `TERM` or `STOP`.
    pub fn signal(&self, signal: &str) {
        let pid = self.pid();
        let sent = Command::new("sh").arg("-c").arg(format!("kill -s {signal} {pid}")).status();
        assert!(sent.is_ok_and(|status| status.success()), "cannot send {signal} to {}", self.name);
        // On a busy machine its threads run on for a moment after the signal is sent.
        let started = Instant::now();
        let status = || fs::read_to_string(format!("/proc/{pid}/status"));
        while signal == "STOP" && status().is_ok_and(|it| !it.contains("(stopped)")) {
            assert!(started.elapsed() < PATIENCE, "{} did not stop", self.name);
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// Sets a soft limit on Linux, such as `fsize` to a number of bytes or to `unlimited`.
    pub fn limit(&self, resource: &str, value: impl std::fmt::Display) {
        let arguments = [format!("--pid={}", self.pid()), format!("--{resource}={value}:")];
        let set = Command::new("prlimit").args(arguments).status();
        assert!(set.is_ok_and(|status| status.success()), "`prlimit` cannot limit {}", self.name);
    }

    /// On Linux, lets the process have this many bytes more than it has now. Past that, it dies.
    pub fn cap_memory(&self, more: u64) {
        self.limit("data", self.memory("VmData:") + more);
    }

    /// On Linux, the bytes in a line of the process's status, such as `VmRSS:`.
    pub fn memory(&self, line: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).expect("/proc");
        let figure = status.split_once(line).and_then(|(_, rest)| rest.split_whitespace().next());
        figure.and_then(|it| it.parse::<u64>().ok()).expect("a size in KiB") * 1024
    }

    /// Asks the process to stop, as a container engine does, and waits until it has.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        let what = format!("{} to stop", self.name);
        let status = eventually(&what, async || self.exit_status()).await;
        self.child = None;
        status
    }

    /// Everything that it has printed, over all its starts.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    fn pid(&self) -> u32 {
        self.child.as_ref().expect("a running process").id()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.as_mut()?.try_wait().ok()?
    }
}

pub fn with_binary_in(folder: &Path, original: &Command) -> Command {
    let name = Path::new(original.get_program()).file_name().expect("a program's name");
    let mut command = Command::new(folder.join(name));
    command.args(original.get_args());
    for (name, value) in original.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
