//! Who may do what. `permissions.txt` is the table, and this runs it.

use std::collections::BTreeSet;

use madang_blackbox::{Client, Json, Method, Player, Reply, Seat, Table, TestApp, Value};
use madang_blackbox::{Receiver, json, octopus_with, without_clock};

use crate::{moderation::sanction, server::seasons::season};

const TABLE: &str = include_str!("permissions.txt");
const COLUMNS: [&str; 7] =
    ["anonymous", "stranger", "spectator", "dead", "mafia", "member", "host"];
/// A key with each one of these tries every row too, under the name `key:SCOPE`.
const SCOPES: [&str; 13] = [
    "sessions",
    "players",
    "rooms",
    "matches",
    "seasons",
    "webhooks",
    "keys",
    "audit",
    "reports",
    "sanctions",
    "staff",
    "stats",
    "strikes",
];
const COMMANDS_ROUTE: &str = "POST /play/{room_id}/commands";

struct Row {
    line: &'static str,
    /// A method and a path, or a command's type.
    action: &'static str,
    body: &'static str,
    expected: Vec<&'static str>,
    /// For a route of the server API, its scope and what a key with that scope gets.
    with_scope: Option<(&'static str, &'static str)>,
}

impl Row {
    fn parse(line: &'static str) -> Option<Self> {
        let (request, answers) = line.split_once('|')?;
        let (answers, with_scope) = answers.split_once('|').unwrap_or((answers, ""));
        let with_scope = with_scope.trim().split_once(' ');
        let (action, body) = request.find(" {").map_or((request, "{}"), |at| request.split_at(at));
        let mut expected: Vec<&str> = Vec::new();
        for answer in answers.split_whitespace() {
            expected.push(if answer == "\"" { expected[expected.len() - 1] } else { answer });
        }
        assert_eq!(expected.len(), COLUMNS.len(), "{line}");
        Some(Self { line, action: action.trim(), body, expected, with_scope })
    }

    /// Outside the server API a key is no player: it is refused wherever a token is read.
    fn expected_of_key(&self, scope: &str, document: &Value) -> &'static str {
        if let Some((needed, answer)) = self.with_scope {
            return if needed == scope { answer } else { "missing_scope" };
        }
        let Some((method, path)) = self.action.split_once(' ') else { return "invalid_token" };
        let path = path.strip_prefix('^').map_or_else(|| format!("/api/v1{path}"), str::to_owned);
        let ways_in = document["paths"][&path][method.to_lowercase()]["security"].list();
        let reads_token = ways_in.iter().any(|way| way["bearer"].is_array());
        if reads_token || path.ends_with("/socket") { "invalid_token" } else { self.expected[0] }
    }
}

/// The callers who have a key.
struct Keys {
    /// Each one's name, and its key.
    all: Vec<(String, String)>,
    /// The id of one more, which is there to be revoked.
    spare_id: String,
    webhook_id: String,
    season_id: String,
    /// A player who is in no scene, and a report and a sanction of them.
    outsider_id: String,
    report_id: String,
    sanction_id: String,
    receiver: Receiver,
    document: Value,
}

impl Keys {
    async fn make(app: &TestApp) -> Self {
        let (site, mut all) = (app.site().await, Vec::new());
        for scope in SCOPES {
            let new = json!({"name": scope, "scopes": [scope]});
            let made = site.post("/server/keys", new).await.expect_ok();
            all.push((format!("key:{scope}"), made["key"].text().to_owned()));
        }
        let spare = site
            .post("/server/keys", json!({"name": "spare", "scopes": ["keys"]}))
            .await
            .expect_ok();
        let receiver = Receiver::start().await;
        let webhook = site.post("/server/webhooks", json!({"url": receiver.url})).await.expect_ok();
        let webhook_id = webhook["id"].text().to_owned();
        let season = site.post("/server/seasons", season()).await.expect_ok();
        let season_id = season["id"].text().to_owned();
        let [reporter, outsider] = app.players().await;
        let report = json!({"player_id": outsider.id, "reason": "spam"});
        let report_id = reporter.post("/reports", report).await.expect_ok()["id"].text().to_owned();
        let sanction_id =
            sanction(&site, &outsider, "mute", None).await.replace("/server/sanctions/", "");
        let document = app.anonymous().get("^/api-docs/openapi.json").await.expect_ok();
        assert_eq!(document["components"]["schemas"]["Scope"]["enum"], json!(SCOPES));
        Self {
            all,
            spare_id: spare["id"].text().to_owned(),
            webhook_id,
            season_id,
            outsider_id: outsider.id.clone(),
            report_id,
            sanction_id,
            receiver,
            document,
        }
    }

    fn of(&self, who: &str) -> Option<&String> {
        self.all.iter().find(|(name, _)| name == who).map(|(_, key)| key)
    }
}

/// A room, and someone for each column.
struct Stage<'a> {
    app: &'a TestApp,
    table: Table,
    stranger: Player,
    spectator: Seat,
    invite_code: String,
    /// The host's.
    pack_id: String,
    /// The seats of `dead`, `mafia`, `member`, `host`, and of one more who keeps the match going.
    cast: [usize; 5],
}

impl<'a> Stage<'a> {
    async fn of(app: &'a TestApp, table: Table, spectator: Seat, cast: [usize; 5]) -> Self {
        let host = json!({"player_id": table.seats[cast[3]].id});
        let room = table.seats[0].post(&table.route("host"), host).await.expect_ok();
        let invite_code = room["invite_code"].text().to_owned();
        let pack = json!({"pack": {"name": "Ours"}});
        let saved = table.seats[cast[3]].post("/games/mafia/packs", pack).await.expect_ok();
        let (stranger, pack_id) = (app.guest("stranger").await, saved["id"].text().to_owned());
        Self { app, stranger, table, spectator, invite_code, pack_id, cast }
    }

    /// The second night. `dead` died in the first.
    async fn mafia(app: &'a TestApp, visibility: &str) -> Self {
        let settings = octopus_with(json!({"mafia": 1, "citizen": 4}));
        let mut table = Table::gather(app, "mafia", settings, 5).await;
        let (spectator, room) = (table.spectator(app).await, format!("/rooms/{}", table.room_id));
        table.seats[0].patch(&room, json!({"visibility": visibility})).await.expect_ok();
        table.start().await;
        let mut cast = [0, 1, 2, 3, 4];
        cast.swap(1, table.seats.iter().position(|seat| seat.role() == "mafia").unwrap());
        table.night(Some(&table.seats[cast[0]])).await;
        table.vote(None).await;
        table.skip_to("night").await;
        Self::of(app, table, spectator, cast).await
    }

    /// The first phase of a match that the host narrates, and in which they have killed `dead`.
    async fn narrated(app: &'a TestApp) -> Self {
        let mut settings = octopus_with(json!({"mafia": 1, "citizen": 4}));
        (settings["narrator"], settings["seconds"]["reveal"]) = (true.into(), 600.into());
        let mut table = Table::gather(app, "mafia", settings, 6).await;
        let spectator = table.spectator(app).await;
        table.start().await;
        let (mafia, town): (Vec<_>, Vec<_>) =
            (1..6).partition(|at| table.seats[*at].role() == "mafia");
        table.seats[0].play(json!({"type": "kill", "player_id": table.seats[town[0]].id})).await;
        Self::of(app, table, spectator, [town[0], mafia[0], town[1], 0, town[2]]).await
    }

    async fn battle(app: &'a TestApp) -> Self {
        let settings = json!({"mode": "battle", "preset": "intermediate"});
        let mut table = Table::gather(app, "mines", settings, 5).await;
        let spectator = table.spectator(app).await;
        table.start().await;
        table.seats[0].play(json!({"type": "resign"})).await;
        Self::of(app, table, spectator, [0, 1, 2, 3, 4]).await
    }

    /// Sets a new stage, or plays `earlier` on.
    async fn set(app: &'a TestApp, scene: &str, earlier: Option<Self>) -> Self {
        let stage = match scene {
            "night" => Self::mafia(app, "public").await,
            "ended in a private room" => Self::mafia(app, "private").await,
            "narrated" => Self::narrated(app).await,
            "battle" | "battle under way" => Self::battle(app).await,
            "vote" | "trial" => earlier.unwrap(),
            _ => panic!("there is no scene `{scene}`"),
        };
        let table = &stage.table;
        match scene {
            "vote" | "ended in a private room" => table.night(None).await,
            "trial" => table.end_phase().await,
            _ => {}
        }
        match scene {
            "vote" => table.skip_to("vote").await,
            "battle under way" => {
                table.wait_for_views("the start", |view| view["phase"]["kind"] == "playing").await;
            }
            "ended in a private room" => {
                table.put_on_trial(stage.seat("mafia").unwrap(), true).await;
                table.finish().await;
                table.stored_match().await;
            }
            _ => {}
        }
        stage
    }

    fn seat(&self, who: &str) -> Option<&Seat> {
        let place = ["dead", "mafia", "member", "host", "extra"].iter().position(|it| *it == who);
        let seat = place.map(|place| &self.table.seats[self.cast[place]]);
        seat.or((who == "spectator").then_some(&self.spectator))
    }

    fn player(&self, who: &str) -> Option<&Player> {
        self.seat(who).map(|seat| &seat.player).or((who == "stranger").then_some(&self.stranger))
    }

    fn client(&self, who: &str) -> Client {
        self.player(who).map_or_else(|| self.app.anonymous(), |player| (**player).clone())
    }

    fn body(&self, row: &Row, who: &str) -> Value {
        let me = self.player(who);
        let mut body = (row.body.replace("$caller", me.map_or("anonymous", |me| &me.id)))
            .replace("$refresh", me.map_or("", |me| &me.refresh_token));
        for name in ["dead", "mafia", "member", "extra"] {
            body = body.replace(&format!("${name}"), &self.seat(name).unwrap().id);
        }
        serde_json::from_str(&body).unwrap()
    }

    fn path(&self, pattern: &str, keys: &Keys) -> String {
        let Table { room_id, match_id, seats } = &self.table;
        let id = match pattern.trim_start_matches("/server").split('/').nth(1) {
            Some("webhooks") => keys.webhook_id.as_str(),
            Some("seasons") => &keys.season_id,
            Some("reports") => &keys.report_id,
            Some("sanctions") => &keys.sanction_id,
            Some("staff" | "me") => &keys.outsider_id,
            Some("keys") => &keys.spare_id,
            Some("games") => &self.pack_id,
            Some("queues") => "mafia-octopus",
            Some("matches") => match_id,
            Some("players") => &seats[0].id,
            _ => room_id,
        };
        let path = pattern.replace("{id}", id).replace("{room_id}", room_id);
        path.replace("{code}", &self.invite_code)
            .replace("{board}", "mafia")
            .replace("{game}", if pattern.starts_with("/games") { "mafia" } else { "mines" })
    }

    /// `ok`, or the code of the refusal.
    async fn answer(&self, row: &Row, who: &str, keys: &Keys) -> String {
        let (client, mut body) = (self.client(who), self.body(row, who));
        let client = keys.of(who).map_or(client.clone(), |key| client.with_token(key));
        if body["player_id"] == "$outsider" {
            body["player_id"] = keys.outsider_id.as_str().into();
        }
        if body["url"] == "$receiver" {
            body["url"] = keys.receiver.url.as_str().into();
        }
        if body["name"] == "$season" {
            body = season();
        }
        let word = |answer: &Value| answer["code"].as_str().unwrap_or("ok").to_owned();
        let Some((method, pattern)) = row.action.split_once(' ') else {
            // With one id, a command that is accepted one way is acknowledged again the other way.
            body["id"] = format!("{:016x}", rand::random::<u64>()).into();
            body["type"] = row.action.into();
            let by_socket = match self.seat(who) {
                Some(seat) => Some(word(&seat.socket.command(body.clone()).await)),
                None => None,
            };
            let by_rest = word(&client.command(&self.table.room_id, body).await.body);
            assert!(
                by_socket.is_none_or(|it| it == by_rest),
                "{who}'s socket differs: {}",
                row.line
            );
            return by_rest;
        };
        if pattern.ends_with("/socket") {
            let socket = client.silent_socket(&self.table.room_id).await;
            let token = self.player(who).map(|it| &it.token).or(keys.of(who));
            socket.send(json!({"type": "hello", "token": token}));
            return socket.wait_for("an answer", |seen| seen.frames.first().map(word)).await;
        }
        let request = client.request(method.parse::<Method>().unwrap(), &self.path(pattern, keys));
        let reply = Reply::to(if method == "GET" { request } else { request.json(&body) }).await;
        if reply.status.is_success() { "ok".to_owned() } else { reply.body["code"].text().into() }
    }

    async fn hosts_snapshot(&self) -> Value {
        let mut snapshot = without_clock(self.client("host").snapshot(&self.table.room_id).await);
        // A battle's clock, and the end of its countdown, come by themselves.
        if snapshot["view"]["game"] == "mines" { snapshot["room"].take() } else { snapshot }
    }

    /// The refused go first, and must change nothing. Gives the cells that are wrong.
    async fn play(&self, row: &Row, keys: &Keys) -> Vec<String> {
        let of_keys = (keys.all.iter().zip(SCOPES))
            .map(|((who, _), scope)| (who.as_str(), row.expected_of_key(scope, &keys.document)));
        let cells = COLUMNS.into_iter().zip(row.expected.iter().copied()).chain(of_keys);
        let (allowed, refused): (Vec<_>, Vec<_>) = cells.partition(|(_, word)| *word == "ok");
        let mut wrong = Vec::new();
        for (cells, may_change) in [(refused, false), (allowed, true)] {
            let is_watched = !may_change && !cells.is_empty();
            let before = if is_watched { Some(self.hosts_snapshot().await) } else { None };
            for (who, expected) in cells {
                let found = self.answer(row, who, keys).await;
                if found != expected {
                    wrong.push(format!("{who} got {found}, not {expected}: {}", row.line));
                }
            }
            if let Some(before) = before
                && before != self.hosts_snapshot().await
            {
                wrong.push(format!("a refusal changed something: {}", row.line));
            }
        }
        wrong
    }
}

#[tokio::test]
async fn everyone_gets_the_answer_that_the_table_gives() {
    let app = TestApp::builder().flag("--webhook-allow", "127.0.0.1").start().await;
    let keys = Keys::make(&app).await;
    let (mut stage, mut wrong) = (None, Vec::new());

    for line in TABLE.lines() {
        if let Some(scene) = line.strip_prefix("== ") {
            stage = Some(Stage::set(&app, scene, stage).await);
        } else if let Some(row) = Row::parse(line) {
            wrong.extend(stage.as_ref().unwrap().play(&row, &keys).await);
        }
    }

    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The values of `type` in a schema of commands, and in those that it refers to.
fn command_types(schema: &Value, document: &Value) -> Vec<String> {
    if let Some(reference) = schema["$ref"].as_str() {
        return command_types(document.pointer(&reference[1..]).unwrap(), document);
    }
    let own = schema["properties"]["type"]["enum"].as_array().into_iter().flatten();
    let parts = ["oneOf", "anyOf", "allOf"].into_iter().filter_map(|it| schema[it].as_array());
    let nested = parts.flatten().flat_map(|part| command_types(part, document));
    own.map(|name| name.text().to_owned()).chain(nested).collect()
}

#[tokio::test]
async fn the_table_has_every_documented_route_and_command() {
    let app = TestApp::start().await;
    let document = app.anonymous().get("^/api-docs/openapi.json").await.expect_ok();
    let commands = command_types(&document["components"]["schemas"]["Command"], &document);
    let mut documented = BTreeSet::from_iter(commands);
    for (path, operations) in document["paths"].as_object().unwrap() {
        let path = path.strip_prefix("/api/v1").map_or_else(|| format!("^{path}"), str::to_owned);
        let methods = operations.as_object().unwrap().keys();
        documented.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }

    let actions = TABLE.lines().filter_map(Row::parse).map(|row| row.action);
    let listed: BTreeSet<_> = actions.chain([COMMANDS_ROUTE]).map(str::to_owned).collect();

    let unmatched: Vec<_> = documented.symmetric_difference(&listed).collect();
    assert!(unmatched.is_empty(), "in only one of the API and permissions.txt: {unmatched:?}");
}
