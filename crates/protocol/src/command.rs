use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smol_str::SmolStr;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use crate::{Channel, ChatText, Rejection, json, keyword, limits::ID_CHARS};

/// The client's own name for a command, which makes a retry harmless.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String, example = "c-17")]
pub struct CommandId(SmolStr);

impl CommandId {
    /// The id of a command that may be unreadable otherwise, so that its error can carry it.
    pub fn of(fields: &Map<String, Value>) -> Option<Self> {
        let id = fields.get("id")?.as_str()?;
        (1..=ID_CHARS).contains(&id.chars().count()).then(|| Self(id.into()))
    }
}

/// Something that a player does: `{id, type, ...}`.
#[derive(Debug, Clone, PartialEq)]
pub struct Command {
    pub id: CommandId,
    /// The phase that the player was looking at.
    pub phase: Option<String>,
    pub body: CommandBody,
}

/// The API documents replace this with the union of every game's commands.
impl PartialSchema for Command {
    fn schema() -> RefOr<Schema> {
        Value::schema()
    }
}

impl ToSchema for Command {}

#[derive(Debug, Clone, PartialEq)]
pub enum CommandBody {
    Chat(ChatLine),
    /// `{type, ...}`, which only the game can read.
    Game(Value),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChatLine {
    /// Required, so that a line typed at night can never land on the table.
    pub channel: Channel,
    pub text: ChatText,
}

impl Command {
    pub fn parse(mut fields: Map<String, Value>) -> Result<Self, Rejection> {
        let id = CommandId::of(&fields).ok_or_else(|| {
            Rejection::invalid_command(format!("`id` is a string of 1 to {ID_CHARS} characters"))
        })?;
        fields.shift_remove("id");
        let phase = match fields.shift_remove("phase") {
            None | Some(Value::Null) => None,
            Some(Value::String(phase)) => Some(phase.trim().to_owned()),
            Some(_) => return Err(Rejection::invalid_command("`phase` is a view's `phase.id`")),
        };
        let Some(Value::String(kind)) = fields.get_mut("type") else {
            return Err(Rejection::invalid_command("`type` is a string that names the command"));
        };
        *kind = keyword::normalize(kind);
        let body = if kind == "chat" {
            fields.shift_remove("type");
            let line = json::typed(&fields.into()).map_err(|it| it.with_code("invalid_command"))?;
            CommandBody::Chat(line)
        } else {
            CommandBody::Game(fields.into())
        };
        Ok(Self { id, phase, body })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse(command: &Value) -> Result<Command, Rejection> {
        Command::parse(command.as_object().unwrap().clone())
    }

    #[test]
    fn the_envelope_is_taken_off_a_game_command() {
        let sent = json!({"id": "a", "phase": "m.3", "type": " Select", "target": null});
        let command = parse(&sent).unwrap();
        assert_eq!(command.phase.as_deref(), Some("m.3"));
        assert_eq!(command.body, CommandBody::Game(json!({"type": "select", "target": null})));
    }

    #[test]
    fn a_malformed_command_names_its_field() {
        for (command, field) in [
            (json!({"type": "confirm"}), "`id`"),
            (json!({"id": "", "type": "confirm"}), "`id`"),
            (json!({"id": 7, "type": "confirm"}), "`id`"),
            (json!({"id": "a"}), "`type`"),
            (json!({"id": "a", "type": "confirm", "phase": 3}), "`phase`"),
            (json!({"id": "a", "type": "chat", "text": "hi"}), "`channel`"),
            (json!({"id": "a", "type": "chat", "channel": "table", "text": " "}), "`text`"),
        ] {
            let refused = parse(&command).unwrap_err();
            assert_eq!(refused.code, "invalid_command");
            assert!(refused.detail.contains(field), "{command}: {refused}");
        }
    }
}
