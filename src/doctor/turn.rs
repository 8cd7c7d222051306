//! Whether a TURN server answers.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
    time::Duration,
};

use anyhow::{Context, ensure};
use game_svc::TurnUrl;
use tokio::{
    net::{TcpStream, UdpSocket, lookup_host},
    time::timeout,
};

const PATIENCE: Duration = Duration::from_secs(3);
/// STUN's binding request with no attributes, and its magic cookie (RFC 8489).
const BINDING_REQUEST: [u8; 8] = [0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42];

/// Over UDP it must answer a STUN request, and over TCP or TLS take a connection.
pub async fn reach(url: &TurnUrl) -> anyhow::Result<()> {
    let address = format!("{}:{}", url.host, url.port);
    let ask = async {
        if url.is_tcp {
            return Ok(TcpStream::connect(&address).await.map(drop)?);
        }
        ask_over_udp(&address).await
    };
    timeout(PATIENCE, ask).await.ok().context("no answer in 3 s")?
}

async fn ask_over_udp(address: &str) -> anyhow::Result<()> {
    let server = lookup_host(address).await?.next().context("the name has no address")?;
    let any: IpAddr =
        if server.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).await?;
    socket.connect(server).await?;
    let transaction: [u8; 12] = rand::random();
    socket.send(&[&BINDING_REQUEST[..], &transaction].concat()).await?;
    let mut answer = [0; 1500];
    socket.recv(&mut answer).await?;
    ensure!(answer[8..20] == transaction, "what answers there does not speak STUN");
    Ok(())
}
