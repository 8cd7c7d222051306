use madang_platform::{
    Bus, Notifications, Redis, Tasks,
    testing::{Backend, PATIENCE, Storage, eventually},
};
use madang_protocol::Notification;
use redis::cmd;
use tokio::time::timeout;

fn changed(room: &str) -> Notification {
    Notification::RoomChanged { room_id: room.into() }
}

async fn next(notifications: &mut Notifications) -> Notification {
    timeout(PATIENCE, notifications.next()).await.expect("a notification")
}

async fn new_redis() -> Redis {
    Redis::open(&Storage::new(Backend::Redis).await.redis_url.unwrap().into()).unwrap()
}

async fn subscribed(redis: &Redis) -> (Bus, Notifications) {
    let bus = Bus::new(Some(redis.clone()), Tasks::on_current_runtime());
    let mut notifications = bus.subscribe();
    assert_eq!(next(&mut notifications).await, Notification::CatchUp);
    (bus, notifications)
}

/// Cuts the connections of one type to this test's database, and to no other test's.
async fn cut(redis: &Redis, kind: &str) {
    let field = |client: &str, name: &str| {
        client.split(' ').find_map(|field| field.strip_prefix(name)).unwrap().to_owned()
    };
    let connection = &mut redis.connection();
    let own: String = cmd("CLIENT").arg("INFO").query_async(connection).await.unwrap();
    let list = ["LIST", "TYPE", kind];
    let clients: String = cmd("CLIENT").arg(&list).query_async(connection).await.unwrap();
    let ours: Vec<_> =
        clients.lines().filter(|it| field(it, "db=") == field(&own, "db=")).collect();
    let [client] = ours[..] else { panic!("expected one connection: {ours:?}") };
    let kill = ["KILL", "ID", &field(client, "id="), "SKIPME", "no"];
    cmd("CLIENT").arg(&kill).exec_async(connection).await.unwrap();
}

#[tokio::test]
async fn every_subscriber_hears_and_one_that_lags_is_told_to_catch_up() {
    let bus = Bus::new(None, Tasks::on_current_runtime());
    let (mut prompt, mut slow) = (bus.subscribe(), bus.subscribe());

    for room in (0..5_000).map(|number| number.to_string()) {
        bus.publish(changed(&room));
        assert_eq!(next(&mut prompt).await, changed(&room));
    }

    assert_eq!(next(&mut slow).await, Notification::CatchUp);
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_notification_reaches_every_node_of_its_own_deployment_on_servers() {
    let (ours, theirs) = (new_redis().await, new_redis().await);
    let (bus, mut here) = subscribed(&ours).await;
    let (_peer, mut there) = subscribed(&ours).await;
    let (other_bus, mut elsewhere) = subscribed(&theirs).await;

    bus.publish(changed("ours"));
    assert_eq!((next(&mut here).await, next(&mut there).await), (changed("ours"), changed("ours")));

    other_bus.publish(changed("theirs"));
    assert_eq!(next(&mut elsewhere).await, changed("theirs"));
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_cut_subscription_comes_back_and_catches_up_on_servers() {
    let redis = new_redis().await;
    let (bus, mut notifications) = subscribed(&redis).await;

    for room in ["after one cut", "after two"] {
        cut(&redis, "pubsub").await;
        assert_eq!(next(&mut notifications).await, Notification::CatchUp);
        bus.publish(changed(room));
        assert_eq!(next(&mut notifications).await, changed(room));
    }
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn a_cut_connection_comes_back_on_servers() {
    let redis = new_redis().await;
    let (bus, mut notifications) = subscribed(&redis).await;

    cut(&redis, "normal").await;
    eventually("an answer to a ping", async || redis.ping().await.is_ok()).await;

    bus.publish(changed("a"));
    assert_eq!(next(&mut notifications).await, changed("a"));
}
