//! What a test can do to the stores, and to the way there. All of it needs the scaled deployment.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::app::TestApp;
use crate::deployment::{self, Service};
use crate::wait::eventually;

impl TestApp {
    /// Takes MySQL away from every service, until [`Self::revive`].
    pub async fn cut_sql(&mut self) {
        self.sql_link().cut().await;
    }

    /// Makes MySQL hang for every service, until [`Self::revive`].
    pub fn stall_sql(&mut self) {
        self.sql_link().stall();
    }

    /// Closes every connection to MySQL, and takes new ones.
    pub async fn reconnect_sql(&mut self) {
        self.cut_sql().await;
        self.sql_link().mend().await;
    }

    /// Every connection to MySQL dies without being closed, as when a firewall forgets it.
    pub fn silence_sql(&mut self) {
        self.sql_link().silence();
    }

    /// Holds back all that passes between one game node and Redis, until [`Self::revive`].
    pub fn stall_redis(&self, game_node: usize) {
        self.redis_links[game_node].stall();
    }

    /// Slows every connection to Redis, until [`Self::revive`].
    pub fn throttle_redis(&self, bytes_per_second: u32) {
        self.redis_links.iter().for_each(|link| link.throttle(bytes_per_second));
    }

    /// As [`Self::silence_sql`].
    pub fn silence_redis(&self) {
        self.redis_links.iter().for_each(|link| link.silence());
    }

    /// A new replica becomes the primary. Open connections stay with the old one, now its replica.
    pub async fn fail_over_redis(&mut self) {
        self.former_redis = None;
        let folder = self.folder().join(format!("redis-{:08x}", rand::random::<u32>()));
        std::fs::create_dir(&folder).expect("a folder for Redis");
        let mut heir = deployment::redis(&folder).process;
        heir.wait_until_ready(&self.http).await;
        let (old, new) = (self.node(Service::Redis, 0).address(), heir.address());

        ask(new, &format!("REPLICAOF {} {}", old.ip(), old.port())).await;
        let is_durable = ["aof_rewrite_in_progress:0", "aof_rewrite_scheduled:0"];
        wait_for_info(new, &["master_link_status:up", is_durable[0], is_durable[1]]).await;
        wait_for_info(old, &["connected_slaves:1", "state=online"]).await;
        ask(old, "FAILOVER").await;
        wait_for_info(old, &["role:slave", "master_failover_state:no-failover"]).await;

        self.redis_links.iter().for_each(|link| link.redirect(new.to_string()));
        self.former_redis = Some(std::mem::replace(self.node(Service::Redis, 0), heir));
    }

    /// Sends Redis a command in its inline form, and gives the lines of the answer.
    pub async fn redis(&self, command: &str) -> Vec<String> {
        ask(self.redis_address().expect("the scaled deployment"), command).await
    }
}

async fn ask(address: SocketAddr, command: &str) -> Vec<String> {
    let mut redis = TcpStream::connect(address).await.expect("a running Redis");
    redis.write_all(format!("{command}\r\nQUIT\r\n").as_bytes()).await.expect("a request");
    let mut answer = String::new();
    redis.read_to_string(&mut answer).await.expect("an answer");
    assert!(!answer.starts_with('-'), "{command}: {answer}");
    answer.lines().map(str::to_owned).collect()
}

async fn wait_for_info(address: SocketAddr, parts: &[&str]) {
    eventually(&format!("Redis to say {parts:?}"), async || {
        let info = ask(address, "INFO").await.join("\n");
        parts.iter().all(|part| info.contains(part)).then_some(())
    })
    .await;
}
