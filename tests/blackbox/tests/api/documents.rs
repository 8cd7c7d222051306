//! The API documents and Swagger UI, at the public address.

use madang_blackbox::{Json, Method, Reply, TestApp, Value};

/// Every `$ref` under `value`.
fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(references).collect(),
        Value::Object(fields) => {
            let own = fields.get("$ref").and_then(Value::as_str);
            own.into_iter().chain(fields.values().flat_map(references)).collect()
        }
        _ => Vec::new(),
    }
}

fn expect_self_contained(document: &Value) {
    let references = references(document);
    assert!(!references.is_empty());
    for reference in references {
        let target = reference.strip_prefix('#').and_then(|pointer| document.pointer(pointer));
        assert!(target.is_some(), "{reference} leads nowhere");
    }
}

#[tokio::test]
async fn swagger_ui_needs_nothing_from_elsewhere() {
    let app = TestApp::start().await;
    let client = app.anonymous();

    let page = client.get("^/swagger-ui/").await;

    assert!(page.header("content-type").starts_with("text/html"), "{page:?}");
    let links = ["src=\"", "href=\""].into_iter().flat_map(|start| page.text.split(start).skip(1));
    let mut served = String::new();
    for link in links.filter_map(|rest| rest.split('"').next()) {
        assert!(!link.contains("//"), "{link} is on another host");
        let file = client.get(&format!("^/swagger-ui/{}", link.trim_start_matches("./"))).await;
        assert_eq!(file.status, 200, "{link}");
        served += &file.text;
    }
    assert!(served.contains("SwaggerUIBundle"));
    assert!(served.contains("/api-docs/openapi.json"));
}

#[tokio::test]
async fn openapi_covers_all_three_services() {
    let app = TestApp::start().await;

    let document = app.anonymous().get("^/api-docs/openapi.json").await.expect_ok();

    expect_self_contained(&document);
    assert_eq!(document["components"]["securitySchemes"]["bearer"]["scheme"], "bearer");
    for path in ["/auth/guest", "/play/{room_id}/commands", "/matches/{id}"] {
        assert!(document["paths"][format!("/api/v1{path}")].is_object(), "{path} is missing");
    }
}

#[tokio::test]
async fn every_documented_route_is_served_and_guarded_as_documented() {
    let app = TestApp::start().await;
    let client = app.anonymous();
    let document = client.get("^/api-docs/openapi.json").await.expect_ok();

    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let method: Method = method.to_uppercase().parse().unwrap();
            let url = format!("^{}", path.replace(['{', '}'], ""));
            let reply = Reply::to(client.request(method, &url)).await;

            assert!(reply.body["code"] != "not_found" && reply.status != 405, "{reply:?}");
            assert!(!reply.status.is_server_error(), "{reply:?}");
            let needs_token = operation["security"].as_array().is_some_and(|ways| {
                !ways.is_empty() && ways.iter().all(|way| *way != madang_blackbox::json!({}))
            });
            assert_eq!(reply.body["code"] == "missing_token", needs_token, "{reply:?}");
        }
    }
}

#[tokio::test]
async fn asyncapi_names_every_frame() {
    let app = TestApp::start().await;

    let document = app.anonymous().get("^/api-docs/asyncapi.json").await.expect_ok();

    assert!(document["asyncapi"].text().starts_with("3."));
    expect_self_contained(&document);
    let text = document.to_string();
    for frame in ["hello", "snapshot", "phase", "patch", "event", "room", "media", "ack", "error"] {
        assert!(text.contains(&format!("\"{frame}\"")), "{frame} is missing");
    }
}
