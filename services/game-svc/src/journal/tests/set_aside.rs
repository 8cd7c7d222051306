use madang_platform::clock;

use madang_journal::{Contents, Write};

use super::rig::{Rig, append, open};
use crate::journal::{
    JournalError::Fenced,
    store::Store,
    tidy::{SET_ASIDE_FOR, expire_set_aside},
};

fn set_aside(cause: &str) -> Write {
    Write::SetAside { cause: cause.into() }
}

pub async fn a_journal_is_kept_whole_and_its_room_starts_anew(rig: &Rig) {
    let (node, started_at) = (rig.node().await, clock::now());
    let long_cause = "🐙".repeat(501);
    for (cause, records) in [("a \"quoted\"\n이유", ["1", "2"]), (&long_cause, ["3", "4"])] {
        let mut opened = open(&node, "a").await;
        assert!(opened.records.is_empty());
        for record in records {
            append(&mut opened.writer, &[record]).await.unwrap();
        }

        assert_eq!(opened.writer.write(set_aside(cause)).await, Ok(()));

        assert_eq!(append(&mut opened.writer, &["late"]).await, Err(Fenced));
        assert!(rig.heads().await.is_empty());
    }
    assert_eq!(open(&node, "empty").await.writer.write(set_aside("no records")).await, Ok(()));

    let mut kept = Vec::new();
    for journal in rig.store.list_set_aside().await.unwrap() {
        assert!(journal.room.as_str() == "a" && journal.at >= started_at, "{journal:?}");
        let chunks = rig.store.read_set_aside(&journal.id).await.unwrap();
        kept.push((Contents::of(chunks).records().unwrap().concat(), journal.cause));
    }
    kept.sort();
    assert_eq!(kept, [("12".into(), "a \"quoted\"\n이유".into()), ("34".into(), "🐙".repeat(500))]);
}

pub async fn a_journal_is_kept_for_a_limited_time(rig: &Rig) {
    let node = rig.node().await;
    let mut writer = open(&node, "a").await.writer;
    append(&mut writer, &["1"]).await.unwrap();
    writer.write(set_aside("damaged")).await.unwrap();
    let journal = rig.store.list_set_aside().await.unwrap().remove(0);

    expire_set_aside(&node.0, journal.at + SET_ASIDE_FOR - 1).await.unwrap();
    assert_eq!(rig.store.read_set_aside(&journal.id).await.unwrap().len(), 1);

    expire_set_aside(&node.0, journal.at + SET_ASIDE_FOR).await.unwrap();
    assert_eq!(rig.store.list_set_aside().await, Ok(Vec::new()));
    assert_eq!(rig.store.read_set_aside(&journal.id).await, Ok(Vec::new()));
}
