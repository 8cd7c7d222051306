//! A room while it is being changed, and the rules of who may be in it. There is no IO here.

use madang_engine::GameRegistry;
use madang_platform::records::rooms::StoredRoom;
use madang_protocol::{
    Admits, Member, PlayerId, Rejection, Room, RoomId, RoomStatus, Settings, Visibility,
    limits::SPECTATORS, random_code,
};
use serde_json::Value;

use super::colors;
use crate::accounts::Player;

/// Fifty bits: short enough to read aloud, and far too many to guess.
const INVITE_CHARS: usize = 10;

#[derive(Clone)]
pub struct Draft {
    pub room: Room,
    /// Quick join brings together those who ask for the same one.
    pub preset: String,
    /// How many players the settings are for, if they fix that.
    pub deal_size: Option<u32>,
    /// The humans who are gone. Nobody is during a match, where that may be a secret.
    pub gone: Vec<PlayerId>,
    /// Of a new room: quick join has made its name of a nickname.
    pub named_after_player: bool,
    password_hash: Option<String>,
    password_changed: bool,
    stored: Option<StoredRoom>,
}

/// How someone wants to take part. What is left out stays as it is, or takes its default.
#[derive(Clone, Copy, Default)]
pub struct JoinOptions {
    pub spectate: Option<bool>,
    pub camera: Option<bool>,
    pub microphone: Option<bool>,
}

impl Draft {
    pub fn of(stored: StoredRoom, password_hash: Option<String>, preset: String) -> Self {
        let room = stored.room.clone();
        Self {
            room,
            preset,
            deal_size: None,
            gone: Vec::new(),
            named_after_player: false,
            password_hash,
            password_changed: false,
            stored: Some(stored),
        }
    }

    /// A room with nobody in it, which must be configured before its host can enter.
    pub fn blank<'a>(host_id: impl Into<Option<&'a PlayerId>>) -> Self {
        let room = Room {
            id: RoomId::random(),
            name: String::new(),
            game: String::new(),
            settings: Settings(Value::Null),
            effective_settings: Settings(Value::Null),
            rated: false,
            unrated_reason: None,
            status: RoomStatus::Waiting,
            visibility: Visibility::Public,
            admits: Admits::Anyone,
            has_password: false,
            capacity: 0,
            host_id: host_id.into().cloned(),
            reservation: None,
            aborted: false,
            from_queue: false,
            presence: Default::default(),
            former_members: Vec::new(),
            your_mute: None,
            host_claim: None,
            invite_code: Some(random_code(INVITE_CHARS)),
            match_id: None,
            members: Vec::new(),
        };
        Self {
            room,
            preset: String::new(),
            deal_size: None,
            gone: Vec::new(),
            named_after_player: false,
            password_hash: None,
            password_changed: false,
            stored: None,
        }
    }

    pub fn is_new(&self) -> bool {
        self.stored.is_none()
    }

    pub fn is_changed(&self) -> bool {
        self.password_changed || self.stored.as_ref().is_none_or(|stored| stored.room != self.room)
    }

    pub fn is_renamed(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.room.name != self.room.name)
    }

    pub fn next_version(&self) -> i64 {
        self.stored.as_ref().map_or(0, |stored| stored.version) + 1
    }

    pub fn stored_members(&self) -> &[Member] {
        self.stored.as_ref().map_or(&[], |stored| &stored.room.members)
    }

    pub fn password_hash(&self) -> Option<&str> {
        self.password_hash.as_deref()
    }

    pub fn set_password_hash(&mut self, hash: Option<String>) {
        self.password_changed |= hash != self.password_hash;
        self.room.has_password = hash.is_some();
        self.password_hash = hash;
    }

    /// The players and bots, in the order in which they came.
    pub fn seated(&self) -> impl Iterator<Item = &Member> {
        self.room.members.iter().filter(|member| !member.spectator)
    }

    pub fn seats_taken(&self) -> u32 {
        self.seated().count() as u32
    }

    pub fn people_seated(&self) -> u32 {
        self.seated().filter(|member| !member.bot).count() as u32
    }

    /// The capacity, or a fixed deal's size if that is less.
    fn seats_wanted(&self) -> u32 {
        self.deal_size.unwrap_or(u32::MAX).min(self.room.capacity)
    }

    /// Whether quick join may seat one more person, perhaps in the place of a bot or of one who is gone.
    pub fn wants_a_player(&self) -> bool {
        self.people_seated() < self.seats_wanted() + self.giving_way().count() as u32
    }

    pub fn takes_strangers(&self) -> bool {
        let Room { visibility, admits, has_password, reservation, .. } = &self.room;
        *visibility == Visibility::Public
            && *admits == Admits::Anyone
            && !has_password
            && reservation.is_none()
    }

    pub fn is_playing(&self) -> bool {
        self.room.status == RoomStatus::Playing
    }

    /// Whether they have a seat in a running match that others play too.
    pub fn is_holding(&self, games: &GameRegistry, player_id: &PlayerId) -> bool {
        let is_solo = || {
            games
                .find(&self.room.game)
                .and_then(|game| game.plan_room(&self.room.settings.0))
                .is_ok_and(|plan| plan.is_solo())
        };
        self.is_playing() && self.seated().any(|it| it.player_id == *player_id) && !is_solo()
    }

    pub fn require_waiting(&self, to_do: &str) -> Result<(), Rejection> {
        if self.is_playing() {
            let detail = format!("a match is running in this room: wait for its end to {to_do}");
            return Err(Rejection::conflict("match_in_progress", detail));
        }
        Ok(())
    }

    pub fn require_member(&self, player_id: &PlayerId) -> Result<(), Rejection> {
        self.room.member(player_id).map(drop).ok_or_else(Rejection::not_a_member)
    }

    pub fn require_host(&self, player_id: &PlayerId) -> Result<(), Rejection> {
        self.require_member(player_id)?;
        if !self.room.is_host(player_id) {
            return Err(Rejection::forbidden("not_host", "only the room's host may do this"));
        }
        Ok(())
    }

    /// Nobody chose the host of a queue's match, so they have no say over those whom they play.
    pub fn require_host_may_discipline(&self, member: &Member) -> Result<(), Rejection> {
        if self.room.from_queue && self.is_playing() && !member.spectator {
            let detail = "a queue made this match, so its host can't mute or kick a player";
            return Err(Rejection::forbidden("queue_match", detail));
        }
        Ok(())
    }

    pub fn member_mut(&mut self, player_id: &PlayerId) -> Option<&mut Member> {
        self.room.members.iter_mut().find(|member| member.player_id == *player_id)
    }

    /// Refuses a newcomer of a kind that the room is closed to.
    pub fn require_admitted(&self, player: &Player) -> Result<(), Rejection> {
        match self.room.admits {
            Admits::Registered if player.guest => {
                Err(Rejection::forbidden("registered_only", "this room takes no guests: register"))
            }
            Admits::Verified if !player.verified => {
                let detail = "this room is for verified players: come from the operator's site";
                Err(Rejection::forbidden("verified_only", detail))
            }
            _ => Ok(()),
        }
    }

    pub fn renew_invite(&mut self) {
        self.room.invite_code = Some(random_code(INVITE_CHARS));
    }

    /// Adds a member, or updates one who is here already.
    pub fn admit(&mut self, player: &Player, options: JoinOptions) -> Result<(), Rejection> {
        let was_spectator = self.room.member(&player.id).map(|member| member.spectator);
        let spectator = options.spectate.or(was_spectator).unwrap_or(false);
        if was_spectator != Some(spectator) {
            if was_spectator.is_some() {
                self.require_waiting("change between playing and watching")?;
            }
            if !spectator {
                self.require_may_sit(&player.id)?;
            }
            if !spectator
                && self.people_seated() >= self.seats_wanted()
                && let Some(gone) = self.giving_way().last().cloned()
            {
                self.unseat(&gone);
            }
            self.require_place(spectator)?;
            if !spectator && self.seats_taken() >= self.seats_wanted() {
                self.remove_newest_bot();
            }
        }
        let is_playing = self.is_playing();
        match self.member_mut(&player.id) {
            // A camera that is switched at night would tell who is awake.
            Some(_) if is_playing => {}
            Some(member) => {
                member.spectator = spectator;
                member.ready &= !spectator;
                member.camera = options.camera.unwrap_or(member.camera);
                member.microphone = options.microphone.unwrap_or(member.microphone);
            }
            None => self.room.members.push(Member {
                player_id: player.id.clone(),
                nickname: player.nickname.clone(),
                verified: player.verified,
                color: colors::unused(&self.room.members).ok_or_else(Rejection::internal)?.into(),
                bot: false,
                spectator,
                camera: options.camera.unwrap_or(true),
                microphone: options.microphone.unwrap_or(true),
                ready: false,
                muted: false,
                mute: None,
            }),
        }
        Ok(())
    }

    /// Takes a member out, if they are in. A host is followed by a human who is not gone, if it can be,
    /// except in a site's room.
    pub fn remove(&mut self, player_id: &PlayerId) {
        self.room.members.retain(|member| member.player_id != *player_id);
        self.room.host_claim.take_if(|claim| claim.player_id == *player_id);
        let any_human = self.room.members.iter().find(|member| !member.bot);
        if self.room.is_host(player_id)
            && self.room.reservation.is_none()
            && let Some(heir) = self.longest_present().or(any_human)
        {
            self.crown(heir.player_id.clone());
        }
    }

    pub fn crown(&mut self, host_id: PlayerId) {
        (self.room.host_id, self.room.host_claim) = (Some(host_id), None);
    }

    pub fn clear_ready(&mut self) {
        self.room.members.iter_mut().for_each(|member| member.ready = false);
    }

    fn remove_newest_bot(&mut self) {
        if let Some(newest) = self.room.members.iter().rposition(|member| member.bot) {
            self.room.members.remove(newest);
        }
    }

    fn require_place(&self, spectator: bool) -> Result<(), Rejection> {
        let detail = if spectator {
            if self.room.members.len() - self.seated().count() < SPECTATORS {
                return Ok(());
            }
            format!("the room has its {SPECTATORS} spectators")
        } else {
            self.require_waiting("take a seat, or join with `spectate`")?;
            if self.people_seated() < self.room.capacity {
                return Ok(());
            }
            format!("all {} seats are taken: you may join with `spectate`", self.room.capacity)
        };
        Err(Rejection::conflict("room_full", detail))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_gives_its_seat_up_and_never_takes_the_room() {
        let player =
            |id: &str| Player { id: id.into(), nickname: id.into(), guest: true, verified: false };
        let mut draft = Draft::blank(&PlayerId::from("host"));
        draft.room.capacity = 3;
        for id in ["host", "bot", "human"] {
            draft.admit(&player(id), JoinOptions::default()).unwrap();
        }
        draft.member_mut(&"bot".into()).unwrap().bot = true;

        draft.remove(&"host".into());
        assert!(draft.room.is_host(&"human".into()));

        let mut admit = |id| draft.admit(&player(id), JoinOptions::default()).map_err(|it| it.code);
        assert_eq!(["a", "b", "c"].map(&mut admit), [Ok(()), Ok(()), Err("room_full")]);
        assert!(draft.room.members.iter().all(|member| !member.bot));
    }
}
