//! The socket that `--listen` or `--metrics-listen` names.

use std::{
    io::ErrorKind,
    net::{SocketAddr, TcpListener},
};

use tokio::net::TcpSocket;

/// Every socket reconnects at once after a restart.
const BACKLOG: u32 = 4096;

pub(crate) fn bind(flag: &str, address: SocketAddr) -> anyhow::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    // The server would otherwise hold a connection, and its buffers, for as long as its peer
    // stays and reads nothing. Accepted sockets inherit this.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket)
        .set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
    socket.bind(address).and_then(|()| socket.listen(BACKLOG)?.into_std()).map_err(|error| {
        let is_privileged = error.kind() == ErrorKind::PermissionDenied && address.port() < 1024;
        let why = if is_privileged { " without root or CAP_NET_BIND_SERVICE" } else { "" };
        anyhow::Error::new(error).context(format!("{flag}: cannot listen on {address}{why}"))
    })
}
