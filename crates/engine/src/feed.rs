use madang_protocol::{Millis, ServerFrame, View, Viewer, json};

use crate::Match;

/// What one viewer has been told of a match, and so what they are to be told next.
///
/// An input that changes nothing for the viewer gives no frame at all, so that neither a counter
/// nor a frame's timing shows that something hidden happened.
#[derive(Debug)]
pub struct Feed {
    viewer: Viewer,
    view: View,
    phase_number: u32,
    entries_seen: usize,
}

impl Feed {
    /// The feed that follows a snapshot taken `now`.
    pub fn open(of: &Match, viewer: Viewer, now: Millis) -> Self {
        Self {
            viewer,
            view: of.view(viewer, now),
            phase_number: of.phase_number(),
            entries_seen: of.log().len(),
        }
    }

    /// The frames that bring the viewer up to date. Call it after every input.
    pub fn advance(&mut self, of: &Match, now: Millis) -> Vec<ServerFrame> {
        let mut frames: Vec<_> = (of.log().iter().skip(self.entries_seen))
            .filter(|entry| entry.audience.includes(self.viewer))
            .map(|entry| ServerFrame::Event { event: entry.event.clone() })
            .collect();
        self.entries_seen = of.log().len();

        let view = of.view(self.viewer, now);
        if self.phase_number != of.phase_number() {
            self.phase_number = of.phase_number();
            frames.push(ServerFrame::Phase { view: view.clone() });
            self.view = view;
            return frames;
        }
        let patch = json_patch::diff(&self.view.0, &view.0);
        let is_clock = |path: &str| path == "/now" || of.clock_readings().contains(&path);
        if patch.iter().any(|op| !is_clock(op.path().as_str())) {
            frames.push(ServerFrame::Patch { ops: json::to_value(patch) });
            self.view = view;
        }
        frames
    }
}
