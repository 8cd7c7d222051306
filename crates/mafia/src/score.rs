//! What a finished match counts for: its sides for the ratings, and what each player did.

use std::sync::Arc;

use madang_engine::Roster;
use madang_protocol::{
    Contest, LogEntry, MatchStart, Outcome, PlayerId, Score, Seat, SeatScore, Seats, Side,
};
use serde::Deserialize;

use crate::{
    Preset, Role, Roles, Setup, Team,
    review::first_narrator,
    roles::{RoleDefinition, library},
    settings::rated_preset,
    trophies::BOARD,
};

/// The part of a match's result that is read here.
#[derive(Deserialize)]
struct Decided {
    winner: Option<Team>,
    roles: Roles,
}

/// The events that trophies are given for.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ScoredEvent {
    Dealt { roles: Roles },
    RoleChanged { role: Role, team: Team },
    NightChoices { choices: Vec<Choice> },
    Saved { player_id: PlayerId },
    Acquitted { player_id: PlayerId },
    Executed { player_id: PlayerId },
    Killed { player_id: PlayerId },
    Removed { player_id: PlayerId },
    GestureShown { player_id: PlayerId },
}

#[derive(Deserialize)]
struct Choice {
    player_id: PlayerId,
    target: PlayerId,
}

struct ScoreBuilder {
    roster: Roster,
    roles: Roles,
    /// The roles that the setup holds copies of.
    cards: Vec<Arc<RoleDefinition>>,
    /// By seat, as they are after the events that have been counted.
    teams: Vec<Option<Team>>,
    seats: Vec<SeatScore>,
}

/// `None` for a match that was abandoned.
pub(crate) fn score(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Option<Score> {
    let Decided { winner, roles } =
        Decided::deserialize(&outcome.result).ok().filter(|_| !outcome.abandoned)?;
    let roster = Roster::new(start.players.clone());
    let dealt = roster.players().iter().map(|player| SeatScore {
        role: roles.get(&player.player_id).map(Role::to_string),
        ..SeatScore::default()
    });
    let cards = Setup::deserialize(&start.setup).map_or(Vec::new(), |setup| setup.cards);
    let mut builder =
        ScoreBuilder { seats: dealt.collect(), roster, roles, cards, teams: Vec::new() };
    builder.teams = builder.usual_teams(&builder.roles);

    let events = log.iter().filter(|entry| entry.chat.is_none());
    let read =
        |it: &LogEntry| Some((serde_json::from_str(it.event.json()).ok()?, it.audience.seats));
    let dead = builder.count_events(events.filter_map(read));
    if let Some(winner) = winner {
        builder.count_wins(winner, outcome, dead);
    }
    // A season may rate what the game's own board does not.
    let deal = rated_preset(&start.setup).map(Preset::as_str);
    let deal = deal.or(start.is_unrated().then_some("custom"));
    let contest = deal.zip(winner).map(|(deal, winner)| builder.contest(deal, winner));
    if let Some(seat) = first_narrator(start) {
        builder.seats[seat.index()].role = Some("narrator".to_owned());
    }
    Some(Score { contest, seats: builder.seats })
}

impl ScoreBuilder {
    fn is(&self, player_id: &PlayerId, role: Role) -> bool {
        self.roles.get(player_id) == Some(&role)
    }

    fn is_mafia(&self, player_id: &PlayerId) -> bool {
        self.roster.seat_of(player_id).is_some_and(|seat| self.team(Team::Mafia).contains(seat))
    }

    fn team(&self, team: Team) -> Seats {
        self.roster.seats().iter().filter(|seat| self.teams[seat.index()] == Some(team)).collect()
    }

    fn card(&self, role: Role) -> &RoleDefinition {
        library::checked(&self.cards, role)
    }

    fn usual_teams(&self, roles: &Roles) -> Vec<Option<Team>> {
        let players = self.roster.players().iter();
        players.map(|it| roles.get(&it.player_id).map(|role| self.card(*role).team)).collect()
    }

    /// One who takes their new role for another is told that one's team, and not their own.
    fn change_team(&mut self, seat: Seat, role: Role, team: Team) {
        let own = self.roles.get(&self.roster.id(seat)).map(|own| self.card(*own));
        let own = own.filter(|own| own.believed() == role && self.card(role).team == team);
        self.teams[seat.index()] = Some(own.map_or(team, |own| own.team));
    }

    fn count(&mut self, player_id: &PlayerId, fact: &str) {
        if let Some(seat) = self.roster.seat_of(player_id) {
            self.seats[seat.index()].count(fact);
        }
    }

    /// Each event comes with those who were told. Gives the seats that were executed or killed.
    fn count_events(&mut self, events: impl Iterator<Item = (ScoredEvent, Seats)>) -> Seats {
        let (mut last_night, mut dead) = (Vec::new(), Vec::new());
        for (event, told) in events {
            match event {
                ScoredEvent::Dealt { roles } => self.teams = self.usual_teams(&roles),
                ScoredEvent::RoleChanged { role, team } => {
                    told.iter().for_each(|seat| self.change_team(seat, role, team));
                }
                ScoredEvent::NightChoices { choices } => {
                    choices.iter().for_each(|choice| self.count_finding(choice));
                    last_night = choices;
                }
                ScoredEvent::Saved { player_id: saved } => {
                    for Choice { player_id, target } in &last_night {
                        if *target == saved && self.is(player_id, Role::DOCTOR) {
                            self.count(player_id, "saves");
                        }
                    }
                }
                ScoredEvent::Acquitted { player_id } if self.is_mafia(&player_id) => {
                    self.count(&player_id, "acquitted_as_mafia");
                }
                ScoredEvent::Acquitted { .. } => {}
                ScoredEvent::Executed { player_id }
                | ScoredEvent::Killed { player_id }
                | ScoredEvent::Removed { player_id } => {
                    dead.extend(self.roster.seat_of(&player_id))
                }
                ScoredEvent::GestureShown { player_id } => self.count(&player_id, "missions"),
            }
        }
        dead.into_iter().collect()
    }

    fn count_finding(&mut self, Choice { player_id, target }: &Choice) {
        for (role, fact) in [(Role::POLICE, "mafia_found"), (Role::REPORTER, "mafia_exposed")] {
            if self.is(player_id, role) && self.is_mafia(target) {
                self.count(player_id, fact);
            }
        }
    }

    fn count_wins(&mut self, winner: Team, outcome: &Outcome, dead: Seats) {
        let won = |seat: &Seat| outcome.seats.get(seat.index()).is_some_and(|seat| seat.won);
        let winners: Seats = self.roster.seats().iter().filter(won).collect();
        let mafia = self.team(Team::Mafia);
        // A leaver is no winner.
        let is_flawless =
            mafia.len() > 1 && winner == Team::Mafia && (winners & mafia) - dead == mafia;
        for seat in (winners & self.team(winner)).iter() {
            let own = &mut self.seats[seat.index()];
            own.count(&format!("won_as_{winner}"));
            if is_flawless {
                own.count("won_with_every_mafia_alive");
            }
        }
    }

    fn contest(&self, deal: &str, winner: Team) -> Contest {
        let side = |&team: &Team| Side {
            seats: self.team(team),
            rank: if team == winner { 1 } else { 2 },
            position: Some(format!("{deal}/{}/{team}", self.seats.len())),
        };
        let sides = Team::ALL.iter().map(side).filter(|side| !side.seats.is_empty());
        Contest { board: BOARD.id.to_owned(), sides: sides.collect() }
    }
}
