//! What a member of a room is shown of its play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use utoipa::ToSchema;

use crate::{Channel, ChatText, PlayerId, Room, Secret, keyword_enum, text};

/// A match as one viewer may see it. Each game has its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct View(pub Value);

/// How a match ended: its last view's `result`. Each game has its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct GameResult(pub Value);

/// What a game makes of a finished match. Each game that has one has its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct Analysis(pub Value);

/// Something that happened, serialised once however many are told.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct Event(Arc<RawValue>);

impl Event {
    /// It panics as [`crate::json::to_value`] does.
    pub fn new(event: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(event).expect("events are JSON").into())
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }

    /// `None` for any other event.
    pub fn chat(&self) -> Option<ChatEvent> {
        text::stored(&mut serde_json::Deserializer::from_str(self.json())).ok()
    }

    /// Who said it, if it is a chat line that names its sender.
    pub fn chat_sender(&self) -> Option<PlayerId> {
        let ChatEvent::Chat { from, .. } = self.chat()?;
        from
    }
}

impl PartialEq for Event {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

/// The one event that every game has.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ChatEvent {
    Chat {
        channel: Channel,
        /// Null on an anonymous channel.
        #[schema(required)]
        from: Option<PlayerId>,
        text: ChatText,
    },
}

/// All that a client needs to draw a room.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Snapshot {
    pub room: Room,
    /// Null before the first match. An ended match stays until the next one starts.
    #[schema(required)]
    pub view: Option<View>,
    /// The events that you were allowed to see, in order, with each channel's last 200 lines.
    pub log: Vec<Event>,
}

keyword_enum! {
    /// The media server's kind. With `none`, games run on text chat.
    pub enum Provider { OpenVidu3 = "openvidu3", OpenVidu2 = "openvidu2", None = "none" }
}

keyword_enum! {
    pub enum Source { Camera = "camera", Microphone = "microphone" }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MediaGrants {
    pub provider: Provider,
    /// One for each channel that you may be in now.
    pub grants: Vec<Grant>,
}

/// A way into one channel's media room.
#[derive(Debug, Serialize, ToSchema)]
pub struct Grant {
    pub channel: Channel,
    /// Whether those in it go under random names. Disguise your voice before you send it here.
    pub anonymous: bool,
    /// The address for the browser to dial.
    #[schema(example = "wss://play.example.com")]
    pub url: String,
    #[schema(value_type = String)]
    pub token: Secret,
    /// What you may send.
    pub publish: Vec<Source>,
    /// Whether you get the others' streams.
    pub subscribe: bool,
}
