//! The ids of accepted commands, which make a retry harmless.

use std::collections::HashMap;

use madang_protocol::{CommandId, PlayerId};
use serde::{Deserialize, Serialize};

/// A running match keeps every id. Past a checkpoint, each player's latest are kept.
const KEPT_PER_PLAYER: u64 = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Receipts(HashMap<PlayerId, Book>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Book {
    issued: u64,
    /// Each id with the value that `issued` took for it.
    ids: HashMap<CommandId, u64>,
}

impl Receipts {
    pub fn has(&self, player_id: &PlayerId, id: &CommandId) -> bool {
        self.0.get(player_id).is_some_and(|book| book.ids.contains_key(id))
    }

    pub fn issue(&mut self, player_id: PlayerId, id: CommandId) {
        let book = self.0.entry(player_id).or_default();
        book.issued += 1;
        book.ids.insert(id, book.issued);
    }

    pub fn trim(&mut self, is_member: impl Fn(&PlayerId) -> bool) {
        self.0.retain(|player_id, _| is_member(player_id));
        for Book { issued, ids } in self.0.values_mut() {
            ids.retain(|_, number| *number + KEPT_PER_PLAYER > *issued);
            ids.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_keeps_each_members_latest_ids() {
        let id = |number: u64| serde_json::from_value(number.to_string().into()).unwrap();
        let (member, leaver) = (PlayerId::from("member"), PlayerId::from("leaver"));
        let mut receipts = Receipts::default();
        (0..=KEPT_PER_PLAYER).for_each(|number| receipts.issue(member.clone(), id(number)));
        receipts.issue(leaver.clone(), id(1));
        assert!(receipts.has(&member, &id(0)) && !receipts.has(&leaver, &id(0)));

        receipts.trim(|player_id| *player_id == member);

        assert!(receipts.has(&member, &id(1)));
        assert!(!receipts.has(&member, &id(0)) && !receipts.has(&leaver, &id(1)));
    }
}
