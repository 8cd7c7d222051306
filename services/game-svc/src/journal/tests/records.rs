use futures_util::future::join_all;
use madang_journal::{Change, Edit, Write};

use super::rig::{Rig, append, open, owned, sorted};
use crate::journal::{
    JournalError::{Fenced, Unavailable},
    store::Store,
};

pub async fn records_come_back_as_written(rig: &Rig) {
    let odd = ["", "민지 🐙", "'; DROP TABLE journal; --", "nul \0 and \\n", " spaces \r", ""];
    let mut opened = rig.open("a").await;
    assert_eq!((opened.records.len(), opened.alive_at), (0, None));

    let mut expected = owned(&odd);
    append(&mut opened.writer, &odd).await.unwrap();
    append(&mut opened.writer, &[]).await.unwrap();
    for number in 0..12 {
        expected.push(number.to_string());
        append(&mut opened.writer, &[&number.to_string()]).await.unwrap();
    }
    let mut reopened = rig.open("a").await;
    assert_eq!(reopened.records, expected);

    append(&mut reopened.writer, &[""]).await.unwrap();
    expected.push(String::new());
    assert_eq!(rig.open("a").await.records, expected);
    assert!(rig.open("A").await.records.is_empty());
}

pub async fn long_journals_of_many_rooms_keep_their_order(rig: &Rig) {
    let node = rig.node().await;
    let record = |room: usize, number: usize| format!("{room} {number} {}", "x".repeat(32_000));
    let mut writers = Vec::new();
    for room in 0..4 {
        writers.push(open(&node, &room.to_string()).await.writer);
    }

    for number in 0..25 {
        let writes = writers.iter_mut().enumerate();
        let writes = writes.map(|(room, writer)| append(writer, &[&record(room, number)]));
        assert_eq!(join_all(writes).await, vec![Ok(()); 4]);
    }

    assert!(rig.store.heads().await.unwrap().iter().all(|head| head.position.writes == 25));
    for room in 0..4 {
        let expected: Vec<_> = (0..25).map(|number| record(room, number)).collect();
        assert!(rig.open(&room.to_string()).await.records == expected, "room {room}");
    }
}

pub async fn peeking_reads_the_first_write_and_takes_nothing(rig: &Rig) {
    let (owner, peer) = (rig.leased_node_at("owner:1").await, rig.leased_node_at("peer:1").await);
    let peek = async || peer.peek(&"a".into()).await.unwrap();
    assert!(peek().await.is_empty());
    assert!(rig.heads().await.is_empty());
    let mut writer = open(&owner, "a").await.writer;
    append(&mut writer, &["1", "2"]).await.unwrap();
    append(&mut writer, &["3"]).await.unwrap();

    assert_eq!(peek().await, ["1", "2"]);

    assert_eq!(writer.write(Write::Replace(owned(&["x"]))).await, Ok(()));
    assert_eq!(peek().await, ["x"]);
}

pub async fn a_record_with_a_line_break_is_refused(rig: &Rig) {
    let refused = append(&mut rig.open("a").await.writer, &["one", "two\nthree"]).await;

    assert!(matches!(refused, Err(Unavailable(_))));
    assert!(rig.open("a").await.records.is_empty());
}

pub async fn replace_and_delete_touch_one_room(rig: &Rig) {
    let node = rig.node().await;
    let mut writers = Vec::new();
    for room in ["replaced", "emptied", "deleted", "other"] {
        let mut writer = open(&node, room).await.writer;
        append(&mut writer, &["1"]).await.unwrap();
        append(&mut writer, &["2"]).await.unwrap();
        writers.push(writer);
    }

    let writes = [Write::Replace(owned(&["x", "y"])), Write::Replace(Vec::new()), Write::Delete];
    let outcomes = writers.iter_mut().zip(writes).map(|(writer, write)| writer.write(write));
    assert_eq!(join_all(outcomes).await, [Ok(()), Ok(()), Ok(())]);

    assert_eq!(append(&mut writers[2], &["late"]).await, Err(Fenced));
    assert_eq!(sorted(node.rooms().await.unwrap()), ["other", "replaced"]);
    assert_eq!(rig.heads().await, ["emptied", "other", "replaced"]);
    append(&mut writers[0], &["z"]).await.unwrap();
    append(&mut writers[1], &["z"]).await.unwrap();
    assert_eq!(rig.open("replaced").await.records, ["x", "y", "z"]);
    assert_eq!(rig.open("emptied").await.records, ["z"]);
    assert_eq!(rig.open("other").await.records, ["1", "2"]);
    assert!(rig.open("deleted").await.records.is_empty());
}

pub async fn opening_fences_every_earlier_writer(rig: &Rig) {
    let node = rig.node().await;
    let writes = [
        Write::Append(owned(&["old"])),
        Write::Replace(owned(&["old"])),
        Write::Delete,
        Write::SetAside { cause: "late".into() },
    ];
    for (case, next_node) in [("same node", node.clone()), ("other node", rig.node().await)] {
        let mut expected = Vec::new();
        for write in writes.clone() {
            let mut stale = open(&node, case).await.writer;
            let mut fresh = open(&next_node, case).await.writer;

            assert_eq!(stale.write(write).await, Err(Fenced), "{case}");
            assert_eq!(append(&mut fresh, &["new"]).await, Ok(()), "{case}");
            expected.push("new");
        }
        assert_eq!(rig.open(case).await.records, expected, "{case}");
    }
}

pub async fn a_write_that_races_an_open_is_read_or_refused(rig: &Rig) {
    let mut opened = rig.open("a").await;
    for round in 0..20 {
        let (mut acknowledged, mut writer) = (opened.records, opened.writer);
        let writing = async {
            loop {
                let record = acknowledged.len().to_string();
                match append(&mut writer, &[&record]).await {
                    Ok(()) => acknowledged.push(record),
                    Err(error) => return error,
                }
            }
        };
        let opening = async {
            for _ in 0..round % 4 {
                rig.heads().await;
            }
            rig.open("a").await
        };
        let (error, taken_over) = tokio::join!(writing, opening);

        assert_eq!(error, Fenced);
        assert_eq!(taken_over.records, acknowledged);
        opened = taken_over;
    }
}

pub async fn a_write_of_unknown_outcome_is_settled_by_opening(rig: &Rig) {
    let node = rig.node().await;
    let mut writer = open(&node, "a").await.writer;
    rig.store.lose_replies(true);
    assert!(matches!(append(&mut writer, &["1"]).await, Err(Unavailable(_))));
    rig.store.lose_replies(false);

    let mut reopened = open(&node, "a").await;

    assert_eq!(reopened.records, ["1"]);
    assert_eq!(append(&mut reopened.writer, &["2"]).await, Ok(()));
}

pub async fn a_store_that_lost_its_latest_writes_refuses_the_writer(rig: &Rig) {
    let mut writer = rig.open("a").await.writer;
    append(&mut writer, &["1"]).await.unwrap();
    append(&mut writer, &["2"]).await.unwrap();
    rig.lose_later_writes("a").await;
    assert_eq!(append(&mut writer, &["3"]).await, Err(Fenced));
    assert_eq!(rig.open("a").await.records, ["1"]);
}

pub async fn a_store_that_lost_everything_refuses_the_writer(rig: &Rig) {
    let mut before_the_loss = rig.open("a").await;
    append(&mut before_the_loss.writer, &["1"]).await.unwrap();
    let mut untouched = rig.open("b").await.writer;
    append(&mut untouched, &["1"]).await.unwrap();
    rig.lose_everything().await;
    assert_eq!(append(&mut untouched, &["2"]).await, Err(Fenced));

    // Another history of the same length does not pass for the lost one.
    append(&mut rig.open("a").await.writer, &["other"]).await.unwrap();
    assert_eq!(append(&mut before_the_loss.writer, &["2"]).await, Err(Fenced));
    assert_eq!(rig.open("a").await.records, ["other"]);
}

pub async fn queued_writes_share_a_batch_and_fail_alone(rig: &Rig) {
    let node = rig.node().await;
    let rooms: Vec<_> = (0..20).map(|number| format!("room{number}")).collect();
    let mut writers = Vec::new();
    for room in rooms.iter().chain([&rooms[7]]) {
        writers.push(open(&node, room).await.writer);
    }

    let writes = writers.iter_mut().enumerate();
    let outcomes = join_all(writes.map(|(index, it)| append(it, &[&index.to_string()]))).await;

    assert_eq!(rig.store.batches(), 1);
    for (index, outcome) in outcomes.into_iter().enumerate() {
        assert_eq!(outcome, if index == 7 { Err(Fenced) } else { Ok(()) }, "{index}");
    }
    assert_eq!(rig.open("room6").await.records, ["6"]);
    assert_eq!(rig.open("room7").await.records, ["20"]);
}

pub async fn a_batch_changes_a_room_once(rig: &Rig) {
    rig.open("a").await;
    let head = rig.store.heads().await.unwrap().remove(0);
    let change = |edit| Change {
        room: head.room.clone(),
        expected: head.position,
        lease: head.writer.clone(),
        edit,
    };
    let (first_write, tidying) =
        (change(Edit::Append { chunk: "1\n".into() }), change(Edit::Delete));

    assert_eq!(rig.store.apply(vec![first_write, tidying]).await, Ok(vec![true, false]));
    assert_eq!(rig.store.read(&head.room, 0, 9).await, Ok(vec![(1, b"1\n".to_vec())]));
}

pub async fn writes_too_large_for_one_batch_take_several(rig: &Rig) {
    let node = rig.node().await;
    let record = "x".repeat(1 << 20);
    let mut writers = Vec::new();
    for room in ["a", "b", "c"] {
        writers.push(open(&node, room).await.writer);
    }

    let outcomes = join_all(writers.iter_mut().map(|writer| append(writer, &[&record]))).await;

    assert_eq!((outcomes, rig.store.batches()), (vec![Ok(()); 3], 2));
    assert!(rig.open("c").await.records == [record]);
}
