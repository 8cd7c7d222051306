//! Whether a finished match was really played.

use madang_engine::Roster;
use madang_protocol::{LogEntry, MatchStart, Outcome, PlayerId, Review, Seat, Seats, Unrated};
use serde::{Deserialize, de::IgnoredAny};

use crate::PhaseKind;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ReviewedEvent {
    PhaseBegan { kind: PhaseKind },
    NightChoices { attacked: Option<PlayerId>, choices: Vec<IgnoredAny> },
    Killed {},
    VotesCast { votes: Vec<IgnoredAny> },
    Left { player_id: PlayerId },
}

/// A narrator has not played, and could hand the others any trophy.
pub(crate) fn review(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review {
    let review = review_play(start, outcome, log);
    let narrator = first_narrator(start);
    // Nobody was beaten, so no cap could bound what a draw gave.
    let is_draw = !outcome.abandoned && outcome.result["winner"].is_null();
    let unrated = review.unrated.or(is_draw.then_some(Unrated::Draw));
    Review { narrator, unrated, no_trophies: review.no_trophies || narrator.is_some(), ..review }
}

pub(crate) fn first_narrator(start: &MatchStart) -> Option<Seat> {
    Seat::all(start.players.len()).next_back().filter(|_| start.setup["narrator"] == true)
}

/// Play begins when a night ends with an attack, or a vote with a ballot, however soon that is.
/// A killer outside the mafia has no `attacked`, so a death that follows a choice counts too, as
/// does one by day.
/// Whoever leaves before then has changed the deal, and so spoils the match for everyone.
fn review_play(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Review {
    let (roster, mut leavers) = (Roster::new(start.players.clone()), Seats::NONE);
    let mut is_by_choice = false;
    let events = log.iter().filter(|entry| entry.chat.is_none());
    let is_played = events.filter_map(|it| serde_json::from_str(it.event.json()).ok()).any(
        |event| match event {
            ReviewedEvent::PhaseBegan { kind } => {
                is_by_choice = matches!(kind, PhaseKind::Discussion | PhaseKind::Vote);
                false
            }
            ReviewedEvent::NightChoices { attacked, choices } => {
                is_by_choice = !choices.is_empty();
                attacked.is_some()
            }
            ReviewedEvent::Killed {} => is_by_choice,
            ReviewedEvent::VotesCast { votes } => !votes.is_empty(),
            ReviewedEvent::Left { player_id } => {
                roster.seat_of(&player_id).into_iter().for_each(|seat| leavers.insert(seat));
                false
            }
        },
    );
    if outcome.abandoned || is_played && leavers.is_empty() {
        return Review::default();
    }
    Review::unplayed(leavers)
}
