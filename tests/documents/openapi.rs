//! The OpenAPI document: every service's routes, merged.

use madang_engine::schemas::{example, reference, register, resolve, used_by};
use madang_platform::http::{self, Routes};
use madang_protocol::Problem;
use serde_json::{Map, Value, json};

use crate::{
    examples, refusals,
    schemas::{self, Schemas},
};

const SERVICES: [fn(&mut Routes); 4] =
    [room_svc::routes, game_svc::routes, ranking_svc::routes, http::health_routes];

/// In the order in which a newcomer needs them.
const TAGS: &[(&str, &str)] = &[
    ("accounts", "Signing in, and tokens."),
    ("games", "What can be played."),
    ("rooms", "Where players meet, and from where a match is started."),
    ("queues", "Matchmaking: waiting for a table of players near your rating."),
    ("play", "A room's match: its snapshot, commands, socket and video."),
    ("results", "Finished matches, replays, leaderboards, profiles and trophies."),
    ("moderation", "Reporting and blocking other players."),
    ("server", "For a site's own backend, with a key: its players, rooms, results and webhooks."),
    ("operations", "Probes, which every service has."),
];

const INTRODUCTION: &str = "\
An open backend for party games played face to face over video.

**To play a match against bots,** press **Try it out** and **Execute** on each of these. Their \
examples work as they are.

1. `POST /api/v1/auth/guest` signs you in. Paste its `access_token` into **Authorize**. It lasts \
15 minutes, and `POST /api/v1/auth/refresh` gives the next.
2. `POST /api/v1/rooms` makes a Mafia room. The next four steps need its `id`.
3. `POST /api/v1/rooms/{id}/bots` seats seven bots.
4. `POST /api/v1/rooms/{id}/start` deals the roles.
5. `GET /api/v1/play/{room_id}` shows what you may know: `view.you`, `view.phase`, and the `log`.
6. `POST /api/v1/play/{room_id}/commands` plays. Pick `select` from the **Examples** to vote or to \
use your power, with a `target` from `view.players`, and `confirm` to be done with the phase. Give \
each command a new `id`.
7. Repeat steps 5 and 6 until `view.result` is there. Phases also end by the clock. \
`POST /api/v1/rooms/{id}/leave` gives up, and the bots finish at once.
8. `GET /api/v1/matches/{id}/replay`, with `view.match_id`, tells all that happened.

- Ids are opaque strings. `*_at` and `now` are milliseconds since the Unix epoch.
- A list is `{items, next_cursor}`, and takes `limit` and `cursor`.
- Every error is `application/problem+json` (RFC 9457). Branch on its `code`.
- The [AsyncAPI document](/api-docs/asyncapi.json) describes a room's WebSocket. Its types are here \
too: `Hello`, `Command`, `ControlFrame`, `ServerFrame` and `CloseCode`.";

pub fn info(title: &str, description: &str) -> Value {
    json!({
        "title": title,
        "version": env!("CARGO_PKG_VERSION"),
        "description": description,
        "license": {"name": env!("CARGO_PKG_LICENSE")},
    })
}

pub fn document() -> Value {
    let (mut paths, mut all) = merged();
    register::<Problem>(&mut all);
    schemas::share_page_items(&mut all);
    let mut all = schemas::complete(all);
    all["Command"]["example"] = examples::command();
    all["View"]["example"] = examples::view();
    for (path, operations) in &mut paths {
        for operation in operations.as_object_mut().unwrap().values_mut() {
            complete(path, operation, &all);
        }
    }
    let socket_types = ["Hello", "ControlFrame", "ServerFrame", "CloseCode"].map(reference);
    let tags = TAGS.iter().map(|(name, about)| json!({"name": name, "description": about}));
    let mut info = info("Madang", INTRODUCTION);
    info["license"]["identifier"] = env!("CARGO_PKG_LICENSE").into();
    json!({
        "openapi": "3.1.0",
        "info": info,
        "servers": [{"url": "/", "description": "This server"}],
        "tags": Value::from_iter(tags),
        "paths": paths,
        "components": {
            "securitySchemes": {"bearer": {
                "type": "http",
                "scheme": "bearer",
                "bearerFormat": "JWT",
                "description": "The `access_token` from `POST /api/v1/auth/guest`.",
            }, "key": {
                "type": "http",
                "scheme": "bearer",
                "description": "A key from `madang admin create-key NAME`, or the `access_token` of one of the staff, for `/api/v1/server`.",
            }},
            "schemas": used_by(&json!([paths, socket_types]), &all).unwrap(),
        },
    })
}

fn merged() -> (Map<String, Value>, Schemas) {
    let (mut paths, mut all) = (Map::new(), Schemas::new());
    for service in SERVICES.map(|routes| json!(http::document(routes))) {
        for (part, into) in [("/paths", &mut paths), ("/components/schemas", &mut all)] {
            let entries = service.pointer(part).and_then(Value::as_object).into_iter().flatten();
            for (name, value) in entries {
                let earlier = into.insert(name.clone(), value.clone());
                assert!(earlier.is_none_or(|it| it == *value), "two services define {name}");
            }
        }
    }
    (paths, all)
}

fn complete(path: &str, operation: &mut Value, all: &Schemas) {
    let tag = &operation["tags"][0];
    assert!(TAGS.iter().any(|(name, _)| tag == name), "{path} has the tag {tag}: add it to TAGS");
    operation.as_object_mut().unwrap().entry("security").or_insert(json!([]));
    if let Some(body) = operation.get_mut("requestBody") {
        let media = &mut body["content"]["application/json"];
        let schema = resolve(&media["schema"], all).clone();
        if media.get("example").or(media.get("examples")).is_none() {
            let example = example(&schema, all);
            media["example"] = example.unwrap_or_else(|| panic!("{path}'s body needs an example"));
        }
        // No body counts as `{}`.
        body["required"] = (schema["type"] != "object" || schema["required"].is_array()).into();
    }
    refusals::complete(path, operation);
}

/// A generated client names its methods after them.
#[test]
fn no_two_operations_share_an_id() {
    let mut seen = std::collections::HashSet::new();
    for operations in merged().0.values() {
        for operation in operations.as_object().unwrap().values() {
            let id = operation["operationId"].as_str().unwrap();
            assert!(seen.insert(id.to_owned()), "two handlers are named {id}");
        }
    }
}
