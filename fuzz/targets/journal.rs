//! A room's journal, replayed by the room's own code and then used as a recovery uses it.

#![no_main]

use madang_engine::Input;
use madang_protocol::{PlayerId, Viewer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    recover(bytes);
});

fn recover(bytes: &[u8]) -> Option<()> {
    let records: Vec<_> = str::from_utf8(bytes).ok()?.lines().map(str::to_owned).collect();
    let mut state = madang_room::replay(&madang_games::builtin(), &records).ok()?;
    state.view(&PlayerId::from("spectator"), 0);
    let active = state.active.as_mut()?;

    let _ = active.game.apply(&Input::Resume { lost: 1_000 }, active.moved_at + 1_000);
    let now = active.game.next_deadline().unwrap_or(active.moved_at);
    for input in [Input::Deadline, Input::Abandon] {
        for seat in active.game.roster().seats().iter() {
            active.game.view(Viewer::Seat(seat), now);
        }
        active.game.media_rights();
        let _ = active.game.apply(&input, now);
    }
    active.result();
    state.archive_match(Vec::new());
    Some(())
}
