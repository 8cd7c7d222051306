//! Turns a journal's lines into a room's state. `fuzz/` builds this file too, so it does no IO.

use madang_engine::{GameRegistry, Input};
use madang_protocol::{Millis, limits::SEATS};

use super::{
    record::{FORMAT, Record},
    state::State,
};

/// Some time in the year 2500. No sum of a journal's times can overflow below it.
const LATEST_TIME: Millis = 1 << 44;

/// The causes leave the record's contents out: they are secret, and faults are logged.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreplayable {
    #[error("a newer Madang wrote this journal ({0})")]
    Newer(u32),
    #[error("journal record {number} {cause}")]
    Broken { number: usize, cause: &'static str },
}

pub fn replay(games: &GameRegistry, records: &[String]) -> Result<State, Unreplayable> {
    let mut state = State::default();
    for (number, line) in records.iter().enumerate() {
        let broken = |cause| Unreplayable::Broken { number, cause };
        let record = serde_json::from_str(line).map_err(|_| broken("is unreadable"))?;
        if let Record::Format(format) = record
            && format > FORMAT
        {
            return Err(Unreplayable::Newer(format));
        }
        if !is_in_range(&record) {
            return Err(broken("is out of range"));
        }
        state.apply(games, &record).map_err(|_| broken("is refused by the rules"))?;
    }
    Ok(state)
}

/// What the rules take for granted of their host.
fn is_in_range(record: &Record) -> bool {
    let is_time = |time| (0..LATEST_TIME).contains(time);
    match record {
        Record::Begin { at, start, .. } => {
            is_time(at) && (1..=SEATS).contains(&start.players.len())
        }
        Record::Input { at, input: Input::Resume { lost }, .. } => is_time(at) && is_time(lost),
        Record::Input { at, .. } => is_time(at),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_journal_that_cannot_be_replayed_says_where_and_why() {
        let broken = |cause| Unreplayable::Broken { number: 1, cause };
        for (line, expected) in [
            (r#"{"format":2}"#, Unreplayable::Newer(2)),
            (r#"{"input":{"at":5,"inp"#, broken("is unreadable")),
            (r#"{"input":{"at":-1,"input":"deadline"}}"#, broken("is out of range")),
            (r#"{"input":{"at":5,"input":{"resume":{"lost":-1}}}}"#, broken("is out of range")),
            (r#"{"input":{"at":5,"input":"deadline"}}"#, broken("is refused by the rules")),
        ] {
            let journal = [r#"{"format":1}"#.to_owned(), line.to_owned()];
            assert_eq!(replay(&GameRegistry::default(), &journal).err(), Some(expected), "{line}");
        }
    }
}
