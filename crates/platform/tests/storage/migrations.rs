use futures_util::future::join_all;
use madang_platform::{
    sql::{Db, sql},
    testing::{Backend, Storage},
};

const SERVICES: usize = 6;

async fn applied(db: &Db) -> Vec<String> {
    let names = sql("SELECT name FROM migrations ORDER BY name").all(db).await.unwrap();
    names.into_iter().map(|(name,)| name).collect()
}

fn files() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../migrations"));
    let name =
        |file: std::fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".sql")?.into());
    let mut names: Vec<_> = folder.unwrap().flatten().filter_map(name).collect();
    names.sort();
    names
}

async fn services_start_together(backend: Backend) {
    let storage = Storage::new(backend).await;

    let platforms = join_all((0..SERVICES).map(|_| storage.platform())).await;

    assert_eq!(applied(&platforms[0].db).await, files());
}

#[tokio::test]
async fn services_that_start_together_migrate_once() {
    // Only a new file can be raced for, and the race is short.
    for _ in 0..5 {
        services_start_together(Backend::Sqlite).await;
    }
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn services_that_start_together_migrate_once_on_servers() {
    services_start_together(Backend::MySql).await;
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn a_file_that_was_cut_short_is_finished_on_servers() {
    let storage = Storage::new(Backend::MySql).await;
    let db = &storage.platform().await.db;
    let indexes = async || {
        let count = sql("SELECT COUNT(*) FROM information_schema.statistics");
        count.then("WHERE table_schema = DATABASE()").one::<(i64,)>(db).await.unwrap()
    };
    let all_indexes = indexes().await;
    for statement in [
        "INSERT INTO players (id, nickname, created_at) VALUES ('p', 'kept', 0)",
        "DROP INDEX logins_by_age ON logins",
        "DROP TABLE match_starts",
        "DELETE FROM migrations",
    ] {
        sql(statement).run(db).await.unwrap();
    }
    assert!(indexes().await < all_indexes);

    storage.platform().await;

    assert_eq!((applied(db).await, indexes().await), (files(), all_indexes));
    let (nickname,): (String,) = sql("SELECT nickname FROM players").one(db).await.unwrap();
    assert_eq!(nickname, "kept");
}
