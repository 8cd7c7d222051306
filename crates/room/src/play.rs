//! Changes to a loaded room: commands, time, bots, and a match's beginning and end.
//!
//! Each one changes the state, adds its record to the round, and holds its frames back.

use madang_engine::{Dice, DrawJob, GameRegistry, Input, Match, Submitted, UnknownRules};
use madang_protocol::{
    Channel, ChatEvent, CloseCode, Command, CommandBody, CommandId, Event, MatchStart, Millis,
    Participant, PlayerId, Rejection, Seat, Seats, ServerFrame,
};
use serde_json::Value;

use crate::{
    bots::BotRunner,
    effect::{Effect, Effects},
    known_room::KnownRoom,
    message::{MediaRevision, SocketId},
    record::Record,
    rest_presence::RestPresence,
    round::Round,
    seen_commands::Checksum,
    sockets::Sockets,
    state::{ActiveMatch, RoomState},
};

/// Past this, the bots go on in the next round, so that they never keep a human waiting.
const BOT_MOVES_PER_ROUND: usize = 32;
/// A fingerprint reads the whole log, so only one input in this many has one, and each new phase.
const INPUTS_PER_FINGERPRINT: u32 = 64;

/// Counts a chat line against its sender's rate. A repeat of a stored line is never counted.
pub type ChatLimit = Box<dyn Fn(&PlayerId) -> Result<(), Rejection> + Send>;

pub struct Play {
    pub state: RoomState,
    pub round: Round,
    pub sockets: Sockets,
    rest_presence: RestPresence,
    bots: BotRunner,
    bot_moves: usize,
    fingerprinted_phase: Option<u32>,
    chat_limit: ChatLimit,
}

impl Play {
    pub fn new(dice: Dice, chat_limit: ChatLimit) -> Self {
        let (state, round, sockets, rest_presence) = Default::default();
        let bots = BotRunner::new(dice);
        let (bot_moves, fingerprinted_phase) = (0, None);
        Self {
            state,
            round,
            sockets,
            rest_presence,
            bots,
            bot_moves,
            fingerprinted_phase,
            chat_limit,
        }
    }

    /// The round is stored.
    pub fn release(&mut self, effects: &mut Effects) {
        self.sockets.release(effects);
        self.round.release(effects);
        self.bot_moves = 0;
    }

    /// Drops all but the sockets, and refuses what the round has not answered.
    pub fn unload(&mut self, effects: &mut Effects) {
        self.sockets.discard_pending(effects);
        self.round.discard_pending(effects);
        (self.state, self.rest_presence, self.bot_moves) = Default::default();
        self.bots.clear();
    }

    /// Gives the running match back the time that it lost, and its players the time to reconnect.
    pub fn resume(&mut self, alive_at: Option<Millis>, now: Millis) {
        let (now, Some(active)) = (self.state.clock(now), &self.state.active) else { return };
        for seat in active.game.connected().iter() {
            self.rest_presence.note(&active.game.roster().id(seat), now);
        }
        let lost = (now - alive_at.unwrap_or(0).max(active.moved_at)).max(0);
        let match_id = &active.start.match_id;
        tracing::info!(%match_id, lost_ms = lost, "a match goes on from its journal");
        self.apply(Input::Resume { lost }, now);
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let of_match = self.state.running()?.next_deadline();
        [of_match, self.rest_presence.next_expiry(), self.bots.next_due()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn connect(
        &mut self,
        room: &KnownRoom,
        (socket, player_id): (SocketId, PlayerId),
        now: Millis,
        effects: &mut Effects,
    ) {
        let Ok(room) = room.with_member(&player_id) else {
            return effects.push_back(Effect::Close { socket, code: CloseCode::NotAMember });
        };
        self.sockets.connect(socket, player_id.clone(), effects);
        self.note_request(&player_id, now);
        self.sockets.resync_one(socket, &self.state, room, self.state.clock(now));
    }

    /// A member has made a `/play` request, or said hello.
    pub fn note_request(&mut self, player_id: &PlayerId, now: Millis) {
        self.rest_presence.note(player_id, self.state.clock(now));
        self.catch_up(now);
    }

    /// Applies the deadline that is due, and then who has come and gone.
    pub fn catch_up(&mut self, now: Millis) {
        let now = self.state.clock(now);
        self.rest_presence.expire(now);
        let Some(game) = self.state.running() else { return };
        let is_connected = |seat: &Seat| {
            let Participant { player_id, bot, .. } = &game.roster()[*seat];
            *bot || self.sockets.has(player_id) || self.rest_presence.contains(player_id)
        };
        let connected: Seats = game.seated().iter().filter(is_connected).collect();
        let has_changed = connected != game.connected();
        if game.next_deadline().is_some_and(|due| due <= now) {
            self.apply(Input::Deadline, now);
        }
        if has_changed {
            self.apply(Input::Presence { connected }, now);
        }
    }

    /// Applies a member's command, or gives the draw that it needs first.
    pub fn handle_command(
        &mut self,
        player_id: &PlayerId,
        command: &Command,
        now: Millis,
    ) -> Result<Option<DrawJob>, Rejection> {
        let now = self.state.clock(now);
        let sum = Checksum::of(command);
        if self.state.checkpoint.seen_commands.is_retry(player_id, &command.id, sum)? {
            return Ok(None);
        }
        if matches!(command.body, CommandBody::Chat(_)) {
            (self.chat_limit)(player_id)?;
        }
        let running = self.state.active.as_mut().filter(|it| it.game.outcome().is_none());
        let Some(ActiveMatch { game, .. }) = running else {
            return self.chat_between_matches(player_id, command, sum, now).map(|()| None);
        };
        let seat = game.roster().seat_of(player_id).ok_or_else(Match::not_playing)?;
        match game.submit(seat, &command.body, command.phase.as_deref(), now)? {
            Submitted::Applied(input) => self.record(input, Some((command.id.clone(), sum)), now),
            Submitted::NeedsDraw(job) => return Ok(Some(job)),
        }
        Ok(None)
    }

    fn chat_between_matches(
        &mut self,
        player_id: &PlayerId,
        Command { id, phase, body }: &Command,
        sum: Checksum,
        now: Millis,
    ) -> Result<(), Rejection> {
        let CommandBody::Chat(line) = body else { return Err(Match::not_running()) };
        let is_shown = |seen: &str| {
            self.state.view(player_id, now).is_some_and(|view| view.0["phase"]["id"] == seen)
        };
        if phase.as_deref().is_some_and(|seen| !is_shown(seen)) {
            return Err(Match::stale_phase());
        }
        if line.channel != Channel::Table {
            return Err(Match::channel_forbidden(line));
        }
        let (from, text) = (Some(player_id.clone()), line.text.clone());
        let event = Event::new(&ChatEvent::Chat { channel: line.channel, from, text });
        let (player_id, id, sum) = (player_id.clone(), id.clone(), Some(sum));
        self.state.checkpoint.add_chat(player_id.clone(), id.clone(), sum, event.clone());
        self.round.append(&Record::Said { player_id, id, sum, event: event.clone() });
        self.sockets.send_to_all(&ServerFrame::Event { event });
        Ok(())
    }

    /// Makes the bots' moves that are due, up to one that needs a draw.
    pub fn move_bots(&mut self, now: Millis) -> Option<DrawJob> {
        let now = self.state.clock(now);
        while self.bot_moves < BOT_MOVES_PER_ROUND {
            let outcome = self.bots.play(self.state.active.as_mut()?, now)?;
            self.bot_moves += 1;
            match outcome {
                Ok(Submitted::Applied(input)) => self.record(input, None, now),
                Ok(Submitted::NeedsDraw(job)) => return Some(job),
                // Which bot was refused what is a secret of the match, so it is not logged.
                Err(_) => {}
            }
        }
        None
    }

    /// Applies an input of the host's own. The match refuses one only if it has just ended.
    pub fn apply(&mut self, input: Input, now: Millis) {
        let now = self.state.clock(now);
        if self.state.active.as_mut().is_some_and(|it| it.game.apply(&input, now).is_ok()) {
            self.record(input, None, now);
        }
    }

    fn record(&mut self, input: Input, command: Option<(CommandId, Checksum)>, at: Millis) {
        let (id, sum) = command.unzip();
        self.state.note_applied(&input, id.as_ref(), sum, at);
        let Some(ActiveMatch { game, inputs, .. }) = &self.state.active else { return };
        let phase = game.phase_number();
        let is_new_phase = self.fingerprinted_phase.replace(phase) != Some(phase);
        let is_due = is_new_phase || inputs.is_multiple_of(INPUTS_PER_FINGERPRINT);
        let fingerprint = is_due.then(|| game.fingerprint());
        self.round.append(&Record::Input { at, input, id, sum, fingerprint });
        self.sockets.follow(game, at);
    }

    pub fn begin_match(
        &mut self,
        games: &GameRegistry,
        room: &KnownRoom,
        (start, deal): (MatchStart, Value),
        at: Millis,
    ) -> Result<(), UnknownRules> {
        let active = ActiveMatch::begin(games, start.clone(), &deal, at)?;
        self.clear_last_match(room);
        // Everyone gets the time to connect that a request would give them.
        start.players.iter().for_each(|player| self.rest_presence.note(&player.player_id, at));
        self.round.append(&Record::Begin { at, start, deal });
        (self.state.active, self.fingerprinted_phase) = (Some(active), None);
        Ok(())
    }

    pub fn clear_last_match(&mut self, room: &KnownRoom) {
        self.state.checkpoint.finished = None;
        self.state.checkpoint.chat.clear();
        self.write_checkpoint(room);
    }

    pub fn archive_match(&mut self, room: &KnownRoom) {
        self.state.archive_match();
        self.bots.clear();
        self.write_checkpoint(room);
    }

    /// Starts the journal anew. There must be no match in it.
    pub fn write_checkpoint(&mut self, room: &KnownRoom) {
        self.state.checkpoint.seen_commands.trim(|player_id| room.has_member(player_id));
        self.round.replace(&self.state.checkpoint);
    }

    pub fn unseat_leavers(&mut self, room: &KnownRoom, now: Millis) {
        let Some(game) = self.state.running() else { return };
        let humans = game.roster().humans() & game.seated();
        let has_left = |seat: &Seat| !room.has_member(&game.roster().id(*seat));
        let leavers: Seats = humans.iter().filter(has_left).collect();
        // The order in which they left is not known, and any order would invent a winner.
        if leavers == humans && leavers.len() > 1 {
            return self.apply(Input::Abandon, now);
        }
        leavers.iter().for_each(|seat| self.apply(Input::Leave { seat }, now));
        if room.get().is_none() {
            self.apply(Input::Abandon, now);
        }
    }

    pub fn revise_media(&mut self, MediaRevision { plan, players }: MediaRevision) {
        self.round.append(&Record::Media(plan.clone()));
        self.state.checkpoint.media = plan;
        self.announce_grants(&players);
    }

    pub fn announce_grants(&mut self, players: &[PlayerId]) {
        self.sockets.send(&ServerFrame::Media {}, |player_id| players.contains(player_id));
    }
}
