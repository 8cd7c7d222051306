//! 0.1.0 kept SQLite's latest commits in `journal_tail`, which migration 0005 empties.

use madang_platform::{Platform, sql::sql, testing::Backend};

use super::rig::{Rig, append};

/// 0.1.0's tables, with one write in the journals of rooms `a` and `b`, and these rows in the tail.
async fn with_tail(rows: &[&str]) -> Rig {
    let rig = Rig::new(Some(Backend::Sqlite)).await;
    for room in ["a", "b"] {
        append(&mut rig.open(room).await.writer, &["first"]).await.unwrap();
    }
    for statement in [
        "DROP VIEW journal_tail",
        "DROP TABLE journal_set_aside",
        "DELETE FROM migrations WHERE name = '0005_journal'",
        "CREATE TABLE journal_tail (id INTEGER NOT NULL PRIMARY KEY, writes LONGTEXT NOT NULL)",
    ] {
        sql(statement).run(&rig.platform.db).await.unwrap();
    }
    for row in rows {
        add_to_tail(&rig, row).await;
    }
    rig
}

async fn add_to_tail(rig: &Rig, row: &str) {
    let insert = sql("INSERT INTO journal_tail (writes) VALUES (?)").bind(row);
    insert.run(&rig.platform.db).await.unwrap();
}

#[tokio::test]
async fn the_tail_joins_the_journals_and_a_running_old_server_can_still_write() {
    let rows = [r#"[["a",2,"{\"text\":\"민지\\n\"}\n3\n"],["b",2,"x\n"]]"#, r#"[["a",3,"4\n"]]"#];
    let rig = with_tail(&rows).await;

    rig.storage.platform().await;
    add_to_tail(&rig, r#"[["b",3,"y\n"]]"#).await;

    assert_eq!(rig.open("a").await.records, ["first", r#"{"text":"민지\n"}"#, "3", "4"]);
    assert_eq!(rig.open("b").await.records, ["first", "x", "y"]);
}

#[tokio::test]
async fn a_damaged_row_stops_the_migration_with_nothing_changed() {
    for (case, damaged) in [
        ("cut short", r#"[["a",3,"2"#),
        ("empty", ""),
        ("no list", "7"),
        ("no list of lists", r#"["a",3,"2\n"]"#),
        ("no records", r#"[["a",3]]"#),
        ("an unknown room", r#"[["c",1,"2\n"]]"#),
        ("a write is missing", r#"[["a",4,"2\n"]]"#),
        ("a write is repeated", r#"[["a",2,"2\n"]]"#),
    ] {
        let rig = with_tail(&[r#"[["a",2,"1\n"]]"#, damaged]).await;

        let error = Platform::open(rig.storage.settings()).await.err().expect(case);

        assert!(format!("{error:#}").contains("journal_tail is damaged"), "{case}: {error:#}");
        let rows = sql("SELECT (SELECT COUNT(*) FROM journal_tail), COUNT(*) FROM journal");
        assert_eq!(rows.one::<(i64, i64)>(&rig.platform.db).await.unwrap(), (2, 2), "{case}");
    }
}
