//! The backup and restore that `docs/operating.md` describes.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use madang_blackbox::{Service, Table, TestApp, eventually, json, octopus_with};

fn mode(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string());
    let mut names = Vec::from_iter(names.map(Result::unwrap));
    names.sort();
    names
}

async fn restored(file: &Path) -> TestApp {
    let mut app = stopped_on(file).await;
    app.revive().await;
    app
}

/// An embedded server on a copy of this one file, with a mode that lets anyone read it.
async fn stopped_on(file: &Path) -> TestApp {
    let mut app = TestApp::builder().embedded().start().await;
    app.kill(Service::Game);
    let data = app.folder().join("data");
    fs::remove_dir_all(&data).unwrap();
    fs::create_dir(&data).unwrap();
    fs::copy(file, data.join("madang.db")).unwrap();
    fs::set_permissions(data.join("madang.db"), fs::Permissions::from_mode(0o644)).unwrap();
    app
}

#[tokio::test]
async fn after_a_clean_stop_or_an_admin_command_the_main_file_is_whole_and_private() {
    let mut app = TestApp::builder().embedded().start().await;
    let [kept, banned] = app.players().await;
    let data = app.folder().join("data");
    assert_eq!(mode(&data.join("madang.db")), 0o600);

    assert!(app.terminate(Service::Game).await[0].success());
    let stopped = restored(&data.join("madang.db")).await;
    app.admin(&["ban", &banned.id]).await.unwrap();
    let after_ban = restored(&data.join("madang.db")).await;

    stopped.anonymous().with_token(&kept.token).get("/me").await.expect_ok();
    after_ban.anonymous().with_token(&banned.token).get("/me").await.expect_problem(403, "banned");
    for name in ["madang.db", "madang.db-wal", "madang.db-shm"] {
        assert_eq!(mode(&stopped.folder().join("data").join(name)), 0o600, "{name}");
    }
}

#[tokio::test]
async fn scheduled_backups_keep_the_newest_and_each_can_be_restored() {
    let folder = tempfile::TempDir::new().unwrap();
    let (old, others) = ("madang-2020-01-01T00-00-00Z.db", "madang-before-the-move.db");
    [old, others].iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    let builder = TestApp::builder().flag("--backup-dir", folder.path().display());
    let mut app = builder.flag("--backup-every", " 1 S").flag("--backup-keep", 2).start().await;
    let guest = app.guest("민지 🐙").await;
    let scheduled =
        || Vec::from_iter(names_in(folder.path()).into_iter().filter(|it| it.ends_with("Z.db")));

    let earlier = scheduled();
    let are_all_new = async || scheduled().iter().all(|it| !earlier.contains(it)).then_some(());
    eventually("the earlier backups to go", are_all_new).await;
    for service in Service::MADANG {
        app.kill(service);
    }

    // The kill may come between a new one and the removal of the oldest.
    assert!((2..=3).contains(&scheduled().len()), "{:?}", scheduled());
    assert!(names_in(folder.path()).contains(&others.to_owned()));
    let newest = folder.path().join(scheduled().pop().unwrap());
    assert_eq!(mode(&newest), 0o600);
    let mut copy = stopped_on(&newest).await;
    if app.database_url().is_some() {
        copy.admin(&["set-journal-store"]).await.unwrap();
    }
    copy.revive().await;
    let me = copy.anonymous().with_token(&guest.token).get("/me").await;
    assert_eq!(me.expect_ok()["nickname"], "민지 🐙");
}

#[tokio::test]
async fn a_backup_that_is_cut_short_leaves_no_file_under_its_name() {
    let mut app = TestApp::builder().embedded().start().await;
    app.terminate(Service::Game).await;
    // So that the copy lasts long enough to be cut.
    app.stored("CREATE TABLE ballast AS SELECT zeroblob(200000000)").await;

    for signal in ["INT", "KILL"] {
        let folder = tempfile::TempDir::new().unwrap();
        let mut command = madang_blackbox::program("madang");
        command.args(["admin", "backup", "copy.db", "--data-dir"]).arg(app.folder().join("data"));
        let mut backup = command.current_dir(&folder).spawn().unwrap();
        while names_in(folder.path()).is_empty() {
            assert!(backup.try_wait().unwrap().is_none());
        }
        let kill = format!("kill -s {signal} {}", backup.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();

        assert!(!backup.wait().unwrap().success());
        let left = names_in(folder.path());
        assert!(
            signal == "KILL" && left[0].starts_with(".madang-partial-") || left.is_empty(),
            "{left:?}"
        );
    }
}

#[tokio::test]
async fn ctrl_c_stops_a_command_that_waits_for_its_database() {
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("mysql://madang@{}/madang", silent.local_addr().unwrap());
    let mut command = tokio::process::Command::from(madang_blackbox::program("madang"));
    command.args(["admin", "backup", "copy.db", "--database-url", &url]);
    let backup = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let _connection = silent.accept().await.unwrap();

    let kill = format!("kill -s INT {}", backup.id().unwrap());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();

    let error = String::from_utf8(backup.wait_with_output().await.unwrap().stderr).unwrap();
    assert!(error.contains("stopped before"), "{error}");
}

#[tokio::test]
async fn a_backup_taken_in_mid_match_is_restored_and_played_on() {
    let mut app = TestApp::builder().embedded().start().await;
    let backup = app.folder().join("새 backup?.db");
    let back_up = ["backup", backup.to_str().unwrap()];
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    let night_is_over = table.view()["phase"]["id"].take();

    app.admin(&back_up).await.unwrap();

    let copy = fs::read(&backup).unwrap();
    assert_eq!(mode(&backup), 0o600);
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
