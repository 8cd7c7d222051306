//! LiveKit's signalling: protobuf messages on a WebSocket.

use actix_http::ws::OpCode;
use anyhow::{Context, Result};
use livekit_protocol::{SignalRequest, SignalResponse, signal_request, signal_response};
use prost::Message;
use reqwest::Url;

use super::server::Grant;
use crate::socket::Socket;

/// What `livekit-client` 2.25 says of itself.
const CLIENT: &str = "auto_subscribe=1&adaptive_stream=1&sdk=js&version=2.25.0&protocol=18";

pub struct Signal(Socket);

impl Signal {
    pub async fn open(grant: &Grant) -> Result<Self> {
        let url = Url::parse(&grant.url)?;
        let address = *url.socket_addrs(|| None)?.first().context("a grant without an address")?;
        let base = url.path().trim_end_matches('/');
        let path = format!("{base}/rtc?access_token={}&{CLIENT}", grant.token);
        Socket::open(address, &path).await.map(Self)
    }

    pub fn send(&self, message: signal_request::Message) -> Result<()> {
        let request = SignalRequest { message: Some(message) };
        self.0.sender.send(OpCode::Binary, &request.encode_to_vec())
    }

    /// `None` for a message that is newer than this client.
    pub async fn receive(&mut self) -> Result<Option<signal_response::Message>> {
        Ok(SignalResponse::decode(self.0.receive().await?)?.message)
    }
}
