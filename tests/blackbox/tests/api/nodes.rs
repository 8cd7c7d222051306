//! Several game nodes: one owns each room, and the others pass requests on or take over.

use madang_blackbox::{
    Client, Json, Service, Table, TestApp, Value, eventually, json, octopus_with,
};

const NODES: usize = 3;

async fn in_discussion() -> (TestApp, Table) {
    let app = TestApp::builder().nodes(Service::Game, NODES).start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table.skip_to("discussion").await;
    table.seats[0].play(line("before")).await;
    (app, table)
}

fn line(text: &str) -> Value {
    json!({"id": text, "type": "chat", "channel": "table", "text": text})
}

fn said(snapshot: &Value) -> Vec<&str> {
    let lines = snapshot["log"].list().iter().filter(|event| event["type"] == "chat");
    lines.map(|event| event["text"].text()).collect()
}

/// The host's client for each node.
fn by_node(app: &TestApp, table: &Table) -> Vec<Client> {
    app.direct(Service::Game).iter().map(|node| node.with_token(&table.seats[0].token)).collect()
}

/// Waits until exactly one node has a room, leaving out the one that is `away`.
async fn owner(app: &TestApp, away: Option<usize>) -> usize {
    eventually("one owner", async || {
        let mut owners = Vec::new();
        for (index, node) in app.direct(Service::Game).iter().enumerate() {
            if Some(index) != away && node.metric("rooms").await > 0.0 {
                owners.push(index);
            }
        }
        (owners.len() == 1).then(|| owners[0])
    })
    .await
}

async fn say_until_taken(client: &Client, table: &Table, text: &str) {
    eventually("the line to be taken", async || {
        let reply = client.command(&table.room_id, line(text)).await;
        (reply.status != 503).then(|| reply.expect_ok())
    })
    .await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn every_node_serves_a_room_alike() {
    let (app, mut table) = in_discussion().await;
    let (room, owner) = (table.room_id.clone(), owner(&app, None).await);
    let stranger = app.guest("stranger").await;

    for (index, node) in app.direct(Service::Game).iter().enumerate() {
        let seat = &mut table.seats[index];
        let member = node.with_token(&seat.token);
        seat.socket = member.socket(&room).await;
        member.command(&room, line(&index.to_string())).await.expect_ok();
        member.post(&format!("/play/{room}/media"), json!({})).await.expect_ok();

        member.command(&room, json!({"type": "dig"})).await.expect_problem(400, "invalid_command");
        member
            .post_raw(&format!("/play/{room}/commands"), "{")
            .await
            .expect_problem(400, "invalid_json");
        node.get(&format!("/play/{room}")).await.expect_problem(401, "missing_token");
        let refused = node.with_token(&stranger.token).get(&format!("/play/{room}")).await;
        refused.expect_problem(403, "not_a_member");
        let socket = node.silent_socket(&room).await;
        socket.send(json!({"type": "hello", "token": stranger.token}));
        assert_eq!(socket.closed().await, 4403);
        assert_eq!(node.metric("forwarded_total").await > 0.0, index != owner);
    }

    for node in by_node(&app, &table) {
        assert_eq!(said(&node.snapshot(&room).await), ["before", "0", "1", "2"]);
    }
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    assert_eq!(table.finish().await["winner"], "town");
    for seat in &table.seats {
        table.leave(seat).await;
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_dead_nodes_match_is_taken_over_with_nobody_asking() {
    let (mut app, table) = in_discussion().await;
    let dead = owner(&app, None).await;
    let relayed = by_node(&app, &table)[(dead + 1) % NODES].socket(&table.room_id).await;
    let ends_at = table.view()["phase"]["ends_at"].number();

    app.node(Service::Game, dead).kill();

    assert_eq!(relayed.closed().await, 1012);
    owner(&app, Some(dead)).await;
    say_until_taken(&table.seats[0], &table, "after").await;
    let snapshot = table.seats[0].snapshot(&table.room_id).await;
    assert_eq!(said(&snapshot), ["before", "after"]);
    // The soonest takeover is half a second after a kill that comes just before a renewal.
    assert!(snapshot["view"]["phase"]["ends_at"].number() >= ends_at + 400);
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_node_that_thaws_after_a_takeover_shows_nothing_stale_and_stores_nothing() {
    let (mut app, table) = in_discussion().await;
    let (frozen, nodes) = (owner(&app, None).await, by_node(&app, &table));
    let left_behind = nodes[frozen].socket(&table.room_id).await;

    app.node(Service::Game, frozen).signal("STOP");
    left_behind.send(line("too late"));
    let heir = owner(&app, Some(frozen)).await;
    say_until_taken(&nodes[heir], &table, "meanwhile").await;
    app.node(Service::Game, frozen).signal("CONT");

    let first_answer = eventually("a snapshot", async || {
        let reply = nodes[frozen].get(&format!("/play/{}", table.room_id)).await;
        (reply.status != 503).then(|| reply.expect_ok())
    });
    assert_eq!(said(&first_answer.await), ["before", "meanwhile"]);
    assert_eq!(left_behind.closed().await, 1012);
    assert_eq!(left_behind.seen().frames_of("ack").count(), 0);
    assert_eq!(owner(&app, None).await, heir);
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_rolling_restart_hands_the_room_over_without_a_wait() {
    let (mut app, mut table) = in_discussion().await;
    let mut expected = vec!["before".to_owned()];

    for round in 0..NODES {
        let leaving = owner(&app, None).await;
        assert!(app.node(Service::Game, leaving).terminate().await.success());

        for seat in &table.seats {
            assert_eq!(seat.socket.closed().await, 1012);
        }
        // No retry: a lease that was left to run out would refuse these.
        table.reconnect().await;
        expected.push(round.to_string());
        table.seats[1].play(line(&round.to_string())).await;
        app.revive().await;
    }

    assert_eq!(said(&table.seats[0].snapshot(&table.room_id).await), expected);
}
