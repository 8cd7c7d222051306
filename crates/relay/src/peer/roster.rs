//! What one client has been told of the participants. It is only ever sent the difference.

use std::collections::{BTreeMap, VecDeque};

use livekit_protocol::{
    ConnectionQuality, ConnectionQualityInfo, ConnectionQualityUpdate, ParticipantInfo,
    SpeakerInfo, SpeakersChanged, participant_info::State,
};

use crate::messages::Response;

/// Departures that are repeated after a resume, since the old socket may have swallowed them.
const RECENT_DEPARTURES: usize = 64;

/// How a participant is doing at the moment.
#[derive(Clone, Copy, PartialEq)]
pub struct Activity {
    /// From 0 to 1, while they speak.
    pub level: Option<f32>,
    pub quality: ConnectionQuality,
}

struct Known {
    identity: String,
    version: u32,
    activity: Option<Activity>,
}

#[derive(Default)]
pub struct Roster {
    /// By participant id.
    known: BTreeMap<String, Known>,
    departures: VecDeque<ParticipantInfo>,
    is_resuming: bool,
}

impl Roster {
    /// Has everything told again.
    pub fn resume(&mut self) {
        self.is_resuming = true;
    }

    /// The updates that leave the client knowing of exactly `visible`. A departure gives no reason.
    pub fn update(&mut self, visible: &[&ParticipantInfo]) -> Vec<ParticipantInfo> {
        let is_resuming = std::mem::take(&mut self.is_resuming);
        self.departures.retain(|gone| visible.iter().all(|it| it.identity != gone.identity));
        let mut updates = Vec::from_iter(self.departures.iter().filter(|_| is_resuming).cloned());
        let has_gone = |sid: &String, _: &mut Known| visible.iter().all(|it| it.sid != *sid);
        for (sid, Known { identity, version, .. }) in self.known.extract_if(.., has_gone) {
            let (state, version) = (State::Disconnected.into(), version + 1);
            let gone = ParticipantInfo { sid, identity, state, version, ..Default::default() };
            if self.departures.len() == RECENT_DEPARTURES {
                self.departures.pop_front();
            }
            self.departures.push_back(gone.clone());
            updates.push(gone);
        }
        for &info in visible {
            let known = self.known.get(&info.sid).filter(|_| !is_resuming);
            if known.is_none_or(|known| known.version != info.version) {
                let activity = known.and_then(|known| known.activity);
                let (identity, version) = (info.identity.clone(), info.version);
                self.known.insert(info.sid.clone(), Known { identity, version, activity });
                updates.push(info.clone());
            }
        }
        updates
    }

    /// Who has begun or ceased to speak, and whose connection has changed, of those it knows.
    pub fn update_activity(
        &mut self,
        all: &[(String, Activity)],
    ) -> impl Iterator<Item = Response> {
        let (mut speakers, mut updates) = (Vec::new(), Vec::new());
        for (sid, activity) in all {
            let Some(known) = self.known.get_mut(sid) else { continue };
            let before = known.activity.replace(*activity);
            if before.is_none_or(|before| before.level != activity.level) {
                let (level, active) = (activity.level.unwrap_or(0.0), activity.level.is_some());
                speakers.push(SpeakerInfo { sid: sid.clone(), level, active });
            }
            if before.is_none_or(|before| before.quality != activity.quality) {
                let score = match activity.quality {
                    ConnectionQuality::Excellent => 4.5,
                    ConnectionQuality::Good => 3.5,
                    ConnectionQuality::Poor => 2.0,
                    ConnectionQuality::Lost => 1.0,
                };
                let (participant_sid, quality) = (sid.clone(), activity.quality.into());
                updates.push(ConnectionQualityInfo { participant_sid, quality, score });
            }
        }
        let speakers = (!speakers.is_empty()).then_some(SpeakersChanged { speakers });
        let quality = (!updates.is_empty()).then_some(ConnectionQualityUpdate { updates });
        let speakers = speakers.map(Response::SpeakersChanged);
        speakers.into_iter().chain(quality.map(Response::ConnectionQuality))
    }
}
