//! What a bot remembers: its own log, folded.

use std::collections::BTreeMap;

use madang_engine::Roster;
use madang_protocol::{Channel, Event, Millis, PlayerId, Seat, Seats, limits::SEATS};
use serde::Deserialize;

use super::{
    cards::Cards,
    reading::{self, Names, Statement},
};
use crate::{
    PhaseKind, Role, Team, channels,
    roles::{Name, Question, RoleDefinition},
};

/// On the scale of `suspicion`.
const VISITED_A_VICTIM: f32 = 4.0;
const TELLING_TAG: f32 = 3.0;
const ON_ANOTHER_TEAM: f32 = 1.5;

pub struct Memory {
    pub roster: Roster,
    pub me: Seat,
    pub cards: Cards,
    /// Whether the people at this table write Korean.
    pub in_korean: bool,
    /// Who died other than by execution or leaving.
    pub killed: Seats,
    pub published: BTreeMap<Seat, Role>,
    /// Whether its own inspections showed each to be an enemy of the town.
    pub findings: BTreeMap<Seat, bool>,
    /// What its other inspections count for or against each.
    pub clues: [f32; SEATS],
    /// Whom it dies with.
    pub lovers: Seats,
    /// Whom its role was given to be rid of.
    pub quarry: Option<Seat>,
    /// Each visit that it saw last night, as visitor and host.
    visits: Vec<(Seat, Seat)>,
    /// Whom the mafia were overheard to talk about.
    pub overheard: Seats,
    /// What has been given out as findings: the latest by each speaker on each target.
    pub claims: Vec<Statement>,
    /// Likewise, this turn's opinions.
    pub opinions: Vec<Statement>,
    /// Every nomination vote so far, as voter and target.
    pub votes: Vec<(Seat, Seat)>,
    /// Every "not guilty" so far, as juror and accused.
    pub pardons: Vec<(Seat, Seat)>,
    /// Whom this bot voted for in this turn.
    pub my_vote: Option<Seat>,
    /// Whom the mafia's people and bots have named at their meetings, in order.
    pub human_plan: Vec<Seat>,
    pub bot_plan: Vec<Seat>,
    pub phase: ThisPhase,
    accused: Option<Seat>,
    names: Names,
}

#[derive(Default)]
pub struct ThisPhase {
    pub began: Millis,
    pub speakers: Seats,
    pub my_lines: usize,
    /// Every bot's line, so that none is said twice.
    pub bot_lines: Vec<String>,
    /// When this bot was accused, if it has not spoken since.
    pub challenged_at: Option<Millis>,
    /// Whom a human of the mafia has named to the others.
    pub proposed: Option<Seat>,
}

/// The events that a bot has a use for, read as any client reads them.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Heard {
    PhaseBegan {
        kind: PhaseKind,
    },
    Chat {
        channel: Channel,
        from: Option<PlayerId>,
        text: String,
    },
    Killed {
        player_id: PlayerId,
    },
    Investigation {
        target: PlayerId,
        mafia: bool,
    },
    Finding(Finding),
    Linked {
        player_id: PlayerId,
    },
    Scoop {
        target: PlayerId,
        role: Role,
    },
    RoleRevealed {
        player_id: PlayerId,
        role: Role,
    },
    VotesCast {
        votes: Vec<Ballot>,
    },
    Nominated {
        player_id: PlayerId,
    },
    VerdictsCast {
        verdicts: Vec<Ballot>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Finding {
    what: Question,
    target: PlayerId,
    second: Option<PlayerId>,
    tag: Option<Name>,
    yes: Option<bool>,
    team: Option<Team>,
    role: Option<Role>,
    #[serde(default)]
    players: Vec<PlayerId>,
}

#[derive(Deserialize)]
struct Ballot {
    voter: PlayerId,
    target: Option<PlayerId>,
    guilty: Option<bool>,
}

impl Memory {
    pub fn new(roster: Roster, me: Seat, cards: Cards) -> Self {
        Self {
            in_korean: roster.humans().iter().any(|it| reading::has_hangul(&roster[it].nickname)),
            names: Names::new(&roster),
            roster,
            me,
            cards,
            killed: Seats::NONE,
            published: BTreeMap::new(),
            findings: BTreeMap::new(),
            clues: [0.0; SEATS],
            lovers: Seats::NONE,
            quarry: None,
            visits: Vec::new(),
            overheard: Seats::NONE,
            claims: Vec::new(),
            opinions: Vec::new(),
            votes: Vec::new(),
            pardons: Vec::new(),
            my_vote: None,
            human_plan: Vec::new(),
            bot_plan: Vec::new(),
            phase: ThisPhase::default(),
            accused: None,
        }
    }

    pub fn note(&mut self, event: &Event, at: Millis) {
        let roster = self.roster.clone();
        let seat = |id: &PlayerId| roster.seat_of(id);
        match serde_json::from_str(event.json()).unwrap_or(Heard::Other) {
            Heard::PhaseBegan { kind } => {
                self.phase = ThisPhase { began: at, ..ThisPhase::default() };
                if kind == PhaseKind::Night {
                    self.opinions.clear();
                    self.visits.clear();
                    self.my_vote = None;
                }
            }
            Heard::Chat { channel, from, text } => match from.as_ref().and_then(seat) {
                Some(speaker) => self.note_line(channel, speaker, text, at),
                None => {
                    let named = self.names.named(&text, roster.seats());
                    named.into_iter().for_each(|it| self.overheard.insert(it));
                }
            },
            Heard::Killed { player_id } => {
                let Some(victim) = seat(&player_id) else { return };
                self.killed.insert(victim);
                for (visitor, _) in self.visits.iter().filter(|(_, host)| *host == victim) {
                    self.clues[visitor.index()] += VISITED_A_VICTIM;
                }
            }
            Heard::Finding(finding) => _ = self.note_finding(&finding),
            Heard::Linked { player_id } => {
                seat(&player_id).into_iter().for_each(|it| self.lovers.insert(it));
            }
            Heard::Investigation { target, mafia } => {
                self.findings.extend(seat(&target).map(|it| (it, mafia)));
            }
            Heard::Scoop { target: player_id, role } | Heard::RoleRevealed { player_id, role } => {
                self.published.extend(seat(&player_id).map(|it| (it, role)));
            }
            Heard::VotesCast { votes } => {
                let pair = |it: &Ballot| seat(&it.voter).zip(seat(it.target.as_ref()?));
                for (voter, target) in votes.iter().filter_map(pair) {
                    self.votes.push((voter, target));
                    if voter == self.me {
                        self.my_vote = Some(target);
                    }
                }
            }
            Heard::Nominated { player_id } => self.accused = seat(&player_id),
            Heard::VerdictsCast { verdicts } => {
                let lenient = verdicts.iter().filter(|it| it.guilty == Some(false));
                self.pardons.extend(lenient.filter_map(|it| seat(&it.voter).zip(self.accused)));
            }
            Heard::Other => {}
        }
    }

    fn note_finding(&mut self, found: &Finding) -> Option<()> {
        let target = self.roster.seat_of(&found.target)?;
        let seen = found.players.iter().filter_map(|id| self.roster.seat_of(id));
        match found.what {
            Question::Mafia | Question::Team | Question::Role => {
                let team = found.team.or(found.role.map(|role| self.cards.get(role).team))?;
                let is_enemy = team.wins_together() && team != Team::Town
                    || found.role.is_some_and(|role| self.cards.get(role).is_threat());
                self.findings.insert(target, is_enemy);
            }
            Question::Tag => {
                let lean = self.cards.enemy_lean(found.tag?);
                self.clues[target.index()] += TELLING_TAG * if found.yes? { lean } else { -lean };
            }
            Question::SameTeam => {
                let weight = if found.yes? { -ON_ANOTHER_TEAM / 2.0 } else { ON_ANOTHER_TEAM };
                for seat in [target, self.roster.seat_of(found.second.as_ref()?)?] {
                    self.clues[seat.index()] += weight;
                }
            }
            Question::Visits => self.visits.extend(seen.map(|host| (target, host))),
            Question::Visitors => self.visits.extend(seen.map(|visitor| (visitor, target))),
            Question::Name => self.quarry = Some(target),
        }
        Some(())
    }

    fn note_line(&mut self, channel: Channel, speaker: Seat, text: String, at: Millis) {
        let is_human = !self.roster[speaker].bot;
        self.phase.speakers.insert(speaker);
        if speaker == self.me {
            self.phase.my_lines += 1;
            self.phase.challenged_at = None;
        }
        match channel {
            Channel::Table => {
                // Only what everyone heard may change the language, or it would mark the mafia.
                self.in_korean |= is_human && reading::has_hangul(&text);
                if let Some(statement) = self.names.statement(&text, speaker) {
                    self.note_statement(statement, at);
                }
            }
            channels::MAFIA if is_human => {
                let named = self.names.named(&text, self.roster.seats() - speaker);
                self.phase.proposed = named.or(self.phase.proposed);
                self.human_plan.extend(named);
            }
            channels::MAFIA => self.bot_plan.extend(self.names.named(&text, self.roster.seats())),
            _ => {}
        }
        if !is_human {
            self.phase.bot_lines.push(text);
        }
    }

    fn note_statement(&mut self, new: Statement, at: Millis) {
        if new.is_mafia && new.target == self.me {
            self.phase.challenged_at.get_or_insert(at);
        }
        let kept = if new.is_finding { &mut self.claims } else { &mut self.opinions };
        kept.retain(|old| (old.speaker, old.target) != (new.speaker, new.target));
        kept.push(new);
    }

    pub fn published_card(&self, seat: Seat) -> Option<&RoleDefinition> {
        self.published.get(&seat).map(|role| self.cards.get(*role))
    }

    /// Whether `seat` is an enemy of the town, where everyone knows.
    pub fn proven(&self, seat: Seat) -> Option<bool> {
        let by_role = self.published_card(seat).map(|it| it.is_threat() || it.team == Team::Mafia);
        by_role.or((self.cards.victims_are_innocent && self.killed.contains(seat)).then_some(false))
    }

    /// Who has given themselves out as police.
    pub fn claimants(&self) -> Seats {
        self.claims.iter().map(|claim| claim.speaker).collect()
    }

    pub fn has_claimed_about(&self, target: Seat) -> bool {
        self.claims.iter().any(|claim| (claim.speaker, claim.target) == (self.me, target))
    }
}
