//! A TCP relay that a test can cut or stall, as a network does.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};

use crate::port::Port;

pub struct Relay {
    port: Port,
    target: String,
    task: Option<JoinHandle<()>>,
    flowing: watch::Sender<bool>,
}

impl Relay {
    /// `target` is `HOST:PORT`.
    pub async fn to(target: String) -> Self {
        let flowing = watch::Sender::new(true);
        let mut relay = Self { port: Port::reserve(), target, task: None, flowing };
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
        self.flowing.send_replace(false);
    }

    pub async fn mend(&mut self) {
        self.flowing.send_replace(true);
        if self.task.is_none() {
            let listener = TcpListener::bind(self.address()).await.expect("the relay's port");
            self.task = Some(tokio::spawn(forward(
                listener,
                self.target.clone(),
                self.flowing.subscribe(),
            )));
        }
    }
}

async fn forward(listener: TcpListener, target: String, flowing: watch::Receiver<bool>) {
    let mut connections = JoinSet::new();
    while let Ok((mut near, _)) = listener.accept().await {
        let (target, flowing) = (target.clone(), flowing.clone());
        connections.spawn(async move {
            let mut far = TcpStream::connect(target).await?;
            near.set_nodelay(true)?;
            far.set_nodelay(true)?;
            let ((from_near, to_near), (from_far, to_far)) = (near.split(), far.split());
            let onwards = pass(from_near, to_far, flowing.clone());
            tokio::try_join!(onwards, pass(from_far, to_near, flowing))
        });
        while connections.try_join_next().is_some() {}
    }
}

async fn pass(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut flowing: watch::Receiver<bool>,
) -> std::io::Result<()> {
    let mut buffer = [0; 8192];
    loop {
        let length = from.read(&mut buffer).await?;
        drop(flowing.wait_for(|flowing| *flowing).await);
        if length == 0 {
            return to.shutdown().await;
        }
        to.write_all(&buffer[..length]).await?;
    }
}
