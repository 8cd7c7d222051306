//! Schedules that are too rare to leave to chance.

use madang_engine::{Dice, GameRegistry};
use madang_protocol::json::to_string;
use madang_room::{Completion, Effect, Fault, Message, Moment, OpenedJournal, RoomMachine, replay};
use rand::SeedableRng;
use serde_json::json;

use crate::{game::Counting, records::Records};

#[test]
fn a_copy_of_the_room_from_before_a_match_is_no_proof_that_the_match_has_ended() {
    let at = |now| Moment { now, has_lease: true };
    let outage = || Fault::Outage("no answer".into());
    let (games, mut records) = (GameRegistry::default().with::<Counting>(), Records::default());
    let mut room =
        RoomMachine::new(games.clone(), Dice::seed_from_u64(0), Box::new(|_, _| Ok(())), at(0));
    room.complete(Err(outage()), at(0));
    room.handle(Message::Room(Some(Box::new(records.room(0)))), at(0));
    // Meanwhile another node begins a match, and dies.
    records.start_match(100);
    let begin = json!({"begin": {"at": 100, "start": records.starts[0], "deal": 7}});
    let journal = vec![to_string(json!({"format": 2})), to_string(begin)];

    room.handle(Message::Wake, at(1_000));
    room.complete(Ok(Completion::Peek(journal.clone())), at(1_000));
    let opened = OpenedJournal {
        state: Ok(replay(&games, &journal).unwrap()),
        records: journal.len(),
        alive_at: None,
        room: Err(outage()),
        progress: Ok(None),
    };
    room.complete(Ok(Completion::Open(Box::new(opened))), at(1_000));

    let last = std::iter::from_fn(|| room.poll_effect()).last();
    assert!(matches!(last, Some(Effect::Count(madang_room::Milestone::Reloading))));
    assert!(!room.needs_commit(), "it would replace the journal with one that has no match");
}
