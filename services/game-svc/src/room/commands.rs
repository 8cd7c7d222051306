//! Members' requests and commands.

use madang_engine::{Input, Match, Submitted};
use madang_protocol::{
    Channel, ChatEvent, Command, CommandBody, Event, PlayerId, Rejection, Room, Seat, ServerFrame,
};

use super::SocketId;
use super::{Request, record::Record, round::Live};

/// A game that asks for more draws than this for one command has a fault.
const DRAWS_PER_COMMAND: usize = 2;

impl Live<'_> {
    pub async fn answer(&mut self, player_id: PlayerId, request: Request) {
        self.attend(&player_id);
        match request {
            Request::Snapshot(reply) => {
                let room = self.room_of(&player_id);
                let snapshot = room.map(|room| self.state.snapshot(room, &player_id, self.now()));
                self.reply(reply, snapshot);
            }
            Request::Command(command, reply) => {
                let outcome = self.obey(&player_id, *command).await;
                self.reply(reply, outcome.map(|()| self.state.view(&player_id, self.now())));
            }
            Request::Settle(reply) => self.reply(reply, self.room_of(&player_id).map(drop)),
        }
    }

    pub async fn play(&mut self, socket: SocketId, command: Command) {
        let Some(player_id) = self.post.sockets.player_of(socket) else { return };
        // A command that comes after a deadline belongs to the next phase.
        self.catch_up_with_time();
        let id = command.id.clone();
        let outcome = self.obey(&player_id, command).await;
        self.post.sockets.answer(socket, id, outcome);
    }

    fn room_of(&self, player_id: &PlayerId) -> Result<&Room, Rejection> {
        let room = self.room().ok_or_else(Rejection::room_not_found)?;
        room.member(player_id).map(|_| room).ok_or_else(Rejection::not_a_member)
    }

    async fn obey(&mut self, player_id: &PlayerId, command: Command) -> Result<(), Rejection> {
        self.post.hub.meters.commands.inc();
        self.room_of(player_id)?;
        if self.state.lasting.receipts.has(player_id, &command.id) {
            return Ok(());
        }
        if matches!(command.body, CommandBody::Chat(_)) {
            self.post.hub.limits.chat.check(player_id).map_err(|error| error.rejection)?;
        }
        let Some(game) = self.state.running() else {
            return self.chat_between_matches(player_id, command);
        };
        let seat = game.roster().seat_of(player_id).ok_or_else(Match::not_playing)?;
        self.post.judging = Some((player_id.clone(), command.id.clone()));
        let is_poison = self.post.judging == self.post.poison;
        let outcome =
            if is_poison { Err(Rejection::internal()) } else { self.judge(seat, command).await };
        self.post.judging = None;
        outcome
    }

    async fn judge(&mut self, seat: Seat, command: Command) -> Result<(), Rejection> {
        for _ in 0..=DRAWS_PER_COMMAND {
            let at = self.now();
            let game = &mut self.state.current.as_mut().ok_or_else(Match::not_running)?.game;
            match game.submit(seat, &command.body, command.phase.as_deref(), at)? {
                Submitted::Applied(input) => {
                    self.state.note_applied(&input, Some(&command.id), at);
                    self.record_applied(&Record::Input { at, input, id: Some(command.id) });
                    return Ok(());
                }
                Submitted::NeedsDraw(job) => {
                    let draw = self.post.hub.draws.run(job).await?;
                    self.input(Input::Draw { draw });
                }
            }
        }
        tracing::error!("the game keeps asking for draws");
        Err(Rejection::internal())
    }

    fn chat_between_matches(
        &mut self,
        player_id: &PlayerId,
        Command { id, phase, body }: Command,
    ) -> Result<(), Rejection> {
        let CommandBody::Chat(line) = body else { return Err(Match::not_running()) };
        let shown = || self.state.view(player_id, self.now());
        if phase.is_some_and(|seen| shown().is_none_or(|view| view.0["phase"]["id"] != *seen)) {
            return Err(Match::stale_phase());
        }
        if line.channel != Channel::Table {
            return Err(Match::channel_forbidden(&line));
        }
        let from = Some(player_id.clone());
        let event = Event::new(&ChatEvent::Chat { channel: line.channel, from, text: line.text });
        self.record(&Record::Said { player_id: player_id.clone(), id, event: event.clone() })?;
        self.post.sockets.tell_all(&ServerFrame::Event { event });
        Ok(())
    }
}
