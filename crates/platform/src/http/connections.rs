//! Serving HTTP on connections that a handler can take over.
//!
//! actix keeps two buffers and a task for each connection, and every write has to wake that task.
//! A WebSocket needs none of it, so after its handshake it takes the TCP stream away.

use std::{
    cell::RefCell,
    io,
    net::TcpListener,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll},
    time::Duration,
};

use actix_http::HttpService;
use actix_service::{ServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::{
    App, HttpRequest,
    body::MessageBody,
    dev::{AppConfig, Server, ServiceRequest, ServiceResponse},
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    sync::oneshot,
};

const SHUTDOWN_SECONDS: u64 = 2;
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) fn serve<T, B>(
    listener: TcpListener,
    app: impl Fn() -> App<T> + Clone + Send + 'static,
) -> io::Result<Server>
where
    T: ServiceFactory<
            ServiceRequest,
            Config = (),
            Response = ServiceResponse<B>,
            Error = actix_web::Error,
            InitError = (),
        > + 'static,
    B: MessageBody + 'static,
{
    let server = Server::build().disable_signals().shutdown_timeout(SHUTDOWN_SECONDS);
    let stopping = server.graceful_shutdown_signal();
    let worker = move || {
        let stopping = stopping.clone();
        let http = HttpService::build()
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .client_disconnect_timeout(DISCONNECT_TIMEOUT)
            .on_connect_ext(|connection: &Connection, data| drop(data.insert(connection.clone())))
            .h1(map_config(app(), |()| AppConfig::default()));
        let accept = fn_service(async |stream: TcpStream| {
            stream.set_nodelay(true)?;
            let peer = stream.peer_addr().ok();
            Ok((Connection(Rc::new(RefCell::new(Lent { stream: Some(stream), heir: None }))), peer))
        });
        accept.and_then(http)
    };
    Ok(server.listen("http", listener, worker)?.run())
}

/// The request's TCP stream, once its response is written. Call it last thing in a handler whose
/// response has no body. It gives `None` if the client has gone.
pub fn take_over(
    request: &HttpRequest,
) -> impl Future<Output = Option<std::net::TcpStream>> + use<> {
    let (heir, stream) = oneshot::channel();
    if let Some(Connection(lent)) = request.conn_data() {
        lent.borrow_mut().heir = Some(heir);
    }
    async { stream.await.ok() }
}

#[derive(Clone)]
struct Connection(Rc<RefCell<Lent>>);

struct Lent {
    stream: Option<TcpStream>,
    heir: Option<oneshot::Sender<std::net::TcpStream>>,
}

impl Connection {
    fn with<T>(
        &self,
        poll: impl FnOnce(Pin<&mut TcpStream>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        match &mut self.0.borrow_mut().stream {
            Some(stream) => poll(Pin::new(stream)),
            None => Poll::Ready(Err(io::ErrorKind::NotConnected.into())),
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.with(|stream| stream.poll_read(cx, buffer))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.with(|stream| stream.poll_write(cx, bytes))
    }

    /// actix flushes once it has written all that it has. After a handover, the error makes it drop
    /// the connection without shutting the stream down.
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut lent = self.0.borrow_mut();
        if let Some(heir) = lent.heir.take()
            && let Some(stream) = lent.stream.take()
        {
            let _ = heir.send(stream.into_std()?);
        }
        drop(lent);
        self.with(|stream| stream.poll_flush(cx))
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.with(|stream| stream.poll_shutdown(cx))
    }
}
