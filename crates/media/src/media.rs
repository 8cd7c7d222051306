use std::sync::Arc;

use madang_protocol::{Channel, PlayerId, Provider, RoomId, Secret, random_code};

use crate::{
    Connection, MediaError, Misconfiguration, Permission, RoomKey, TokenClaims,
    concurrency::ConcurrencyLimit,
    names::{self, Names},
    server::{MediaServer, ParticipantControl},
};

const SPARE_ROOM_CHARS: usize = 20;

/// The configured OpenVidu, of either version. Clones share its connections and limits.
#[derive(Clone)]
pub struct Media(Arc<Shared>);

struct Shared {
    server: Box<dyn MediaServer>,
    names: Names,
    public_url: String,
    admissions: ConcurrencyLimit,
    /// Apart from admissions, so that a flood of those can't delay taking a right away.
    deletions: ConcurrencyLimit,
    inspections: ConcurrencyLimit,
}

/// A way into one media room.
#[derive(Debug, Clone)]
pub struct Admission {
    /// The address for the browser to dial.
    pub url: String,
    pub token: Secret,
    /// The part of what was asked for that this provider grants. It is never more, even where
    /// OpenVidu 2 would tolerate more, because clients send whatever it allows.
    pub permission: Permission,
}

/// One of this deployment's rooms on the server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedRoom {
    pub name: String,
    pub room_key: RoomKey,
}

impl Media {
    pub(crate) fn new(server: Box<dyn MediaServer>, names: Names, public_url: String) -> Self {
        let (admissions, deletions, inspections) =
            (ConcurrencyLimit::new(), ConcurrencyLimit::new(), ConcurrencyLimit::new());
        Self(Arc::new(Shared { server, names, public_url, admissions, deletions, inspections }))
    }

    pub fn provider(&self) -> Provider {
        self.0.server.provider()
    }

    /// The address that browsers dial.
    pub fn public_url(&self) -> &str {
        &self.0.public_url
    }

    /// The media room of `channel` during `epoch`. The name tells none of the three.
    pub fn room_name(&self, room: &RoomId, channel: Channel, epoch: &str) -> String {
        self.0.names.room(room, channel, epoch)
    }

    pub fn room_key(&self, room: &RoomId) -> RoomKey {
        self.0.names.room_key(room)
    }

    /// See [`Names::identity`].
    pub fn identity(&self, room_name: &str, player: &PlayerId, anonymous: bool) -> String {
        self.0.names.identity(room_name, player, anonymous)
    }

    /// The permission that [`Self::admit`] would give for `wanted`.
    pub fn grantable(&self, wanted: Permission) -> Permission {
        self.0.server.grantable(wanted)
    }

    /// Mints a token, and makes the room if it is missing.
    ///
    /// That holds for a deleted room too, whose old OpenVidu 3 tokens then work again. A caller
    /// that may race with [`Self::delete_room`] checks afterwards that the room is still wanted.
    pub async fn admit(
        &self,
        room_id: &RoomId,
        room_name: &str,
        identity: &str,
        wanted: Permission,
    ) -> Result<Admission, MediaError> {
        names::check_room(room_name)?;
        names::check_identity(identity)?;
        let permission = self.grantable(wanted);
        if permission == Permission::default() {
            return Err(MediaError::Invalid("this member could neither send nor receive"));
        }
        let minting = self.0.server.admit(room_id, room_name, identity, permission);
        let token = self.0.admissions.run(minting).await?;
        Ok(Admission { url: self.0.public_url.clone(), token, permission })
    }

    /// What a token of [`Self::admit`]'s, or the server's renewal of one, allows. `None` for any
    /// other text, and in version 2, whose tokens work once.
    pub fn read_token(&self, token: &str) -> Option<TokenClaims> {
        self.0.server.participant_control()?.read_token(token)
    }

    /// The server's full version, such as `2.32.0`. Version 3 does not tell it.
    pub async fn version(&self) -> Result<Option<String>, MediaError> {
        self.0.inspections.run(self.0.server.version()).await
    }

    /// The rooms that the server has. Those of other deployments and programs are left out.
    pub async fn list_rooms(&self) -> Result<Vec<ListedRoom>, MediaError> {
        let names = self.0.deletions.run(self.0.server.list_rooms()).await?;
        let ours =
            |name: String| Some(ListedRoom { room_key: self.0.names.room_key_of(&name)?, name });
        Ok(names.into_iter().filter_map(ours).collect())
    }

    /// Disconnects everyone in a room and removes it. A missing room is no error.
    pub async fn delete_room(&self, room_name: &str) -> Result<(), MediaError> {
        names::check_room(room_name)?;
        self.0.deletions.run(self.0.server.delete_room(room_name)).await
    }

    /// Tries the server's own settings out. In version 2 that makes a room, and deletes it.
    pub async fn misconfiguration(&self) -> Result<Option<Misconfiguration>, MediaError> {
        let spare_room = format!("check-{}", random_code(SPARE_ROOM_CHARS));
        self.0.inspections.run(self.0.server.misconfiguration(&spare_room)).await
    }

    /// Whether the three calls below work. Without them, only deleting a room takes a right away.
    pub fn changes_in_place(&self) -> bool {
        self.0.server.participant_control().is_some()
    }

    /// Who is in a room, hidden members included. A missing room has nobody.
    pub async fn connections(&self, room_name: &str) -> Result<Vec<Connection>, MediaError> {
        self.0.inspections.run(self.participant_control(room_name)?.connections(room_name)).await
    }

    /// Ends the tracks that `permission` lacks, too. The tokens given so far stay as they are.
    pub async fn set_permission(
        &self,
        room_name: &str,
        connection: &Connection,
        permission: Permission,
    ) -> Result<(), MediaError> {
        let change =
            self.participant_control(room_name)?.set_permission(room_name, connection, permission);
        self.0.deletions.run(change).await
    }

    /// Its token still works.
    pub async fn disconnect(
        &self,
        room_name: &str,
        connection: &Connection,
    ) -> Result<(), MediaError> {
        self.0
            .deletions
            .run(self.participant_control(room_name)?.disconnect(room_name, connection))
            .await
    }

    fn participant_control(&self, room_name: &str) -> Result<&dyn ParticipantControl, MediaError> {
        names::check_room(room_name)?;
        self.0
            .server
            .participant_control()
            .ok_or(MediaError::Invalid("this version changes no connection"))
    }
}
