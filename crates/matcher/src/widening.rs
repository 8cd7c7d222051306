//! What a ticket settles for, by how long it has waited.

use crate::{Millis, Sizes};

const SECOND: Millis = 1_000;
const FIRST_SPREAD: Millis = 100;
const SPREAD_PER_SECOND: Millis = 10;
const ANY_RATING_AFTER: Millis = 60 * SECOND;
const SHRINKS_FROM: Millis = 10 * SECOND;
const SMALLEST_AFTER: Millis = 40 * SECOND;
const ANY_LANGUAGE_AFTER: Millis = 45 * SECOND;
const BOTS_WHEN_QUIET_AFTER: Millis = 10 * SECOND;
const BOTS_AFTER: Millis = 60 * SECOND;

/// The most by which the highest rating at its table may exceed the lowest.
pub fn rating_spread(waited: Millis) -> u32 {
    if waited >= ANY_RATING_AFTER {
        return u32::MAX;
    }
    (FIRST_SPREAD + SPREAD_PER_SECOND * waited.max(0) / SECOND) as u32
}

pub fn people_needed(sizes: Sizes, waited: Millis) -> usize {
    let shrinking = waited.clamp(SHRINKS_FROM, SMALLEST_AFTER) - SHRINKS_FROM;
    let optional = sizes.full.saturating_sub(sizes.fewest);
    sizes.full - optional * shrinking as usize / (SMALLEST_AFTER - SHRINKS_FROM) as usize
}

pub fn takes_any_language(waited: Millis) -> bool {
    waited >= ANY_LANGUAGE_AFTER
}

/// Whether to suggest bots to a ticket. `waiting` counts everyone in its queue.
pub fn suggests_bots(sizes: Sizes, waiting: usize, waited: Millis) -> bool {
    waited >= if waiting < sizes.full { BOTS_WHEN_QUIET_AFTER } else { BOTS_AFTER }
}

/// Whether it may be asked to the table of someone who wants bots.
pub(crate) fn may_join_bots(bots: Option<bool>, waited: Millis) -> bool {
    bots.unwrap_or(waited >= BOTS_WHEN_QUIET_AFTER)
}
