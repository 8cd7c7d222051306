//! What an operator relies on: probes, metrics, and the gateway in front.

use madang_blackbox::{Service, TestApp};

#[tokio::test]
async fn every_service_has_probes_and_metrics() {
    let app = TestApp::start().await;

    for node in Service::MADANG.into_iter().flat_map(|service| app.direct(service)) {
        node.get("^/healthz").await.expect_ok();
        node.get("^/readyz").await.expect_ok();
        let metrics = node.get("^/metrics").await;
        assert!(metrics.text.contains("# TYPE"), "{metrics:?}");
    }
}
