//! Generates the API documents from the services' routes and types, and checks that the committed
//! files are up to date: the host's part, which room-svc adds its games to when it starts, and the
//! copies in `docs/api` of what it serves with the built-in games. This rewrites them:
//!
//! ```text
//! UPDATE_DOCUMENTS=1 cargo test --test documents
//! ```

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod asyncapi;
mod examples;
mod openapi;
mod refusals;
mod schemas;

use std::{env, fs, path::Path};

use madang_engine::schemas::add_games;
use serde_json::{Value, json};

fn with_games(mut document: Value) -> Value {
    add_games(&mut document, &madang_games::builtin()).unwrap();
    document
}

fn expect_committed(name: &str, document: &Value) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    let generated = format!("{document:#}\n");
    let committed = fs::read_to_string(&file).unwrap_or_default();
    if generated.lines().eq(committed.lines()) {
        return;
    }
    if env::var("UPDATE_DOCUMENTS").is_ok_and(|it| it == "1") {
        return fs::write(file, generated).unwrap();
    }
    let same = generated.lines().zip(committed.lines()).take_while(|(new, old)| new == old).count();
    panic!(
        "{name} is out of date from line {}, which would be\n{}\n\
         To rewrite it, run: UPDATE_DOCUMENTS=1 cargo test --test documents",
        same + 1,
        generated.lines().nth(same).unwrap_or("gone"),
    );
}

#[test]
fn the_committed_openapi_document_is_current() {
    expect_committed("docs/api/openapi.json", &with_games(openapi::document()));
}

#[test]
fn the_committed_asyncapi_document_is_current() {
    expect_committed("docs/api/asyncapi.json", &with_games(asyncapi::document()));
}

#[test]
fn the_hosts_part_of_both_is_current() {
    let both = json!({"openapi": openapi::document(), "asyncapi": asyncapi::document()});
    expect_committed("services/room-svc/src/site/host-api.generated.json", &both);
}
