//! What the shipped nginx configuration adds.

use std::collections::HashSet;

use madang_blackbox::{Method, Reply, Service, TestApp, json};

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn metrics_and_admin_apis_stay_inside() {
    let app = TestApp::start().await;

    for path in [
        "^/metrics",
        "^//metrics",
        "^/%6detrics",
        "^/twirp/livekit.RoomService/ListRooms",
        "^/rtc/..%2ftwirp/livekit.RoomService/ListRooms",
        "^/openvidu/api/sessions",
        "^/internal/media-token",
        "^/.problem/unavailable",
    ] {
        app.anonymous().get(path).await.expect_problem(404, "not_found");
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_service_that_is_down_is_a_problem_on_its_own_routes_alone() {
    let mut app = TestApp::start().await;
    let client = app.anonymous();
    let routes = [
        (Service::Room, "/games"),
        (Service::Game, "/play/room"),
        (Service::Ranking, "/matches/1"),
    ];

    for (down, _) in routes {
        app.kill(down);
        for (service, path) in routes {
            let reply = client.get(path).await;
            if service == down {
                reply.expect_problem(503, "unavailable");
                client.post(path, json!({})).await.expect_problem(503, "unavailable");
            } else {
                assert!(!reply.status.is_server_error(), "{reply:?}");
            }
        }
        app.revive().await;
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn nginxs_own_refusals_are_problems() {
    let app = TestApp::start().await;
    let client = app.anonymous();
    let long = "x".repeat(10_000);

    client.get(&format!("/{long}")).await.expect_problem(400, "invalid_request");
    client.with_token(&long).get("/me").await.expect_problem(400, "invalid_request");
    Reply::to(client.request(Method::TRACE, "/me")).await.expect_problem(405, "method_not_allowed");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_claimed_address_does_not_escape_the_rate_limit() {
    let app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "0.02").start().await;
    let mut statuses = HashSet::new();

    for host in 1..=50 {
        let request = app.anonymous().request(Method::POST, "/auth/guest");
        let request = request.header("x-forwarded-for", format!("203.0.113.{host}"));
        statuses.insert(Reply::to(request.json(&json!({"nickname": "bob"}))).await.status.as_u16());
    }

    assert_eq!(statuses, HashSet::from([200, 429]));
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn all_of_a_rooms_calls_reach_one_game_node_and_rooms_are_spread() {
    let app = TestApp::builder().nodes(Service::Game, 3).start().await;
    let client = app.anonymous();
    // A node's metrics name the routes that it was asked for, even if it refused.
    let nodes_asked = async || {
        let mut count = 0;
        for node in app.direct(Service::Game) {
            count += usize::from(node.metrics().await.text.contains("/api/v1/play/"));
        }
        count
    };

    for route in ["", "/socket", "/commands", "/media", "?fresh=1"] {
        client.get(&format!("/play/room{route}")).await;
    }
    assert_eq!(nodes_asked().await, 1);

    for room in 0..100 {
        client.get(&format!("/play/room{room}")).await;
    }
    assert_eq!(nodes_asked().await, 3);
}
