//! Closes a connection that is slow to send a request's head.
//!
//! actix's `client_request_timeout` is off. It counts from a cached clock, and looks at its timer
//! before the socket, so a process that was frozen answers 408 to requests that came in time.

use std::{any::Any, net::Shutdown, time::Duration};

use actix_tls::accept::rustls_0_23::TlsStream;
use actix_web::{
    body::MessageBody,
    dev::{Extensions, ServiceRequest, ServiceResponse},
    http::StatusCode,
    middleware::Next,
};
use socket2::{SockRef, Socket};
use tokio::{net::TcpStream, sync::watch};

use crate::clock;

/// Longer than actix's keep-alive of 5 s, which closes a connection that is merely idle.
const HEAD_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
enum State {
    AwaitingHead,
    Handling,
    Upgraded,
}

/// For `HttpServer::on_connect`.
pub(super) fn start(connection: &dyn Any, data: &mut Extensions) {
    let under_tls = connection.downcast_ref::<TlsStream<TcpStream>>().map(|it| it.get_ref().0);
    let Some(stream) = under_tls.or(connection.downcast_ref()).map(SockRef::from) else { return };
    // A process that is out of files keeps no connection that it cannot time.
    let Ok(socket) = stream.try_clone() else { return drop(stream.shutdown(Shutdown::Both)) };
    let state = watch::Sender::new(State::AwaitingHead);
    actix_web::rt::spawn(close_when_late(socket, state.subscribe()));
    data.insert(state);
}

/// The middleware that stops the clock while a request is handled.
pub(super) async fn pause(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let state = request.conn_data::<watch::Sender<State>>().cloned();
    let enter = |next| state.as_ref().map(|state| state.send_replace(next));
    enter(State::Handling);
    let response = next.call(request).await;
    let upgraded = response.as_ref().is_ok_and(|it| it.status() == StatusCode::SWITCHING_PROTOCOLS);
    enter(if upgraded { State::Upgraded } else { State::AwaitingHead });
    response
}

/// Ends with the connection, which holds the sender.
async fn close_when_late(socket: Socket, mut state: watch::Receiver<State>) {
    loop {
        let current = *state.borrow_and_update();
        let changed = match current {
            State::AwaitingHead => {
                clock::timeout_while_running(HEAD_TIMEOUT, state.changed()).await
            }
            State::Handling => Some(state.changed().await),
            State::Upgraded => return,
        };
        match changed {
            Some(Ok(())) => {}
            Some(Err(_)) => return,
            // actix sees the end of its input, finishes what it is writing, and closes.
            None => return drop(socket.shutdown(Shutdown::Read)),
        }
    }
}
