//! Chromium on a host, driven through `bench/browser/player.js`.

use std::{collections::BTreeMap, process::Stdio};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    process::{ChildStdin, ChildStdout},
    time::timeout,
};

use super::host::Host;
use crate::{api::PATIENCE, media::server::Grant};

/// The browser's own counters for what comes from one sender.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Received {
    pub seconds: f64,
    pub samples: f64,
    pub concealed_samples: f64,
    pub frames: f64,
    pub freezes: f64,
    pub frozen_seconds: f64,
    pub bytes: f64,
    /// Of the latest picture.
    pub height: f64,
}

/// It closes when it is dropped, since its input ends.
pub struct Browser {
    requests: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Browser {
    pub fn open(host: &Host) -> Result<Self> {
        let mut command = host.command("node");
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/browser/player.js"));
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (requests, answers) = child.stdin.zip(child.stdout).context("node has no pipes")?;
        Ok(Self { requests, answers: BufReader::new(answers).lines() })
    }

    /// Joins in a new page, publishes, and gives the player's identity.
    pub async fn join(&mut self, grant: &Grant) -> Result<String> {
        let request = json!({"call": "join", "url": grant.url, "token": grant.token});
        Ok(serde_json::from_str(&self.ask(request).await?)?)
    }

    pub async fn leave(&mut self) -> Result<()> {
        self.ask(json!({"call": "leave"})).await.map(drop)
    }

    /// By the sender's identity.
    pub async fn received(&mut self) -> Result<BTreeMap<String, Received>> {
        Ok(serde_json::from_str(&self.ask(json!({"call": "received"})).await?)?)
    }

    async fn ask(&mut self, request: Value) -> Result<String> {
        self.requests.write_all(format!("{request}\n").as_bytes()).await?;
        let answer = timeout(PATIENCE, self.answers.next_line()).await;
        answer.context("a browser does not answer")??.context("a browser has ended")
    }
}
