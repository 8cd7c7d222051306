//! The library as a whole, and the pages that are made from it.

use std::{fmt::Write, fs};

use madang_mafia::{PLAYERS, Role, roles::library};
use serde_json::{Value, json};

use crate::table::*;

fn doc(name: &str) -> String {
    format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn all_69_roles_have_a_card_in_both_languages() {
    let cards = GAME.card().roles;
    assert_eq!(cards.len(), 69);
    let abilities = library::pack().roles.iter().flat_map(|role| &role.abilities);
    let names = abilities
        .filter(|it| it.trigger.is_choice())
        .map(|it| [it.name.get("en"), it.name.get("ko")]);
    let texts =
        cards.iter().flat_map(|card| [card.name, card.description]).map(|it| [it.en, it.ko]);
    for [english, korean] in texts.chain(names) {
        assert!(english.starts_with(|it: char| it.is_ascii_uppercase()), "{english}");
        assert!(korean.starts_with(|it| ('가'..='힣').contains(&it)), "{english}");
    }
    for (index, card) in cards.iter().enumerate() {
        assert!(
            cards[..index].iter().all(|it| it.id != card.id && it.name.ko != card.name.ko),
            "{card:?}"
        );
    }
}

#[test]
fn a_host_could_have_written_every_role_and_deal() {
    let library = GAME.library().unwrap();
    for mut role in library["roles"].as_array().unwrap().clone() {
        role["id"] = "copy".into();
        let pack = json!({"name": {"en": "Copy"}, "roles": [role], "deals": []});
        assert_eq!(GAME.read_pack(&pack), Ok(pack));
    }
    GAME.read_pack(&json!({"name": "Deals", "deals": library["deals"]})).unwrap();
    let mut themes = library::pack().deals.iter().filter(|deal| deal.id.as_str() != "sport");
    assert!(themes.all(|deal| deal.players() == PLAYERS));
}

#[test]
fn the_manual_s_example_is_a_pack_that_plays() {
    let page = fs::read_to_string(doc("writing-a-role.md")).unwrap();
    let example = page.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let settings = json!({"pack": serde_json::from_str::<Value>(example).unwrap()});

    let mut table = Table::night_with("mafia night_nurse", 3, settings);

    assert!(table.night("0>2, 1>2").dead().is_empty());
    assert_eq!(table.told(1, "finding")[0]["players"], ids([0]));
}

fn tables() -> String {
    let mut page = "| role | team | card |\n|---|---|---|\n".to_owned();
    for role in &library::pack().roles {
        writeln!(page, "| `{}` | {} | {} |", role.id, role.team, role.description.get("en"))
            .unwrap();
    }
    page += "\n| deal | what it is | its cards, and for how many players each is dealt |\n|---|---|---|\n";
    for deal in &library::pack().deals {
        let mut roles: Vec<(Role, Vec<String>)> = Vec::new();
        for card in &deal.cards {
            let from = card.from.or(deal.from).map_or(4, |it| it.get());
            let range = match card.to.or(deal.to).map(|it| it.get()) {
                None => format!("{from}+"),
                Some(to) if to == from => to.to_string(),
                Some(to) => format!("{from}–{to}"),
            };
            match roles.iter_mut().find(|it| it.0 == card.role) {
                Some((_, ranges)) => ranges.push(range),
                None => roles.push((card.role, vec![range])),
            }
        }
        let cards = Vec::from_iter(
            roles.iter().map(|(role, ranges)| format!("`{role}` {}", ranges.join(", "))),
        );
        writeln!(page, "| `{}` | {} | {} |", deal.id, deal.description.get("en"), cards.join("; "))
            .unwrap();
    }
    page
}

#[test]
fn the_manual_s_tables_are_current() {
    const MARK: &str = "<!-- Generated from the library. -->\n\n";
    let page = fs::read_to_string(doc("roles.md")).unwrap();
    let current = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, tables());
    if std::env::var_os("MADANG_UPDATE_DOCS").is_some() {
        return fs::write(doc("roles.md"), current).unwrap();
    }
    assert!(
        page == current,
        "docs/roles.md is out of date: run this test with MADANG_UPDATE_DOCS=1"
    );
}
