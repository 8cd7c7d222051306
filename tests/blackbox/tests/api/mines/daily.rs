//! The daily board: one for all, one ranked try, and closed until its day is over.

use std::time::Duration;

use madang_blackbox::{Json, Lobby, Player, Service, TestApp, Value, eventually, json, stores};

use super::{at, cells, showing};

/// A try at the daily board, by REST.
struct Try<'a> {
    player: &'a Player,
    room: Lobby,
    view: Value,
}

impl<'a> Try<'a> {
    async fn begin(player: &'a Player) -> Self {
        let room = Lobby::open(player, json!({"game": "mines", "settings": {"daily": true}})).await;
        eventually("a start", async || {
            let reply = room.start(player).await;
            (reply.status != 503).then(|| reply.expect_ok())
        })
        .await;
        Self { view: player.snapshot(&room.id).await["view"].take(), player, room }
    }

    async fn open(&mut self, cell: (usize, usize)) {
        let reply = self.player.command(&self.room.id, at("open", cell)).await;
        self.view = reply.expect_ok()["view"].take();
    }

    async fn open_start(&mut self) {
        let start = &self.view["board"]["start"];
        self.open((start["x"].number() as usize, start["y"].number() as usize)).await;
    }

    fn path(&self, rest: &str) -> String {
        format!("/matches/{}{rest}", self.view["match_id"].text())
    }
}

#[tokio::test]
async fn the_board_is_one_for_all_and_stays_secret_until_its_day_is_over() {
    let mut app = TestApp::start().await;
    let [loser, winner, watcher] = app.players().await;

    let mut lost = Try::begin(&loser).await;
    let entry = json!({"invite_code": lost.room.invite_code, "spectate": true});
    lost.room.join(&watcher, entry).await.expect_ok();
    let watching = watcher.socket(&lost.room.id).await;
    lost.open_start().await;
    let opening = lost.view["board"]["rows"].clone();
    while lost.view["result"].is_null() {
        lost.open(showing(&lost.view, '.')[0]).await;
    }
    watching.phase("ended").await;

    let page = loser.get(&lost.path("")).await.expect_ok();
    let today = loser.get("/daily/mines").await.expect_ok();
    assert_eq!((&page["closed_until"], &page["match_id"]), (&today["ends_at"], &today["match_id"]));
    let history = watcher.get(&format!("/players/{}/matches", loser.id)).await.expect_ok();
    let public =
        json!([watching.seen().frames, watcher.snapshot(&lost.room.id).await, page, history]);
    assert!(!public.to_string().contains("\"rows\""), "{public}");
    assert!(!loser.snapshot(&lost.room.id).await.to_string().contains('*'));
    for (asker, rest) in
        [(&loser, "/replay"), (&watcher, "/analysis"), (&loser, "/analysis?move=1")]
    {
        asker.get(&lost.path(rest)).await.expect_problem(403, "match_closed");
    }
    let (site, for_site) = (app.site().await, format!("/server{}", lost.path("/replay")));
    site.get(&for_site).await.expect_problem(403, "match_closed");

    // The day ends, as far as that match can tell.
    let end = today["ends_at"].number();
    let earlier = format!("UPDATE match_results SET body = REPLACE(body, '{end}', '1000')");
    stores::execute(&app, earlier).await;
    watcher.get(&lost.path("/analysis")).await.expect_ok();
    site.get(&for_site).await.expect_ok();
    let replay = watcher.get(&lost.path("/replay")).await.expect_ok();
    let laid = replay["steps"].list().iter().find(|it| it["event"]["type"] == "mines_laid");
    let field = cells(&json!({"board": laid.unwrap()["event"]}));

    app.restart(Service::Room).await;
    // A board that was never touched is no try.
    Try::begin(&winner).await;
    let mut results = Vec::new();
    for player in [&winner, &loser] {
        let mut attempt = Try::begin(player).await;
        attempt.open_start().await;
        assert_eq!(attempt.view["board"]["rows"], opening);
        if results.is_empty() {
            // No person clears it much faster.
            let bbbv = page["result"]["bbbv"].number() as u64;
            tokio::time::sleep(Duration::from_millis(bbbv * 1000 / 12)).await;
        }
        while attempt.view["result"].is_null() {
            let covered = showing(&attempt.view, '.');
            let safe = field.iter().find(|(cell, it)| *it != '*' && covered.contains(cell));
            attempt.open(safe.unwrap().0).await;
        }
        results.push(attempt.view["result"].take());
    }

    assert_eq!(
        [&results[0]["leaderboard"], &results[1]["unranked_reason"]],
        ["mines-daily", "daily_retry"]
    );
    for (player, days) in [(&winner, 1), (&loser, 0)] {
        let streak = player.get("/daily/mines").await.expect_ok()["streak"].take();
        assert_eq!(streak, json!({"current": days, "best": days}));
    }
    let rows = watcher.get("/leaderboards/mines-daily").await.expect_ok()["items"].take();
    assert_eq!((rows.list().len(), &rows[0]["value"]), (1, &results[0]["time_ms"]));
    let past = watcher.get("/leaderboards/mines-daily?period=yesterday").await.expect_ok();
    assert_eq!(past["items"], json!([]));
}

#[tokio::test]
async fn two_servers_draw_different_boards_on_one_day_and_no_bot_may_try() {
    let mut boards = Vec::new();
    for _ in 0..2 {
        let app = TestApp::start().await;
        let player = app.guest("민지").await;
        let mut attempt = Try::begin(&player).await;
        attempt.open_start().await;
        boards.push(attempt.view["board"]["rows"].take());

        let room =
            Lobby::open(&player, json!({"game": "mines", "settings": {"daily": true}})).await;
        room.join(&player, json!({"spectate": true})).await.expect_ok();
        room.post(&player, "bots", json!({"count": 1})).await.expect_ok();
        room.start(&player).await.expect_problem(409, "daily_needs_a_person");
        player.get("/daily/mafia").await.expect_problem(404, "no_daily");
    }
    assert_ne!(boards[0], boards[1]);
}
