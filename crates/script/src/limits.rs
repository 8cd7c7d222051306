//! A script game's bounds. `docs/bundles.md` lists them for users.

use std::{ops::RangeInclusive, time::Duration};

pub const BUNDLE_BYTES: usize = 4 << 20;
pub const RULES_BYTES: usize = 1 << 20;
pub const MANIFEST_BYTES: usize = 64 << 10;
pub const GAMES: usize = 64;
pub const NAME_CHARS: usize = 32;

/// CPU time, so that a busy machine fails no script.
pub const CALL_TIME: Duration = Duration::from_millis(100);
/// To load, to begin, and in a replay, where a call that once just fitted must fit again.
pub const LONG_CALL_TIME: Duration = Duration::from_secs(1);
/// For a call that has begun. A built-in function cannot be interrupted, so its thread is left to finish alone.
pub const PATIENCE: Duration = Duration::from_secs(5);
pub const MEMORY_BYTES: usize = 32 << 20;
pub const STACK_BYTES: usize = 1 << 20;
pub const THREADS_PER_BUNDLE: usize = 8;
/// A match ends at this many commands that ran out of time or memory.
pub const OVERRUNS: u32 = 3;

pub const COMMAND_BYTES: usize = 4 << 10;
pub const STATE_BYTES: usize = 64 << 10;
pub const VIEW_BYTES: usize = 32 << 10;
pub const ANSWER_BYTES: usize = 2 << 20;
/// Views and events are stored inside other JSON, which is read to a depth of 128.
pub const JSON_DEPTH: usize = 32;
pub const EVENT_BYTES_PER_MATCH: usize = 2 << 20;
pub const STEPS_PER_MATCH: u32 = 20_000;
pub const COMMANDS_PER_PLAYER: u32 = 2_000;
pub const PHASE_SECONDS: RangeInclusive<f64> = 0.1..=86_400.0;
