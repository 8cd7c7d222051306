//! The AsyncAPI document of a room's socket.

use madang_engine::schemas::{reference, resolve, used_by};
use madang_protocol::limits::{FRAME_BYTES, SOCKETS_PER_PLAYER};
use serde_json::{Map, Value, json};

use crate::{
    examples,
    openapi::info,
    schemas::{self, Schemas},
};

const INTRODUCTION: &str = "\
A room's WebSocket. Every frame is JSON text with a `type`.

Send `hello` first, and a `snapshot` comes back. That snapshot plus the frames after it always \
equals a fresh one, clock readings and trimmed chat aside, so a client needs no rules. After a lost \
connection, connect again and resend each unanswered command with the same `id`.

The operations are named from the server's side. The OpenAPI document, at \
`/api-docs/openapi.json`, describes how to sign in and join a room.";

pub fn document() -> Value {
    let all = schemas::complete(Schemas::new());
    let (from_client, from_server) = (client_messages(), server_messages(&all));
    let operation = |action, summary, messages: &Map<_, _>| {
        let listed = messages.keys().map(|name| message_in("channels/room", name));
        json!({
            "action": action,
            "summary": summary,
            "channel": {"$ref": "#/channels/room"},
            "messages": Value::from_iter(listed),
        })
    };
    let operations = json!({
        "receiveFromClient": operation("receive", "What a client sends.", &from_client),
        "sendToClient": operation("send", "What a client gets.", &from_server),
    });
    let messages: Map<_, _> = from_client.into_iter().chain(from_server).collect();
    json!({
        "asyncapi": "3.0.0",
        "info": info("Madang's room socket", INTRODUCTION),
        "defaultContentType": "application/json",
        "servers": {"madang": {
            "host": "{address}",
            "protocol": "ws",
            "description": "The address that serves the REST API. Behind TLS, use `wss`.",
            "variables": {"address": {"default": "127.0.0.1:8080"}},
        }},
        "channels": {"room": channel(&messages, &all)},
        "operations": operations,
        "components": {
            "messages": messages,
            "schemas": used_by(&json!(messages), &all).unwrap(),
        },
    })
}

fn channel(messages: &Map<String, Value>, all: &Schemas) -> Value {
    let close_codes = all["CloseCode"]["description"].as_str().unwrap();
    json!({
        "address": "/api/v1/play/{room_id}/socket",
        "description": format!(
            "For the room's members. A client's frame has at most {FRAME_BYTES} bytes, and a \
             player at most {SOCKETS_PER_PLAYER} sockets.\n\n{close_codes}"
        ),
        "parameters": {"room_id": {"description": "The room's `id`."}},
        "messages": Value::from_iter(messages.keys().map(|it| (it, message_in("components", it)))),
    })
}

fn message_in(place: &str, name: &str) -> Value {
    json!({"$ref": format!("#/{place}/messages/{name}")})
}

fn message(name: &str, summary: &str, payload: Value, example: &Value) -> (String, Value) {
    let examples = json!([{"payload": example}]);
    let message =
        json!({"name": name, "summary": summary, "payload": payload, "examples": examples});
    (name.to_owned(), message)
}

fn client_messages() -> Map<String, Value> {
    let hello = "The first frame. It carries the token, which never goes in a URL.";
    let command = "A move or a chat line. It is answered by `ack` or `error`, with the same `id`.";
    let control = "A frame about the socket itself. It has no `id`.";
    Map::from_iter([
        message("hello", hello, reference("Hello"), &examples::hello()),
        message("command", command, reference("Command"), &examples::command()),
        message("control", control, reference("ControlFrame"), &json!({"type": "ping"})),
    ])
}

/// One for each variant of `ServerFrame`.
fn server_messages(all: &Schemas) -> Map<String, Value> {
    let frames = examples::server_frames();
    let of_variant = |variant: &Value| {
        let own = resolve(variant, all);
        let name = own["properties"]["type"]["enum"][0].as_str().unwrap();
        let example = frames.iter().find(|frame| frame["type"] == name);
        let example = example.unwrap_or_else(|| panic!("the frame `{name}` needs an example"));
        message(name, own["description"].as_str().unwrap(), variant.clone(), example)
    };
    all["ServerFrame"]["oneOf"].as_array().unwrap().iter().map(of_variant).collect()
}
