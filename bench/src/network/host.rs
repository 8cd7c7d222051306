//! A player's machine: a network namespace with one link, to the namespace of this process.

use std::{
    env,
    net::Ipv4Addr,
    os::{
        fd::OwnedFd,
        unix::{net::UnixDatagram as StdDatagram, process::CommandExt},
    },
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::{
    net::UnixDatagram,
    process::{Child, Command},
    sync::watch,
    task::JoinSet,
    time::sleep,
};

use super::link::{Impairment, carry};
use crate::api::PATIENCE;

pub const SERVER_IP: Ipv4Addr = Ipv4Addr::new(10, 77, 0, 1);

/// Replaces this process with itself, with `flag` added, in a new network namespace. That has no
/// way out, so the addresses here reach nothing else, and it goes when its processes do.
pub fn isolate(flag: &str) -> Result<()> {
    let mut command = std::process::Command::new("unshare");
    command.args(["--map-root-user", "--net"]).arg(env::current_exe()?);
    Err(command.args(env::args_os().skip(1)).arg(flag).exec()).context("unshare")
}

/// Gives the new namespace the servers' address.
pub async fn set_up_server() -> Result<()> {
    let interfaces = ip(Command::new("ip"), "-oneline link show up").await?;
    ensure!(interfaces.is_empty(), "this is no new network namespace");
    ip(Command::new("ip"), "link set lo up").await?;
    ip(Command::new("ip"), &format!("address add {SERVER_IP}/32 dev lo")).await.map(drop)
}

pub struct Host {
    pub downlink: watch::Sender<Impairment>,
    pub uplink: watch::Sender<Impairment>,
    namespace_process: u32,
    _devices: [Child; 2],
    _link: JoinSet<Result<()>>,
}

impl Host {
    pub async fn new(number: u8) -> Result<Self> {
        let [a, b, c, _] = SERVER_IP.octets();
        let (address, name) = (Ipv4Addr::new(a, b, c, 10 + number), format!("link{number}"));
        let (near, server_end) = tun_device(Command::new("socat"), &name).await?;
        let mut in_new_namespace = Command::new("unshare");
        in_new_namespace.args(["--net", "socat"]);
        let (far, host_end) = tun_device(in_new_namespace, "eth0").await?;

        let [downlink, uplink] = [(); 2].map(|()| watch::Sender::new(Impairment::default()));
        let (down, up, mut link) = (downlink.subscribe(), uplink.subscribe(), JoinSet::new());
        link.spawn(async move {
            let (server, host) = (&server_end, &host_end);
            tokio::try_join!(carry(server, host, down, 1), carry(host, server, up, 2)).map(drop)
        });
        let namespace_process = far.id().context("socat has ended")?;
        let host = Self { downlink, uplink, namespace_process, _devices: [near, far], _link: link };

        ip(Command::new("ip"), &format!("link set {name} up")).await?;
        ip(Command::new("ip"), &format!("route add {address} dev {name} src {SERVER_IP}")).await?;
        let add_address = format!("address add {address}/24 dev eth0");
        for words in ["link set lo up", "link set eth0 up", &add_address] {
            ip(host.command("ip"), words).await?;
        }
        Ok(host)
    }

    /// A program that will run on this host.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.namespace_process.to_string(), program]);
        command
    }
}

/// Has socat make a network device, whose packets are the datagrams of the socket.
async fn tun_device(mut socat: Command, name: &str) -> Result<(Child, UnixDatagram)> {
    let (ours, theirs) = StdDatagram::pair()?;
    socat.args([&format!("TUN,tun-name={name},iff-no-pi"), "FD:0"]).stdin(OwnedFd::from(theirs));
    let mut child = socat.stdout(Stdio::null()).kill_on_drop(true).spawn().context("socat")?;
    let (started, id) = (Instant::now(), child.id().context("socat has ended")?);
    while !tokio::fs::read_to_string(format!("/proc/{id}/net/dev")).await?.contains(name) {
        ensure!(
            child.try_wait()?.is_none() && started.elapsed() < PATIENCE,
            "socat made no device"
        );
        sleep(Duration::from_millis(10)).await;
    }
    ours.set_nonblocking(true)?;
    Ok((child, UnixDatagram::from_std(ours)?))
}

async fn ip(mut ip: Command, words: &str) -> Result<String> {
    let output = ip.args(words.split(' ')).output().await.context("ip")?;
    ensure!(output.status.success(), "ip {words}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
