//! 0.1.0 kept SQLite's latest commits in `journal_tail`, which migration 0005 empties.

use madang_platform::{sql::sql, testing::Backend};

use super::rig::Rig;

const FIRST: &str = r#"{"format":1}"#;

/// 0.1.0's tables, with one write in the journals of rooms `a` and `b`, and these rows in the tail.
async fn with_tail(rows: &[&str]) -> Rig {
    let rig = Rig::new(Some(Backend::Sqlite)).await;
    for room in ["a", "b"] {
        rig.open(room).await;
        let first =
            sql("INSERT INTO journal VALUES (?, 1, ?)").bind(room).bind(format!("{FIRST}\n"));
        first.run(&rig.platform.db).await.unwrap();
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

    assert_eq!(rig.open("a").await.records, [FIRST, r#"{"text":"민지\n"}"#, "3", "4"]);
    assert_eq!(rig.open("b").await.records, [FIRST, "x", "y"]);
}

#[tokio::test]
async fn a_damaged_row_costs_only_the_rooms_whose_write_it_may_have_held() {
    let (next_of_a, next_of_b) = (r#"[["a",4,"3\n"]]"#, r#"[["b",3,"y\n"]]"#);
    for (case, rows, expected) in [
        ("cut short", &[r#"[["a",3,"2"#][..], "a"),
        ("no list of lists", &[r#"["a",3,"2\n"]"#], "a"),
        ("no records, beside a sound write", &[r#"[["a",3],["b",3,"y\n"]]"#], "a"),
        ("a write is missing", &[next_of_a], "a"),
        ("a write is repeated", &[r#"[["a",2,"2\n"]]"#], "a"),
        ("nameless, but one room lacks a write", &["", next_of_a], "a"),
        ("nameless, but one room is shown to be whole", &["7", next_of_b], "a"),
        ("nameless, and the last", &["\u{0}"], "ab"),
        ("an unknown room", &[r#"[["c",1,"2\n"]]"#], "ab"),
    ] {
        let rig = with_tail(&[&[r#"[["a",2,"1\n"],["b",2,"x\n"]]"#], rows].concat()).await;

        rig.storage.platform().await;

        for room in ["a", "b"] {
            let records = rig.open(room).await.records;
            let is_marked = records.last().unwrap().contains("damaged row");
            assert_eq!(is_marked, expected.contains(room), "{case}: {room} has {records:?}");
        }
    }
}
