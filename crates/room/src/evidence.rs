//! The chat that a report keeps.

use std::collections::BTreeMap;

use madang_protocol::{
    ChatEvent, Event, EvidenceLine, LogEntry, MatchId, Millis, PlayerId, Room, Seat, Seats, Viewer,
    limits::SNAPSHOT_CHAT_LINES,
};

use crate::state::RoomState;

#[derive(Debug, Default)]
pub struct Evidence {
    /// The match whose lines are among them.
    pub match_id: Option<MatchId>,
    /// Its players.
    pub players: Vec<PlayerId>,
    pub lines: Vec<EvidenceLine>,
}

/// The last lines of each channel that `viewer` could read, or of all channels without one.
/// `players` are in seat order, and a line is secret unless all of `seated` could read it.
pub fn lines_of_match(
    log: &[LogEntry],
    players: &[PlayerId],
    seated: Seats,
    viewer: Option<Viewer>,
) -> Vec<EvidenceLine> {
    let seen = log.iter().rev().filter(|it| viewer.is_none_or(|who| it.audience.includes(who)));
    let mut kept = BTreeMap::new();
    let keep = |entry: &LogEntry| {
        let LogEntry { at, audience, chat, event } = entry;
        let sender = players.get(chat.as_ref()?.sender.index())?;
        let mut line = line_of(event, Some(*at), Some(sender))?;
        line.secret |= !audience.spectators || !(seated - audience.seats).is_empty();
        // Counted apart, or what is shown of a running match would tell of what is held back.
        let count = kept.entry((line.channel, line.secret)).or_insert(0);
        *count += 1;
        (*count <= SNAPSHOT_CHAT_LINES).then_some(line)
    };
    let mut lines: Vec<_> = seen.filter_map(keep).collect();
    lines.reverse();
    lines
}

fn line_of(event: &Event, at: Option<Millis>, sender: Option<&PlayerId>) -> Option<EvidenceLine> {
    let ChatEvent::Chat { channel, from, text } = event.chat()?;
    let (secret, from) = (from.is_none(), from.or(sender.cloned())?);
    Some(EvidenceLine { at, channel, from, nickname: None, text: text.to_string(), secret })
}

impl RoomState {
    /// The chat in a member's snapshot, with the names that the room knows.
    pub(crate) fn evidence(&self, room: &Room, reporter: &PlayerId) -> Evidence {
        let roster = self.game().map_or(&[][..], |game| game.roster().players());
        let (match_id, players, of_match) = match (self.game(), self.finished_for(reporter)) {
            (Some(game), _) => {
                let players: Vec<_> = roster.iter().map(|it| it.player_id.clone()).collect();
                let viewer = Some(game.roster().viewer(reporter));
                let lines = lines_of_match(game.log(), &players, game.seated(), viewer);
                (Some(game.id()), players, lines)
            }
            (None, Some(finished)) => {
                let players = finished.player_ids();
                let seat = Seat::all(players.len()).find(|it| players[it.index()] == *reporter);
                let viewer = Some(seat.map_or(Viewer::Spectator, Viewer::Seat));
                let lines = lines_of_match(&finished.log, &players, Seats::NONE, viewer);
                (Some(&finished.match_id), players, lines)
            }
            (None, None) => (None, Vec::new(), Vec::new()),
        };
        let between = |event: &Event| line_of(event, None, None);
        let mut lines: Vec<_> = (self.checkpoint.earlier_chat.iter().filter_map(between))
            .chain(of_match)
            .chain(self.checkpoint.chat.iter().filter_map(between))
            .collect();
        for line in &mut lines {
            let id = &line.from;
            line.nickname = (room.member(id).map(|it| &it.nickname))
                .or_else(|| roster.iter().find(|it| it.player_id == *id).map(|it| &it.nickname))
                .or_else(|| self.checkpoint.speakers.get(id).map(|it| &it.nickname))
                .cloned();
        }
        Evidence { match_id: match_id.cloned(), players, lines }
    }
}
