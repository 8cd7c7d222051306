//! What a viewer may know under any roles. It is read from the roles' data, never from a view.

use std::sync::Arc;

use madang_engine::{
    Dice, Game,
    testing::{Pair, Secrets, World},
};
use madang_mafia::{
    Command, Deal, Mafia, PhaseKind, Role, Setup, Team,
    roles::{Effect, Meeting, Passive, RoleDefinition, library},
};
use madang_protocol::{Audience, LogEntry, Millis, Seat, Seats, Viewer};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use serde_json::{Value, json};

use super::{
    OUTCOMES, games, living,
    moves::{in_both, only_in, send},
    outcomes, shuffled_among,
};
use crate::{
    any_roles::{AnyRoles, any_command, is_offered},
    run::Tested,
};

impl<G> AnyRoles<G> {
    fn card(&self, role: Role) -> &Arc<RoleDefinition> {
        self.notes.in_play.iter().find(|it| it.id == role).or(library::role(role)).unwrap()
    }

    fn meeting(&self, role: Role, team: Team) -> Option<Meeting> {
        let card = self.card(role);
        if team == card.team { card.meeting() } else { team.meeting() }
    }

    /// Whose roles `viewer` may see, with those roles, and whom they meet. `None` if that goes by
    /// marks, of which this keeps no record.
    fn acquaintances(
        &self,
        table: &[(Role, Team)],
        viewer: usize,
    ) -> Option<Vec<Option<(Role, bool)>>> {
        let meeting = |seat: usize| self.meeting(table[seat].0, table[seat].1);
        let filters =
            Vec::from_iter(self.card(table[viewer].0).passives.iter().filter_map(|it| match it {
                Passive::Knows { whom } => Some(whom),
                _ => None,
            }));
        if filters.iter().any(|it| it.tag.or(it.mark).is_some()) {
            return None;
        }
        let seen = |seat: usize| {
            let is_ally = meeting(seat).is_some() && meeting(seat) == meeting(viewer);
            let is_known = filters.iter().any(|it| {
                let passes = it.role.is_none_or(|role| role == table[seat].0)
                    && it.team.is_none_or(|team| team == table[seat].1)
                    && it.meets.is_none_or(|it| Some(it) == meeting(seat));
                passes != it.not
            });
            (seat != viewer && (is_ally || is_known)).then_some((table[seat].0, is_ally))
        };
        Some((0..table.len()).map(seen).collect())
    }

    fn table(&self, game: &Mafia) -> Vec<(Role, Team)> {
        Seat::all(self.seats).map(|seat| (game.role(seat), game.team(seat))).collect()
    }

    /// Whom the viewer may see by name on a channel that is not their own meeting's.
    fn company(&self, game: &Mafia, viewer: Seat) -> Value {
        let (alive, table) = (living(game), self.table(game));
        let is_medium =
            |seat: Seat| self.card(game.role(seat)).passives.contains(&Passive::HearsDead {});
        let is_dead = !alive.contains(viewer);
        let watches = is_dead && self.settings["rules"]["dead_see_all"] == true;
        let of_seat = |seat: Seat| {
            let (role, team) = table[seat.index()];
            json!([
                (is_dead || is_medium(viewer)) && is_medium(seat),
                self.meeting(role, team).filter(|_| watches)
            ])
        };
        alive.iter().filter(|_| game.phase().kind == PhaseKind::Night).map(of_seat).collect()
    }
}

impl<G: Tested> Secrets for AnyRoles<G> {
    fn other_deal(&mut self, setup: &Setup, deal: &Deal, viewer: Viewer, dice: &mut Dice) -> Deal {
        self.notes.in_play = setup.in_play();
        // With the same roles in both, the worlds stay together for longer.
        if dice.random_ratio(1, 4) {
            return deal.clone();
        }
        let table = Vec::from_iter(deal.roles.iter().map(|role| (*role, self.card(*role).team)));
        let own = viewer.seat().map(Seat::index);
        let Some(known) =
            own.map_or(Some(vec![None; self.seats]), |own| self.acquaintances(&table, own))
        else {
            return deal.clone();
        };
        let hidden =
            Vec::from_iter((0..self.seats).filter(|it| Some(*it) != own && known[*it].is_none()));
        let mut other = shuffled_among(deal, &hidden, dice);
        other.luck.shuffle(dice);

        let believed = |role: Role| self.card(role).believed();
        let is_double = |seat: &&usize| {
            let (own, theirs) = (own.map(|it| deal.roles[it]), other.roles[**seat]);
            own.is_some_and(|own| own != theirs && believed(own) == believed(theirs))
        };
        if let Some((own, double)) = own.zip(hidden.iter().find(is_double)) {
            let mut swapped = other.clone();
            swapped.roles.swap(own, *double);
            let table =
                Vec::from_iter(swapped.roles.iter().map(|role| (*role, self.card(*role).team)));
            if self.acquaintances(&table, own) == Some(known) {
                self.covered.note("a false belief");
                return swapped;
            }
        }
        other
    }

    fn any_moves(
        &mut self,
        worlds: [World<G>; 2],
        viewer: Viewer,
        now: Millis,
        dice: &mut Dice,
    ) -> Vec<Pair> {
        let games = games(&worlds);
        let phase = games[0].phase().kind;
        let Some(seat) = worlds[0].hosted.seated().iter().choose(dice) else { return Vec::new() };
        let views = games.map(|game| game.view(Viewer::Seat(seat), now));
        self.covered.note(phase.as_str());
        if viewer.seat().is_some_and(|it| !living(games[0]).contains(it)) {
            self.covered.note("a dead viewer");
        }
        if phase == PhaseKind::Night && views[0].turn >= 3 {
            self.covered.note("a second night");
        }

        let world = dice.random_range(0..2);
        let mut command = any_command(&views[world], dice);
        let you = views.each_ref().map(|view| view.you.as_ref().unwrap());
        let is_ally = viewer.seat().is_some_and(|viewer| {
            let meeting = |seat| self.meeting(games[0].role(seat), games[0].team(seat));
            meeting(seat).is_some() && meeting(seat) == meeting(viewer)
        });
        if Some(seat) == viewer.seat() {
            return vec![in_both(send(seat, &command))];
        }
        let is_offered_in_both =
            |command: &Command| you.iter().all(|you| is_offered(command, you, phase));
        match &mut command {
            Command::Select { ability: None, .. } if phase == PhaseKind::Vote => {}
            Command::Select { ability, .. } => {
                let Some(own) = you[world].abilities.iter().find(|it| Some(it.id) == *ability)
                else {
                    return Vec::new();
                };
                if own.shared && is_ally {
                    self.covered.note("an ally's shared choice");
                    return Vec::from_iter(
                        is_offered_in_both(&command).then(|| in_both(send(seat, &command))),
                    );
                }
                self.covered.note("a hidden choice");
                // Most kills are left out, or few pairs of worlds would outlast their first night.
                let card = self.card(games[world].role(seat));
                let kills = card.effects().any(|it| matches!(it, Effect::Kill { .. }));
                let is_made = !kills || dice.random_ratio(1, 10);
                return Vec::from_iter(is_made.then(|| only_in(world, send(seat, &command))));
            }
            // The secrecy test of the first eleven roles has the missions.
            Command::Gesture { .. } => return Vec::new(),
            _ => {}
        }
        vec![in_both(send(seat, &command))]
    }

    fn have_parted(&mut self, worlds: [World<G>; 2], viewer: Viewer) -> bool {
        if worlds.iter().all(|world| world.news.is_empty()) {
            return false;
        }
        let games = games(&worlds);
        if games.iter().any(|game| game.outcome().is_some()) {
            return true;
        }
        let own: Seats = viewer.seat().into_iter().collect();
        let news = worlds.each_ref().map(|world| {
            let is_own = |it: &&LogEntry| !own.is_empty() && it.audience == Audience::only(own);
            let private = outcomes(world.news.iter().filter(is_own), &PRIVATE);
            [outcomes(world.news, &OUTCOMES), private]
        });
        let Some(seat) = viewer.seat() else { return news[0] != news[1] };

        let [one, other] = games.map(|game| {
            let gives_watch =
                |it: &Effect| matches!(it, Effect::Mark { gives: Some(Passive::Watched {}), .. });
            let watches = self.notes.in_play.iter().any(|card| card.effects().any(gives_watch));
            let watching =
                game.view(viewer, 0).you.and_then(|you| you.watching).filter(|_| watches);
            (
                self.acquaintances(&self.table(game), seat.index()),
                self.company(game, seat),
                watching,
            )
        });
        news[0] != news[1] || one.0.is_none() || one != other
    }
}

/// What a player may be told alone. If others are told too, it excuses nothing.
const PRIVATE: [&str; 6] =
    ["investigation", "finding", "no_result", "role_changed", "linked", "marked"];
