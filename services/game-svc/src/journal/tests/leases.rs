use std::sync::Arc;

use futures_util::future::join_all;
use madang_platform::{clock, testing::eventually};

use super::rig::{LONG_TERM, Rig, append, open, renew};
use crate::journal::{
    Journal,
    JournalError::{Fenced, Lapsed, OwnedBy, Unavailable},
    lease::keep_renewing,
    store::Store,
    tidy::{FORGOTTEN_AFTER, tidy},
};

async fn write_to(node: &Journal, room: &str) {
    append(&mut open(node, room).await.writer, &["record"]).await.unwrap();
}

async fn other_owner(node: &Journal, room: &str) -> Option<String> {
    node.other_owners(&["nobody's".into(), room.into()]).await.unwrap().into_values().next()
}

pub async fn a_started_journal_keeps_renewing(rig: &Rig) {
    let started_at = clock::now();
    let node = rig.node_at("here", LONG_TERM);
    tokio::spawn(keep_renewing(Arc::downgrade(&node.0.leases)));

    eventually("a second renewal", async || {
        rig.store.leases().await.unwrap().iter().any(|it| it.renewed_at >= started_at + 1_000)
    })
    .await;
}

pub async fn a_room_has_one_owner_until_that_resigns(rig: &Rig) {
    let (owner, peer) = (rig.leased_node_at("owner:1").await, rig.leased_node_at("peer:1").await);
    let mut writer = open(&owner, "a").await.writer;

    assert_eq!(peer.open(&"a".into()).await.err(), Some(OwnedBy("owner:1".into())));
    assert_eq!(append(&mut writer, &["1"]).await, Ok(()));
    assert_eq!(other_owner(&peer, "a").await.as_deref(), Some("owner:1"));
    assert_eq!(other_owner(&owner, "a").await, None);

    owner.resign().await.unwrap();

    assert_eq!(other_owner(&peer, "a").await, None);
    assert_eq!(append(&mut writer, &["2"]).await, Err(Lapsed));
    assert!(!renew(&owner, owner.clock().now()).await);
    assert!(matches!(owner.open(&"b".into()).await, Err(Unavailable(_))));
    assert_eq!(open(&peer, "a").await.records, ["1"]);
}

pub async fn a_released_room_is_free_at_once_and_the_others_stay(rig: &Rig) {
    let (owner, peer) = (rig.leased_node_at("owner:1").await, rig.leased_node_at("peer:1").await);
    let (dead, died_at) = (rig.leased_node_at("owner:1").await, clock::now() - 5_000);
    write_to(&dead, "a").await;
    renew(&dead, died_at).await;
    let (writer, mut kept) = (open(&owner, "a").await.writer, open(&owner, "b").await.writer);

    assert_eq!(writer.release().await, Ok(()));

    assert_eq!(other_owner(&peer, "a").await, None);
    let taken = open(&peer, "a").await;
    assert_eq!((taken.records, taken.alive_at), (vec!["record".into()], Some(died_at)));
    assert_eq!(other_owner(&peer, "b").await.as_deref(), Some("owner:1"));
    assert_eq!(append(&mut kept, &["1"]).await, Ok(()));
}

pub async fn only_the_latest_writer_can_release_a_room(rig: &Rig) {
    let (owner, peer) = (rig.leased_node_at("owner:1").await, rig.leased_node_at("peer:1").await);
    let stale = open(&owner, "a").await.writer;
    let _latest = open(&owner, "a").await.writer;

    assert_eq!(stale.release().await, Err(Fenced));

    assert_eq!(other_owner(&peer, "a").await.as_deref(), Some("owner:1"));
}

pub async fn a_lease_that_runs_out_frees_its_rooms(rig: &Rig) {
    let (dying, peer) = (rig.node_at("dying:1", 300), rig.leased_node_at("peer:1").await);
    eventually("an open within one short lease", async || {
        renew(&dying, dying.clock().now()).await && dying.open(&"a".into()).await.is_ok()
    })
    .await;

    eventually("the room to be free", async || other_owner(&peer, "a").await.is_none()).await;

    assert!(!dying.has_lease());
    write_to(&peer, "a").await;
}

pub async fn racing_nodes_get_a_room_once(rig: &Rig) {
    let nodes = join_all(["a:1", "b:1", "c:1"].map(|address| rig.leased_node_at(address))).await;
    for room in (0..10).map(|number| number.to_string().into()) {
        let outcomes = join_all(nodes.iter().map(|node| node.open(&room))).await;

        assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 1);
    }
}

pub async fn a_dead_nodes_time_stays_until_the_next_write(rig: &Rig) {
    let (dead, next) = (rig.node().await, rig.node().await);
    let now = next.clock().now();
    write_to(&dead, "a").await;
    renew(&dead, now - 5_000).await;
    renew(&next, now).await;

    assert_eq!(open(&next, "a").await.alive_at, Some(now - 5_000));
    let mut second_try = open(&next, "a").await;
    assert_eq!(second_try.alive_at, Some(now - 5_000));

    append(&mut second_try.writer, &[]).await.unwrap();
    assert_eq!(rig.open("a").await.alive_at, Some(now));
}

pub async fn an_outage_ends_the_lease_and_keeps_the_time_before_it(rig: &Rig) {
    let node = rig.node().await;
    let now = node.clock().now();
    let mut writer = open(&node, "a").await.writer;
    append(&mut writer, &["1"]).await.unwrap();

    // These renewals reach the store, though the node never hears of it.
    rig.store.lose_replies(true);
    for ago in [3_000, 2_000, 1_000] {
        assert!(!renew(&node, now - ago).await);
    }
    writer.lease().clone().ended().await;
    assert!(node.lease().await.is_err());
    rig.store.lose_replies(false);
    assert!(renew(&node, now).await);

    assert_eq!(append(&mut writer, &["2"]).await, Err(Lapsed));
    assert_eq!(open(&node, "a").await.alive_at, Some(now - 3_000));
    assert_eq!(rig.store.leases().await.unwrap().len(), 2);
}

pub async fn a_frozen_node_may_not_write_and_keeps_the_time_before_it(rig: &Rig) {
    let node = rig.node().await;
    let froze_at = node.clock().now() - LONG_TERM;
    let mut writer = open(&node, "a").await.writer;
    append(&mut writer, &["1"]).await.unwrap();

    renew(&node, froze_at).await;

    assert_eq!(append(&mut writer, &["2"]).await, Err(Lapsed));
    assert!(renew(&node, node.clock().now()).await);
    assert_eq!(writer.check_lease(), Err(Lapsed));
    assert_eq!(open(&node, "a").await.alive_at, Some(froze_at));
}

pub async fn a_lost_lease_is_noticed_at_the_next_renewal(rig: &Rig) {
    let node = rig.node().await;
    let mut writer = open(&node, "a").await.writer;

    rig.lose_everything().await;

    assert_eq!(append(&mut writer, &["1"]).await, Err(Fenced));
    assert_eq!(node.open(&"b".into()).await.err(), Some(Lapsed));
    assert!(!renew(&node, node.clock().now()).await);
    assert_eq!(writer.check_lease(), Err(Lapsed));
    assert!(renew(&node, node.clock().now()).await);
    write_to(&node, "a").await;
}

pub async fn tidying_removes_only_what_nobody_needs(rig: &Rig) {
    let (node, peer) = (rig.node().await, rig.leased_node_at("peer:1").await);
    let (gone, gone_with_a_match) =
        (rig.leased_node_at("a:1").await, rig.leased_node_at("b:1").await);
    let mut held = open(&node, "held").await.writer;
    let mut held_by_peer = open(&peer, "held by a peer").await.writer;
    open(&node, "dropped").await;
    open(&gone, "left behind").await;
    write_to(&gone_with_a_match, "written").await;
    gone.resign().await.unwrap();
    gone_with_a_match.resign().await.unwrap();

    tidy(&node.0, clock::now()).await.unwrap();
    assert_eq!(rig.heads().await, ["held", "held by a peer", "written"]);
    assert_eq!(append(&mut held, &["first"]).await, Ok(()));
    assert_eq!(append(&mut held_by_peer, &["first"]).await, Ok(()));

    tidy(&node.0, clock::now() + FORGOTTEN_AFTER).await.unwrap();
    assert_eq!(rig.store.leases().await.unwrap().len(), 3);
    assert!(rig.open("written").await.alive_at.is_some());
}
