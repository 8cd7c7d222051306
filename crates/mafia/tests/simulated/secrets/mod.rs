//! What a viewer of Mafia may not know, and which outcomes they may.

mod any_roles;
mod moves;
mod tournament;

use madang_engine::{
    Dice, Game,
    testing::{Pair, Secrets, World},
};
use madang_mafia::{Deal, Gesture, Mafia, PhaseKind, Role, Setup};
use madang_protocol::{LogEntry, Millis, Seat, Seats, Viewer, json::to_value};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::Value;

use self::moves::MoveChooser;
use crate::{play::RandomPlay, run::Tested};

/// The events that everyone is told, and that rightly depend on secrets.
const OUTCOMES: [&str; 12] = [
    "killed",
    "revived",
    "quiet_night",
    "scoop",
    "muted",
    "role_revealed",
    "minigame_began",
    "minigame_ended",
    "nominated",
    "no_nomination",
    "executed",
    "acquitted",
];

impl<G: Tested> Secrets for RandomPlay<G> {
    fn other_deal(&mut self, _: &Setup, deal: &Deal, viewer: Viewer, dice: &mut Dice) -> Deal {
        let own = viewer.seat().map(Seat::index);
        let own_role = own.map(|seat| deal.roles[seat]);
        let is_mafia = own_role == Some(Role::MAFIA);
        // With the same mafia in both, the worlds stay together for longer.
        let keeps_mafia = is_mafia || dice.random_ratio(1, 3);
        let is_known = |seat| Some(seat) == own || keeps_mafia && deal.roles[seat] == Role::MAFIA;
        let hidden = Vec::from_iter((0..self.seats).filter(|seat| !is_known(*seat)));
        let mut other = shuffled_among(deal, &hidden, dice);

        let double = match own_role {
            Some(Role::POLICE) => other.roles.iter().position(|it| *it == Role::CRAZY_POLICE),
            Some(Role::CRAZY_POLICE) => other.roles.iter().position(|it| *it == Role::POLICE),
            _ => None,
        };
        if let Some((own, double)) = own.zip(double) {
            other.roles.swap(own, double);
            self.covered.note("police against crazy police");
        }
        for seat in 0..self.seats {
            if Some(seat) != own {
                other.delusions[seat] = Seat::all(self.seats).filter(|_| dice.random()).collect();
                other.shark_cells.get_mut(seat).into_iter().for_each(|cells| cells.shuffle(dice));
            } else if own_role == Some(Role::POLICE) {
                let is_mafia = |seat: &Seat| deal.roles[seat.index()] == Role::MAFIA;
                other.delusions[seat] = Seat::all(self.seats).filter(is_mafia).collect();
            }
        }
        if !is_mafia {
            other.missions.retain(|_, _| dice.random_ratio(3, 4));
            other.missions.values_mut().for_each(|it| *it = *Gesture::ALL.choose(dice).unwrap());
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
        let director = MoveChooser::new(&worlds, viewer, &self.settings["rules"], now);
        self.covered.note(&format!("{} in {}", director.standing(), director.phase()));
        if viewer.seat().is_some_and(|seat| !worlds[0].hosted.connected().contains(seat)) {
            self.covered.note("offline");
        }
        if worlds[0].game.view(viewer, now).turn >= 4 {
            self.covered.note("turn 4 or later");
        }
        director.any_moves(dice)
    }

    fn have_parted(&mut self, worlds: [World<G>; 2], viewer: Viewer) -> bool {
        if worlds.iter().all(|world| world.news.is_empty()) {
            return false;
        }
        let games = games(&worlds);
        let [one, other] = games.map(Game::phase);
        if one.kind == PhaseKind::Ended || other.kind == PhaseKind::Ended {
            return true;
        }
        // No secret may decide when a phase ends, except that shark ends with its first finisher.
        if one.number != other.number {
            let mut ended =
                worlds.iter().flat_map(|world| outcomes(world.news, &["minigame_ended"]));
            return ended.any(|it| it["kind"] == "shark");
        }
        let outcomes = worlds.each_ref().map(|world| outcomes(world.news, &OUTCOMES));
        let Some(seat) = viewer.seat() else { return outcomes[0] != outcomes[1] };

        let is_police = matches!(games[0].role(seat), Role::POLICE | Role::CRAZY_POLICE);
        let findings = worlds.each_ref().map(|world| own_finding(world.news, seat));
        let finds_otherwise = is_police && matches!(findings, [Some(a), Some(b)] if a != b);
        let sees_other_mafia = one.kind == PhaseKind::Night
            && self.settings["rules"]["dead_see_all"] == true
            && !living(games[0]).contains(seat)
            && living_as(games[0], Role::MAFIA) != living_as(games[1], Role::MAFIA);
        outcomes[0] != outcomes[1] || finds_otherwise || sees_other_mafia
    }
}

/// `deal`, with the roles of the seats `hidden` dealt again among them.
fn shuffled_among(deal: &Deal, hidden: &[usize], dice: &mut Dice) -> Deal {
    let mut cards = Vec::from_iter(hidden.iter().map(|seat| deal.roles[*seat]));
    cards.shuffle(dice);
    let mut other = deal.clone();
    hidden.iter().zip(cards).for_each(|(seat, role)| other.roles[*seat] = role);
    other
}

fn games<'a, G: Tested>(worlds: &[World<'a, G>; 2]) -> [&'a Mafia; 2] {
    worlds.each_ref().map(|world| world.game.borrow())
}

/// The events of `news` that have one of these types.
fn outcomes<'a>(news: impl IntoIterator<Item = &'a LogEntry>, types: &[&str]) -> Vec<Value> {
    let events = news.into_iter().map(|entry| to_value(&entry.event));
    events.filter(|it| types.iter().any(|of| it["type"] == *of)).collect()
}

/// A finding that others are told too is a leak, and excuses nothing.
fn own_finding(news: &[LogEntry], seat: Seat) -> Option<bool> {
    let mut own = news.iter().filter(|entry| entry.audience.seats == seat.into());
    own.find_map(|entry| to_value(&entry.event)["mafia"].as_bool())
}

fn living(game: &Mafia) -> Seats {
    let players = game.view(Viewer::Spectator, 0).players;
    Seat::all(players.len()).filter(|seat| players[seat.index()].alive).collect()
}

fn living_as(game: &Mafia, role: Role) -> Seats {
    living(game).iter().filter(|seat| game.role(*seat) == role).collect()
}
