//! The server API, as a site's backend uses it.

mod keys;

use madang_blackbox::{Client, Json};

/// The actions in the audit log, oldest first.
async fn audited(site: &Client) -> Vec<String> {
    let log = site.get("/server/audit?limit=100").await.expect_ok();
    log["items"].list().iter().rev().map(|entry| entry["action"].text().to_owned()).collect()
}
