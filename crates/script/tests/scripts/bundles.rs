//! Reading a bundle, and what the host makes of its manifest.

use std::sync::Arc;

use madang_engine::{AnyGame, GameListing, GameRegistry, schemas};
use madang_protocol::Unrated;
use madang_script::ScriptGame;
use serde_json::{Value, json};

use crate::{begin, lowest, probe, read, send};

#[test]
fn a_bundle_that_cannot_be_used_says_why() {
    for (place, value, cause) in [
        ("/format", json!(2), "`format` is 1"),
        ("/manifest/id", json!("My game"), "`My game` is not"),
        ("/manifest/name", json!({"ko": "이름"}), "`name`: a text needs `en`"),
        ("/manifest/players", json!([3, 25]), "from 1 to 24"),
        ("/manifest/commands", json!({"chat": {}}), "`chat` is the host's"),
        ("/manifest/commands/pick", json!({"id": {"type": "string"}}), "no field `id`"),
        ("/manifest/settings/seconds/default", json!(0), "`settings.seconds`: expected 1 to 600"),
        ("/rules", json!("\nrules = {"), "rules.js:2"),
        ("/rules", json!("1 + 1"), "has no `rules.step`"),
        ("/rules", json!("Math.random()"), "only within a call"),
        ("/rules", json!("import 'fs'"), "threw an error"),
        ("/rules", json!(" ".repeat((1 << 20) + 1)), "`rules` has more than 1024 KiB"),
    ] {
        let mut bundle = lowest();
        *bundle.pointer_mut(place).unwrap() = value;
        let why = ScriptGame::read(&bundle.to_string()).and_then(|it| it.try_out()).unwrap_err();
        assert!(why.contains(cause), "{place}: {why}");
    }
    ScriptGame::read(&format!("\u{feff}{}\r\n", lowest())).unwrap().try_out().unwrap();
}

#[test]
fn settings_are_completed_and_only_neutral_changes_are_rated() {
    let game = read(&probe());
    let typed =
        json!({"preset": " Standard", "language": "KO ", "words": [" \u{1106}\u{1161}\r\n"]});
    let full = game.plan_room(&typed).unwrap().effective_settings;
    assert_eq!((&full["language"], &full["words"]), (&json!("ko"), &json!(["마"])));
    assert_eq!(game.plan_room(&full).unwrap().effective_settings, full);

    assert_eq!(game.unrated(&json!({"language": "ko", "seconds": 600.0})), None);
    assert_eq!(game.unrated(&typed), Some(Unrated::CustomRules));
    for (settings, field) in [
        (json!({"preset": "quick"}), "settings.preset"),
        (json!({"second": 5}), "settings.second"),
        (json!({"seconds": "5"}), "settings.seconds"),
        (json!({"words": ["a", "b", "c"]}), "settings.words"),
        (json!({"words": ["a", "\0"]}), "settings.words[1]"),
    ] {
        let refusal = game.plan_room(&settings).unwrap_err();
        assert_eq!(refusal.code, "invalid_settings");
        assert_eq!(refusal.cause.unwrap().field.as_deref(), Some(field));
    }
    assert_eq!(game.setup(&json!({}), 3).unwrap_err().code, "too_many_players");
}

#[test]
fn a_script_gets_only_commands_that_fit_their_fields() {
    let mut game = begin(&read(&probe()), json!({}), 2, 0);
    for (command, cause) in [
        (json!({"type": "sing"}), "`type`"),
        (json!({"type": "say"}), "`text`: it is missing"),
        (json!({"type": "say", "text": "far too many words"}), "at most 10"),
        (json!({"type": "say", "text": "hi", "to": "p7"}), "no player of this match"),
        (json!({"type": "say", "text": "hi", "__proto__": 1}), "`__proto__`"),
        (json!({"type": "act", "how": "x".repeat(5_000)}), "at most 4096 bytes"),
    ] {
        let refusal = send(&mut game, 0, command).unwrap_err();
        assert!(refusal.code == "invalid_command" && refusal.detail.contains(cause), "{refusal}");
    }
    let say = json!({"type": "say", "text": " hi "});
    assert_eq!(game.spoken(&say).as_deref(), Some("hi"));
    send(&mut game, 0, say).unwrap();
    let said = json!({"type": "say", "text": "hi", "to": null});
    assert_eq!(crate::view(&game, 1)["data"]["said"], said);
}

#[test]
fn a_registry_lists_and_documents_what_is_installed_and_keeps_what_is_held() {
    let games = GameRegistry::default();
    let [first, second] = [lowest(), probe()].map(|bundle| {
        let game = Arc::new(read(&bundle));
        games.keep_bundle(game.hash(), game.clone())
    });
    let hash_of = |game: &Arc<dyn AnyGame>| game.script().unwrap().bundle.clone();
    let (held, dropped) = (hash_of(&first), hash_of(&second));
    games.install(vec![first.clone(), second]);

    let card = json!(GameListing::of(&*first));
    assert_eq!(card["script"]["name"]["es"], "El más bajo");
    let all = Value::from(schemas::components(&games).unwrap());
    assert_eq!(all["ScriptLowestScriptCommand"]["properties"]["number"]["maximum"], 9);
    assert_eq!(all["ScriptProbeCommandSay"]["required"], json!(["id", "text", "type"]));
    assert_eq!(all["ScriptProbeView"]["properties"]["game"]["enum"], json!(["probe"]));

    games.install(Vec::new());
    assert_eq!(games.find("probe").err().unwrap().code, "unknown_game");
    games.forget_unused_bundles();
    games.forget_unused_bundles();
    assert!(games.bundle(&held).is_some() && games.bundle(&dropped).is_none());
}

#[test]
fn a_bundle_that_is_read_again_takes_no_more_memory_for_good() {
    let [one, other] = [(); 2].map(|()| read(&lowest()));
    let names = |game: &ScriptGame| game.script().unwrap().name.more;
    assert!(std::ptr::eq(one.boards(), other.boards()) && std::ptr::eq(names(&one), names(&other)));
}

#[test]
fn a_screen_cannot_leave_its_element() {
    let mut bundle = lowest();
    bundle["screen"] = json!({"script": "x = '</SCRIPT><script>'"});
    assert!(ScriptGame::read(&bundle.to_string()).err().unwrap().contains("`</script`"));

    bundle["screen"] = json!({"script": "x = '<!--<script>'\r\n"});
    let page = String::from_utf8(read(&bundle).screen().unwrap().html.to_vec()).unwrap();
    assert!(!page.contains("<!--") && !page.contains('\r'), "{page}");
}
