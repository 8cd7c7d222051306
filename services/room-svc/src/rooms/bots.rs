//! Filling a room's seats with bots. A bot is a member with no account: game-svc plays for it.

use actix_web::{post, web};
use madang_platform::{ApiError, http::Body};
use madang_protocol::{Member, PlayerId, Rejection, Room, RoomId, limits::SEATS, text};
use rand::seq::IteratorRandom;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Rooms, colors, configure::whole_number, draft::Draft, transaction::retrying};
use crate::activity::Active;

/// Short, unlike each other and no part of a common word, since bots look for them in chat.
const NAMES: [&str; 28] = [
    "Bori", "Dubu", "Hodu", "Mandu", "Nabi", "Kongi", "Yuja", "Jadu", "Maru", "Tori", "Gamja",
    "Sundae", "Podo", "Choco", "Byeol", "Haneul", "Danbi", "Miso", "Saeu", "Gureum", "Bomi",
    "Daepa", "Goguma", "Hobak", "Kkotnim", "Mogwa", "Pado", "Ssukssuk",
];

const _: () = assert!(SEATS <= NAMES.len());

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"count": 7}))]
struct BotCount {
    /// How many bots the room is to have, those that it has already included.
    #[serde(deserialize_with = "whole_number")]
    #[schema(value_type = u32, required)]
    count: Option<u32>,
}

/// Adds bots, or removes the newest, until there are `count`.
pub fn seat_bots(draft: &mut Draft, count: u32) -> Result<(), Rejection> {
    let humans = draft.people_seated();
    let capacity = draft.room.capacity;
    let free = capacity.saturating_sub(humans);
    if count > free {
        let detail = format!(
            "`count`: people have {humans} of the room's {capacity} seats, \
             which leaves {free} for bots, not {count}"
        );
        return Err(Rejection::conflict("room_full", detail));
    }
    let members = &mut draft.room.members;
    let mut bots = 0;
    members.retain(|member| {
        bots += u32::from(member.bot);
        !member.bot || bots <= count
    });
    for _ in bots..count {
        members.push(new_bot(members).ok_or_else(Rejection::internal)?);
    }
    Ok(())
}

fn new_bot(members: &[Member]) -> Option<Member> {
    let taken: Vec<_> = members.iter().map(|member| text::fold(&member.nickname)).collect();
    let is_free = |name: &&str| !taken.contains(&text::fold(name));
    let name = NAMES.into_iter().filter(is_free).choose(&mut rand::rng()).unwrap_or("Bot");
    Some(Member {
        player_id: PlayerId::random(),
        nickname: name.to_owned(),
        verified: false,
        color: colors::unused(members)?.into(),
        bot: true,
        spectator: false,
        camera: false,
        microphone: false,
        ready: false,
        muted: false,
        mute: None,
    })
}

impl Rooms {
    async fn set_bots(&self, id: &RoomId, host: &PlayerId, count: u32) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            draft.require_waiting("change its bots")?;
            seat_bots(&mut draft, count)?;
            transaction.finish(draft).await
        })
        .await
    }
}

/// Set how many bots a waiting room has. Only the host may.
///
/// Bots take seats, give them up to people who join, and stay for the next match.
/// A lower `count` removes the newest.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = BotCount, responses(
    (status = 200, description = "The room with that many bots", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`; `room_full`: there are too few seats"),
))]
#[post("/api/v1/rooms/{id}/bots")]
pub async fn set_bots(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<BotCount>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    let missing = || Rejection::invalid_request("`count` is a whole number, not null");
    rooms.set_bots(&id, &caller.0, body.0.count.ok_or_else(missing)?).await.map(web::Json)
}
