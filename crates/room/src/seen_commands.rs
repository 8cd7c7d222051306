//! The ids of accepted commands, which make a retry harmless.

use std::collections::HashMap;

use madang_protocol::{CommandId, PlayerId};
use serde::{Deserialize, Serialize};

/// A running match keeps every id. Past a checkpoint, each player's latest are kept.
const KEPT_PER_PLAYER: u64 = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SeenCommands(HashMap<PlayerId, PlayerCommands>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct PlayerCommands {
    issued: u64,
    /// Each id with the value that `issued` took for it.
    ids: HashMap<CommandId, u64>,
}

impl SeenCommands {
    pub fn contains(&self, player_id: &PlayerId, id: &CommandId) -> bool {
        self.0.get(player_id).is_some_and(|theirs| theirs.ids.contains_key(id))
    }

    pub fn insert(&mut self, player_id: PlayerId, id: CommandId) {
        let theirs = self.0.entry(player_id).or_default();
        theirs.issued += 1;
        theirs.ids.insert(id, theirs.issued);
    }

    pub fn trim(&mut self, is_member: impl Fn(&PlayerId) -> bool) {
        self.0.retain(|player_id, _| is_member(player_id));
        for PlayerCommands { issued, ids } in self.0.values_mut() {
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
        let mut seen = SeenCommands::default();
        (0..=KEPT_PER_PLAYER).for_each(|number| seen.insert(member.clone(), id(number)));
        seen.insert(leaver.clone(), id(1));
        assert!(seen.contains(&member, &id(0)) && !seen.contains(&leaver, &id(0)));

        seen.trim(|player_id| *player_id == member);

        assert!(seen.contains(&member, &id(1)));
        assert!(!seen.contains(&member, &id(0)) && !seen.contains(&leaver, &id(1)));
    }
}
