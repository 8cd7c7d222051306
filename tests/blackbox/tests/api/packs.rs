//! Hosts' own roles: saved, shared, installed, tried among bots and played.

use madang_blackbox::{
    Json, Lobby, Service, Table, TestApp, Value, json, new_room, octopus, octopus_with,
};

use crate::{server::seasons::season_with, site_dir::folder_of};

const PACKS: &str = "/games/mafia/packs";

fn house(effect: Value) -> Value {
    json!({
        "name": "House <b>",
        "roles": [{
            "id": "duellist", "name": {"en": "Duellist", "ko": "결투사"}, "team": "town",
            "abilities": [
                {"id": "look", "name": "Look", "trigger": "night", "targets": {"count": 2},
                    "effects": [{"type": "inspect", "what": "same_team"}]},
                {"id": "strike", "name": "Strike", "trigger": "night", "effects": [effect]},
            ],
        }],
        "deals": [{"id": "duel", "name": "Duel", "cards": [{"role": "godfather"}, {"role": "duellist"}]}],
    })
}

pub fn deadly() -> Value {
    house(json!({"type": "kill"}))
}

fn ids(page: &Value) -> Vec<&str> {
    page["items"].list().iter().map(|pack| pack["id"].text()).collect()
}

#[tokio::test]
async fn a_pack_is_shared_by_its_id_and_only_its_owner_changes_it() {
    let app = TestApp::start().await;
    let [owner, friend] = app.players().await;

    let saved = owner.post(PACKS, json!({"pack": deadly()})).await.expect_status(201);

    let (id, path) = (saved["id"].text(), format!("{PACKS}/{}", saved["id"].text()));
    assert_eq!(saved["pack"]["name"], json!({"en": "House <b>"}));
    assert_eq!(
        app.anonymous().get(&format!("{PACKS}/{}", id.to_uppercase())).await.expect_ok(),
        saved
    );
    assert_eq!(ids(&owner.get(PACKS).await.expect_ok()), ["library", id]);
    assert_eq!(ids(&friend.get(PACKS).await.expect_ok()), ["library"]);
    let kept = owner.get("/me/data").await.expect_ok()["packs"][0].take();
    assert_eq!((kept["id"].text(), &kept["name"]), (id, &saved["pack"]["name"]));
    assert_eq!(friend.get("/me/data").await.expect_ok()["packs"], json!([]));
    let exported = json!({"pack": saved["pack"]});
    friend.patch(&path, exported.clone()).await.expect_problem(404, "pack_not_found");
    friend.delete(&path).await.expect_problem(404, "pack_not_found");
    assert_eq!(owner.patch(&path, exported.clone()).await.expect_ok(), saved);

    let wrong = json!({"pack": house(json!({"type": "redirect", "how": "swap"}))});
    let problem = owner.patch(&path, wrong).await.expect_problem(400, "invalid_pack");
    assert_eq!(problem["field"], "roles[0].abilities[1].effects[0].how");
    assert!(problem["detail"].text().contains("the role `duellist`"), "{problem}");
    let no_packs = owner.post("/games/mines/packs", exported.clone()).await;
    no_packs.expect_cause(400, "invalid_pack", "takes no packs");

    for _ in 1..50 {
        owner.post(PACKS, exported.clone()).await.expect_status(201);
    }
    owner.post(PACKS, exported).await.expect_cause(409, "limit_reached", "50");
    owner.delete("/me").await.expect_status(204);
    friend.get(&path).await.expect_problem(404, "pack_not_found");
}

#[tokio::test]
async fn a_match_keeps_its_roles_through_an_edit_a_deletion_and_a_restart() {
    let mut app = TestApp::start().await;
    let author = app.guest("author").await;
    let saved = author.post(PACKS, json!({"pack": deadly()})).await.expect_ok();
    let path = format!("{PACKS}/{}", saved["id"].text());
    let mut settings = octopus();
    settings["pack"] = saved["id"].clone();
    let mut table = Table::gather(&app, "mafia", settings, 5).await;
    table.start().await;
    table.skip_to("night").await;
    {
        let ([duellist], [boss]) = (table.cast("duellist"), table.cast("godfather"));
        let [one, other, _] = table.cast("citizen");
        duellist.play(json!({"type": "select", "target": one.id, "second": other.id})).await;
        duellist.play(json!({"type": "select", "ability": "strike", "target": boss.id})).await;
    }

    author.patch(&path, json!({"pack": house(json!({"type": "protect"}))})).await.expect_ok();
    author.delete(&path).await.expect_status(204);
    app.restart(Service::Game).await;
    table.reconnect().await;
    table.end_phase().await;

    assert_eq!(table.finish().await["winner"], "town");
    let seen = table.cast::<1>("duellist")[0].socket.seen();
    assert_eq!(seen.events_of("finding").next().expect("a finding")["yes"], true);
    assert_eq!(seen.events_of("explained").count(), 0);
    table.stored_match().await;
    let replay =
        table.seats[0].get(&format!("/matches/{}/replay", table.match_id)).await.expect_ok();
    let event = |kind: &str| {
        let mut events = replay["steps"].list().iter().map(|step| &step["event"]);
        events.find(|event| event["type"] == kind).expect(kind)
    };
    assert_eq!(event("pack_used")["roles"], saved["pack"]["roles"]);
    assert_eq!(event("explained")["steps"][1]["ability"], "strike");
    let again = table.seats[0].post(&table.route("start"), json!({})).await;
    again.expect_cause(400, "invalid_settings", "no pack has the id");
}

#[tokio::test]
async fn an_installed_pack_is_there_for_every_host_and_bots_try_it() {
    let file = format!("\u{feff}{:#}", deadly()).replace('\n', "\r\n");
    let folder = folder_of(&[("mafia/House.JSON", file.as_bytes()), ("mafia/._House.json", b"\0")]);
    let app = TestApp::builder().env("MADANG_PACKS_DIR", folder.path().display());
    let app = app.start().await;
    let (host, site) = (app.guest("민지").await, app.site().await);
    let settings =
        |more: (&str, Value)| json!({"preset": "octopus", "pack": "house", (more.0): more.1});

    assert_eq!(ids(&app.anonymous().get(PACKS).await.expect_ok()), ["library", "house"]);
    let lobby = Lobby::open(&host, json!({"settings": settings(("deal", json!("duel")))})).await;
    assert_eq!(lobby.seen_by(&host).await["unrated_reason"], "custom_roles");
    for (change, cause) in [
        (("roles", json!({"elf": 1})), "`elf`"),
        (("deal", json!("brawl")), "`brawl` is not one of duel"),
        (("pack", json!("hut")), "no pack has the id `hut`"),
    ] {
        let edit = json!({"settings": settings(change)});
        lobby.edit(&host, edit.clone()).await.expect_cause(400, "invalid_settings", cause);
        let season = site.post("/server/seasons", season_with(edit.clone())).await;
        season.expect_cause(400, "invalid_settings", cause);
        host.post("/rooms", new_room(edit)).await.expect_cause(400, "invalid_settings", cause);
    }
    let own = json!({"settings": settings(("deal", json!("duel")))});
    app.admin(&["create-season", &season_with(own.clone()).to_string()]).await.unwrap();
    app.admin(&["create-room", &new_room(own).to_string()]).await.unwrap();
    let counted = host.get(&format!("/rooms/{}/seasons", lobby.id)).await.expect_ok();
    assert_eq!(counted["items"].list().len(), 1);

    let simulate = async |pack: Value| {
        let trial = json!({"settings": settings(("pack", pack)), "players": 5, "matches": 3});
        host.post("/games/mafia/simulations", trial).await.expect_ok()
    };
    let (named, whole) = (simulate(json!("house")).await, simulate(deadly()).await);
    assert_eq!((&named["wins"], &named["matches"]), (&whole["wins"], &json!(3)));
    let sides = Vec::from_iter(named["wins"].list().iter().map(|row| row["winner"].text()));
    assert_eq!(sides, ["mafia", "town", "nobody"]);
}

#[tokio::test]
async fn a_table_of_24_plays_to_its_end() {
    let app = TestApp::start().await;
    let settings =
        octopus_with(json!({"mafia": 3, "serial_killer": 1, "bus_driver": 2, "citizen": 18}));
    let mut table = Table::with_bots(&app, "mafia", settings, [1, 23]).await;
    table.start().await;
    assert_eq!(table.view()["players"].list().len(), 24);

    // The bots play it out at once.
    table.seats[0].post(&table.route("leave"), json!({})).await.expect_status(204);

    let stored = table.stored_match().await;
    assert_eq!(stored["result"]["roles"].as_object().map(|roles| roles.len()), Some(24));
    assert_ne!(stored["result"]["reason"], "abandoned");
}
