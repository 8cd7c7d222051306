//! The one track of an anonymous room, and whose sound is on it. Pure.
//!
//! With a track for each sender, or even a few to share, a listener could count open microphones.
//! Here a room of bots and a room of silent people both send nothing.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use livekit_protocol::{
    ParticipantInfo, TrackInfo, TrackSource, TrackType, participant_info::State,
};

use crate::{
    Permission,
    messages::{self, random_id},
    publisher::{Packet, StreamId, TrackId},
};

const IDENTITY: &str = "voice";
/// Anything quieter is the noise of a room, in dBov.
const AUDIBLE: f32 = -60.0;
/// A pause of this length frees the track.
const PAUSE: Duration = Duration::from_millis(300);
/// By how many dB one must be louder to interrupt.
const MARGIN: f32 = 6.0;
/// After this long, someone about as loud gets a turn.
const TURN: Duration = Duration::from_secs(2);
/// How fast a sender's loudness falls after a peak, in dB for each packet.
const DECAY: f32 = 0.5;

struct Speaker {
    track: TrackId,
    since: Instant,
    last_audible: Instant,
    /// The sender's stream, and the one that listeners follow for this turn.
    streams: Option<(StreamId, StreamId)>,
}

pub struct Voice {
    pub track: TrackId,
    pub info: ParticipantInfo,
    loudness: BTreeMap<TrackId, f32>,
    speaker: Option<Speaker>,
}

impl Voice {
    pub fn new() -> Self {
        let track = TrackInfo {
            sid: random_id("TR_"),
            r#type: TrackType::Audio.into(),
            source: TrackSource::Microphone.into(),
            mime_type: "audio/opus".into(),
            ..Default::default()
        };
        let permission = Permission { microphone: true, ..Default::default() };
        let info = ParticipantInfo {
            sid: random_id("PA_"),
            identity: IDENTITY.into(),
            state: State::Active.into(),
            version: 1,
            is_publisher: true,
            permission: Some(messages::permission(permission)),
            tracks: vec![track],
            ..Default::default()
        };
        Self { track: TrackId::random(), info, loudness: BTreeMap::new(), speaker: None }
    }

    pub fn retain_senders(&mut self, is_live: impl Fn(TrackId) -> bool) {
        self.loudness.retain(|track, _| is_live(*track));
        self.speaker.take_if(|speaker| !is_live(speaker.track));
    }

    /// Moves the packet onto the shared track, if its sender is the one to be heard.
    pub fn adopt(&mut self, packet: &mut Packet, level: i8) -> bool {
        let Some(speaker) = self.choose(packet.track, level.into(), packet.received) else {
            return false;
        };
        speaker.streams.take_if(|(own, _)| *own != packet.stream);
        packet.stream = speaker.streams.get_or_insert((packet.stream, StreamId::random())).1;
        packet.track = self.track;
        true
    }

    fn choose(&mut self, track: TrackId, level: f32, now: Instant) -> Option<&mut Speaker> {
        let loudness = self.loudness.entry(track).or_insert(level);
        *loudness = level.max(*loudness - DECAY);
        let loudness = *loudness;
        self.speaker.take_if(|speaker| now > speaker.last_audible + PAUSE);
        let may_take = self.speaker.as_ref().is_none_or(|speaker| {
            let lead = loudness - self.loudness.get(&speaker.track).unwrap_or(&AUDIBLE);
            let has_had_turn = now > speaker.since + TURN;
            speaker.track != track && (lead > MARGIN || has_had_turn && lead > -MARGIN)
        });
        if level > AUDIBLE && may_take {
            self.speaker = Some(Speaker { track, since: now, last_audible: now, streams: None });
        }
        let speaker = self.speaker.as_mut().filter(|speaker| speaker.track == track)?;
        if level > AUDIBLE {
            speaker.last_audible = now;
        }
        Some(speaker)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loudest_is_heard_and_equals_take_turns() {
        for (case, levels, expected) in [
            ("two quiet rooms", [-70.0, -90.0], [0, 0]),
            ("one speaks", [-70.0, -25.0], [0, 200]),
            ("one speaks over a noisy room", [-50.0, -25.0], [1, 200]),
            ("both speak", [-25.0, -27.0], [102, 99]),
        ] {
            let (mut voice, start) = (Voice::new(), Instant::now());
            let (tracks, mut heard) = ([TrackId::random(), TrackId::random()], [0, 0]);
            for (frame, sender) in (0..200).flat_map(|frame| [(frame, 0), (frame, 1)]) {
                let now = start + Duration::from_millis(20 * frame);
                heard[sender] += voice.choose(tracks[sender], levels[sender], now).iter().count();
            }
            assert_eq!(heard, expected, "{case}");
        }
    }
}
