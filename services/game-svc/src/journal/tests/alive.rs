use madang_platform::{clock, testing::eventually};
use madang_protocol::Millis;

use super::rig::{Rig, append, open};
use crate::journal::{
    Journal,
    life::LONGEST_GAP,
    store::Store,
    tidy::{GONE_AFTER, tidy},
};

async fn beat(node: &Journal, now: Millis) -> bool {
    node.0.pulse.beat(&*node.0.store, now).await
}

async fn write_to(node: &Journal, room: &str) {
    append(&mut open(node, room).await.writer, &["record"]).await.unwrap();
}

pub async fn a_started_journal_stores_its_alive_time(rig: &Rig) {
    let started_at = clock::now();
    let node = Journal::start(&rig.platform);

    eventually("a second alive time", async || {
        write_to(&node, "a").await;
        rig.open("a").await.alive_at.is_some_and(|at| at >= started_at + 1_000)
    })
    .await;
}

pub async fn a_dead_nodes_time_stays_until_the_next_write(rig: &Rig) {
    let (dead, next) = (rig.node(), rig.node());
    beat(&dead, 1_000).await;
    write_to(&dead, "a").await;
    beat(&dead, 2_000).await;
    beat(&next, 60_000).await;

    assert_eq!(open(&next, "a").await.alive_at, Some(2_000));
    beat(&next, 61_000).await;
    let mut second_try = open(&next, "a").await;
    assert_eq!(second_try.alive_at, Some(2_000));

    append(&mut second_try.writer, &[]).await.unwrap();
    assert_eq!(rig.open("a").await.alive_at, Some(61_000));
}

pub async fn an_outage_keeps_the_time_before_it(rig: &Rig) {
    let node = rig.node();
    let mut health = node.health();
    beat(&node, 1_000).await;
    write_to(&node, "reopened").await;
    let mut survivor = open(&node, "survivor").await.writer;
    assert!(*health.borrow() && !health.has_changed().unwrap());

    // These beats reach the store, though the node never hears of it.
    rig.store.lose_replies(true);
    for now in [1_100, 1_300, 1_500] {
        assert!(!beat(&node, now).await);
    }
    assert!(!*health.borrow_and_update());
    rig.store.lose_replies(false);
    beat(&node, 1_700).await;
    beat(&node, 2_700).await;

    assert!(*health.borrow());
    assert_eq!(open(&node, "reopened").await.alive_at, Some(1_100));
    append(&mut survivor, &["record"]).await.unwrap();
    assert_eq!(rig.open("survivor").await.alive_at, Some(2_700));
    assert_eq!(rig.store.lives().await.unwrap().len(), 2);
}

pub async fn a_freeze_keeps_the_time_before_it(rig: &Rig) {
    let node = rig.node();
    beat(&node, 0).await;
    write_to(&node, "a").await;

    beat(&node, LONGEST_GAP).await;
    beat(&node, 2 * LONGEST_GAP + 1).await;

    assert_eq!(open(&node, "a").await.alive_at, Some(LONGEST_GAP));
}

pub async fn tidying_removes_only_what_nobody_needs(rig: &Rig) {
    let [node, peer, gone, gone_with_a_match] = [(); 4].map(|()| rig.node());
    for node in [&node, &peer, &gone, &gone_with_a_match] {
        beat(node, 0).await;
    }
    let mut held = open(&node, "held").await.writer;
    let mut held_by_peer = open(&peer, "held by a peer").await.writer;
    open(&node, "dropped").await;
    open(&gone, "left behind").await;
    write_to(&gone_with_a_match, "written").await;

    tidy(&node.0, GONE_AFTER - 1).await.unwrap();
    assert_eq!(rig.heads().await, ["held", "held by a peer", "left behind", "written"]);

    beat(&peer, GONE_AFTER).await;
    tidy(&node.0, GONE_AFTER).await.unwrap();
    assert_eq!(rig.heads().await, ["held", "held by a peer", "written"]);
    let lives = rig.store.lives().await.unwrap();
    assert!(!lives.iter().any(|(life, _)| *life == gone.0.pulse.life()), "{lives:?}");
    assert_eq!(rig.open("written").await.alive_at, Some(0));
    assert_eq!(append(&mut held, &["first"]).await, Ok(()));
    assert_eq!(append(&mut held_by_peer, &["first"]).await, Ok(()));
}
