use madang_protocol::Millis;

/// How long a match waits with no human at the table.
pub const ABANDON_AFTER: Millis = 10 * 60 * 1000;

/// The time limit of the current phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clock {
    Running {
        ends_at: Millis,
    },
    Paused {
        remaining: Millis,
        abandon_at: Millis,
    },
    /// By the narrator, or for them.
    Held {
        remaining: Millis,
    },
    Stopped,
}

impl Clock {
    /// Starts a phase of `span`. A paused clock stays paused.
    pub fn start(&mut self, span: Millis, now: Millis) {
        match self {
            Self::Paused { remaining, .. } | Self::Held { remaining } => *remaining = span,
            _ => *self = Self::Running { ends_at: now.saturating_add(span) },
        }
    }

    pub fn remaining(self, now: Millis) -> Millis {
        match self {
            Self::Running { ends_at } => ends_at.saturating_sub(now).max(0),
            Self::Paused { remaining, .. } | Self::Held { remaining } => remaining,
            Self::Stopped => 0,
        }
    }

    pub fn pause(&mut self, now: Millis) {
        if let Self::Running { .. } | Self::Held { .. } = self {
            let remaining = self.remaining(now);
            *self = Self::Paused { remaining, abandon_at: now.saturating_add(ABANDON_AFTER) };
        }
    }

    pub fn hold(&mut self, now: Millis) {
        if *self != Self::Stopped {
            *self = Self::Held { remaining: self.remaining(now) };
        }
    }

    pub fn unpause(&mut self, now: Millis) {
        if let Self::Paused { remaining, .. } | Self::Held { remaining } = *self {
            *self = Self::Running { ends_at: now.saturating_add(remaining) };
        }
    }

    /// What is left of the phase, if the clock is held.
    pub fn time_held(self) -> Option<Millis> {
        match self {
            Self::Held { remaining } => Some(remaining),
            _ => None,
        }
    }

    /// Leaves at least `span` of the phase.
    pub fn allow(&mut self, span: Millis, now: Millis) {
        match self {
            Self::Running { ends_at } => *ends_at = now.saturating_add(span).max(*ends_at),
            Self::Paused { remaining, .. } | Self::Held { remaining } => {
                *remaining = span.max(*remaining);
            }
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
            Self::Held { .. } | Self::Stopped => None,
        }
    }

    pub fn ends_at(self) -> Option<Millis> {
        self.due().filter(|_| self.is_running())
    }
}
