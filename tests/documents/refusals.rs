//! An operation's errors. A handler lists only its own, and those that many share are added here.

use madang_engine::schemas::reference;
use madang_protocol::{Problem, limits::BODY_BYTES};
use reqwest::StatusCode;
use serde_json::{Value, json};

pub fn complete(path: &str, operation: &mut Value) {
    let shared = shared(path, operation);
    let responses = operation["responses"].as_object_mut().unwrap();
    for (status, words) in shared {
        let response = responses.entry(status.to_string()).or_insert(json!({"description": ""}));
        let own = response["description"].as_str().unwrap();
        let is_new = |part: &&str| part.split(':').next().is_some_and(|code| !own.contains(code));
        let parts = [own].into_iter().chain(words.split("; ").filter(is_new));
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        response["description"] = parts.join("; ").into();
    }
    for (status, response) in responses.iter_mut().filter(|(it, _)| it.starts_with(['4', '5'])) {
        let example = example(status, response["description"].as_str().unwrap());
        let body = json!({"schema": reference("Problem"), "example": example});
        response["content"] = json!({"application/problem+json": body});
        if matches!(status.as_str(), "429" | "503") {
            response["headers"]["Retry-After"] = json!({
                "description": "Seconds to wait before trying again.",
                "schema": {"type": "integer"},
            });
        }
    }
    responses.sort_keys();
}

/// A problem with the first code that `description` names.
fn example(status: &str, description: &str) -> Problem {
    let status: StatusCode = status.parse().unwrap();
    let code = description.split('`').nth(1);
    Problem {
        title: status.canonical_reason().unwrap().to_owned(),
        status: status.as_u16(),
        code: code.unwrap_or_else(|| panic!("\"{description}\" names no `code`")).to_owned(),
        detail: "…".to_owned(),
        ..Problem::default()
    }
}

fn shared(path: &str, operation: &Value) -> Vec<(u16, String)> {
    let ways_in = operation["security"].as_array().unwrap();
    let takes_token = ways_in.iter().any(|way| way["bearer"].is_array());
    let needs_token = takes_token && !ways_in.contains(&json!({}));
    let needs_key = ways_in.iter().any(|way| way["key"].is_array());
    let has_body = operation["requestBody"].is_object();
    let has_input = has_body || operation["parameters"].get(0).is_some();
    let is_api = path.starts_with("/api/");
    let too_large = format!("`body_too_large`: a body has at most {BODY_BYTES} bytes");
    [
        (has_input, 400, "`invalid_request`: `detail` names the field"),
        (has_body, 400, "`invalid_json`"),
        (needs_token, 401, "`missing_token`"),
        (takes_token, 401, "`invalid_token`; `token_expired`: refresh it"),
        (takes_token, 403, "`banned`"),
        (needs_key, 401, "`missing_token`; `invalid_token`: the key is revoked or unknown"),
        (
            needs_key,
            403,
            "`missing_scope`; `key_required`: that is the token of a player who is not staff",
        ),
        (has_body, 408, "`body_timeout`: the body came too slowly"),
        (has_body, 413, &too_large),
        (is_api, 429, "`rate_limited`: `detail` gives the limit"),
        (is_api, 500, "`internal_error`"),
        (is_api, 503, "`unavailable`: the same request may work later"),
    ]
    .into_iter()
    .filter(|(applies, ..)| *applies)
    .map(|(_, status, words)| (status, words.to_owned()))
    .collect()
}
