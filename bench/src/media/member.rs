//! One player at a table: they join, publish, receive everybody else, and leave.

use std::{
    collections::HashSet,
    ops::Range,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use livekit_protocol::{
    ParticipantInfo, Ping, SessionDescription, SignalTarget, TrackType, UpdateTrackSettings,
    signal_request::Message as Request, signal_response::Message as Response,
};
use serde_json::Value;
use str0m::{Candidate, Event, bwe::Bitrate, change::SdpOffer, rtp::Ssrc};
use tokio::time::{interval_at, sleep_until};

use super::{
    connection::Connection,
    publisher::{self, Publisher},
    reception::Reception,
    server::Grant,
    signal::Signal,
    source::{AUDIO_INTERVAL, FRAME_INTERVAL, Layer, Stamp},
};

const PING_INTERVAL: Duration = Duration::from_secs(5);
const ESTIMATE_INTERVAL: Duration = Duration::from_secs(1);
/// Enough for every stream, as a browser would find on loopback.
const ESTIMATE: Bitrate = Bitrate::mbps(20);
const SPEAKING_TURN: Duration = Duration::from_secs(3);
/// A packet that is later than this is lost.
const LATEST_ARRIVAL: Duration = Duration::from_secs(1);

/// What all the members of a table share.
#[derive(Clone)]
pub struct Schedule {
    pub start: Instant,
    /// The part that is measured, from `start`.
    pub window: Range<Duration>,
    pub seats: u8,
    /// The size at which each shows the others.
    pub tile: Layer,
}

struct Member {
    seat: u8,
    schedule: Schedule,
    signal: Signal,
    publisher: Publisher,
    /// It waits until the server has taken both tracks.
    offer: Option<String>,
    tracks_taken: usize,
    subscriber: Connection,
    identity: String,
    /// The cameras whose tile size the server has been told.
    sized: HashSet<String>,
    /// A browser sends its own estimate (REMB) to a server that wants no transport-wide feedback.
    wants_estimate: bool,
    video_stream: Option<Ssrc>,
    reception: Reception,
}

pub async fn run(grant: Grant, seat: u8, schedule: Schedule) -> Result<Reception> {
    let (publisher, offer) = Publisher::new().await?;
    let mut member = Member {
        seat,
        signal: Signal::open(&grant).await?,
        publisher,
        offer: Some(offer),
        tracks_taken: 0,
        subscriber: Connection::new().await?,
        identity: String::new(),
        sized: HashSet::new(),
        wants_estimate: false,
        video_stream: None,
        reception: Reception::new(schedule.window.clone()),
        schedule,
    };
    member.run().await.with_context(|| format!("the player in seat {seat}"))?;
    Ok(member.reception)
}

impl Member {
    async fn run(&mut self) -> Result<()> {
        let Schedule { start, seats, .. } = self.schedule;
        // Real devices don't tick together.
        let [mut sound, mut picture, mut estimate, mut ping] =
            [AUDIO_INTERVAL, FRAME_INTERVAL, ESTIMATE_INTERVAL, PING_INTERVAL].map(|period| {
                interval_at(
                    (start + period * u32::from(self.seat) / u32::from(seats)).into(),
                    period,
                )
            });
        let end = sleep_until((start + self.schedule.window.end + LATEST_ARRIVAL).into());
        tokio::pin!(end);
        loop {
            tokio::select! {
                handled = self.subscriber.handle_next() => handled?,
                handled = self.publisher.connection.handle_next() => handled?,
                message = self.signal.receive() => message?.map_or(Ok(()), |it| self.handle(it))?,
                _ = sound.tick() => self.send_sound()?,
                _ = picture.tick() => self.send_picture()?,
                _ = estimate.tick() => self.send_estimate(),
                _ = ping.tick() => self.signal.send(Request::PingReq(Ping::default()))?,
                () = &mut end => return Ok(()),
            }
            self.publisher.flush().await?;
            while let Some(event) = self.subscriber.poll_event().await? {
                if let Event::RtpPacket(packet) = event {
                    self.reception.receive(&packet.payload, start.elapsed());
                    if Stamp::read(&packet.payload).is_some_and(|it| it.layer.is_some()) {
                        self.video_stream = Some(packet.header.ssrc);
                    }
                }
            }
        }
    }

    fn handle(&mut self, message: Response) -> Result<()> {
        match message {
            Response::Join(join) => {
                self.identity = join.participant.unwrap_or_default().identity;
                for track in publisher::tracks() {
                    self.signal.send(Request::AddTrack(track))?;
                }
                self.size_tiles(join.other_participants)?;
            }
            Response::Update(update) => self.size_tiles(update.participants)?,
            Response::TrackPublished(_) => {
                self.tracks_taken += 1;
                if let Some(sdp) = self.offer.take_if(|_| self.tracks_taken == 2) {
                    self.signal.send(Request::Offer(description("offer", sdp, 1)))?;
                }
            }
            Response::Answer(answer) => self.publisher.accept_answer(&answer.sdp)?,
            Response::Offer(SessionDescription { sdp, id, .. }) => {
                self.wants_estimate = !sdp.contains("transport-wide-cc");
                let offer = SdpOffer::from_sdp_string(&sdp)?;
                let answer = self.subscriber.rtc.sdp_api().accept_offer(offer)?.to_sdp_string();
                self.signal.send(Request::Answer(description("answer", answer, id)))?;
            }
            Response::Trickle(trickle) => {
                let connection = match trickle.target() {
                    SignalTarget::Publisher => &mut self.publisher.connection,
                    SignalTarget::Subscriber => &mut self.subscriber,
                };
                let init: Value = serde_json::from_str(&trickle.candidate_init)?;
                let line = init["candidate"].as_str().context("a trickle without a candidate")?;
                connection.rtc.add_remote_candidate(Candidate::from_sdp_string(line)?);
            }
            Response::Leave(leave) => bail!("the server put them out: {:?}", leave.reason()),
            _ => {}
        }
        Ok(())
    }

    fn size_tiles(&mut self, members: Vec<ParticipantInfo>) -> Result<()> {
        let others = members.into_iter().filter(|it| it.identity != self.identity);
        for track in others.flat_map(|it| it.tracks) {
            if track.r#type() == TrackType::Video && self.sized.insert(track.sid.clone()) {
                self.signal.send(Request::TrackSetting(UpdateTrackSettings {
                    track_sids: vec![track.sid],
                    width: self.schedule.tile.width.into(),
                    height: self.schedule.tile.height.into(),
                    ..Default::default()
                }))?;
            }
        }
        Ok(())
    }

    /// What is due before there is a connection counts as sent, and so as lost.
    fn send_sound(&mut self) -> Result<()> {
        let now = self.schedule.start.elapsed();
        self.reception.sound.sent += usize::from(self.reception.covers(now));
        let speaker = now.as_secs() / SPEAKING_TURN.as_secs() % u64::from(self.schedule.seats);
        if self.publisher.is_connected() {
            self.publisher.send_sound(self.seat, now, speaker == u64::from(self.seat))?;
        }
        Ok(())
    }

    fn send_picture(&mut self) -> Result<()> {
        let now = self.schedule.start.elapsed();
        self.reception.pictures.sent += usize::from(self.reception.covers(now));
        if self.publisher.is_connected() {
            self.publisher.send_picture(self.seat, now)?;
        }
        Ok(())
    }

    fn send_estimate(&mut self) {
        let mut api = self.subscriber.rtc.direct_api();
        let ssrc = self.video_stream.filter(|_| self.wants_estimate);
        if let Some(stream) = ssrc.and_then(|ssrc| api.stream_rx(&ssrc)) {
            stream.request_remb(ESTIMATE);
        }
    }
}

fn description(kind: &str, sdp: String, id: u32) -> SessionDescription {
    SessionDescription { r#type: kind.into(), sdp, id, ..Default::default() }
}
