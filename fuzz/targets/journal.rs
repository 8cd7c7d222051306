//! A room's journal, replayed by game-svc's own code and then used as a recovery uses it.

#![no_main]

/// Taken as source, since game-svc as a dependency would bring its server and its drivers.
#[path = "../../services/game-svc/src/room"]
#[allow(dead_code)]
mod room {
    mod receipts;
    mod record;
    pub mod replay;
    mod state;
}

/// The real plan needs the media client. Replay only reads it and keeps it.
mod media {
    pub type Plan = serde_json::Value;
}

use madang_engine::Input;
use madang_protocol::{PlayerId, Viewer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    recover(bytes);
});

fn recover(bytes: &[u8]) -> Option<()> {
    let records: Vec<_> = str::from_utf8(bytes).ok()?.lines().map(str::to_owned).collect();
    let mut state = room::replay::replay(&madang_games::builtin(), &records).ok()?;
    state.view(&PlayerId::from("spectator"), 0);
    let mut current = state.current.take()?;

    let _ = current.game.apply(&Input::Resume { lost: 1_000 }, current.moved_at + 1_000);
    let now = current.game.next_deadline().unwrap_or(current.moved_at);
    for input in [Input::Deadline, Input::Abandon] {
        for seat in current.game.roster().seats().iter() {
            current.game.view(Viewer::Seat(seat), now);
        }
        current.game.media_rights();
        let _ = current.game.apply(&input, now);
    }
    current.result();
    current.into_finished().map(drop)
}
