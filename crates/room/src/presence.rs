//! Who is here, away or gone: what the match is told of it, and what the members are shown.

use madang_engine::{Input, Match};
use madang_protocol::{
    Absences, CloseCode, Member, Millis, PlayerId, Presence, Room, Seat, Seats, ServerFrame,
};

use crate::{
    effect::{Effect, Effects},
    known_room::KnownRoom,
    message::SocketId,
    play::Play,
};

/// A player is taken out of a match once they have been gone for this many times as long as it took
/// to be: three minutes in all.
const GONE_SPANS_TO_REMOVAL: Millis = 5;

impl Play {
    pub fn connect(
        &mut self,
        room: &KnownRoom,
        (socket, player_id, at_table): (SocketId, PlayerId, bool),
        now: Millis,
        effects: &mut Effects,
    ) {
        let Ok(room) = room.with_member(&player_id) else {
            return effects.push_back(Effect::Close { socket, code: CloseCode::NotAMember });
        };
        self.sockets.connect(socket, player_id, at_table, effects);
        self.catch_up(now);
        self.show_presence(room, now);
        self.sockets.greet(socket, &self.state, room, self.state.clock(now));
    }

    pub fn disconnect(&mut self, socket: SocketId, now: Millis) {
        self.set_away(socket, Some(now));
        self.sockets.disconnect(socket);
    }

    /// The socket has been away from the table `since` then, or with `None` is back.
    pub fn set_away(&mut self, socket: SocketId, since: Option<Millis>) {
        if let (Some(player_id), Some(since)) =
            (self.sockets.set_at_table(socket, since.is_none()), since)
        {
            self.signs.note(player_id, Presence::Away, since);
        }
    }

    /// A member has made a `/play` request.
    pub fn note_request(&mut self, player_id: &PlayerId, now: Millis) {
        self.signs.note(player_id, Presence::Here, now);
    }

    /// The outage was not theirs, so those who were not gone get their whole time to come back.
    pub(crate) fn renew_signs(&mut self, now: Millis) {
        let Some(game) = self.state.game() else { return };
        for seat in (game.seated() & game.roster().humans()).iter() {
            self.signs.note(&game.roster().id(seat), known_presence(game, seat), now);
        }
    }

    fn presence_of(&self, player_id: &PlayerId, now: Millis) -> Presence {
        if self.sockets.is_at_table(player_id) {
            Presence::Here
        } else {
            self.signs.presence(player_id, now)
        }
    }

    /// Tells the match who has come and gone, and takes out those who stay gone.
    pub(crate) fn follow_presence(&mut self, now: Millis) {
        self.presence_followed_at = now;
        let Some(game) = self.state.running() else { return };
        let (mut connected, mut away) = (game.seated(), Seats::NONE);
        for seat in (game.seated() & game.roster().humans()).iter() {
            match self.presence_of(&game.roster()[seat].player_id, now) {
                Presence::Here => {}
                Presence::Away => away.insert(seat),
                Presence::Gone => connected.remove(seat),
            }
        }
        if let Some(input) = game.attendance().change_to(connected, away) {
            self.apply(input, now);
        }
        while let Some((seat, _)) = self.next_removal().filter(|(_, due)| *due <= now) {
            self.apply(Input::Leave { seat }, now);
        }
    }

    fn next_removal(&self) -> Option<(Seat, Millis)> {
        let (seat, since) = self.state.running()?.longest_missed()?;
        Some((seat, since + GONE_SPANS_TO_REMOVAL * self.signs.gone_after))
    }

    pub(crate) fn next_presence_change(&self) -> Option<Millis> {
        let expiry = self.signs.next_expiry(self.presence_followed_at);
        expiry.into_iter().chain(self.next_removal().map(|(_, due)| due)).min()
    }

    /// Sends the room again if what its tiles show has changed.
    pub fn show_presence(&mut self, room: &Room, now: Millis) {
        if self.update_absences(room, now) {
            self.send_room(room);
        }
    }

    /// Says whether they changed. A player's is the match's to tell, since it may be a secret.
    pub(crate) fn update_absences(&mut self, room: &Room, now: Millis) -> bool {
        let of_player = |player_id| {
            let game = self.state.running()?;
            let seat = game.roster().seat_of(player_id).filter(|it| game.seated().contains(*it))?;
            Some(game.attendance().shown(seat))
        };
        let humans = room.members.iter().filter(|member| !member.bot);
        let absent = humans.filter_map(|Member { player_id, .. }| {
            let presence = of_player(player_id).unwrap_or_else(|| self.presence_of(player_id, now));
            (presence != Presence::Here).then(|| (player_id.clone(), presence))
        });
        let absences = Absences(absent.collect());
        let has_changed = absences != self.state.absences;
        self.state.absences = absences;
        has_changed
    }

    pub(crate) fn send_room(&mut self, room: &Room) {
        let frame = |to| ServerFrame::Room { room: Box::new(self.state.shown(room, to)) };
        let muted = room.members.iter().filter(|it| it.mute.is_some()).map(|it| &it.player_id);
        let muted = Vec::from_iter(muted);
        self.sockets.send(&frame(None), |id| !muted.contains(&id));
        for player_id in muted {
            self.sockets.send(&frame(Some(player_id)), |id| id == player_id);
        }
    }
}

fn known_presence(game: &Match, seat: Seat) -> Presence {
    if !game.connected().contains(seat) {
        Presence::Gone
    } else if game.attendance().away().contains(seat) {
        Presence::Away
    } else {
        Presence::Here
    }
}
