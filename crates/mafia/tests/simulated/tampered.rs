//! Mafia in a wrapper that can change what goes in and out, so that the rules need no switch.

use std::{borrow::Borrow, fmt::Debug};

use madang_engine::{ChannelRights, Dice, Game, GameCard, NoDraw, Phase, RoomPlan, Roster, Step};
use madang_mafia::{Command, Deal, Event, Mafia, PhaseKind, Settings, Setup, View};
use madang_protocol::{Audience, Millis, Outcome, Rejection, Seat, Seats, Viewer};
use serde_json::Value;

use crate::run::Tested;

/// Each method's default leaves the game as it is.
pub trait Fault: Debug + Default + Send + 'static {
    fn command(
        &mut self,
        game: &mut Mafia,
        seat: Seat,
        command: &Command,
        step: &mut Step<Mafia>,
    ) -> Result<(), Rejection> {
        game.command(seat, command, step)
    }

    fn audience(&mut self, audience: Audience, _event: &Event) -> Audience {
        audience
    }

    fn view(&self, _game: &Mafia, _viewer: Viewer, _view: &mut View) {}

    fn phase(&self, _phase: &mut Phase<PhaseKind>) {}

    fn media_rights(&self, _game: &Mafia, _rights: &mut Vec<ChannelRights>) {}
}

#[derive(Debug)]
pub struct Tampered<F> {
    game: Mafia,
    fault: F,
}

impl<F: Fault> Tested for Tampered<F> {}

impl<F> Borrow<Mafia> for Tampered<F> {
    fn borrow(&self) -> &Mafia {
        &self.game
    }
}

impl<F: Fault> Tampered<F> {
    fn relay<T>(
        &mut self,
        step: &mut Step<Self>,
        act: impl FnOnce(&mut Self, &mut Step<Mafia>) -> T,
    ) -> T {
        let mut inner = Step::at(step.now);
        let answer = act(self, &mut inner);
        for (audience, event) in inner.into_events() {
            step.tell(self.fault.audience(audience, &event), event);
        }
        answer
    }
}

impl<F: Fault> Game for Tampered<F> {
    const ID: &'static str = Mafia::ID;
    const CHANNELS: &'static [madang_engine::ChannelCard] = Mafia::CHANNELS;

    type Settings = Settings;
    type Setup = Setup;
    type Deal = Deal;
    type Command = Command;
    type Event = Event;
    type View = View;
    type PhaseKind = PhaseKind;
    type DrawRequest = NoDraw;
    type Draw = NoDraw;

    fn card() -> GameCard {
        Mafia::card()
    }

    fn quick_join_settings(preset: Option<&str>) -> Value {
        Mafia::quick_join_settings(preset)
    }

    fn plan_room(settings: &Settings) -> Result<RoomPlan, Rejection> {
        Mafia::plan_room(settings)
    }

    fn setup(settings: &Settings, players: usize) -> Result<Setup, Rejection> {
        Mafia::setup(settings, players)
    }

    fn deal(setup: &Setup, players: usize, dice: &mut Dice) -> Result<Deal, Rejection> {
        Mafia::deal(setup, players, dice)
    }

    fn begin(setup: Setup, deal: Deal, roster: Roster, step: &mut Step<Self>) -> Self {
        let mut opening = Step::at(step.now);
        let game = Mafia::begin(setup, deal, roster, &mut opening);
        let mut tampered = Self { game, fault: F::default() };
        tampered.relay(step, |_, inner| *inner = opening);
        tampered
    }

    fn command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step<Self>,
    ) -> Result<(), Rejection> {
        self.relay(step, |it, step| it.fault.command(&mut it.game, seat, command, step))
    }

    fn draw(request: NoDraw, _dice: &mut Dice) -> Result<NoDraw, Rejection> {
        match request {}
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.game.next_deadline()
    }

    fn deadline(&mut self, step: &mut Step<Self>) {
        self.relay(step, |it, step| it.game.deadline(step));
    }

    fn leave(&mut self, seat: Seat, step: &mut Step<Self>) {
        self.relay(step, |it, step| it.game.leave(seat, step));
    }

    fn presence(&mut self, connected: Seats, step: &mut Step<Self>) {
        self.relay(step, |it, step| it.game.presence(connected, step));
    }

    fn away(&mut self, away: Seats) {
        self.game.away(away);
    }

    fn removed_when_gone(&self) -> Seats {
        self.game.removed_when_gone()
    }

    fn narrator(&self) -> Option<Seat> {
        self.game.narrator()
    }

    fn resume(&mut self, lost: Millis, step: &mut Step<Self>) {
        self.relay(step, |it, step| it.game.resume(lost, step));
    }

    fn abandon(&mut self, step: &mut Step<Self>) {
        self.relay(step, |it, step| it.game.abandon(step));
    }

    fn phase(&self) -> Phase<PhaseKind> {
        let mut phase = self.game.phase();
        self.fault.phase(&mut phase);
        phase
    }

    fn view(&self, viewer: Viewer, now: Millis) -> View {
        let mut view = self.game.view(viewer, now);
        self.fault.view(&self.game, viewer, &mut view);
        view
    }

    fn media_rights(&self) -> Vec<ChannelRights> {
        let mut rights = self.game.media_rights();
        self.fault.media_rights(&self.game, &mut rights);
        rights
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}
