//! Games that would get in each other's way are refused before anything is served.

use madang_engine::schemas::add_games;
use madang_games::builtin;
use madang_mines::Mines;
use serde_json::json;

#[test]
fn no_two_games_share_an_id() {
    assert_eq!(builtin().check(), Ok(()));
    let refusal = builtin().with::<Mines>().check().unwrap_err();
    assert_eq!(refusal, "the game `mines`: another game has the id `mines`");
}

#[test]
fn no_two_schemas_share_a_name() {
    let mut document = json!({"components": {"schemas": {"MinesView": {"type": "string"}}}});
    let refusal = add_games(&mut document, &builtin()).unwrap_err();
    assert!(refusal.contains("two schemas are named `MinesView`"), "{refusal}");
}
