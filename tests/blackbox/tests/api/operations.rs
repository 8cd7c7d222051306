//! What an operator relies on: probes, metrics, clean stops, and riding out an outage.

use madang_blackbox::{Lobby, Service, TestApp, json, member_ids};

#[tokio::test]
async fn every_service_has_probes_and_metrics_and_stops_on_sigterm() {
    let mut app = TestApp::start().await;
    app.anonymous().get("/invites/typed-by-a-user").await.expect_status(404);

    for node in Service::MADANG.into_iter().flat_map(|service| app.direct(service)) {
        node.get("^/healthz").await.expect_ok();
        assert_ne!(node.get("^/readyz").await.header("x-request-id"), "");
        node.get("^/metrics").await.expect_status(404);
        let metrics = node.metrics().await;
        let counted = r#"madang_http_request_seconds_count{route="/healthz",status="200"}"#;
        assert!(metrics.text.contains(counted), "{metrics:?}");
        assert!(!metrics.text.contains("typed-by-a-user"), "{metrics:?}");
    }

    for service in Service::MADANG {
        let statuses = app.terminate(service).await;
        assert!(statuses.iter().all(|status| status.success()), "{service:?}: {statuses:?}");
        app.revive().await;
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn without_redis_no_service_is_ready_but_rooms_still_work() {
    let mut app = TestApp::start().await;

    app.kill(Service::Redis);

    for node in Service::MADANG.into_iter().flat_map(|service| app.direct(service)) {
        node.get("^/healthz").await.expect_ok();
        node.get("^/readyz").await.expect_cause(503, "unavailable", "Redis");
    }
    Lobby::gather(&app.guests(2).await, json!({})).await;
    app.revive().await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn without_mysql_rooms_say_to_retry_and_then_go_on() {
    let mut app = TestApp::builder().cuttable_sql().start().await;
    let [host, guest] = app.players().await;
    let lobby = Lobby::open(&host, json!({})).await;

    app.cut_sql().await;

    let (joined, seen, ready, games) = tokio::join!(
        lobby.join(&guest, json!({})),
        lobby.get(&host),
        host.get("^/readyz"),
        host.get("/games"),
    );
    for refused in [joined, seen, ready] {
        refused.expect_cause(503, "unavailable", "database");
    }
    games.expect_ok();

    app.revive().await;
    assert_eq!(member_ids(&lobby.seen_by(&host).await), [&host.id]);
    lobby.join(&guest, json!({})).await.expect_ok();
}
