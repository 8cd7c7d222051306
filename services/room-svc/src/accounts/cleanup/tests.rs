use madang_platform::{
    auth, clock,
    records::access::{Access, TOKENS_GONE_AFTER},
    testing::{Backend, Storage},
};
use madang_protocol::Nickname;

use super::*;
use crate::accounts::{device::Device, logins::LIFETIME, profile};

const MINUTE: Millis = 60 * 1000;

async fn nicknames(db: &Db) -> Vec<String> {
    let rows = sql("SELECT nickname FROM players ORDER BY nickname").all::<(String,)>(db);
    rows.await.unwrap().into_iter().map(|(name,)| name).collect()
}

async fn only_a_guest_of_no_further_use_goes(db: &Db) {
    let late = clock::now() + LIFETIME + 10 * MINUTE;
    let mut tx = db.begin().await.unwrap();
    for (name, difference) in [
        ("active", sql("UPDATE logins SET refreshed_at = ? WHERE player_id = ?").bind(late)),
        ("banned", sql("UPDATE players SET banned = TRUE WHERE id = ?")),
        ("gone", sql("DELETE FROM logins WHERE player_id = ?")),
        ("lapsed", sql("UPDATE logins SET refreshed_at = 0 WHERE player_id = ?")),
        (
            "played",
            sql("INSERT INTO player_matches (edition, player_id, ended_at, match_id, game, won,
                 hidden, rewards) VALUES (1, ?, 0, 'm', 'mafia', TRUE, FALSE, '{}')"),
        ),
        ("recoverable", sql("UPDATE players SET recovery_hash = 'h' WHERE id = ?")),
        ("registered", sql("UPDATE players SET guest = FALSE WHERE id = ?")),
    ] {
        let guest = profile::add_guest(&mut tx, &Nickname::parse(name).unwrap()).await.unwrap();
        logins::begin(&mut tx, &guest.id, &Device::default()).await.unwrap();
        difference.bind(&guest.id).run(&mut tx).await.unwrap();
    }
    sql("INSERT INTO ranking_progress (id, applied) VALUES (1, 1)").run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    clean_up(db, clock::now()).await.unwrap();
    assert_eq!(nicknames(db).await.len(), 7, "nobody is old yet");
    let queue = sql("INSERT INTO unranked_results (match_id, ended_at) VALUES ('late', 0)");
    queue.run(db).await.unwrap();
    clean_up(db, late).await.unwrap();
    assert_eq!(nicknames(db).await.len(), 7, "histories are behind");
    sql("DELETE FROM unranked_results").run(db).await.unwrap();

    clean_up(db, late).await.unwrap();

    assert_eq!(nicknames(db).await, ["active", "banned", "played", "recoverable", "registered"]);
    assert_eq!(sql("SELECT id FROM logins").all::<(String,)>(db).await.unwrap().len(), 1);
    let due = sql("SELECT id FROM players WHERE review_at <= ?").bind(late);
    assert_eq!(due.all::<(String,)>(db).await.unwrap(), [], "or they would fill every round");
    clean_up(db, late + LIFETIME + 1).await.unwrap();
    assert_eq!(nicknames(db).await, ["banned", "played", "recoverable", "registered"]);
}

async fn keys_and_bans_stay_while_a_token_may_need_them(db: &Db) {
    keys::make_first(db).await.unwrap();
    let newest_key = keys::rotate(db, false).await.unwrap();
    let mut tx = db.begin().await.unwrap();
    for id in ["one", "other"] {
        access::record(&mut tx, &id.into(), Access::Banned).await.unwrap();
    }
    tx.commit().await.unwrap();
    let kept = async || {
        let serials = access::since(db, 0).await.unwrap().into_iter().map(|it| it.serial);
        (auth::public_keys(db).await.unwrap().len(), Vec::from_iter(serials))
    };

    clean_up(db, clock::now() + 24 * 60 * MINUTE).await.unwrap();
    assert_eq!(kept().await, (2, vec![1, 2]));

    clean_up(db, clock::now() + TOKENS_GONE_AFTER + MINUTE).await.unwrap();
    assert_eq!(kept().await, (1, vec![2]));
    assert_eq!(auth::public_keys(db).await.unwrap()[0].common.key_id, Some(newest_key));
}

async fn a_login_past_the_limit_ends_the_stalest(db: &Db) {
    let (mut tx, id) = (db.begin().await.unwrap(), "minji".into());
    let stalest = logins::begin(&mut tx, &id, &Device::default()).await.unwrap();
    sql("UPDATE logins SET refreshed_at = refreshed_at - 1").run(&mut tx).await.unwrap();
    for _ in 0..logins::LOGINS_PER_PLAYER {
        logins::begin(&mut tx, &id, &Device::default()).await.unwrap();
    }
    let theirs = sql("SELECT id FROM logins WHERE player_id = ?").bind(&id);
    let theirs: Vec<(String,)> = theirs.all(&mut tx).await.unwrap();
    assert_eq!(theirs.len(), logins::LOGINS_PER_PLAYER);
    assert!(theirs.iter().all(|(login,)| login != stalest.login_id()));
}

async fn every_case(backend: Backend) {
    let storage = Storage::new(backend).await;
    let db = &storage.platform().await.db;
    keys_and_bans_stay_while_a_token_may_need_them(db).await;
    only_a_guest_of_no_further_use_goes(db).await;
    a_login_past_the_limit_ends_the_stalest(db).await;
}

#[tokio::test]
async fn on_sqlite() {
    every_case(Backend::Sqlite).await;
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn on_servers() {
    every_case(Backend::MySql).await;
}
