use std::{any::Any, fmt};

use madang_protocol::{Millis, ServerFrame, Viewer, json};
use serde_json::Value;

use crate::{Game, Match, Patch, Phase};

/// What one viewer has been told of a match, and so what they are to be told next.
///
/// An input that changes nothing for the viewer gives no frame at all, so that neither a counter
/// nor a frame's timing shows that something hidden happened.
pub struct Feed {
    viewer: Viewer,
    sent: Box<dyn AnySentView>,
    entries_seen: usize,
}

impl Feed {
    /// The feed that follows a snapshot taken `now`.
    pub fn open(of: &Match, viewer: Viewer, now: Millis) -> Self {
        Self { viewer, sent: of.rules().sent_view(viewer, now), entries_seen: of.log().len() }
    }

    /// Gives `send` the JSON of each frame that brings the viewer up to date. Call it after every
    /// input.
    pub fn follow(&mut self, of: &Match, now: Millis, mut send: impl FnMut(&[u8])) {
        let news = of.log().iter().skip(self.entries_seen);
        for entry in news.filter(|entry| entry.audience.includes(self.viewer)) {
            send(json::to_string(ServerFrame::Event { event: entry.event.clone() }).as_bytes());
        }
        self.entries_seen = of.log().len();

        match self.sent.update(of.rules(), self.viewer, now) {
            Update::Nothing => {}
            Update::Patch(mut patch) => send(patch.finish()),
            Update::Phase => {
                self.sent = of.rules().sent_view(self.viewer, now);
                let view = of.view(self.viewer, now);
                send(json::to_string(ServerFrame::Phase { view }).as_bytes());
            }
        }
    }

    /// The frames of [`Self::follow`] as a client reads them, for tests and examples.
    pub fn advance(&mut self, of: &Match, now: Millis) -> Vec<Value> {
        let mut frames = Vec::new();
        self.follow(of, now, |frame| {
            frames.push(serde_json::from_slice(frame).expect("frames are JSON"));
        });
        frames
    }
}

impl fmt::Debug for Feed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Feed").field("viewer", &self.viewer).finish_non_exhaustive()
    }
}

/// The view that a viewer holds, with the fields that the engine adds.
struct SentView<G: Game> {
    now: Millis,
    phase: Phase<G::PhaseKind>,
    view: G::View,
}

pub enum Update {
    Nothing,
    Patch(Patch),
    /// The viewer needs the whole view.
    Phase,
}

/// A [`SentView`] of any game.
pub trait AnySentView: Send {
    fn update(&mut self, game: &dyn Any, viewer: Viewer, now: Millis) -> Update;
}

pub(crate) fn sent_view<G: Game>(game: &G, viewer: Viewer, now: Millis) -> Box<dyn AnySentView> {
    Box::new(SentView::<G> { now, phase: game.phase(), view: game.view(viewer, now) })
}

impl<G: Game> AnySentView for SentView<G> {
    fn update(&mut self, game: &dyn Any, viewer: Viewer, now: Millis) -> Update {
        let Some(game) = game.downcast_ref::<G>() else { return Update::Phase };
        let phase = game.phase();
        if phase.number != self.phase.number {
            return Update::Phase;
        }
        let mut patch = Patch::new(G::CLOCK_READINGS);
        patch.whole("phase/kind", &self.phase.kind, &phase.kind);
        patch.whole("phase/ends_at", &self.phase.ends_at, &phase.ends_at);
        let view = game.view(viewer, now);
        G::diff(&self.view, &view, &mut patch);
        // With nothing sent, the viewer keeps their older clock readings.
        if !patch.has_news() {
            return Update::Nothing;
        }
        patch.whole("now", &self.now, &now);
        *self = Self { now, phase, view };
        Update::Patch(patch)
    }
}
