//! What a player may know under the tournament's switches or a narrator.

use madang_engine::{
    Dice, Game,
    testing::{Pair, Secrets, World},
};
use madang_mafia::{Command, Deal, PhaseKind, Setup, Team};
use madang_protocol::{Millis, Seat, Viewer};
use rand::{RngExt, seq::IteratorRandom};

use super::{
    games,
    moves::{in_both, only_in, send},
    outcomes, shuffled_among,
};
use crate::{
    run::Tested,
    tournament::{PLAYERS, Tournament, any_move},
};

/// The worlds differ in the roles of those whom the viewer does not know, and in night choices.
impl<G: Tested> Secrets for Tournament<G> {
    fn other_deal(&mut self, _: &Setup, deal: &Deal, viewer: Viewer, dice: &mut Dice) -> Deal {
        let is_mafia = |seat: usize| ["mafia", "don"].contains(&deal.roles[seat].as_str());
        let own = viewer.seat().map(Seat::index);
        let is_known = |seat: usize| {
            own.is_some_and(|own| own == PLAYERS || own == seat || is_mafia(own) && is_mafia(seat))
        };
        let unknown = Vec::from_iter((0..PLAYERS).filter(|seat| !is_known(*seat)));
        shuffled_among(deal, &unknown, dice)
    }

    fn any_moves(
        &mut self,
        worlds: [World<G>; 2],
        viewer: Viewer,
        now: Millis,
        dice: &mut Dice,
    ) -> Vec<Pair> {
        let (world, phase) = (dice.random_range(0..2), worlds[0].game.phase().kind);
        let game = games(&worlds)[world];
        let Some(seat) = worlds[0].hosted.seated().iter().choose(dice) else { return Vec::new() };
        let view = game.view(Viewer::Seat(seat), now);
        let command = any_move(&view, dice);
        let input = send(seat, &command);
        self.covered.note(phase.as_str());

        let own = viewer.seat();
        let is_mafia = |seat: Seat| seat.index() < PLAYERS && game.team(seat) == Team::Mafia;
        let are_partners = is_mafia(seat) && own.is_some_and(is_mafia);
        let is_blind = self.settings["rules"]["blind_shot"] == true;
        let is_hidden = match command {
            _ if own == Some(seat) || own.is_some_and(|it| game.narrator() == Some(it)) => false,
            Command::Select { .. } => phase == PhaseKind::Night && (is_blind || !are_partners),
            // Those of the first secrecy test.
            Command::Minigame { .. } | Command::Click {} | Command::Press { .. } => {
                return Vec::new();
            }
            _ => false,
        };
        if !is_hidden {
            if view.controls.is_some() {
                self.covered.note("a narrator's act");
            }
            return vec![in_both(input)];
        }
        let case = if are_partners { "a partner's blind shot" } else { "a hidden choice" };
        self.covered.note(case);
        vec![only_in(world, input)]
    }

    fn have_parted(&mut self, worlds: [World<G>; 2], viewer: Viewer) -> bool {
        const OUTCOMES: [&str; 5] =
            ["killed", "role_revealed", "investigation", "finding", "minigame_ended"];
        let outcomes = worlds.each_ref().map(|world| {
            outcomes(world.news.iter().filter(|entry| entry.audience.includes(viewer)), &OUTCOMES)
        });
        let is_handed_the_job = viewer
            .seat()
            .is_some_and(|it| it.index() < PLAYERS && worlds[0].game.narrator() == Some(it));
        let has_ended = worlds.iter().any(|world| world.hosted.outcome().is_some());
        has_ended || is_handed_the_job || outcomes[0] != outcomes[1]
    }
}
