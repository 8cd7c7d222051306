//! The room's own chat, between matches. It outlasts them, and those who wrote it.

use std::collections::BTreeSet;

use madang_engine::Match;
use madang_protocol::{
    Channel, ChatEvent, Command, CommandBody, Event, Member, Millis, PlayerId, Rejection, Room,
    ServerFrame, Speaker, limits::SNAPSHOT_CHAT_LINES,
};

use crate::{checkpoint::Checkpoint, play::Play, record::Record, seen_commands::Checksum};

impl Play {
    pub(crate) fn chat_between_matches(
        &mut self,
        member: &Member,
        Command { id, phase, body }: &Command,
        sum: Checksum,
        now: Millis,
    ) -> Result<(), Rejection> {
        let CommandBody::Chat(line) = body else { return Err(Match::not_running()) };
        let player_id = member.player_id.clone();
        let is_shown = |seen: &str| {
            self.state.view(&player_id, now).is_some_and(|view| view.0["phase"]["id"] == seen)
        };
        if phase.as_deref().is_some_and(|seen| !is_shown(seen)) {
            return Err(Match::stale_phase());
        }
        if line.channel != Channel::Table {
            return Err(Match::channel_forbidden(line));
        }
        let (from, text) = (Some(player_id.clone()), line.text.clone());
        let event = Event::new(&ChatEvent::Chat { channel: line.channel, from, text });
        let (id, sum, speaker) = (id.clone(), Some(sum), Some(Speaker::from(member)));
        self.state.checkpoint.add_chat(event.clone(), speaker.clone());
        self.state.checkpoint.seen_commands.insert(player_id.clone(), id.clone(), sum);
        self.round.append(&Record::Said { player_id, id, sum, event: event.clone(), speaker });
        self.sockets.send_to_all(&ServerFrame::Event { event });
        Ok(())
    }
}

impl Checkpoint {
    pub fn add_chat(&mut self, line: Event, speaker: Option<Speaker>) {
        if self.earlier_chat.len() + self.chat.len() >= SNAPSHOT_CHAT_LINES {
            self.earlier_chat.pop_front().or_else(|| self.chat.pop_front());
        }
        self.chat.push_back(line);
        if let Some(speaker) = speaker {
            self.speakers.insert(speaker.player_id.clone(), speaker);
        }
    }

    pub fn chat_senders(&self) -> BTreeSet<PlayerId> {
        self.earlier_chat.iter().chain(&self.chat).filter_map(Event::chat_sender).collect()
    }

    /// Drops the names that no line needs any more.
    pub fn trim_speakers(&mut self) {
        let senders = self.chat_senders();
        self.speakers.retain(|player_id, _| senders.contains(player_id));
    }

    pub fn forget_chat(&mut self, deleted: &[PlayerId]) {
        for lines in [&mut self.earlier_chat, &mut self.chat] {
            lines.retain(|line| line.chat_sender().is_none_or(|id| !deleted.contains(&id)));
        }
        self.trim_speakers();
    }

    pub fn former_members(&self, room: &Room) -> Vec<Speaker> {
        self.speakers.values().filter(|it| room.member(&it.player_id).is_none()).cloned().collect()
    }
}
