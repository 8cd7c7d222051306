//! Rooms and finished matches, as the server API has them.

use std::{io::Read, sync::Arc};

use madang_engine::GameRegistry;
use madang_platform::{Platform, records::audit::Actor};
use madang_protocol::{RoomId, json, limits::BODY_BYTES, text};
use ranking_svc::Rankings;
use serde::de::DeserializeOwned;

use super::{Paging, as_json, rankings::Match};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a room that lasts while it is empty
    CreateRoom {
        /// The body of POST /server/rooms, or - to read it from standard input
        json: String,
    },
    /// List every room, newest first
    ListRooms(Paging),
    /// Show one room
    ShowRoom(Room),
    /// Change a room
    EditRoom {
        #[command(flatten)]
        room: Room,
        /// The body of PATCH /server/rooms/{id}, or - to read it from standard input
        json: String,
    },
    /// Close a room, and abort its match
    DeleteRoom(Room),
    /// Start a match with those who have taken their seats
    StartRoom(Room),
    /// End a room's running match, so that nobody wins or loses
    AbortRoom(Room),
    /// List every finished match, oldest first
    ListMatches(Paging),
    /// Print a finished match's replay, with its chat
    ShowReplay(Match),
}

#[derive(clap::Args)]
pub struct Room {
    /// The id that `madang admin list-rooms` gives
    room_id: String,
}

impl Room {
    fn id(&self) -> RoomId {
        text::fold(&self.room_id).into()
    }
}

impl Command {
    pub async fn run(
        self,
        platform: Arc<Platform>,
        games: &GameRegistry,
    ) -> anyhow::Result<String> {
        let admin = room_svc::admin::Admin::new(platform.clone(), games.clone())?;
        let (rooms, by) = (&admin.rooms, &Actor::COMMAND_LINE);
        let rankings = || Rankings::open(&platform, games.clone());
        match self {
            Self::CreateRoom { json } => as_json(rooms.reserve(by, body(json).await?).await?),
            Self::ListRooms(page) => as_json(rooms.list_all(&page.into()).await?),
            Self::ShowRoom(room) => as_json(rooms.show(&room.id()).await?),
            Self::EditRoom { room, json } => {
                as_json(rooms.amend(by, &room.id(), body(json).await?).await?)
            }
            Self::DeleteRoom(room) => Ok(match rooms.close(by, &room.id()).await? {
                true => "closed the room".into(),
                false => "the room closes once a server has ended its match".into(),
            }),
            Self::StartRoom(room) => {
                Ok(format!("started the match {}", rooms.start_for(by, &room.id()).await?))
            }
            Self::AbortRoom(room) => as_json(rooms.abort(by, &room.id()).await?),
            Self::ListMatches(page) => as_json(rankings().await?.all_matches(&page.into()).await?),
            Self::ShowReplay(Match { match_id }) => {
                as_json(rankings().await?.whole_replay(&text::fold(&match_id).into()).await?)
            }
        }
    }
}

/// Reads it as the API reads a request's body.
pub(super) async fn body<T: DeserializeOwned>(argument: String) -> anyhow::Result<T> {
    let mut bytes = argument.into_bytes();
    if bytes == b"-" {
        // On a thread that nothing waits for, so that Ctrl-C is heard meanwhile.
        let (done, input) = tokio::sync::oneshot::channel();
        std::thread::spawn(move || {
            let mut bytes = Vec::new();
            let read = std::io::stdin().take(BODY_BYTES as u64 + 1).read_to_end(&mut bytes);
            let _ = done.send(read.map(|_| bytes));
        });
        bytes = input.await??;
    }
    anyhow::ensure!(bytes.len() <= BODY_BYTES, "the JSON has at most {BODY_BYTES} bytes");
    Ok(json::typed(&json::object(&bytes)?.into())?)
}
