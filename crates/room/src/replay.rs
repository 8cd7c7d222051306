//! Turns a journal's lines into a room's state. It trusts them: no limit is checked again.

use madang_engine::{GameRegistry, Input, UnknownRules};
use madang_protocol::{Millis, limits::SEATS};

use crate::{
    fault::Fault,
    record::{FORMAT, Record},
    state::{ActiveMatch, RoomState},
};

/// Some time in the year 2500. No sum of a journal's times can overflow below it.
pub(crate) const LATEST_TIME: Millis = 1 << 44;

/// The causes leave the record's contents out: they are secret, and faults are logged.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("a newer Madang wrote this journal (format {0})")]
    NewerFormat(u32),
    #[error(transparent)]
    UnknownRules(#[from] UnknownRules),
    #[error("journal record {number} {cause}")]
    Broken { number: usize, cause: &'static str },
}

impl From<ReplayError> for Fault {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Broken { .. } => Self::Broken(error.to_string()),
            _ => Self::Unsupported(error.to_string()),
        }
    }
}

pub fn replay(games: &GameRegistry, records: &[String]) -> Result<RoomState, ReplayError> {
    let mut state = RoomState::default();
    for (number, line) in records.iter().enumerate() {
        let broken = |cause| ReplayError::Broken { number, cause };
        let record = serde_json::from_str(line).map_err(|_| broken("is unreadable"))?;
        if !is_in_range(&record) {
            return Err(broken("is out of range"));
        }
        match record {
            Record::Format(..=FORMAT) => {}
            Record::Format(newer) => return Err(ReplayError::NewerFormat(newer)),
            Record::Checkpoint(checkpoint) => state.checkpoint = checkpoint.into_owned(),
            Record::Begin { at, start, deal } => {
                state.active = Some(ActiveMatch::begin(games, start, &deal, at)?);
            }
            Record::Input { at, input, id, sum, fingerprint, skew } => {
                let active = state.active.as_mut().ok_or(broken("belongs to no match"))?;
                if matches!(input, Input::Resume { .. }) {
                    active.skew = skew.unwrap_or(0);
                }
                let game = &mut active.game;
                game.replay(&input, at).map_err(|_| broken("is refused by the rules"))?;
                if fingerprint.is_some_and(|stored| !game.matches(&stored)) {
                    return Err(broken("leads to another state than it did when it was played"));
                }
                state.note_applied(&input, id.as_ref(), sum, at);
            }
            Record::Said { player_id, id, sum, event, speaker } => {
                state.checkpoint.add_chat(event, speaker);
                state.checkpoint.seen_commands.insert(player_id, id, sum);
            }
            Record::Media(plan) => state.checkpoint.media = plan,
        }
    }
    Ok(state)
}

/// The hash of the script game's bundle that must be loaded before these records are replayed.
pub fn pinned_bundle(records: &[String]) -> Option<String> {
    let begin = records.iter().find(|line| line.starts_with(r#"{"begin":"#))?;
    let Record::Begin { start, .. } = serde_json::from_str(begin).ok()? else { return None };
    start.bundle().map(str::to_owned)
}

/// What the rules take for granted of their host.
fn is_in_range(record: &Record) -> bool {
    let is_time = |time| (0..LATEST_TIME).contains(time);
    match record {
        Record::Begin { at, start, .. } => {
            is_time(at) && (1..=SEATS).contains(&start.players.len())
        }
        Record::Input { at, input: Input::Resume { lost }, skew, .. } => {
            is_time(at) && is_time(lost) && skew.as_ref().is_none_or(is_time)
        }
        Record::Input { at, .. } => is_time(at),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_journal_that_cannot_be_replayed_says_where_and_why() {
        let broken = |cause| ReplayError::Broken { number: 1, cause };
        for (line, expected) in [
            (r#"{"format":3}"#, ReplayError::NewerFormat(3)),
            (r#"{"input":{"at":5,"inp"#, broken("is unreadable")),
            (r#"{"input":{"at":-1,"input":"deadline"}}"#, broken("is out of range")),
            (r#"{"input":{"at":5,"input":{"resume":{"lost":-1}}}}"#, broken("is out of range")),
            (r#"{"input":{"at":5,"input":"deadline"}}"#, broken("belongs to no match")),
        ] {
            let journal = [r#"{"format":1}"#.to_owned(), line.to_owned()];
            assert_eq!(replay(&GameRegistry::default(), &journal).err(), Some(expected), "{line}");
        }
    }
}
