//! A match's events, and the audience filter on them.

use std::collections::BTreeMap;

use madang_protocol::{Event, LogEntry, Viewer, limits::SNAPSHOT_CHAT_LINES};

/// The events that `viewer` was allowed to see, with the last lines of each channel's chat.
///
/// Only lines that the viewer may see are counted, so hidden ones never push visible ones out.
pub fn visible_to(log: &[LogEntry], viewer: Viewer) -> Vec<Event> {
    let mut lines_kept = BTreeMap::new();
    let mut fits = |entry: &&LogEntry| {
        entry.chat.is_none_or(|chat| {
            let kept = lines_kept.entry(chat.channel).or_insert(0);
            *kept += 1;
            *kept <= SNAPSHOT_CHAT_LINES
        })
    };
    let newest_first = log.iter().rev().filter(|entry| entry.audience.includes(viewer));
    let mut events: Vec<_> =
        newest_first.filter(&mut fits).map(|entry| entry.event.clone()).collect();
    events.reverse();
    events
}

#[cfg(test)]
mod tests {
    use madang_protocol::{Audience, Channel, ChatTag, Seat};

    use super::*;

    fn entry(audience: Audience, channel: Option<Channel>, label: &str) -> LogEntry {
        let sender = Seat::try_from(0).unwrap();
        let chat = channel.map(|channel| ChatTag { channel, sender, mentions: None });
        LogEntry { at: 0, audience, chat, event: Event::new(&label) }
    }

    #[test]
    fn only_visible_lines_of_the_same_channel_push_a_line_out() {
        let mut log = vec![
            entry(Audience::EVERYONE, None, "dawn"),
            entry(Audience::EVERYONE, Some(Channel::Table), "pushed out"),
            entry(Audience::EVERYONE, Some(Channel::new("den")), "kept"),
        ];
        for _ in 0..SNAPSHOT_CHAT_LINES {
            log.push(entry(Audience::EVERYONE, Some(Channel::Table), "talk"));
            log.push(entry(Audience::NOBODY, Some(Channel::new("den")), "hidden"));
        }

        let seen = visible_to(&log, Viewer::Spectator);

        assert_eq!(seen[..3], ["dawn", "kept", "talk"].map(|label| Event::new(&label)));
        assert_eq!(seen.len(), 2 + SNAPSHOT_CHAT_LINES);
    }
}
