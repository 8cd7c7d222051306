//! How a web client's files are served.

use std::fs;

use madang_blackbox::{Method, Reply, TestApp};
use tempfile::TempDir;

#[tokio::test]
async fn a_clients_files_have_their_types_and_caching_and_hidden_ones_stay_hidden() {
    let folder = TempDir::new().unwrap();
    for name in [
        "index.html",
        "console.html",
        "assets/a.js",
        "assets/a.js.gz",
        "b.wasm",
        ".env",
        ".git/config",
    ] {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, name).unwrap();
    }
    let app = TestApp::builder().embedded().flag("--web-dir", folder.path().display());
    let app = app.start().await;
    let client = app.anonymous();

    let for_a_year = "public, max-age=31536000, immutable";
    for (path, accepted, file, kind, cache) in [
        ("^/", "gzip", "index.html", "text/html; charset=utf-8", "no-cache"),
        ("^/console", "gzip", "console.html", "text/html; charset=utf-8", "no-cache"),
        ("^/console/", "gzip", "console.html", "text/html; charset=utf-8", "no-cache"),
        ("^/b.wasm", "gzip", "b.wasm", "application/wasm", "no-cache"),
        ("^/assets/a.js", "br", "assets/a.js", "text/javascript; charset=utf-8", for_a_year),
        ("^/assets/a.js", "gzip", "assets/a.js.gz", "text/javascript; charset=utf-8", for_a_year),
    ] {
        let request = client.request(Method::GET, path).header("accept-encoding", accepted);
        let reply = Reply::to(request).await;
        let found = (&*reply.text, reply.header("content-type"), reply.header("cache-control"));
        assert_eq!(found, (file, kind, cache), "{path}");
        assert_eq!(reply.header("content-encoding") == "gzip", file.ends_with(".gz"), "{path}");
        assert!(reply.header("content-security-policy").contains("default-src 'self'"));
    }
    for path in ["^/.env", "^/.git/config", "^/assets", "^/missing"] {
        client.get(path).await.expect_problem(404, "not_found");
    }
}
