//! OpenVidu 3: LiveKit's room service over Twirp, and its reading of a token.

use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use serde_json::json;

use crate::{Call, KEY, Member, Refusal, SECRET, exchange::Answer, rooms::Rooms, v3_participants};

#[derive(Default, Deserialize)]
struct Claims {
    #[serde(default)]
    sub: String,
    #[serde(default)]
    video: Grant,
}

/// The real server skips a misspelt permission, and so grants it. This one refuses the token.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Grant {
    room: String,
    room_join: bool,
    room_create: bool,
    room_list: bool,
    room_admin: bool,
    can_publish: Option<bool>,
    can_publish_sources: Vec<String>,
    can_subscribe: Option<bool>,
    can_publish_data: Option<bool>,
    #[serde(rename = "canUpdateOwnMetadata")]
    _can_update_own_metadata: bool,
    hidden: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CreateRoom {
    name: String,
    empty_timeout: Option<u32>,
    departure_timeout: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeleteRoom {
    room: String,
}

fn verify(token: &str) -> Option<Claims> {
    let mut validation = Validation::new(Algorithm::HS256);
    validation.set_issuer(&[KEY]);
    validation.set_required_spec_claims(&["exp", "iss"]);
    validation.validate_nbf = true;
    let key = DecodingKey::from_secret(SECRET.as_bytes()).ok()?;
    jsonwebtoken::decode(token, &key, &validation).ok().map(|token| token.claims)
}

pub(crate) fn twirp_error(status: u16, code: &str, message: &str) -> Answer {
    Answer::json(status, json!({"code": code, "msg": message}))
}

pub(crate) fn answer(rooms: &mut Rooms, call: &Call) -> Result<Answer, Answer> {
    // A token is checked before routing, and refused in plain text. Having none passes this far.
    let claims = match call.authorization.strip_prefix("Bearer ") {
        Some(token) => verify(token).ok_or_else(|| Answer::text(401, "invalid token"))?,
        None if call.authorization.is_empty() => Claims::default(),
        None => return Err(Answer::text(401, "the authorization header must start with Bearer ")),
    };
    if call.path == "/rtc/validate" {
        return match claims.video {
            Grant { room_join: false, .. } => Err(Answer::text(401, "permissions denied")),
            Grant { room, .. } if rooms.auto_create || rooms.by_name.contains_key(&room) => {
                Ok(Answer::text(200, "success"))
            }
            _ => Err(Answer::text(404, "requested room does not exist")),
        };
    }
    let Some(method) = call.path.strip_prefix("/twirp/livekit.RoomService/") else {
        return Err(Answer::text(404, "404 page not found"));
    };
    let is_allowed = match (call.method == "POST" && call.is_json(), method) {
        (true, "CreateRoom" | "DeleteRoom") => claims.video.room_create,
        (true, "ListRooms") => claims.video.room_list,
        (true, "ListParticipants" | "UpdateParticipant" | "RemoveParticipant") => {
            claims.video.room_admin && call.body["room"] == claims.video.room
        }
        _ => return Err(twirp_error(404, "bad_route", "no such method")),
    };
    if !is_allowed {
        return Err(twirp_error(401, "unauthenticated", "permissions denied"));
    }
    if method.contains("Participant") {
        return v3_participants::answer(rooms, method, call);
    }
    if method == "ListRooms" {
        let listed: Vec<_> = rooms.by_name.keys().map(|name| json!({"name": name})).collect();
        return Ok(Answer::json(200, json!({"rooms": listed})));
    }
    let malformed = |why: String| twirp_error(400, "malformed", &why);
    if method == "CreateRoom" {
        let request: CreateRoom = call.parse().map_err(malformed)?;
        rooms.by_name.entry(request.name.clone()).or_default();
        let room = json!({
            "name": request.name,
            "empty_timeout": request.empty_timeout.unwrap_or(300),
            "departure_timeout": request.departure_timeout.unwrap_or(20),
        });
        return Ok(Answer::json(200, room));
    }
    let request: DeleteRoom = call.parse().map_err(malformed)?;
    match rooms.by_name.remove(&request.room) {
        Some(_) => Ok(Answer::json(200, json!({}))),
        None => Err(twirp_error(404, "not_found", "requested room does not exist")),
    }
}

/// Who a token makes of its holder.
pub(crate) fn read(token: &str) -> Result<Member, Refusal> {
    let Claims { sub, video } = verify(token).ok_or(Refusal::BadToken)?;
    // The real server would take these in a browser's token, and let it manage rooms.
    let manages = video.room_create || video.room_list || video.room_admin;
    if !video.room_join || manages || sub.is_empty() {
        return Err(Refusal::BadToken);
    }
    let publishes = video.can_publish.unwrap_or(true);
    let sources = &video.can_publish_sources;
    let may_send =
        |source| publishes && (sources.is_empty() || sources.iter().any(|it| it == source));
    Ok(Member {
        room: video.room.clone(),
        identity: sub,
        camera: may_send("camera"),
        microphone: may_send("microphone"),
        screen: may_send("screen_share"),
        subscribe: video.can_subscribe.unwrap_or(true),
        data: video.can_publish_data.unwrap_or(publishes),
        hidden: video.hidden,
        ..Member::default()
    })
}

/// A token works any number of times, for as long as a room has its name. With a `suffix`, it
/// opens a second connection, which only sends.
pub(crate) fn join(
    rooms: &mut Rooms,
    token: &str,
    suffix: Option<&str>,
) -> Result<Member, Refusal> {
    let mut member = Member { connection: rooms.next_connection(), ..read(token)? };
    if let Some(suffix) = suffix {
        if !member.camera && !member.microphone {
            return Err(Refusal::BadToken);
        }
        member.identity = format!("{}#{suffix}", member.identity);
        member.subscribe = false;
    }
    if rooms.auto_create {
        rooms.by_name.entry(member.room.clone()).or_default();
    }
    let room = rooms.by_name.get_mut(&member.room).ok_or(Refusal::NoSuchRoom)?;
    room.members.retain(|other| other.identity != member.identity);
    room.members.push(member.clone());
    Ok(member)
}

#[cfg(test)]
mod tests {
    use jsonwebtoken::{EncodingKey, Header};
    use serde_json::Value;

    use super::*;

    fn token(video: Value) -> String {
        let exp = jsonwebtoken::get_current_timestamp() + 60;
        let claims = json!({"iss": KEY, "sub": "ann", "exp": exp, "video": video});
        let key = EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
        jsonwebtoken::encode(&Header::default(), &claims, &key).unwrap()
    }

    #[test]
    fn what_a_token_leaves_out_is_granted() {
        let mut rooms = Rooms::default();
        rooms.by_name.entry("r".into()).or_default();

        let token = token(json!({"room": "r", "roomJoin": true, "canPublishSources": []}));
        let ann = join(&mut rooms, &token, None).unwrap();

        assert!(ann.camera && ann.microphone && ann.screen && ann.subscribe && ann.data);
    }

    #[test]
    fn a_token_for_joining_makes_no_room() {
        let call = Call {
            method: "POST".into(),
            path: "/twirp/livekit.RoomService/CreateRoom".into(),
            authorization: format!("Bearer {}", token(json!({"room": "r", "roomJoin": true}))),
            content_type: "application/json".into(),
            body: json!({"name": "r"}),
        };

        let refusal = answer(&mut Rooms::default(), &call).err();

        assert_eq!(refusal.map(|answer| answer.status), Some(401));
    }
}
