//! A client that trusts one root, and checks the server's name and dates as a browser does.

use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use madang_blackbox::{PATIENCE, Reply, Value, json, new_room};
use tokio::{net::TcpStream, time::timeout};
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{
        ClientConfig, RootCertStore, crypto::aws_lc_rs::default_provider, pki_types::CertificateDer,
    },
};
use tokio_tungstenite::{WebSocketStream, tungstenite::Message};
use url::Url;

pub struct Trusting(pub CertificateDer<'static>);

impl Trusting {
    pub fn http(&self) -> reqwest::Client {
        let root = reqwest::Certificate::from_der(&self.0).unwrap();
        let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE);
        client.tls_certs_only([root]).build().unwrap()
    }

    pub async fn connect(&self, url: &str) -> std::io::Result<TlsStream<TcpStream>> {
        let mut roots = RootCertStore::empty();
        roots.add(self.0.clone()).unwrap();
        let mut config = ClientConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
        let url = Url::parse(url).unwrap();
        let host = url.host_str().unwrap().to_owned();
        let stream = TcpStream::connect((&*host, url.port_or_known_default().unwrap())).await?;
        TlsConnector::from(Arc::new(config)).connect(host.try_into().unwrap(), stream).await
    }

    /// The certificate that a new connection gets, if it is to be trusted.
    pub async fn certificate_at(&self, url: &str) -> Option<CertificateDer<'static>> {
        let stream = self.connect(url).await.ok()?;
        Some(stream.get_ref().1.peer_certificates()?[0].clone())
    }

    async fn socket(&self, url: &str) -> Socket {
        let stream = self.connect(url).await.unwrap();
        assert_eq!(stream.get_ref().1.alpn_protocol(), Some(&b"http/1.1"[..]));
        Socket(tokio_tungstenite::client_async(url, stream).await.unwrap().0)
    }

    /// Signs in, makes a room, and opens its socket and its video's. It gives the first.
    pub async fn enter_a_room(&self, url: &str) -> Socket {
        let post = async |path: &str, token: &Value, body: Value| {
            let mut request = self.http().post(format!("{url}/api/v1{path}")).json(&body);
            if let Some(token) = token.as_str() {
                request = request.bearer_auth(token);
            }
            Reply::to(request).await.expect_ok()
        };
        let session = post("/auth/guest", &Value::Null, json!({"nickname": "민지"})).await;
        let token = &session["access_token"];
        let room = post("/rooms", token, new_room(json!({}))).await;
        let play = format!("/play/{}", room["id"].as_str().unwrap());
        let wss = url.replace("https://", "wss://");

        let mut socket = self.socket(&format!("{wss}/api/v1{play}/socket")).await;
        socket.send(json!({"type": "hello", "token": token})).await;
        socket.frame("snapshot").await;

        let media = post(&format!("{play}/media"), token, json!({})).await;
        assert_eq!(media["grants"][0]["url"], wss);
        let grant = media["grants"][0]["token"].as_str().unwrap();
        let mut video = self.socket(&format!("{wss}/rtc?access_token={grant}")).await;
        assert!(video.next().await.is_binary(), "the relay answers with LiveKit's protocol");
        socket
    }
}

pub struct Socket(WebSocketStream<TlsStream<TcpStream>>);

impl Socket {
    async fn send(&mut self, frame: Value) {
        self.0.send(Message::text(frame.to_string())).await.unwrap();
    }

    async fn next(&mut self) -> Message {
        timeout(PATIENCE, self.0.next()).await.unwrap().expect("an open socket").unwrap()
    }

    async fn frame(&mut self, kind: &str) {
        loop {
            let frame = serde_json::from_slice::<Value>(&self.next().await.into_data());
            if frame.is_ok_and(|frame| frame["type"] == kind) {
                return;
            }
        }
    }

    pub async fn chat(&mut self) {
        self.send(json!({"id": "1", "type": "chat", "channel": "table", "text": "hi"})).await;
        self.frame("ack").await;
    }
}
