//! Refuses a connection that there is no file for, and closes one that is slow to send a request.
//!
//! actix's `client_request_timeout` is off. It counts from a cached clock, and looks at its timer
//! before the socket, so a process that was frozen answers 408 to requests that came in time.

use std::{any::Any, net::Shutdown, time::Duration};

use actix_tls::accept::rustls_0_23::TlsStream;
use actix_web::{
    body::{EitherBody, MessageBody},
    dev::{Extensions, ServiceRequest, ServiceResponse},
    http::{ConnectionType, StatusCode},
    middleware::Next,
    web,
};
use socket2::{SockRef, Socket};
use tokio::{net::TcpStream, sync::watch};

use super::ApiError;
use crate::{HeldFile, OpenFiles, Platform, clock};

/// Longer than actix's keep-alive of 5 s, which closes a connection that is merely idle.
const HEAD_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
enum State {
    AwaitingHead,
    Handling,
    Upgraded,
}

/// For `HttpServer::on_connect`.
pub(super) fn open(files: &OpenFiles, connection: &dyn Any, data: &mut Extensions) {
    let under_tls = connection.downcast_ref::<TlsStream<TcpStream>>().map(|it| it.get_ref().0);
    let Some(stream) = under_tls.or(connection.downcast_ref()).map(SockRef::from) else { return };
    // The timer has a copy of the socket, which is a second file.
    let (Some(file), Some(second_file), Ok(socket)) =
        (files.hold(), files.hold(), stream.try_clone())
    else {
        return drop(stream.shutdown(Shutdown::Both));
    };
    let state = watch::Sender::new(State::AwaitingHead);
    actix_web::rt::spawn(close_when_late(socket, second_file, state.subscribe()));
    data.insert(state);
    data.insert(file);
}

/// The middleware that refuses a WebSocket while files are short.
pub(super) async fn admit_socket<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<EitherBody<B>>> {
    let platform = request.app_data::<web::Data<Platform>>().filter(|_| request.head().upgrade());
    let Some(Err(refusal)) = platform.map(|it| it.open_files.check_socket()) else {
        return Ok(next.call(request).await?.map_into_left_body());
    };
    let mut response = request.error_response(ApiError::from(refusal));
    response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    Ok(response.map_into_right_body())
}

/// The middleware that stops the clock while a request is handled.
pub(super) async fn track(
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
async fn close_when_late(socket: Socket, _file: HeldFile, mut state: watch::Receiver<State>) {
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
