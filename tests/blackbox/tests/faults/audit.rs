//! Holds what the players were told against what was stored.

use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

use madang_blackbox::{Json, PATIENCE, Player, TestApp, Value, stores};
use sqlx::{Connection, MySqlConnection};

use crate::link::Fate;
use crate::moves::traces;
use crate::party::Account;

const COMPLAINTS_SHOWN: usize = 20;

struct Stored {
    room_id: String,
    is_abandoned: bool,
    /// Those who played, but for whom it does not count.
    void_for: Vec<String>,
    log: Vec<Value>,
    traces: Vec<String>,
}

/// Fails the test unless every promise was kept, and prints what was checked.
pub async fn expect_nothing_lost(app: &TestApp, accounts: &[Account]) {
    let matches = stored_matches(app).await;
    let mut complaints = Vec::new();
    for account in accounts {
        complaints.extend(account.witness.complaints.iter().cloned());
        complaints.extend(check_commands(account, &matches));
        complaints.extend(check_logs(account, &matches));
        complaints.extend(check_results(account, &matches).await);
    }

    let sent = || accounts.iter().flat_map(|account| &account.sent);
    let acknowledged = sent().filter(|sent| sent.fate == Fate::Acknowledged).count();
    println!(
        "{} players, {} matches, {} commands: {acknowledged} acknowledged, {} tries repeated, \
         longest wait {:.1?}",
        accounts.len(),
        matches.len(),
        sent().count(),
        accounts.iter().map(|account| account.retries).sum::<usize>(),
        sent().map(|sent| sent.waited).max().unwrap_or_default(),
    );
    assert!(acknowledged > 0, "nothing was played");
    let shown = complaints[..complaints.len().min(COMPLAINTS_SHOWN)].join("\n");
    assert!(complaints.is_empty(), "{} broken promises:\n{shown}", complaints.len());
}

/// An acknowledged command is in its match once, and a refused one is not.
fn check_commands(account: &Account, matches: &HashMap<String, Stored>) -> Vec<String> {
    let traced = account.sent.iter().filter_map(|sent| Some((sent, sent.trace.as_ref()?)));
    let complaints = traced.filter_map(|(sent, trace)| {
        let times = matches.get(&sent.match_id)?.traces.iter().filter(|it| *it == trace).count();
        let allowed = match sent.fate {
            Fate::Acknowledged => 1..=1,
            Fate::Refused => 0..=0,
            Fate::InDoubt => 0..=1,
        };
        let (match_id, fate) = (&sent.match_id, sent.fate);
        (!allowed.contains(&times))
            .then(|| format!("match {match_id}: `{trace}` was {fate:?}, and stored {times} times"))
    });
    complaints.collect()
}

/// Every match ended by its rules, and all that the player saw of it is stored, in that order.
fn check_logs(account: &Account, matches: &HashMap<String, Stored>) -> Vec<String> {
    let complaints = account.witness.logs.iter().filter_map(|(match_id, seen)| {
        let fault = match matches.get(match_id) {
            None => "it has no result".to_owned(),
            Some(stored) if stored.is_abandoned => "it was abandoned".to_owned(),
            Some(stored) => {
                let mut rest = stored.log.iter();
                let stray = seen.iter().find(|event| !rest.any(|it| it == *event))?;
                format!("two histories: {stray} was shown, and is not stored in that place")
            }
        };
        Some(format!("match {match_id}: {fault}"))
    });
    complaints.collect()
}

/// ranking-svc counts each of the room's matches once for the player.
async fn check_results(account: &Account, matches: &HashMap<String, Stored>) -> Option<String> {
    let own = matches.iter().filter(|(_, stored)| stored.room_id == account.room_id);
    let played: BTreeSet<_> = own.map(|(id, _)| id).collect();
    let started = Instant::now();
    loop {
        let listed = history(&account.player).await;
        if listed.iter().eq(played.iter().copied()) {
            let counts =
                played.iter().filter(|id| !matches[**id].void_for.contains(&account.player.id));
            return check_profile(&account.player, counts.count()).await;
        }
        if listed.len() >= played.len() || started.elapsed() > PATIENCE {
            return Some(format!("{} played {played:?}, and has {listed:?}", account.player.id));
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
}

/// A history has a row for each match however often it is applied, and these sums do not.
async fn check_profile(player: &Player, played: usize) -> Option<String> {
    let profile = player.get(&format!("/players/{}", player.id)).await.expect_ok();
    let counts = |list: &str, field: &'static str| {
        profile[list].list().iter().map(move |item| item[field].number())
    };
    let mut counts =
        [counts("stats", "played").sum()].into_iter().chain(counts("ratings", "matches"));
    counts.any(|count| count != played as i64).then(|| format!("after {played} matches: {profile}"))
}

/// The ids of the player's matches, sorted.
async fn history(player: &Player) -> Vec<String> {
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    loop {
        let path = format!("/players/{}/matches?limit=100{cursor}", player.id);
        let page = player.get(&path).await.expect_ok();
        ids.extend(page["items"].list().iter().map(|item| item["match_id"].text().to_owned()));
        let Some(next) = page["next_cursor"].as_str() else { break };
        cursor = format!("&cursor={next}");
    }
    ids.sort();
    ids
}

/// Read from SQL, since no route gives a match's whole log with all its chat.
async fn stored_matches(app: &TestApp) -> HashMap<String, Stored> {
    let url = app.database_url().expect("the scaled deployment");
    let mut sql = MySqlConnection::connect(url).await.expect("a running database");
    let mut read = async |query: &'static str| {
        let rows = sqlx::query_as::<_, (Vec<u8>, Vec<u8>)>(query).fetch_all(&mut sql).await;
        rows.expect(query).into_iter().map(|(id, json)| {
            let json: Value = serde_json::from_slice(&json).expect("stored JSON");
            (String::from_utf8(id).expect("an id"), json)
        })
    };
    let mut entries = HashMap::<String, Vec<Value>>::new();
    let events = stores::events(app).await.into_iter();
    let events = events.map(|(id, json)| (id, serde_json::from_str(&json).expect("stored JSON")));
    for (match_id, part) in read("SELECT match_id, entries FROM match_chat").await.chain(events) {
        entries.entry(match_id).or_default().extend_from_slice(part.list());
    }
    let results = read("SELECT match_id, body FROM match_results").await;
    let stored = results.map(|(match_id, result)| {
        let mut entries = entries.remove(&match_id).unwrap_or_default();
        entries.sort_by_key(|placed| placed[0].number());
        let log: Vec<_> = entries.iter_mut().map(|placed| placed[1]["event"].take()).collect();
        let room_id = result["start"]["room_id"].text().to_owned();
        let is_abandoned = result["outcome"]["abandoned"] == true;
        let (review, players) = (&result["review"], result["start"]["players"].list());
        let is_void = matches!(review["unrated"].as_str(), Some("spoiled" | "not_played"));
        let stayed = |seat: &usize| is_void && review["early_leavers"].number() >> seat & 1 == 0;
        let void_for = (0..players.len()).filter(stayed);
        let void_for = void_for.map(|seat| players[seat]["player_id"].text().to_owned()).collect();
        (match_id, Stored { room_id, is_abandoned, void_for, traces: traces(&log), log })
    });
    stored.collect()
}
