//! When to load a journal again after a fault, and when to give its match up.

use madang_protocol::Millis;

use crate::fault::Fault;

const PAUSE: Millis = 250;
const FAILED_RECOVERIES: u32 = 3;
/// A room that has run this long has recovered, and its earlier failures are forgotten.
const RECOVERED_AFTER: Millis = 60_000;

#[derive(Default)]
pub struct Recovery {
    attempt_began_at: Millis,
    breakdowns: u32,
    last_fault: Option<Fault>,
}

pub enum Retry {
    AtOnce,
    After { pause: Millis, is_news: bool },
}

impl Recovery {
    pub fn begin_attempt(&mut self, now: Millis) {
        self.attempt_began_at = now;
    }

    pub fn fail(&mut self, fault: &Fault, now: Millis) -> Retry {
        let lasted = now - self.attempt_began_at;
        if lasted > RECOVERED_AFTER {
            *self = Self::default();
        }
        self.breakdowns += u32::from(matches!(fault, Fault::Broken(_)));
        let is_news = self.last_fault.replace(fault.clone()).as_ref() != Some(fault);
        // After a lease has ended, nobody is refused before one load has been tried.
        if *fault == Fault::LeaseEnded && (is_news || lasted > PAUSE) {
            return Retry::AtOnce;
        }
        Retry::After { pause: PAUSE, is_news }
    }

    /// Why the journal is to be set aside, once it has broken the room too often.
    pub fn reason_to_give_up(&self) -> Option<String> {
        let cause = self.last_fault.as_ref().filter(|_| self.breakdowns > FAILED_RECOVERIES)?;
        Some(format!("it failed to recover {FAILED_RECOVERIES} times: {cause}"))
    }
}
