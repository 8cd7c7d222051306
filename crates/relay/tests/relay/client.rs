//! A small client of LiveKit's protocol. It heeds no permission, and keeps all that it is sent.

use std::{
    collections::BTreeMap,
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use livekit_protocol::{
    AddTrackRequest, DisconnectReason, JoinResponse, ParticipantInfo, SessionDescription,
    SignalRequest, SignalResponse, TrackSource, TrackType, VideoLayer, leave_request::Action,
    participant_info::State,
};
pub use livekit_protocol::{
    signal_request::Message as Request, signal_response::Message as Response,
};
use prost::Message as _;
use str0m::{
    Event,
    change::{SdpAnswer, SdpOffer},
    media::{Direction, MediaKind, Mid, Simulcast, SimulcastLayer},
    net::Protocol,
    rtp::RtpPacket,
};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::{
    connection::Connection,
    server::{ROOM, Server},
    source::{RIDS, Source},
};

const PATIENCE: Duration = Duration::from_secs(25);

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub messages: Vec<Response>,
    pub packets: Vec<RtpPacket>,
    pub sources: Vec<Source>,
    pub publisher: Connection,
    pub subscriber: Connection,
    pub is_closed: bool,
}

pub fn dial(server: &Server, identity: &str, query: &str) -> WebSocket<TcpStream> {
    let token = server.relay.token(ROOM, identity);
    let url = format!("ws://{}/rtc?access_token={token}{query}", server.address);
    let (socket, _) =
        tungstenite::client(url, TcpStream::connect(server.address).unwrap()).unwrap();
    socket.get_ref().set_nonblocking(true).unwrap();
    socket
}

/// Runs the clients until the condition holds.
#[track_caller]
pub fn until(clients: &mut [Client], what: &str, condition: impl Fn(&[Client]) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition(clients) {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        clients.iter_mut().for_each(Client::step);
        thread::sleep(Duration::from_millis(4));
    }
}

impl Client {
    pub fn join(server: &Server, identity: &str) -> Self {
        Self::with(server, identity, "", Protocol::Udp, true)
    }

    pub fn with(server: &Server, identity: &str, query: &str, by: Protocol, red: bool) -> Self {
        let relay = server.relay.addresses()[0];
        let mut client = [Self {
            socket: dial(server, identity, query),
            messages: Vec::new(),
            packets: Vec::new(),
            sources: Vec::new(),
            publisher: Connection::new(relay, by, red),
            subscriber: Connection::new(relay, by, red),
            is_closed: false,
        }];
        until(&mut client, "it connects", |it| {
            it[0].subscriber.rtc.is_connected() || it[0].is_closed
        });
        let [client] = client;
        client
    }

    pub fn send(&mut self, request: Request) {
        self.send_frame(Message::binary(SignalRequest { message: Some(request) }.encode_to_vec()));
    }

    /// What can't be written now is written by later steps, unless the relay has closed the socket.
    pub fn send_frame(&mut self, frame: Message) {
        let _ = self.socket.send(frame);
    }

    pub fn publish_microphone(&mut self) {
        self.publish(TrackSource::Microphone, TrackType::Audio, MediaKind::Audio);
    }

    pub fn publish_camera(&mut self) {
        self.publish(TrackSource::Camera, TrackType::Video, MediaKind::Video);
    }

    /// Sends `kind`, and says that it is `label` and `declared`. Video has three layers.
    pub fn publish(&mut self, label: TrackSource, declared: TrackType, kind: MediaKind) {
        let cid = format!("track-{}", self.sources.len());
        let layer = |i: u32| VideoLayer { width: 320 << i, height: 180 << i, ..Default::default() };
        self.send(Request::AddTrack(AddTrackRequest {
            cid: cid.clone(),
            r#type: declared.into(),
            source: label.into(),
            layers: (0..3).filter(|_| kind.is_video()).map(layer).collect(),
            ..Default::default()
        }));
        let simulcast = kind.is_video().then(|| {
            let mut simulcast = Simulcast::new();
            RIDS.iter().for_each(|rid| simulcast.add_send_layer(SimulcastLayer::new(rid)));
            simulcast
        });
        let mut changes = self.publisher.rtc.sdp_api();
        let mid = changes.add_media(kind, Direction::SendOnly, None, Some(cid), simulcast);
        let offer = changes.apply().unwrap();
        self.negotiate(offer);
        self.sources.push(Source::new(mid, kind));
    }

    pub fn unpublish(&mut self) {
        let mid: Mid = self.sources.pop().unwrap().mid;
        let mut changes = self.publisher.rtc.sdp_api();
        changes.set_direction(mid, Direction::Inactive);
        let offer = changes.apply().unwrap();
        self.negotiate(offer);
    }

    fn negotiate(&mut self, (offer, pending): (SdpOffer, str0m::change::SdpPendingOffer)) {
        let (before, sdp) = (self.messages.len(), offer.to_sdp_string());
        self.send(Request::Offer(SessionDescription { sdp, ..Default::default() }));
        let answer = |client: &Self| {
            client.messages[before..].iter().find_map(|message| match message {
                Response::Answer(answer) => SdpAnswer::from_sdp_string(&answer.sdp).ok(),
                _ => None,
            })
        };
        until(std::slice::from_mut(self), "it is answered", |it| answer(&it[0]).is_some());
        let answer = answer(self).unwrap();
        self.publisher.rtc.sdp_api().accept_answer(pending, answer).unwrap();
        until(std::slice::from_mut(self), "it can send", |it| it[0].publisher.rtc.is_connected());
    }

    fn step(&mut self) {
        while !self.is_closed {
            match self.socket.read() {
                Ok(Message::Binary(bytes)) => self.handle(SignalResponse::decode(bytes).unwrap()),
                Err(tungstenite::Error::Io(it)) if it.kind() == std::io::ErrorKind::WouldBlock => {
                    break;
                }
                _ => self.is_closed = true,
            }
        }
        let _ = self.socket.flush();
        self.sources.iter_mut().for_each(|source| source.send_due(&mut self.publisher.rtc));
        for event in self.publisher.step() {
            if let Event::KeyframeRequest(request) = event {
                self.sources.iter_mut().for_each(|source| source.request_keyframe(&request));
            }
        }
        for event in self.subscriber.step() {
            if let Event::RtpPacket(packet) = event {
                self.packets.push(packet);
            }
        }
    }

    fn handle(&mut self, response: SignalResponse) {
        if let Some(Response::Offer(offer)) = &response.message {
            let parsed = SdpOffer::from_sdp_string(&offer.sdp).unwrap();
            let sdp = self.subscriber.rtc.sdp_api().accept_offer(parsed).unwrap().to_sdp_string();
            self.send(Request::Answer(SessionDescription {
                sdp,
                id: offer.id,
                ..Default::default()
            }));
        }
        self.messages.extend(response.message);
    }

    pub fn join_response(&self) -> &JoinResponse {
        match self.messages.first() {
            Some(Response::Join(join)) => join,
            other => panic!("the first message is {other:?}"),
        }
    }

    /// Everyone else that it knows of now, by identity.
    pub fn others(&self) -> BTreeMap<&str, &ParticipantInfo> {
        let join = self.join_response();
        let updates = self.messages.iter().flat_map(|message| match message {
            Response::Update(update) => &update.participants[..],
            _ => &[],
        });
        let all = join.other_participants.iter().chain(updates);
        let mut others: BTreeMap<_, _> = all.map(|it| (it.identity.as_str(), it)).collect();
        others.remove(join.participant.as_ref().unwrap().identity.as_str());
        others.retain(|_, it| it.state() != State::Disconnected);
        others
    }

    pub fn last_offer(&self) -> &SessionDescription {
        let mut offers = self.messages.iter().filter_map(|message| match message {
            Response::Offer(offer) => Some(offer),
            _ => None,
        });
        offers.next_back().unwrap()
    }

    pub fn goodbye(&self) -> Option<(DisconnectReason, Action)> {
        self.messages.iter().find_map(|message| match message {
            Response::Leave(leave) => Some((leave.reason(), leave.action())),
            _ => None,
        })
    }
}
