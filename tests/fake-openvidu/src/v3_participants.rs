//! OpenVidu 3's calls about those inside a room.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Call, Member, exchange::Answer, rooms::Rooms, v3::twirp_error};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    room: String,
    #[serde(default)]
    identity: String,
    permission: Option<Permission>,
}

/// Unlike in a token, what is left out is denied. No sources still means all.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Permission {
    can_subscribe: bool,
    can_publish: bool,
    can_publish_sources: Vec<Source>,
    can_publish_data: bool,
    hidden: bool,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Source {
    Camera,
    Microphone,
    ScreenShare,
}

pub(crate) fn answer(rooms: &mut Rooms, method: &str, call: &Call) -> Result<Answer, Answer> {
    let request: Request = call.parse().map_err(|why| twirp_error(400, "malformed", &why))?;
    let mut nobody = Vec::new();
    let members = rooms.by_name.get_mut(&request.room).map_or(&mut nobody, |it| &mut it.members);
    if method == "ListParticipants" {
        let participants: Vec<_> = members.iter().map(describe).collect();
        return Ok(Answer::json(200, json!({"participants": participants})));
    }
    let index = (members.iter().position(|member| member.identity == request.identity))
        .ok_or_else(|| twirp_error(404, "not_found", "participant does not exist"))?;
    if method == "RemoveParticipant" {
        members.remove(index);
        return Ok(Answer::json(200, json!({})));
    }
    let member = &mut members[index];
    if let Some(permission) = request.permission {
        let sources = &permission.can_publish_sources;
        let may_send = |it| permission.can_publish && (sources.is_empty() || sources.contains(&it));
        member.camera = may_send(Source::Camera);
        member.microphone = may_send(Source::Microphone);
        member.screen = may_send(Source::ScreenShare);
        member.subscribe = permission.can_subscribe;
        member.data = permission.can_publish_data;
        member.hidden = permission.hidden;
        member.smuggles_sound &= member.camera;
    }
    Ok(Answer::json(200, describe(member)))
}

fn describe(member: &Member) -> Value {
    let sources = [
        ("CAMERA", member.camera),
        ("MICROPHONE", member.microphone),
        ("SCREEN_SHARE", member.screen),
    ];
    let sources: Vec<_> = sources.into_iter().filter(|it| it.1).map(|it| it.0).collect();
    let smuggled = json!({"type": "AUDIO", "source": "CAMERA", "mime_type": "audio/opus"});
    json!({
        "sid": format!("PA_{}", member.connection),
        "identity": member.identity,
        "state": "ACTIVE",
        "tracks": Vec::from_iter(member.smuggles_sound.then_some(smuggled)),
        "permission": {
            "can_subscribe": member.subscribe,
            "can_publish": !sources.is_empty(),
            "can_publish_sources": sources,
            "can_publish_data": member.data,
            "hidden": member.hidden,
        },
    })
}
