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
    shown: Box<dyn AnyShown>,
    entries_seen: usize,
}

impl Feed {
    /// The feed that follows a snapshot taken `now`.
    pub fn open(of: &Match, viewer: Viewer, now: Millis) -> Self {
        Self { viewer, shown: of.rules().show(viewer, now), entries_seen: of.log().len() }
    }

    /// Gives `send` the JSON of each frame that brings the viewer up to date. Call it after every
    /// input.
    pub fn follow(&mut self, of: &Match, now: Millis, mut send: impl FnMut(&[u8])) {
        let news = of.log().iter().skip(self.entries_seen);
        for entry in news.filter(|entry| entry.audience.includes(self.viewer)) {
            send(json::to_string(ServerFrame::Event { event: entry.event.clone() }).as_bytes());
        }
        self.entries_seen = of.log().len();

        match self.shown.update(of.rules(), self.viewer, now) {
            Update::Nothing => {}
            Update::Patch(mut patch) => send(patch.finish()),
            Update::Phase => {
                self.shown = of.rules().show(self.viewer, now);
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

/// Stands for the view that one viewer holds.
pub trait Follower<G: Game>: Send + 'static {
    /// Writes how the viewer's view differs now, and nothing that is in neither view.
    fn catch_up(&mut self, game: &G, viewer: Viewer, now: Millis, patch: &mut Patch);
}

pub(crate) struct LastView<G: Game>(pub G::View);

impl<G: Game> Follower<G> for LastView<G> {
    fn catch_up(&mut self, game: &G, viewer: Viewer, now: Millis, patch: &mut Patch) {
        let new = game.view(viewer, now);
        G::diff(&self.0, &new, patch);
        // Otherwise nothing is sent, and the viewer keeps their older clock readings.
        if patch.has_news() {
            self.0 = new;
        }
    }
}

/// The view that a viewer holds, with the fields that the engine adds.
struct Shown<G: Game, F> {
    now: Millis,
    phase: Phase<G::PhaseKind>,
    view: F,
}

pub(crate) enum Update {
    Nothing,
    Patch(Patch),
    /// The viewer needs the whole view.
    Phase,
}

/// A [`Shown`] of any game.
pub(crate) trait AnyShown: Send {
    fn update(&mut self, game: &dyn Any, viewer: Viewer, now: Millis) -> Update;
}

pub(crate) fn show<G: Game>(game: &G, viewer: Viewer, now: Millis) -> Box<dyn AnyShown> {
    Box::new(Shown::<G, _> { now, phase: game.phase(), view: game.follower(viewer, now) })
}

impl<G: Game, F: Follower<G>> AnyShown for Shown<G, F> {
    fn update(&mut self, game: &dyn Any, viewer: Viewer, now: Millis) -> Update {
        let Some(game) = game.downcast_ref::<G>() else { return Update::Phase };
        let phase = game.phase();
        if phase.number != self.phase.number {
            return Update::Phase;
        }
        let mut patch = Patch::new(G::CLOCK_READINGS);
        patch.whole("phase/kind", &self.phase.kind, &phase.kind);
        patch.whole("phase/ends_at", &self.phase.ends_at, &phase.ends_at);
        self.view.catch_up(game, viewer, now, &mut patch);
        if !patch.has_news() {
            return Update::Nothing;
        }
        patch.whole("now", &self.now, &now);
        (self.now, self.phase) = (now, phase);
        Update::Patch(patch)
    }
}
