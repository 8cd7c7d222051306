//! A TCP relay that a test can cut, for an outage of a server that other tests share.

use std::net::SocketAddr;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};

use crate::port::Port;

pub struct Relay {
    port: Port,
    target: String,
    task: Option<JoinHandle<()>>,
}

impl Relay {
    /// `target` is `HOST:PORT`.
    pub async fn to(target: String) -> Self {
        let mut relay = Self { port: Port::reserve(), target, task: None };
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

    pub async fn mend(&mut self) {
        if self.task.is_none() {
            let listener = TcpListener::bind(self.address()).await.expect("the relay's port");
            self.task = Some(tokio::spawn(forward(listener, self.target.clone())));
        }
    }
}

async fn forward(listener: TcpListener, target: String) {
    let mut connections = JoinSet::new();
    while let Ok((mut near, _)) = listener.accept().await {
        let target = target.clone();
        connections.spawn(async move {
            let mut far = TcpStream::connect(target).await?;
            near.set_nodelay(true)?;
            far.set_nodelay(true)?;
            copy_bidirectional(&mut near, &mut far).await
        });
    }
}
