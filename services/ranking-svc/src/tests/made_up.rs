//! Results of matches that nobody played, scored by the real games. The benchmark uses them too.

use madang_protocol::{MatchResult, MatchStart, Millis, Outcome, Participant, SeatOutcome};
use serde_json::{Value, json};

/// The Octopus deal for eight.
const ROLES: [&str; 8] =
    ["mafia", "mafia", "jester", "doctor", "police", "crazy_police", "mayor", "reporter"];

/// A ranked solo win on the beginner board.
pub fn clear(id: &str, ended_at: Millis, player: &str, time_ms: Millis) -> MatchResult {
    let result = json!({
        "won": true, "time_ms": time_ms, "bbbv": 12, "clicks": 20, "ranked": true,
        "unranked_reason": null,
    });
    scored(start(id, "mines", &json!({}), &[player]), ended_at, result, |_| true)
}

/// A match of Octopus. The first two of the eight are the mafia, and the third is the jester.
pub fn mafia(id: &str, ended_at: Millis, players: &[&str], winner: &str) -> MatchResult {
    let team = |seat: usize| if seat < 3 { ROLES[seat] } else { "town" };
    let roles: Value = players.iter().copied().zip(ROLES).collect();
    let reason = match winner {
        "mafia" => "mafia_parity",
        "jester" => "jester_executed",
        _ => "mafia_eliminated",
    };
    let result = json!({"winner": winner, "reason": reason, "roles": roles});
    let start = start(id, "mafia", &json!({"preset": "octopus"}), players);
    scored(start, ended_at, result, |seat| team(seat) == winner)
}

fn start(id: &str, game: &str, settings: &Value, players: &[&str]) -> MatchStart {
    let rules = madang_games::builtin().find(game).expect("a game of this build");
    let participant = |id: &&str| Participant {
        player_id: (*id).into(),
        nickname: String::new(),
        color: "#e6553a".to_owned(),
        bot: false,
    };
    MatchStart {
        match_id: id.into(),
        rules_version: 1,
        room_id: "r5d0w3hj6pz1ae4s".into(),
        game: game.to_owned(),
        settings: rules.plan_room(settings).expect("a preset").effective_settings,
        setup: rules.setup(settings, players.len()).expect("a preset"),
        players: players.iter().map(participant).collect(),
        private: false,
        started_at: 0,
        terms: Some(Default::default()),
        daily: None,
    }
}

fn scored(
    start: MatchStart,
    ended_at: Millis,
    result: Value,
    won: impl Fn(usize) -> bool,
) -> MatchResult {
    let seats = (0..start.players.len()).map(|seat| SeatOutcome { won: won(seat), left: false });
    let outcome = Outcome { abandoned: false, result, seats: seats.collect() };
    let rules = madang_games::builtin().find(&start.game).expect("a game of this build");
    let score = rules.score(&start, &outcome, &[]);
    MatchResult { start, ended_at, outcome, score, review: Default::default() }
}
