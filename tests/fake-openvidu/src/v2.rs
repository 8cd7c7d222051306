//! OpenVidu 2: sessions, and connections with single-use tokens.

use std::net::SocketAddr;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    Call, Member, Refusal, SECRET,
    exchange::Answer,
    rooms::{Room, Rooms},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewSession {
    custom_session_id: String,
    // The official client spells out these defaults.
    media_mode: Option<String>,
    recording_mode: Option<String>,
    #[serde(rename = "defaultRecordingProperties")]
    _default_recording_properties: Option<Map<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct NewConnection {
    #[serde(rename = "type")]
    kind: Option<String>,
    role: Option<String>,
    data: String,
    record: Option<bool>,
    // The official client sends these as null.
    #[serde(rename = "kurentoOptions")]
    _kurento_options: (),
    #[serde(rename = "rtspUri")]
    _rtsp_uri: (),
    #[serde(rename = "networkCache")]
    _network_cache: (),
}

fn error(status: u16, message: &str) -> Answer {
    Answer::json(status, json!({"status": status, "message": message}))
}

pub(crate) fn answer(rooms: &mut Rooms, call: &Call, own: SocketAddr) -> Result<Answer, Answer> {
    let Some(path) = call.path.strip_prefix("/openvidu/api/") else {
        return Err(error(404, "no such route"));
    };
    if call.authorization != format!("Basic {}", STANDARD.encode(format!("OPENVIDUAPP:{SECRET}"))) {
        let header = Some(("www-authenticate", "Basic realm=\"Realm\""));
        return Err(Answer { header, ..Answer::bare(401) });
    }
    if call.method == "POST" && !call.is_json() {
        return Err(error(415, "the body must be JSON"));
    }
    match (call.method.as_str(), path.split('/').collect::<Vec<_>>().as_slice()) {
        ("GET", ["config"]) => Ok(Answer::json(200, json!({"VERSION": "2.28.0"}))),
        ("GET", ["sessions"]) => {
            let content: Vec<_> = rooms.by_name.keys().map(|id| session(id)).collect();
            Ok(Answer::json(200, json!({"numberOfElements": content.len(), "content": content})))
        }
        ("POST", ["sessions"]) => create_session(rooms, call),
        ("POST", ["sessions", id, "connection"]) => create_connection(rooms, id, call, own),
        ("DELETE", ["sessions", id]) => match rooms.by_name.remove(*id) {
            Some(_) => Ok(Answer::bare(204)),
            None => Err(Answer::bare(404)),
        },
        _ => Err(error(404, "no such route")),
    }
}

fn create_session(rooms: &mut Rooms, call: &Call) -> Result<Answer, Answer> {
    let request: NewSession = call.parse().map_err(|why| error(400, &why))?;
    if request.media_mode.is_some_and(|mode| mode != "ROUTED")
        || request.recording_mode.is_some_and(|mode| mode != "MANUAL")
    {
        return Err(error(400, "only the default modes are faked"));
    }
    let id = request.custom_session_id;
    if id.is_empty() || !id.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it)) {
        return Err(error(400, "customSessionId has a wrong character"));
    }
    if rooms.by_name.contains_key(&id) {
        return Err(Answer::bare(409));
    }
    rooms.by_name.insert(id.clone(), Room::default());
    Ok(Answer::json(200, session(&id)))
}

/// Its connections are left out, since Madang reads none.
fn session(id: &str) -> Value {
    json!({
        "id": id,
        "object": "session",
        "sessionId": id,
        "customSessionId": id,
        "connections": {"numberOfElements": 0, "content": []},
    })
}

fn create_connection(
    rooms: &mut Rooms,
    id: &str,
    call: &Call,
    own: SocketAddr,
) -> Result<Answer, Answer> {
    let connection = rooms.next_connection();
    let room = rooms.by_name.get_mut(id).ok_or_else(|| Answer::bare(404))?;
    let request: NewConnection = call.parse().map_err(|why| error(400, &why))?;
    if request.kind.is_some_and(|kind| kind != "WEBRTC") {
        return Err(error(400, "no such type"));
    }
    let role = request.role.as_deref().unwrap_or("PUBLISHER");
    let publishes = match role {
        "PUBLISHER" | "MODERATOR" => true,
        "SUBSCRIBER" => false,
        _ => return Err(error(400, "no such role")),
    };
    let token = format!("ws://{own}?sessionId={id}&token=tok_{connection:016}");
    let pending = json!({
        "id": format!("con_{connection}"),
        "object": "connection",
        "status": "pending",
        "sessionId": id,
        "role": role,
        "serverData": request.data,
        "record": request.record.unwrap_or(true),
        "token": token,
    });
    let member = Member {
        connection,
        room: id.to_owned(),
        identity: request.data,
        camera: publishes,
        microphone: publishes,
        screen: publishes,
        subscribe: true,
        data: true,
        ..Member::default()
    };
    room.pending.insert(token, member);
    Ok(Answer::json(200, pending))
}

/// A token is known by its whole text, its address included, and works once.
pub(crate) fn join(rooms: &mut Rooms, token: &str) -> Result<Member, Refusal> {
    for room in rooms.by_name.values_mut() {
        if let Some(member) = room.pending.remove(token) {
            room.members.push(member.clone());
            return Ok(member);
        }
    }
    Err(Refusal::BadToken)
}
