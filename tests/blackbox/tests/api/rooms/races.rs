//! Requests that come at the same moment: when scaled, to two nodes of room-svc.

use futures_util::future::join_all;
use madang_blackbox::{Client, Json, Lobby, Player, Reply, Service, TestApp, Value};
use madang_blackbox::{json, member_ids};

async fn two_nodes() -> TestApp {
    TestApp::builder().nodes(Service::Room, 2).start().await
}

/// A client for each of `players`, at each node in turn.
fn spread<'a>(app: &TestApp, players: impl IntoIterator<Item = &'a Player>) -> Vec<Client> {
    let nodes = app.direct(Service::Room);
    let at_nodes = players.into_iter().zip(nodes.iter().cycle());
    at_nodes.map(|(player, node)| node.with_token(&player.token)).collect()
}

/// The place and the body of the one success. All the others must be refused with `code`.
fn only_winner(mut replies: Vec<Reply>, code: &str) -> (usize, Value) {
    let winner = replies.iter().position(|reply| reply.status.is_success());
    let Some(winner) = winner else { panic!("nobody won: {replies:?}") };
    let won = replies.remove(winner);
    replies.into_iter().for_each(|lost| drop(lost.expect_problem(409, code)));
    (winner, won.body)
}

#[tokio::test]
async fn twenty_joins_for_one_seat_seat_one() {
    let app = two_nodes().await;
    let (seated, racers) = (app.guests(3).await, app.guests(20).await);
    let lobby = Lobby::gather(&seated, json!({"capacity": 4})).await;
    let clients = spread(&app, &racers);

    for _ in 0..3 {
        let replies = join_all(clients.iter().map(|client| lobby.join(client, json!({})))).await;

        let (winner, _) = only_winner(replies, "room_full");
        assert_eq!(member_ids(&lobby.seen_by(&seated[0]).await)[3..], [&racers[winner].id]);
        lobby.leave(&racers[winner]).await.expect_status(204);
    }
}

#[tokio::test]
async fn racing_starts_start_one_match() {
    let app = two_nodes().await;

    for starts in [2, 2, 8] {
        let players = app.guests(4).await;
        let lobby = Lobby::gather(&players, json!({})).await;
        let clients = spread(&app, vec![&players[0]; starts]);

        let replies = join_all(clients.iter().map(|client| lobby.start(client))).await;

        let (_, started) = only_winner(replies, "match_in_progress");
        let snapshot = players[1].snapshot(&lobby.id).await;
        assert_eq!(snapshot["room"]["match_id"], started["match_id"].text());
        assert_eq!(snapshot["view"]["match_id"], started["match_id"]);
    }
}

#[tokio::test]
async fn quick_joins_that_come_together_fill_one_room_after_another() {
    let app = two_nodes().await;
    let clients = spread(&app, &app.guests(20).await);
    let join = async |client: &Client| {
        client.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok()
    };

    join_all(clients.iter().map(join)).await;

    let page = app.anonymous().get("/rooms").await.expect_ok();
    let mut sizes: Vec<_> = page["items"].list().iter().map(|it| member_ids(it).len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8]);
}

#[tokio::test]
async fn players_who_join_every_room_at_once_end_in_one_each() {
    let app = two_nodes().await;
    let (hosts, movers) = (app.guests(3).await, app.guests(6).await);
    let lobbies = join_all(hosts.iter().map(|host| Lobby::open(host, json!({})))).await;
    let clients = spread(&app, movers.iter().flat_map(|mover| [mover; 6]));
    // Rooms are tried in both directions, which would deadlock locks taken in no order.
    let routes = [0, 1, 2, 2, 1, 0, 1].map(|index| &lobbies[index]);

    let joins = clients.iter().zip(routes.iter().cycle());
    let replies = join_all(joins.map(|(client, lobby)| lobby.join(client, json!({})))).await;

    replies.into_iter().for_each(|reply| drop(reply.expect_ok()));
    let rooms = join_all(lobbies.iter().map(|lobby| lobby.seen_by(&hosts[0]))).await;
    for mover in &movers {
        let holding = rooms.iter().filter(|room| member_ids(room).contains(&&*mover.id));
        let ids: Vec<_> = holding.map(|room| room["id"].clone()).collect();
        assert_eq!(ids, [mover.room_id().await]);
    }
}

#[tokio::test]
async fn members_who_leave_together_leave_no_room_behind() {
    let app = two_nodes().await;
    let players = app.guests(8).await;
    let lobby = Lobby::gather(&players, json!({})).await;
    let clients = spread(&app, &players);

    let replies = join_all(clients.iter().map(|client| lobby.leave(client))).await;

    replies.into_iter().for_each(|reply| drop(reply.expect_status(204)));
    // A room that was left behind empty would be found here, and could not be joined.
    let fresh = players[0].post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    assert_ne!(fresh["id"], lobby.id);
}
