//! The records and answers of one round, which wait for each other.

use std::{borrow::Cow, mem};

use madang_journal::Write;
use madang_protocol::{Rejection, json};

use crate::{
    checkpoint::Checkpoint,
    effect::{Effect, Effects, Response},
    fault::recovering,
    message::RequestId,
    record::{FORMAT, Record},
};

/// Between matches, a journal that has grown this long is replaced by a checkpoint.
const IDLE_JOURNAL_RECORDS: usize = 300;

#[derive(Default)]
pub struct Round {
    stored_records: usize,
    write: Option<Write>,
    /// A request is refused until it is answered, so that none is forgotten after a fault.
    responses: Vec<(RequestId, Result<Response, Rejection>)>,
}

impl Round {
    pub fn after(stored_records: usize) -> Self {
        Self { stored_records, ..Self::default() }
    }

    pub fn append(&mut self, record: &Record) {
        let line = json::to_string(record);
        match &mut self.write {
            Some(Write::Append(lines) | Write::Replace(lines)) => lines.push(line),
            _ => self.write = Some(Write::Append(vec![line])),
        }
    }

    /// Starts the journal anew. `checkpoint` must hold all that was appended so far.
    pub fn replace(&mut self, checkpoint: &Checkpoint) {
        let records = [Record::Format(FORMAT), Record::Checkpoint(Cow::Borrowed(checkpoint))];
        self.write = Some(Write::Replace(records.iter().map(json::to_string).collect()));
    }

    /// Whether it would append to a journal that is empty or long.
    pub fn needs_checkpoint(&self) -> bool {
        matches!(self.write, Some(Write::Append(_)))
            && !(1..IDLE_JOURNAL_RECORDS).contains(&self.stored_records)
    }

    pub fn take_write(&mut self) -> Option<Write> {
        match &self.write {
            Some(Write::Append(lines)) => self.stored_records += lines.len(),
            Some(Write::Replace(lines)) => self.stored_records = lines.len(),
            _ => {}
        }
        self.write.take()
    }

    pub fn expect_response(&mut self, to: RequestId) {
        self.responses.push((to, Err(recovering())));
    }

    pub fn respond(&mut self, to: RequestId, response: Result<Response, Rejection>) {
        if let Some((_, held)) = self.responses.iter_mut().rfind(|(id, _)| *id == to) {
            *held = response;
        }
    }

    /// The round is stored.
    pub fn release(&mut self, effects: &mut Effects) {
        let responses = self.responses.drain(..);
        effects.extend(responses.map(|(to, response)| Effect::Respond { to, response }));
    }

    /// The round may not be stored.
    pub fn discard_pending(&mut self, effects: &mut Effects) {
        let refuse = |(to, _)| Effect::Respond { to, response: Err(recovering()) };
        effects.extend(mem::take(self).responses.into_iter().map(refuse));
    }
}
