//! A message for people, as a Discord channel's webhook takes it.

use madang_platform::records::outbox::{
    WebhookMatch, WebhookMessage, WebhookPlayer, WebhookStanding,
};
use madang_protocol::SanctionKind;
use serde_json::{Value, json};
use url::Url;

/// Discord's limit on `content`, counted here in UTF-16 units, of which a character has at least one.
const CONTENT_UNITS: usize = 2000;
/// Room for the line that tells how many were left out.
const LAST_LINE_UNITS: usize = 20;
const SUPPRESS_EMBEDS: u32 = 1 << 2;

/// Without this, Discord answers with success even for a message that it does not save.
pub fn ask_for_confirmation(url: &mut Url) {
    if !url.query_pairs().any(|(name, _)| name == "wait") {
        url.query_pairs_mut().append_pair("wait", "true");
    }
}

pub fn body(message: &WebhookMessage) -> Value {
    let lines = match message {
        WebhookMessage::RoomCreated { data, .. } => {
            vec![format!("{} is open.", title(Some(&data.room_name), &data.game))]
        }
        WebhookMessage::RoomClosed { data, .. } => {
            vec![format!("{} has closed.", title(Some(&data.room_name), &data.game))]
        }
        WebhookMessage::SeasonEnded { data, .. } => {
            let heading = format!("The season {} has ended.", title(Some(&data.name), &data.game));
            [heading].into_iter().chain(data.standings.iter().map(standing_line)).collect()
        }
        WebhookMessage::ReportCreated { data, .. } => {
            let name = name(data.nickname.as_deref());
            vec![format!("**{name}** was reported ({}).", data.reason)]
        }
        WebhookMessage::SanctionCreated { data, .. } => {
            let what = if data.kind == SanctionKind::Ban { "banned" } else { "muted" };
            // Discord shows this in each reader's own time zone.
            let until = data.ends_at.map(|at| format!("until <t:{}>", at / 1000));
            let (name, until) = (name(data.nickname.as_deref()), until.as_deref());
            let heading = format!("**{name}** was {what} {}.", until.unwrap_or("for good"));
            vec![heading, plain(&data.reason)]
        }
        WebhookMessage::MatchStarted { data, .. } => with_players(data, "has started."),
        WebhookMessage::MatchEnded { data, .. } if data.abandoned => {
            with_players(data, "was abandoned, and nobody won.")
        }
        WebhookMessage::MatchEnded { data, timestamp } => {
            let seconds = (timestamp - data.started_at).max(0) / 1000;
            let ended = match seconds / 60 {
                0 => format!("ended after {seconds} s."),
                minutes => format!("ended after {minutes} min."),
            };
            with_players(data, &ended)
        }
    };
    json!({"content": fitted(&lines), "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
}

fn title(room_name: Option<&String>, game: &str) -> String {
    match room_name {
        Some(name) => format!("**{}** ({})", plain(name), word(game)),
        None => format!("**{}**", word(game)),
    }
}

/// A heading, and then a line for each player, the winners first.
fn with_players(data: &WebhookMatch, news: &str) -> Vec<String> {
    let mut players: Vec<_> = data.players.iter().collect();
    players.sort_by_key(|player| !player.won);
    let heading = format!("{} {news}", title(data.room_name.as_ref(), &data.game));
    [heading].into_iter().chain(players.into_iter().map(player_line)).collect()
}

fn name(nickname: Option<&str>) -> String {
    nickname.map_or_else(|| "A deleted player".to_owned(), plain)
}

fn player_line(player: &WebhookPlayer) -> String {
    let name = name(player.nickname.as_deref());
    let notes = [
        player.role.as_deref().map(word),
        player.bot.then(|| "bot".to_owned()),
        player.left.then(|| "left".to_owned()),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
    if player.won { format!("🏆 **{name}**{notes} won") } else { format!("▫️ {name}{notes}") }
}

fn standing_line(row: &WebhookStanding) -> String {
    let name = row.nickname.as_deref().map_or_else(|| "A deleted player".to_owned(), plain);
    format!("No. {}: {name} ({})", row.rank, row.value)
}

/// An id such as `crazy_police`, as `Crazy police`.
fn word(id: &str) -> String {
    let mut letters = id.chars().map(|it| if it == '_' { ' ' } else { it });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    plain(&first.chain(letters).collect::<String>())
}

/// Discord shows any punctuation after a backslash as it is: no markup, mention, emoji or link.
fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\*_~`|<>@#:[]()-.".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// Whole lines, so that no escape is cut in two.
fn fitted(lines: &[String]) -> String {
    let mut units = 0;
    let fits = |line: &&String| {
        units += line.encode_utf16().count() + 1;
        units + LAST_LINE_UNITS <= CONTENT_UNITS
    };
    let shown = lines.iter().take_while(fits).count();
    match lines.len() - shown {
        0 => lines.join("\n"),
        more => format!("{}\n… and {more} more", lines[..shown].join("\n")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn content(players: Vec<Value>) -> String {
        let message = json!({"type": "match.ended", "timestamp": 754_000, "data": {
            "match_id": "m", "room_id": "r", "room_name": "Table #1", "game": "mafia",
            "visibility": "public", "started_at": 0, "abandoned": false, "players": players,
        }});
        body(&serde_json::from_value(message).unwrap())["content"].as_str().unwrap().to_owned()
    }

    fn player(nickname: &str, won: bool) -> Value {
        json!({"player_id": "p", "nickname": nickname, "bot": false, "won": won, "left": !won,
            "role": "crazy_police"})
    }

    #[test]
    fn a_result_lists_its_winners_first_and_names_stay_text() {
        let lines = [
            r"**Table \#1** (Mafia) ended after 12 min.",
            r"🏆 **\@everyone** (Crazy police) won",
            r"▫️ \<\@1\>\*\\ (Crazy police, left)",
        ];
        let players = vec![player(r"<@1>*\", false), player("@everyone", true)];
        assert_eq!(content(players), lines.join("\n"));
    }

    #[test]
    fn a_season_lists_its_standings() {
        let message = json!({"type": "season.ended", "timestamp": 2, "data": {
            "season_id": "s", "board": "season-s", "name": "*Winter*", "game": "mafia",
            "starts_at": 0, "ends_at": 1, "standings": [
                {"rank": 1, "player_id": "p", "nickname": "@here", "value": 9},
                {"rank": 2, "player_id": "q", "value": -1},
            ],
        }});
        let lines = [
            r"The season **\*Winter\*** (Mafia) has ended.",
            r"No. 1: \@here (9)",
            "No. 2: A deleted player (-1)",
        ];
        assert_eq!(body(&serde_json::from_value(message).unwrap())["content"], lines.join("\n"));
    }

    #[test]
    fn the_longest_names_fit_discords_limit() {
        let content = content(vec![player(&"*🦑".repeat(32), true); 16]);
        assert!(content.encode_utf16().count() <= CONTENT_UNITS);
        let shown = content.matches('🏆').count();
        assert!(shown > 8 && content.ends_with(&format!("and {} more", 16 - shown)), "{content}");
    }
}
