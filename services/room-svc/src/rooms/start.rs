//! Starting a match. The order is stored with the room's change, and game-svc carries it out.

use actix_web::{post, web};
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, clock,
    records::outbox,
    sql::{LIST_CHUNK, SqlError, sql},
};
use madang_protocol::{
    MatchId, MatchStart, Member, Notification, Participant, PlayerId, Rejection, RoomId,
    Visibility, json,
};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{
    Rooms, daily,
    draft::Draft,
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::activity::Active;

#[derive(Serialize, ToSchema)]
pub struct StartedMatch {
    pub match_id: MatchId,
}

/// Runs the game's start checks. Seats follow arrival, which is public: the deal does the shuffling.
///
/// `settings` are the room's, with their pack loaded.
fn order_for(
    games: &GameRegistry,
    draft: &Draft,
    settings: &Value,
) -> Result<MatchStart, Rejection> {
    let room = &draft.room;
    let participant = |member: &Member| Participant {
        player_id: member.player_id.clone(),
        nickname: member.nickname.clone(),
        color: member.color.clone(),
        bot: member.bot,
    };
    let game = games.find(&room.game)?;
    let narrator = game.has_narrator(settings).then(|| narrator_of(draft)).transpose()?;
    let is_dealt_in = |it: &&Member| narrator.is_none_or(|host| host.player_id != it.player_id);
    let seats = draft.seated().filter(is_dealt_in).chain(narrator);
    let players: Vec<_> = seats.map(participant).collect();
    Ok(MatchStart {
        match_id: MatchId::random(),
        room_id: room.id.clone(),
        game: room.game.clone(),
        rules_version: game.rules_version(),
        settings: room.effective_settings.0.clone(),
        setup: game.setup(settings, players.len())?,
        players,
        private: room.visibility == Visibility::Private,
        started_at: clock::now(),
        terms: Some(games.terms(room)),
        daily: None,
    })
}

/// The host, with a seat or without.
fn narrator_of(draft: &Draft) -> Result<&Member, Rejection> {
    let host = draft.room.host_id.as_ref().and_then(|id| draft.room.member(id));
    host.ok_or_else(|| {
        Rejection::conflict("no_narrator", "the host narrates, and no host is in this room")
    })
}

/// The room may show more players than a start check has counted.
fn without(gone: usize, mut refusal: Rejection) -> Rejection {
    if gone > 0 {
        refusal.detail = format!("{} (not counting {gone} gone)", refusal.detail).into();
    }
    refusal
}

impl RoomTransaction<'_> {
    /// Orders a match in a waiting room. The draft is still to be saved.
    pub async fn start_match(&mut self, draft: &mut Draft) -> Result<MatchId, Failure> {
        self.require_not_closing(draft).await?;
        let gone = draft.unseat_the_gone();
        let (game, named) = (self.games.find(&draft.room.game)?, &draft.room.settings.0);
        let settings = self.rooms.packs.load::<Failure>(&mut self.tx, &*game, named).await?;
        let mut order = order_for(self.games, draft, &settings).map_err(|it| without(gone, it))?;
        daily::prepare(&mut self.tx, self.games, &mut order).await?;
        if !madang_bundles::pin(&mut self.tx, &order).await? {
            return Err(Rejection::unavailable("the game has just been replaced: try again").into());
        }
        draft.clear_ready();
        draft.room.host_claim = None;
        self.note_reserved_start(draft, &order).await?;
        sql("INSERT INTO match_starts (match_id, room_id, body) VALUES (?, ?, ?)")
            .bind(&order.match_id)
            .bind(&order.room_id)
            .bind(json::to_string(&order))
            .run(&mut self.tx)
            .await?;
        outbox::match_started(&mut self.tx, &order).await?;
        draft.room.match_id = Some(order.match_id.clone());
        self.announce(Notification::MatchStarted { room_id: order.room_id });
        Ok(order.match_id)
    }
}

impl Rooms {
    async fn start(&self, room_id: &RoomId, host_id: &PlayerId) -> Result<MatchId, ApiError> {
        self.changes.check(host_id)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(room_id).await?;
            draft.note_present(host_id);
            if draft.is_host_gone() && draft.room.member(host_id).is_some() {
                draft.crown(host_id.clone());
            }
            draft.require_host(host_id)?;
            draft.require_waiting("start another")?;
            let match_id = transaction.start_match(&mut draft).await?;
            transaction.finish(draft).await?;
            Ok(match_id)
        })
        .await
    }

    /// A start outlives its room, since a match that everyone has left still needs its result.
    pub async fn forget_finished_starts(&self) -> Result<(), SqlError> {
        let db = &self.platform.db;
        let finished: Vec<(String,)> = sql("SELECT s.match_id FROM match_starts s
             WHERE (SELECT 1 FROM match_results f WHERE f.match_id = s.match_id) IS NOT NULL")
        .all(db)
        .await?;
        for chunk in finished.chunks(LIST_CHUNK) {
            let ids: Vec<_> = chunk.iter().map(|(id,)| id).collect();
            sql("DELETE FROM match_leavers WHERE match_id IN").list(ids.clone()).run(db).await?;
            sql("DELETE FROM match_removals WHERE match_id IN").list(ids.clone()).run(db).await?;
            sql("DELETE FROM match_starts WHERE match_id IN").list(ids).run(db).await?;
        }
        Ok(())
    }
}

/// Start a match with everyone who has a seat. Only the host may, or any member once the host is gone.
///
/// A member who is gone is not dealt in, and becomes a spectator. Where the settings ask for a
/// narrator, that is the host, even one who has no seat.
/// Once this answers, `GET /play/{room_id}` has the match.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)), responses(
    (status = 200, description = "The match has started", body = StartedMatch),
    (status = 400, description = "`invalid_settings`: the room's pack has changed or is gone"),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`, `not_enough_players`, `daily_needs_a_person`, \
        `no_narrator`, or one of the game's own start checks, such as `role_count_mismatch`"),
))]
#[post("/api/v1/rooms/{id}/start")]
pub async fn start_match(
    caller: Active,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<StartedMatch>, ApiError> {
    Ok(web::Json(StartedMatch { match_id: rooms.start(&id, &caller.0).await? }))
}
