//! The backup and restore that `docs/operating.md` describes.

use std::fs;

use madang_blackbox::{Deployment, Service, Table, TestApp, json, octopus_with};

#[tokio::test]
async fn a_backup_taken_in_mid_match_is_restored_and_played_on() {
    let mut app = TestApp::start().await;
    let backup = app.folder().join("새 backup?.db");
    let back_up = ["backup", backup.to_str().unwrap()];
    if Deployment::current() == Deployment::Scaled {
        assert!(app.admin(&back_up).await.unwrap_err().contains("mariadb-dump"));
        return assert!(!backup.exists());
    }
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    let night_is_over = table.view()["phase"]["id"].take();

    app.admin(&back_up).await.unwrap();

    let copy = fs::read(&backup).unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&backup.metadata().unwrap()) & 0o077, 0);
    table.end_phase().await;
    let latecomer = app.guest("latecomer").await;
    assert!(app.admin(&back_up).await.unwrap_err().contains("exists"));
    assert!(fs::read(&backup).unwrap() == copy, "a backup was overwritten");

    app.kill(Service::Game);
    let data = app.folder().join("data");
    fs::remove_dir_all(&data).unwrap();
    fs::create_dir(&data).unwrap();
    fs::copy(&backup, data.join("madang.db")).unwrap();
    app.revive().await;

    latecomer.get("/me").await.expect_problem(401, "invalid_token");
    table.reconnect().await;
    assert_eq!(table.view()["phase"]["id"], night_is_over);
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    let result = table.finish().await;
    assert_eq!(table.stored_match().await["result"], result);
}
