//! Changes to a loaded room: commands, time, bots, and a match's beginning and end.
//!
//! Each one changes the state, adds its record to the round, and holds its frames back.

use madang_engine::{Dice, DrawJob, GameRegistry, Input, Match, Submitted, UnknownRules};
use madang_protocol::{
    Command, CommandBody, CommandId, Cursor, MatchStart, Member, Millis, PlayerId, Rejection, Seat,
    Seats, ServerFrame,
};
use serde_json::Value;

use crate::{
    bots::BotRunner,
    checkpoint::Checkpoint,
    effect::Effects,
    known_room::KnownRoom,
    message::MediaRevision,
    record::Record,
    round::Round,
    seen_commands::Checksum,
    signs::Signs,
    sockets::Sockets,
    state::{ActiveMatch, RoomState},
};

/// Past this, the bots go on in the next round, so that they never keep a human waiting.
const BOT_MOVES_PER_ROUND: usize = 32;
const UNWATCHED_MOVES_PER_ROUND: usize = 256;
/// A match that its bots have not ended after this many jumps of the clock is given up.
const MOST_SKIPS: u32 = 200_000;
/// A fingerprint reads the whole log, so only one input in this many has one, and each new phase.
const INPUTS_PER_FINGERPRINT: u32 = 64;

/// Holds a chat line to its sender's rate and to the word list, unless it repeats a stored one.
pub type ChatCheck = Box<dyn Fn(&PlayerId, &str) -> Result<(), Rejection> + Send>;

pub struct Play {
    pub state: RoomState,
    pub round: Round,
    pub sockets: Sockets,
    pub signs: Signs,
    pub(crate) presence_followed_at: Millis,
    bots: BotRunner,
    bot_moves: usize,
    skips: u32,
    fingerprinted_phase: Option<u32>,
    chat_check: ChatCheck,
}

impl Play {
    pub fn new(dice: Dice, chat_check: ChatCheck) -> Self {
        let (state, round, sockets, signs) = Default::default();
        let bots = BotRunner::new(dice);
        let (bot_moves, fingerprinted_phase) = (0, None);
        Self {
            state,
            round,
            sockets,
            signs,
            presence_followed_at: 0,
            skips: 0,
            bots,
            bot_moves,
            fingerprinted_phase,
            chat_check,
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
        (self.state, self.bot_moves) = Default::default();
        self.signs.clear();
        self.bots.clear();
    }

    /// Gives the running match back the time that it lost, and its players the time to reconnect.
    pub fn resume(&mut self, alive_at: Option<Millis>, now: Millis) {
        self.renew_signs(now);
        let (now, Some(active)) = (self.state.clock(now), &self.state.active) else { return };
        let lost = (now - alive_at.unwrap_or(0).max(active.moved_at)).max(0);
        let match_id = &active.start.match_id;
        tracing::info!(%match_id, lost_ms = lost, "a match goes on from its journal");
        self.apply(Input::Resume { lost }, now);
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let of_match = self.state.running().and_then(|game| {
            // What is left to bots goes on at once, and what has failed ends at once.
            let is_waiting = !game.is_left_to_bots() && game.failure().is_none();
            let at_once = (!is_waiting).then_some(self.presence_followed_at);
            [game.next_deadline(), self.bots.next_due(), at_once].into_iter().flatten().min()
        });
        of_match.into_iter().chain(self.next_presence_change()).min()
    }

    /// Applies the deadline that is due, and then who has come and gone.
    pub fn catch_up(&mut self, now: Millis) {
        let due = self.state.running().and_then(Match::next_deadline);
        if due.is_some_and(|due| due <= self.state.clock(now)) {
            self.apply(Input::Deadline, now);
        }
        if let Some(failure) = self.state.running().and_then(Match::failure) {
            self.apply(failure, now);
        }
        self.follow_presence(now);
    }

    /// Applies a member's command, or gives the draw that it needs first.
    pub fn handle_command(
        &mut self,
        member: &Member,
        command: &Command,
        now: Millis,
    ) -> Result<Option<DrawJob>, Rejection> {
        let (player_id, now) = (&member.player_id, self.state.clock(now));
        let sum = Checksum::of(command);
        if self.state.checkpoint.seen_commands.is_retry(player_id, &command.id, sum)? {
            return Ok(None);
        }
        if let CommandBody::Chat(line) = &command.body {
            member.require_voice(line.channel)?;
            (self.chat_check)(player_id, line.text.as_str())?;
        }
        let running = self.state.active.as_mut().filter(|it| it.game.outcome().is_none());
        let Some(ActiveMatch { game, .. }) = running else {
            return self.chat_between_matches(member, command, sum, now).map(|()| None);
        };
        let seat = game.roster().seat_of(player_id).ok_or_else(Match::not_playing)?;
        if let CommandBody::Game(own) = &command.body
            && let Some(words) = game.spoken(own)
        {
            // Not a host's mute: the host plays too, and could win by stopping a rival's move.
            if let Some(mute) = &member.mute {
                return Err(mute.clone().refusal());
            }
            (self.chat_check)(player_id, &words)?;
        }
        match game.submit(seat, &command.body, command.phase.as_deref(), now)? {
            Submitted::Applied(input) => self.record(input, Some((command.id.clone(), sum)), now),
            Submitted::NeedsDraw(job) => return Ok(Some(job)),
        }
        Ok(None)
    }

    /// Makes the bots' moves that are due, up to one that needs a draw.
    ///
    /// A match that is left to bots keeps nobody waiting: its clock jumps from each move or deadline
    /// to the next, so it ends as it would have, and at once.
    pub fn move_bots(&mut self, now: Millis) -> Option<DrawJob> {
        let mut now = self.state.clock(now);
        let is_left_to_bots = self.state.running()?.is_left_to_bots();
        let most = if is_left_to_bots { UNWATCHED_MOVES_PER_ROUND } else { BOT_MOVES_PER_ROUND };
        while self.bot_moves < most {
            let active = self.state.active.as_mut()?;
            let Some(outcome) = self.bots.play(active, now) else {
                now = is_left_to_bots.then(|| self.skip_ahead(now))??;
                continue;
            };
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

    /// Gives the time of the next move or deadline, and applies it if it is a deadline.
    fn skip_ahead(&mut self, now: Millis) -> Option<Millis> {
        let deadline = self.state.running()?.next_deadline();
        let next = deadline.into_iter().chain(self.bots.next_due()).min().map(|it| it.max(now));
        self.skips += 1;
        let Some(next) = next.filter(|_| self.skips < MOST_SKIPS) else {
            self.apply(Input::Abandon, now);
            return None;
        };
        if deadline.is_some_and(|due| due <= next) {
            self.bot_moves += 1;
            self.apply(Input::Deadline, next);
        }
        Some(next)
    }

    /// Applies an input of the host's own. The match refuses one only if it has just ended or failed.
    pub fn apply(&mut self, input: Input, now: Millis) {
        let now = self.state.clock(now);
        if self.state.active.as_mut().is_some_and(|it| it.game.apply(&input, now).is_ok()) {
            self.record(input, None, now);
        }
    }

    fn record(&mut self, input: Input, command: Option<(CommandId, Checksum)>, at: Millis) {
        let (id, sum) = command.unzip();
        self.state.note_applied(&input, id.as_ref(), sum, at);
        let Some(ActiveMatch { game, inputs, skew, .. }) = &self.state.active else { return };
        let phase = game.phase_number();
        let is_new_phase = self.fingerprinted_phase.replace(phase) != Some(phase);
        let is_due = is_new_phase || inputs.is_multiple_of(INPUTS_PER_FINGERPRINT);
        let fingerprint = is_due.then(|| game.fingerprint());
        let skew = Some(*skew).filter(|skew| *skew > 0 && matches!(input, Input::Resume { .. }));
        self.round.append(&Record::Input { at, input, id, sum, fingerprint, skew });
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
        // Those without a socket get the time to connect that a request would give them.
        for player in start.players.iter().filter(|player| !player.bot) {
            if !self.sockets.has(&player.player_id) {
                self.note_request(&player.player_id, at);
            }
        }
        self.round.append(&Record::Begin { at, start, deal });
        (self.state.active, self.fingerprinted_phase, self.skips) = (Some(active), None, 0);
        Ok(())
    }

    pub fn clear_last_match(&mut self, room: &KnownRoom) {
        let Checkpoint { finished, earlier_chat, chat, .. } = &mut self.state.checkpoint;
        *finished = None;
        earlier_chat.append(chat);
        self.write_checkpoint(room);
    }

    pub fn archive_match(&mut self, room: &KnownRoom) {
        self.state.archive_match(room.members_in_play());
        self.bots.clear();
        self.write_checkpoint(room);
    }

    /// Starts the journal anew. There must be no match in it.
    pub fn write_checkpoint(&mut self, room: &KnownRoom) {
        self.state.checkpoint.seen_commands.trim(|player_id| room.has_member(player_id));
        self.state.checkpoint.trim_speakers();
        self.round.replace(&self.state.checkpoint);
    }

    /// The humans who have a seat in the running match, and are no longer in the room.
    pub fn leavers(&self, room: &KnownRoom) -> Seats {
        let Some(game) = self.state.running() else { return Seats::NONE };
        let humans = game.roster().humans() & game.seated();
        humans.iter().filter(|seat| !room.has_member(&game.roster().id(*seat))).collect()
    }

    /// Ends a match that was aborted, too. `order` is that in which players left, as far as it is
    /// known.
    pub fn unseat_leavers(&mut self, room: &KnownRoom, order: &[PlayerId], now: Millis) {
        let (leavers, Some(game)) = (self.leavers(room), self.state.running()) else { return };
        if room.get().is_some_and(|it| it.aborted && it.match_id.as_ref() == Some(game.id())) {
            return self.apply(Input::Abandon, now);
        }
        let place = |seat: &Seat| order.iter().position(|id| *id == game.roster().id(*seat));
        let mut in_order = Vec::from_iter(leavers.iter());
        in_order.sort_by_key(place);
        let is_unordered = leavers.len() > 1 && in_order.iter().any(|seat| place(seat).is_none());
        // Any order would invent a winner.
        if is_unordered && leavers == game.roster().humans() & game.seated() {
            return self.apply(Input::Abandon, now);
        }
        in_order.into_iter().for_each(|seat| self.apply(Input::Leave { seat }, now));
        if room.get().is_none() && self.state.running().is_some_and(|it| !it.is_left_to_bots()) {
            self.apply(Input::Abandon, now);
        }
    }

    pub fn revise_media(&mut self, MediaRevision { plan, players }: MediaRevision) {
        self.round.append(&Record::Media(plan.clone()));
        self.state.checkpoint.media = plan;
        self.announce_grants(&players);
    }

    pub fn relay_cursor(&mut self, player_id: PlayerId, at: Option<Cursor>) {
        let Some(game) = self.state.running() else { return };
        let Some(seat) = game.roster().seat_of(&player_id) else { return };
        let audience = game.cursor_audience(seat);
        let is_for =
            |to: &PlayerId| *to != player_id && audience.includes(game.roster().viewer(to));
        self.sockets.send(&ServerFrame::Cursor { player_id: player_id.clone(), at }, is_for);
    }

    pub fn announce_grants(&mut self, players: &[PlayerId]) {
        self.sockets.send(&ServerFrame::Media {}, |player_id| players.contains(player_id));
    }
}
