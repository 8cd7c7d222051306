use madang_protocol::Millis;

/// How long a match waits with no human at the table.
pub const ABANDON_AFTER: Millis = 10 * 60 * 1000;

/// The time limit of the current phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clock {
    Running { ends_at: Millis },
    Paused { remaining: Millis, abandon_at: Millis },
    Stopped,
}

impl Clock {
    /// Starts a phase of `span`. A paused clock stays paused.
    pub fn start(&mut self, span: Millis, now: Millis) {
        match self {
            Self::Paused { remaining, .. } => *remaining = span,
            _ => *self = Self::Running { ends_at: now.saturating_add(span) },
        }
    }

    pub fn pause(&mut self, now: Millis) {
        if let Self::Running { ends_at } = *self {
            let remaining = ends_at.saturating_sub(now).max(0);
            *self = Self::Paused { remaining, abandon_at: now.saturating_add(ABANDON_AFTER) };
        }
    }

    pub fn unpause(&mut self, now: Millis) {
        if let Self::Paused { remaining, .. } = *self {
            *self = Self::Running { ends_at: now.saturating_add(remaining) };
        }
    }

    /// Leaves at least `span` of the phase.
    pub fn allow(&mut self, span: Millis, now: Millis) {
        match self {
            Self::Running { ends_at } => *ends_at = now.saturating_add(span).max(*ends_at),
            Self::Paused { remaining, .. } => *remaining = span.max(*remaining),
            Self::Stopped => {}
        }
    }

    /// Gives back time that an outage took.
    pub fn postpone(&mut self, lost: Millis) {
        if let Self::Running { ends_at: due } | Self::Paused { abandon_at: due, .. } = self {
            *due = due.saturating_add(lost.max(0));
        }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// When the phase ends or, while paused, when the match is given up.
    pub fn due(self) -> Option<Millis> {
        match self {
            Self::Running { ends_at: due } | Self::Paused { abandon_at: due, .. } => Some(due),
            Self::Stopped => None,
        }
    }

    pub fn ends_at(self) -> Option<Millis> {
        self.due().filter(|_| self.is_running())
    }
}
