//! One member's session in one room: a socket, which may be replaced, and two connections.

mod roster;

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use livekit_protocol::{
    ConnectionQuality, DisconnectReason, ParticipantInfo, ParticipantUpdate,
    SubscriptionPermission, participant_info::State, request_response::Request::PublishDataTrack,
};

use crate::{
    Permission,
    command::Outbox,
    limits::RESUME_WINDOW,
    messages::{self, Request, Response, random_id},
    publisher::{Publisher, Track},
    subscriber::{Subscriber, TrackName},
    transport::{Endpoint, Failure, Transport},
    unix_millis,
};
pub use roster::Activity;
use roster::Roster;

const GOOD_LOSS: f32 = 0.02;
const POOR_LOSS: f32 = 0.08;
/// A speaker's level is told in this many steps, so that it changes seldom.
const LEVEL_STEPS: f32 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Publisher,
    Subscriber,
}

pub struct Peer {
    /// As it was last shown.
    pub info: ParticipantInfo,
    pub permission: Permission,
    /// Of the token that it came in with.
    pub token_version: Option<String>,
    pub outbox: Outbox,
    pub publisher: Publisher,
    pub subscriber: Subscriber,
    pub roster: Roster,
    /// Set when the session is over. The room then removes it.
    pub ending: Option<DisconnectReason>,
    endpoint: Endpoint,
    auto_subscribe: bool,
    /// Tracks that the client has asked for without `auto_subscribe`, or declined with it.
    exceptions: BTreeSet<String>,
    /// Set if the member lets only some others receive its tracks.
    audience: Option<SubscriptionPermission>,
    socket_seen_open: Instant,
}

impl Peer {
    pub fn new(
        identity: String,
        outbox: Outbox,
        endpoint: Endpoint,
        auto_subscribe: bool,
        has_pictures: bool,
        now: Instant,
    ) -> Self {
        let (sid, state) = (random_id("PA_"), State::Active.into());
        Self {
            info: ParticipantInfo { sid, identity, state, ..Default::default() },
            permission: Permission::default(),
            token_version: None,
            outbox,
            publisher: Publisher::default(),
            subscriber: Subscriber::new(&endpoint, has_pictures, now),
            roster: Roster::default(),
            ending: None,
            endpoint,
            auto_subscribe,
            exceptions: BTreeSet::new(),
            audience: None,
            socket_seen_open: now,
        }
    }

    pub fn transport(&mut self, side: Side) -> Option<&mut Transport> {
        match side {
            Side::Publisher => self.publisher.transport.as_deref_mut(),
            Side::Subscriber => Some(&mut self.subscriber.transport),
        }
    }

    fn transports(&self) -> impl Iterator<Item = &Transport> {
        self.publisher.transport.as_deref().into_iter().chain([&self.subscriber.transport])
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.transports().find_map(|transport| transport.failure.as_ref())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.transports().map(|transport| transport.deadline).min()
    }

    pub fn set_permission(&mut self, permission: Permission, now: Instant) {
        // Others must not learn for how long a new speaker had been listening.
        if self.info.joined_at == 0 || permission.may_send() && !self.permission.may_send() {
            self.info.joined_at_ms = unix_millis();
            self.info.joined_at = self.info.joined_at_ms / 1000;
        }
        self.permission = permission;
        self.publisher.revoke(|track| !track.is_allowed(permission), &mut self.outbox, now);
    }

    /// Brings `info` up to date.
    pub fn describe(&mut self) {
        let tracks: Vec<_> = self.publisher.live_tracks().map(|it| it.info.clone()).collect();
        let permission = Some(messages::permission(self.permission));
        if tracks != self.info.tracks || permission != self.info.permission {
            self.info.is_publisher = !tracks.is_empty();
            (self.info.tracks, self.info.permission) = (tracks, permission);
            self.info.version += 1;
        }
    }

    /// What the client should be told so as to see itself and, if it may subscribe, `listed`.
    pub fn roster_updates(&mut self, listed: &[ParticipantInfo]) -> Vec<ParticipantInfo> {
        let others =
            listed.iter().filter(|it| self.permission.subscribe && it.sid != self.info.sid);
        self.roster.update(&Vec::from_iter(others.chain([&self.info])))
    }

    /// `tracks` are the room's, less those that their senders keep from this member.
    pub fn show(&mut self, listed: &[ParticipantInfo], mut tracks: Vec<&TrackName>, now: Instant) {
        let participants = self.roster_updates(listed);
        if !participants.is_empty() {
            self.outbox.send(Response::Update(ParticipantUpdate { participants }));
        }
        self.exceptions.retain(|sid| tracks.iter().any(|track| track.track_sid == *sid));
        tracks.retain(|track| {
            self.permission.subscribe
                && track.participant_sid != self.info.sid
                && self.auto_subscribe != self.exceptions.contains(&track.track_sid)
        });
        self.subscriber.set_tracks(&tracks, &mut self.outbox, now);
    }

    pub fn is_open_to_all(&self) -> bool {
        self.audience.is_none()
    }

    pub fn lets_receive(&self, viewer: &ParticipantInfo, track_sid: &String) -> bool {
        self.audience.as_ref().is_none_or(|audience| {
            audience.track_permissions.iter().any(|it| {
                (it.participant_identity == viewer.identity || it.participant_sid == viewer.sid)
                    && (it.all_tracks || it.track_sids.contains(track_sid))
            })
        })
    }

    pub fn handle_request(&mut self, request: Request, now: Instant) {
        match request {
            Request::Offer(offer) => {
                if let Some(answer) = self.publisher.accept_offer(&offer, &self.endpoint, now) {
                    self.outbox.send(answer);
                }
            }
            Request::Answer(answer) => self.subscriber.accept_answer(&answer, now),
            Request::AddTrack(request) => {
                self.publisher.add_track(request, self.permission, &mut self.outbox, now);
            }
            Request::Mute(request) => {
                let mut tracks = self.publisher.tracks.iter_mut();
                if let Some(track) = tracks.find(|track| track.info.sid == request.sid) {
                    track.set_muted(request.muted);
                }
            }
            Request::Subscription(update) => {
                let nested = update.participant_tracks.into_iter().flat_map(|it| it.track_sids);
                for sid in update.track_sids.into_iter().chain(nested) {
                    if update.subscribe == self.auto_subscribe {
                        self.exceptions.remove(&sid);
                    } else {
                        self.exceptions.insert(sid);
                    }
                }
            }
            Request::TrackSetting(settings) => self.subscriber.set_tiles(&settings),
            Request::SubscriptionPermission(audience) => {
                self.audience = Some(audience).filter(|audience| !audience.all_participants);
            }
            Request::Leave(_) => self.ending = Some(DisconnectReason::ClientInitiated),
            Request::UpdateMetadata(update) => {
                let cause = "this server keeps no names, metadata or attributes";
                self.outbox.send(messages::not_allowed(update.request_id, None, cause));
            }
            Request::PublishDataTrackRequest(request) => {
                let request = Some(PublishDataTrack(request));
                self.outbox.send(messages::not_allowed(0, request, "this server carries no data"));
            }
            // The rest tell what the relay has no use for, and expect no answer.
            _ => {}
        }
    }

    pub fn tick(&mut self, elapsed: Duration, now: Instant) {
        self.publisher.tick(elapsed, &mut self.outbox, now);
        if self.outbox.is_open() {
            self.socket_seen_open = now;
        }
        if now > self.socket_seen_open + RESUME_WINDOW || self.subscriber.is_unresponsive(now) {
            self.ending.get_or_insert(DisconnectReason::ConnectionTimeout);
        }
    }

    pub fn activity(&self, now: Instant) -> Activity {
        let dbov = self.publisher.tracks.iter().find_map(Track::speech_level);
        let amplitude = dbov.map(|dbov| 10f32.powf(f32::from(dbov) / 20.0));
        let link = &self.subscriber.link;
        let quality = match self.publisher.loss.max(link.loss) {
            _ if !self.outbox.is_open() || self.subscriber.transport.is_lost(now) => {
                ConnectionQuality::Lost
            }
            loss if loss >= POOR_LOSS || link.is_short => ConnectionQuality::Poor,
            loss if loss >= GOOD_LOSS => ConnectionQuality::Good,
            _ => ConnectionQuality::Excellent,
        };
        Activity { level: amplitude.map(|it| (it * LEVEL_STEPS).ceil() / LEVEL_STEPS), quality }
    }
}
