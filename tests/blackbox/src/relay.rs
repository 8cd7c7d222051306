//! A TCP relay that a test can cut, stall, slow or silence, as a network does.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};

use crate::port::Port;
use crate::wait::eventually;

pub struct Relay {
    port: Port,
    task: Option<JoinHandle<()>>,
    path: watch::Sender<Path>,
}

#[derive(Default)]
struct Path {
    target: String,
    is_stalled: bool,
    bytes_per_second: Option<u32>,
    /// A connection that is older than the last of these carries nothing, not even its end.
    silences: u32,
}

impl Relay {
    /// `target` is `HOST:PORT`.
    pub async fn to(target: String) -> Self {
        let path = watch::Sender::new(Path { target, ..Path::default() });
        let mut relay = Self { port: Port::reserve(), task: None, path };
        relay.mend().await;
        relay
    }

    pub fn address(&self) -> SocketAddr {
        self.port.address
    }

    /// Closes every connection, and refuses new ones.
    pub async fn cut(&mut self) {
        if let Some(task) = self.task.take() {
            task.abort();
            drop(task.await);
            // The connections' tasks are aborted in their turn.
            tokio::task::yield_now().await;
        }
    }

    /// Holds all bytes back, to deliver them when it is mended.
    pub fn stall(&self) {
        self.path.send_modify(|path| path.is_stalled = true);
    }

    /// Slows each connection in each direction, until it is mended.
    pub fn throttle(&self, bytes_per_second: u32) {
        self.path.send_modify(|path| path.bytes_per_second = Some(bytes_per_second));
    }

    /// The open connections die for good, and neither end is told. New ones work.
    pub fn silence(&self) {
        self.path.send_modify(|path| path.silences += 1);
    }

    /// New connections go to `target`, and the open ones stay where they are.
    pub fn redirect(&self, target: String) {
        self.path.send_modify(|path| path.target = target);
    }

    pub async fn mend(&mut self) {
        self.path.send_modify(|path| (path.is_stalled, path.bytes_per_second) = (false, None));
        if self.task.is_none() {
            // A child that another test is starting may still hold a copy of the last listener.
            let address = self.address();
            let bind = async move || TcpListener::bind(address).await.ok();
            let listener = eventually("the relay's port", bind).await;
            self.task = Some(tokio::spawn(forward(listener, self.path.subscribe())));
        }
    }
}

async fn forward(listener: TcpListener, path: watch::Receiver<Path>) {
    let mut connections = JoinSet::new();
    while let Ok((mut near, _)) = listener.accept().await {
        let path = path.clone();
        connections.spawn(async move {
            let target = path.borrow().target.clone();
            let mut far = TcpStream::connect(target).await?;
            near.set_nodelay(true)?;
            far.set_nodelay(true)?;
            let ((from_near, to_near), (from_far, to_far)) = (near.split(), far.split());
            let onwards = pass(from_near, to_far, path.clone());
            tokio::try_join!(onwards, pass(from_far, to_near, path))
        });
        while connections.try_join_next().is_some() {}
    }
}

async fn pass(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut path: watch::Receiver<Path>,
) -> std::io::Result<()> {
    let (mut buffer, silences) = ([0; 8192], path.borrow().silences);
    loop {
        let read = from.read(&mut buffer).await;
        drop(path.wait_for(|path| !path.is_stalled).await);
        if path.borrow().silences != silences {
            match read {
                Ok(1..) => continue,
                _ => return Ok(()),
            }
        }
        let length = read?;
        if length == 0 {
            return to.shutdown().await;
        }
        let rate = path.borrow().bytes_per_second;
        if let Some(rate) = rate {
            tokio::time::sleep(Duration::from_secs(length as u64) / rate).await;
        }
        to.write_all(&buffer[..length]).await?;
    }
}
