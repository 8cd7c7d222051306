//! The protocol's messages that take more than a line to build.

use livekit_protocol::{
    self as lk, DisconnectReason, ParticipantInfo, TrackSource, leave_request::Action,
    request_response,
};
pub use livekit_protocol::{
    signal_request::Message as Request, signal_response::Message as Response,
};
use rand::distr::{Alphanumeric, SampleString};

use crate::{
    Permission,
    limits::{PING_INTERVAL, PING_TIMEOUT},
    registry::RoomHandle,
};

/// The LiveKit release, and its protocol, whose behaviour clients may count on.
const SERVER_VERSION: &str = "1.9.0";
const PROTOCOL: i32 = 16;

/// Random, so that an id counts nothing.
pub fn random_id(prefix: &str) -> String {
    format!("{prefix}{}", Alphanumeric.sample_string(&mut rand::rng(), 12))
}

fn server_info() -> Option<lk::ServerInfo> {
    let version = SERVER_VERSION.into();
    Some(lk::ServerInfo { version, protocol: PROTOCOL, ..Default::default() })
}

/// The room's counts of participants and publishers stay 0.
pub fn join(
    room: &RoomHandle,
    participant: ParticipantInfo,
    other_participants: Vec<ParticipantInfo>,
    ice_servers: Vec<lk::IceServer>,
) -> Response {
    let codec = |mime: &str| lk::Codec { mime: mime.into(), ..Default::default() };
    Response::Join(lk::JoinResponse {
        room: Some(lk::Room {
            sid: room.sid.clone(),
            name: room.name.clone(),
            enabled_codecs: ["audio/opus", "audio/red", "video/VP8"].map(codec).into(),
            ..Default::default()
        }),
        participant: Some(participant),
        other_participants,
        ice_servers,
        subscriber_primary: true,
        ping_interval: PING_INTERVAL.as_secs() as i32,
        ping_timeout: PING_TIMEOUT.as_secs() as i32,
        server_version: SERVER_VERSION.into(),
        server_info: server_info(),
        ..Default::default()
    })
}

pub fn resumed(ice_servers: Vec<lk::IceServer>) -> Response {
    let server_info = server_info();
    Response::Reconnect(lk::ReconnectResponse { ice_servers, server_info, ..Default::default() })
}

/// Ends a session. Unless the member is no longer wanted, the client is asked to start a new one.
pub fn leave(reason: DisconnectReason) -> Response {
    use DisconnectReason::{ClientInitiated, DuplicateIdentity, ParticipantRemoved, RoomDeleted};
    let is_final =
        matches!(reason, ClientInitiated | DuplicateIdentity | ParticipantRemoved | RoomDeleted);
    Response::Leave(lk::LeaveRequest {
        can_reconnect: !is_final,
        reason: reason.into(),
        action: if is_final { Action::Disconnect } else { Action::Reconnect }.into(),
        regions: None,
    })
}

pub fn not_allowed(
    request_id: u32,
    request: Option<request_response::Request>,
    message: &str,
) -> Response {
    let reason = request_response::Reason::NotAllowed.into();
    let message = message.into();
    Response::RequestResponse(lk::RequestResponse { request_id, reason, message, request })
}

pub fn permission(permission: Permission) -> lk::ParticipantPermission {
    let sources = [TrackSource::Camera, TrackSource::Microphone];
    lk::ParticipantPermission {
        can_subscribe: permission.subscribe,
        can_publish: permission.may_send(),
        can_publish_sources: sources
            .into_iter()
            .filter(|source| permission.allows(*source))
            .map(Into::into)
            .collect(),
        ..Default::default()
    }
}
