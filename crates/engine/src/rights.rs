use madang_protocol::{Audience, Channel, Seat, Seats};

/// Who may send to and hear one channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChannelRights {
    pub channel: Channel,
    /// Who may be seen.
    pub camera: Seats,
    /// Who may speak, by microphone and by chat.
    pub voice: Seats,
    pub audience: Audience,
    /// Makes this an anonymous tap on another channel: that channel's chat is repeated here
    /// without its sender, and those who send sound here go under random names.
    pub overhears: Option<Channel>,
}

impl ChannelRights {
    /// A channel in which `senders` are both seen and heard.
    pub fn open(channel: Channel, senders: Seats, audience: Audience) -> Self {
        Self { channel, camera: senders, voice: senders, audience, overhears: None }
    }

    pub fn may_chat(&self, seat: Seat) -> bool {
        self.overhears.is_none() && self.voice.contains(seat)
    }
}
