//! Finding a room without choosing one.

use madang_blackbox::{Lobby, Player, Reply, TestApp, Value, json, member_ids};

async fn quick_join(player: &Player, request: Value) -> Reply {
    player.post("/rooms/quick-join", request).await
}

#[tokio::test]
async fn it_takes_the_fullest_room_that_is_open() {
    let app = TestApp::start().await;
    let gather = async |size, changes| Lobby::gather(&app.guests(size).await, changes).await;
    let emptier = gather(1, json!({})).await;
    let fuller = gather(3, json!({"capacity": 4})).await;
    gather(4, json!({"capacity": 4})).await;
    gather(4, json!({"visibility": "private"})).await;
    let (locked, playing) = (app.guests(4).await, app.guests(4).await);
    let lobby = Lobby::gather(&locked, json!({})).await;
    lobby.edit(&locked[0], json!({"password": "sesame"})).await.expect_ok();
    Lobby::gather(&playing, json!({})).await.start(&playing[0]).await.expect_ok();
    let [first, second] = app.players().await;
    let mafia = json!({"game": "mafia"});

    let room = quick_join(&first, mafia.clone()).await.expect_ok();

    assert_eq!(room["id"], fuller.id);
    assert_eq!(quick_join(&first, mafia).await.expect_ok(), room, "the last seat is kept");
    let room = quick_join(&second, json!({"game": " Mafia", "preset": "OCTOPUS"})).await;
    assert_eq!(room.expect_ok()["id"], emptier.id);
}

#[tokio::test]
async fn it_opens_a_room_when_there_is_none() {
    let app = TestApp::start().await;
    let [first, second] = app.players().await;
    for (request, code, cause) in [
        (json!({}), "invalid_request", "`game`"),
        (json!({"game": "chess"}), "unknown_game", "`chess`"),
        (json!({"game": "mafia", "preset": "squid"}), "invalid_settings", "`squid`"),
    ] {
        quick_join(&first, request).await.expect_cause(400, code, cause);
    }

    let room = quick_join(&first, json!({"game": "mafia", "camera": false})).await.expect_ok();

    assert_eq!(room["host_id"], first.id);
    assert_eq!(room["name"], "player 1's room");
    assert_eq!(room["settings"], json!({"preset": "octopus"}));
    assert_eq!(room["members"][0]["camera"], false);
    let same = quick_join(&second, json!({"game": "mafia", "preset": ""})).await.expect_ok();
    assert_eq!(member_ids(&same), [&first.id, &second.id]);
}

#[tokio::test]
async fn it_counts_people_and_keeps_to_a_fixed_deal() {
    let app = TestApp::start().await;
    let (loner, pair) = (app.guest("loner").await, app.guests(2).await);
    let with_bots = Lobby::open(&loner, json!({"capacity": 6})).await;
    with_bots.post(&loner, "bots", json!({"count": 5})).await.expect_ok();
    let deal = madang_blackbox::octopus_with(json!({"mafia": 1, "citizen": 3}));
    let fixed = Lobby::gather(&pair, json!({"settings": deal})).await;
    fixed.post(&pair[0], "bots", json!({"count": 2})).await.expect_ok();

    for (newcomer, (lobby, seats)) in
        app.guests(3).await.iter().zip([(&fixed, 4), (&fixed, 4), (&with_bots, 6)])
    {
        let room = quick_join(newcomer, json!({"game": "mafia"})).await.expect_ok();
        assert_eq!((&room["id"], member_ids(&room).len()), (&json!(lobby.id), seats));
    }
    fixed.start(&pair[0]).await.expect_ok();
}

#[tokio::test]
async fn it_keeps_to_the_size_of_a_pack_s_deal() {
    let app = TestApp::start().await;
    let three = app.guests(3).await;
    let deal = json!({"id": "small", "name": "Small", "to": 4, "cards": [{"role": "mafia"}]});
    let pack = json!({"pack": {"name": "House", "roles": [], "deals": [deal]}});
    let saved = three[0].post("/games/mafia/packs", pack).await.expect_status(201);
    let settings = json!({"preset": "octopus", "pack": saved["id"]});
    let lobby = Lobby::gather(&three, json!({"settings": settings})).await;
    lobby.post(&three[0], "bots", json!({"count": 1})).await.expect_ok();
    let [fourth, fifth] = app.players().await;

    let room = quick_join(&fourth, json!({"game": "mafia"})).await.expect_ok();
    let other = quick_join(&fifth, json!({"game": "mafia"})).await.expect_ok();

    assert_eq!((&room["id"], member_ids(&room).len()), (&json!(lobby.id), 4));
    assert_ne!(other["id"], lobby.id);
    lobby.start(&three[0]).await.expect_ok();
}
