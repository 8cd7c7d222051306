//! A script's view with the host's fields around it, whole and as patches.

use std::{any::Any, sync::Arc};

use madang_engine::{
    Patch,
    untyped::{AnySentView, Update},
};
use madang_protocol::{Channel, Millis, Participant, Seat, Seats, Viewer};
use serde_json::{Value, json};

use crate::state::ScriptMatch;

pub fn whole(game: &ScriptMatch, viewer: Viewer) -> Value {
    json!({
        "bundle": game.bundle.card.bundle,
        "you": viewer.seat().map(|seat| game.roster.id(seat)),
        "players": players(game, game.left),
        "channels": game.chat_channels(viewer),
        "data": game.data(viewer),
        "result": game.outcome.as_ref().map(|outcome| &outcome.result),
    })
}

fn players(game: &ScriptMatch, left: Seats) -> Value {
    let player = |seat: Seat| {
        let Participant { player_id, nickname, color, bot } = &game.roster[seat];
        let left = left.contains(seat);
        json!({"player_id": player_id, "nickname": nickname, "color": color, "bot": bot, "left": left})
    };
    game.roster.seats().iter().map(player).collect()
}

/// All of a view that can change within a phase.
pub struct SentView {
    now: Millis,
    phase: u32,
    ends_at: Option<Millis>,
    left: Seats,
    channels: Vec<Channel>,
    data: Arc<Value>,
}

impl SentView {
    pub fn of(game: &ScriptMatch, viewer: Viewer, now: Millis) -> Self {
        let (phase, ends_at) = (game.phase.number, game.phase.ends_at);
        let channels = game.chat_channels(viewer);
        Self { now, phase, ends_at, left: game.left, channels, data: game.data(viewer) }
    }
}

impl AnySentView for SentView {
    fn update(&mut self, game: &dyn Any, viewer: Viewer, now: Millis) -> Update {
        let Some(game) = game.downcast_ref::<ScriptMatch>() else { return Update::Phase };
        let new = Self::of(game, viewer, now);
        if new.phase != self.phase {
            return Update::Phase;
        }
        let mut patch = Patch::new(&[]);
        patch.whole("phase/ends_at", &self.ends_at, &new.ends_at);
        if new.left != self.left {
            patch.inside("players", &players(game, self.left), &players(game, new.left));
        }
        patch.whole("channels", &self.channels, &new.channels);
        patch.inside("data", &*self.data, &*new.data);
        if !patch.has_news() {
            return Update::Nothing;
        }
        patch.whole("now", &self.now, &now);
        *self = new;
        Update::Patch(patch)
    }
}
