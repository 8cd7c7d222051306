//! A player's report of another. It is made here, since only a room's node has its chat.

use std::collections::BTreeSet;

use actix_web::{HttpRequest, HttpResponse, post, web};
use madang_platform::{
    ApiError, clock,
    http::{Body, Caller, ClientAddress},
    records::{
        listings,
        outbox::{self, WebhookReport},
        players, results,
    },
    sql::{Db, SqlError, sql},
};
use madang_protocol::{
    ChatText, EvidenceLine, MatchId, PlayerId, Rejection, ReportReason, RoomId, Seats, json,
    random_code, text,
};
use madang_room::{Evidence, lines_of_match, recovering};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    node::Node,
    peers::{FORWARDED, is_counted_already},
};

/// How many of the reported player's lines a list of reports shows.
const EXCERPT_LINES: usize = 10;
/// How many of the reporter's latest matches are searched for the reported player.
const MATCHES_SEARCHED: u32 = 20;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player_id": "7kq2m9x4c1vbn8ty", "reason": "abuse", "text": "Insults"}))]
struct NewReport {
    player_id: PlayerId,
    reason: ReportReason,
    /// At most 500 characters. Staff can read it at once, and may be playing, so name no role.
    text: Option<String>,
    /// A finished match of yours to take the evidence from.
    match_id: Option<MatchId>,
}

impl NewReport {
    fn remark(&self) -> Result<Option<String>, Rejection> {
        let typed = self.text.as_deref().filter(|it| !text::trim(it).is_empty());
        let remark = typed.map(ChatText::parse).transpose().map_err(|why| why.refusal("text"))?;
        Ok(remark.map(|it| it.to_string()))
    }
}

#[derive(Serialize, ToSchema)]
struct CreatedReport {
    #[schema(example = "p3b8w1e6n0zr5tqd")]
    id: String,
}

/// Where it happened, and what was said there.
#[derive(Default)]
struct Scene {
    room_id: Option<RoomId>,
    /// It is a finished match that was private.
    was_private: bool,
    evidence: Evidence,
}

impl Scene {
    /// A match's players can read all of its chat in its replay. `None` for anybody else.
    async fn of_match(db: &Db, id: &MatchId, who: &PlayerId) -> Result<Option<Self>, SqlError> {
        let Some(result) = results::read(db, id).await? else { return Ok(None) };
        let players: Vec<_> = result.start.players.iter().map(|it| it.player_id.clone()).collect();
        if !players.contains(who) {
            return Ok(None);
        }
        let log = results::read_log(db, id).await?;
        let mut lines = lines_of_match(&log, &players, Seats::NONE, None);
        for line in &mut lines {
            let bot = result.start.players.iter().find(|it| it.bot && it.player_id == line.from);
            line.nickname = bot.map(|it| it.nickname.clone());
        }
        let evidence = Evidence { match_id: Some(id.clone()), players, lines };
        let was_private = result.start.private;
        Ok(Some(Self { room_id: Some(result.start.room_id), was_private, evidence }))
    }

    fn line_by(&self, id: &PlayerId) -> Option<&EvidenceLine> {
        self.evidence.lines.iter().find(|line| line.from == *id)
    }
}

async fn room_of(db: &Db, id: &PlayerId) -> Result<Option<RoomId>, SqlError> {
    let membership = sql("SELECT room_id FROM room_members WHERE player_id = ?").bind(id);
    Ok(membership.optional::<(String,)>(db).await?.map(|(id,)| id.into()))
}

async fn last_match_of_both(
    db: &Db,
    reporter: &PlayerId,
    reported: &PlayerId,
) -> Result<Option<MatchId>, SqlError> {
    let select =
        sql("SELECT own.match_id FROM (SELECT edition, ended_at, match_id FROM player_matches
            WHERE edition = (SELECT edition FROM ranking_progress) AND player_id = ?
            ORDER BY ended_at DESC LIMIT ?) own
         JOIN player_matches other ON other.edition = own.edition AND other.player_id = ?
            AND other.ended_at = own.ended_at AND other.match_id = own.match_id
         ORDER BY own.ended_at DESC LIMIT 1");
    let select = select.bind(reporter).bind(MATCHES_SEARCHED).bind(reported);
    Ok(select.optional::<(String,)>(db).await?.map(|(id,)| id.into()))
}

/// The match that is named, or the reporter's room if the other has been in it, or else their last
/// match together.
async fn find_scene(
    node: &Node,
    reporter: &PlayerId,
    room_id: Option<RoomId>,
    report: &NewReport,
) -> Result<Scene, ApiError> {
    let (db, reported) = (&node.platform.db, &report.player_id);
    if let Some(id) = &report.match_id
        && let Some(scene) = Scene::of_match(db, id, reporter).await?
    {
        return Ok(scene);
    }
    let mut own = Scene { room_id, ..Scene::default() };
    if let Some(room_id) = &own.room_id {
        own.evidence = node.rooms.enter(room_id, reporter).await?.evidence(reporter).await?;
    }
    if report.match_id.is_some() && report.match_id != own.evidence.match_id {
        let detail = "you have played no match with that `match_id`";
        return Err(Rejection::not_found("match_not_found", detail).into());
    }
    // A secret line must not decide, since staff see which match was taken.
    let has_spoken = own.evidence.lines.iter().any(|it| it.from == *reported && !it.secret);
    let is_here = own.room_id.is_some() && room_of(db, reported).await? == own.room_id;
    if has_spoken || is_here || own.evidence.players.contains(reported) {
        return Ok(own);
    }
    let Some(id) = last_match_of_both(db, reporter, reported).await? else { return Ok(own) };
    Ok(Scene::of_match(db, &id, reporter).await?.unwrap_or(own))
}

async fn store(
    db: &Db,
    reporter: &PlayerId,
    report: &NewReport,
    mut scene: Scene,
) -> Result<String, ApiError> {
    let reported = &report.player_id;
    let speakers = scene.evidence.lines.iter().map(|line| &line.from);
    let people = BTreeSet::from_iter(speakers.chain([reporter, reported]));
    let names = players::names(db, Vec::from_iter(people)).await?;
    let name_of = |id: &PlayerId| names.get(id).map(|it| it.nickname.clone());
    for line in &mut scene.evidence.lines {
        line.nickname = line.nickname.take().or_else(|| name_of(&line.from));
    }
    // Deleting an account is no way out of a report on what is still on the reporter's screen.
    let was_there = scene.evidence.players.contains(reported) || scene.line_by(reported).is_some();
    if !names.contains_key(reported)
        && (!was_there || listings::deleted_among(db, vec![reported]).await?.is_empty())
    {
        let detail = format!("no player has the id `{reported}`");
        return Err(Rejection::not_found("player_not_found", detail).into());
    }
    let in_the_open = scene.evidence.lines.iter().filter(|it| it.from == *reported && !it.secret);
    let in_the_open = Vec::from_iter(in_the_open);
    let excerpt = &in_the_open[in_the_open.len().saturating_sub(EXCERPT_LINES)..];
    let nickname = name_of(reported).or_else(|| excerpt.last()?.nickname.clone());

    let (id, mut tx) = (random_code(16), db.begin().await?);
    sql("INSERT INTO reports (id, created_at, reporter_id, reporter_nickname, player_id, nickname,
            external_id, reason, remark, room_id, match_id, evidence, excerpt)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
    .bind(&id)
    .bind(clock::now())
    .bind(reporter)
    .bind(name_of(reporter))
    .bind(reported)
    .bind(nickname)
    .bind(names.get(reported).and_then(|it| it.external_id.clone()))
    .bind(report.reason.as_str())
    .bind(report.remark()?)
    .bind(scene.room_id.as_ref())
    .bind(scene.evidence.match_id.as_ref())
    .bind(json::to_string(&scene.evidence.lines))
    .bind(json::to_string(excerpt))
    .run(&mut tx)
    .await?;
    let news = WebhookReport {
        report_id: id.clone(),
        reporter_id: reporter.clone(),
        player_id: reported.clone(),
        nickname: None,
        external_id: None,
        reason: report.reason,
        room_id: scene.room_id.clone(),
        match_id: scene.evidence.match_id.clone(),
    };
    outbox::report_created(&mut tx, news, scene.was_private).await?;
    tx.commit().await?;
    Ok(id)
}

/// Report a player to the server's staff. They are not told.
///
/// The chat that you can see in your room is kept with the report for 90 days, even if its writers
/// delete their accounts. If that player has not been there, it is that of your last match together.
#[utoipa::path(tag = "moderation", security(("bearer" = [])), request_body = NewReport, responses(
    (status = 201, description = "The report is stored", body = CreatedReport),
    (status = 404, description = "`player_not_found`, as for a bot; `match_not_found`"),
    (status = 409, description = "`invalid_target`: it is you"),
))]
#[post("/api/v1/reports")]
pub async fn create_report(
    request: HttpRequest,
    caller: Caller,
    address: ClientAddress,
    body: Body<NewReport>,
    node: web::Data<Node>,
) -> Result<HttpResponse, ApiError> {
    let (db, reporter, report) = (&node.platform.db, &caller.id, body.0);
    report.remark()?;
    if report.player_id == *reporter {
        return Err(Rejection::conflict("invalid_target", "you can't report yourself").into());
    }
    node.limits.reports.check(reporter)?;
    if !is_counted_already(&request, &node.platform) {
        node.limits.address_reports.check(&address)?;
    }
    let is_passed_on = request.headers().contains_key(FORWARDED) && !db.is_embedded();
    let room_id = room_of(db, reporter).await?;
    if let Some(room_id) = room_id.as_ref().filter(|_| !is_passed_on)
        && let Some(owner) = node.rooms.take_or_find_owner(room_id, reporter).await?
    {
        let answer = node.peers.ask(&owner, &request, Some(json::to_string(&report))).await;
        return answer.map_err(|_| recovering().into());
    }
    let scene = find_scene(&node, reporter, room_id, &report).await?;
    let id = store(db, reporter, &report, scene).await?;
    Ok(HttpResponse::Created().json(CreatedReport { id }))
}
