//! The ids of accepted commands, which make a retry harmless.

use std::collections::HashMap;

use madang_protocol::{Command, CommandBody, CommandId, PlayerId, Rejection};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A running match keeps every id. Past a checkpoint, each player's latest are kept.
const KEPT_PER_PLAYER: u64 = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SeenCommands(HashMap<PlayerId, PlayerCommands>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct PlayerCommands {
    issued: u64,
    /// Each id with the value that `issued` took for it.
    ids: HashMap<CommandId, u64>,
    /// 0.1.0 stored none, so any body passes for the retry of its commands.
    #[serde(default)]
    checksums: HashMap<CommandId, Checksum>,
}

/// Of all that a command says but its id. It is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(u32);

impl Checksum {
    pub fn of(Command { phase, body, .. }: &Command) -> Self {
        let mut said = match body {
            CommandBody::Chat(line) => json!([phase, line]),
            CommandBody::Game(fields) => json!([phase, fields]),
        };
        said.sort_all_objects();
        Self(crc32fast::hash(said.to_string().as_bytes()))
    }
}

impl SeenCommands {
    /// Whether this command was accepted before. Another one under the same id is refused.
    pub fn is_retry(
        &self,
        player_id: &PlayerId,
        id: &CommandId,
        sum: Checksum,
    ) -> Result<bool, Rejection> {
        let Some(theirs) = self.0.get(player_id) else { return Ok(false) };
        if theirs.checksums.get(id).is_some_and(|first| *first != sum) {
            let why = "another command of yours had this `id`: give each one a new id";
            return Err(Rejection::conflict("command_id_reused", why));
        }
        Ok(theirs.ids.contains_key(id))
    }

    pub fn insert(&mut self, player_id: PlayerId, id: CommandId, sum: Option<Checksum>) {
        let theirs = self.0.entry(player_id).or_default();
        theirs.issued += 1;
        theirs.checksums.extend(sum.map(|sum| (id.clone(), sum)));
        theirs.ids.insert(id, theirs.issued);
    }

    pub fn trim(&mut self, is_member: impl Fn(&PlayerId) -> bool) {
        self.0.retain(|player_id, _| is_member(player_id));
        for PlayerCommands { issued, ids, checksums } in self.0.values_mut() {
            ids.retain(|_, number| *number + KEPT_PER_PLAYER > *issued);
            checksums.retain(|id, _| ids.contains_key(id));
            ids.shrink_to_fit();
            checksums.shrink_to_fit();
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
        let sum = Checksum(7);
        (0..=KEPT_PER_PLAYER).for_each(|number| seen.insert(member.clone(), id(number), Some(sum)));
        seen.insert(leaver.clone(), id(1), Some(sum));
        let has = |seen: &SeenCommands, who, number| seen.is_retry(who, &id(number), sum).unwrap();
        assert!(has(&seen, &member, 0) && !has(&seen, &leaver, 0));

        seen.trim(|player_id| *player_id == member);

        assert!(has(&seen, &member, 1));
        assert!(!has(&seen, &member, 0) && !has(&seen, &leaver, 1));
        assert_eq!(seen.is_retry(&member, &id(0), Checksum(8)), Ok(false));
    }
}
