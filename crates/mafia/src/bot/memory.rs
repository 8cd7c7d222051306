//! What a bot remembers: its own log, folded.

use std::collections::BTreeMap;

use madang_engine::Roster;
use madang_protocol::{Channel, Event, Millis, PlayerId, Seat, Seats};
use serde::Deserialize;

use super::reading::{self, Names, Statement};
use crate::{PhaseKind, Role, channels};

pub struct Memory {
    pub roster: Roster,
    pub me: Seat,
    /// Whether the people at this table write Korean.
    pub in_korean: bool,
    /// The night's victims, who cannot have been mafia.
    pub killed: Seats,
    pub published: BTreeMap<Seat, Role>,
    /// This bot's own, as a police.
    pub findings: BTreeMap<Seat, bool>,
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
    pub phase: ThisPhase,
    accused: Option<Seat>,
    names: Names,
}

#[derive(Default)]
pub struct ThisPhase {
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
struct Ballot {
    voter: PlayerId,
    target: Option<PlayerId>,
    guilty: Option<bool>,
}

impl Memory {
    pub fn new(roster: Roster, me: Seat) -> Self {
        Self {
            in_korean: roster.humans().iter().any(|it| reading::has_hangul(&roster[it].nickname)),
            names: Names::new(&roster),
            roster,
            me,
            killed: Seats::NONE,
            published: BTreeMap::new(),
            findings: BTreeMap::new(),
            overheard: Seats::NONE,
            claims: Vec::new(),
            opinions: Vec::new(),
            votes: Vec::new(),
            pardons: Vec::new(),
            my_vote: None,
            phase: ThisPhase::default(),
            accused: None,
        }
    }

    pub fn note(&mut self, event: &Event, at: Millis) {
        let roster = self.roster.clone();
        let seat = |id: &PlayerId| roster.seat_of(id);
        match serde_json::from_str(event.json()).unwrap_or(Heard::Other) {
            Heard::PhaseBegan { kind } => {
                self.phase = ThisPhase::default();
                if kind == PhaseKind::Night {
                    self.opinions.clear();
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
                seat(&player_id).into_iter().for_each(|it| self.killed.insert(it));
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
            }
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

    /// Whether `seat` is mafia, where everyone knows.
    pub fn proven(&self, seat: Seat) -> Option<bool> {
        let by_role = self.published.get(&seat).map(|role| *role == Role::Mafia);
        by_role.or(self.killed.contains(seat).then_some(false))
    }

    /// Who has given themselves out as police.
    pub fn claimants(&self) -> Seats {
        self.claims.iter().map(|claim| claim.speaker).collect()
    }

    pub fn has_claimed_about(&self, target: Seat) -> bool {
        self.claims.iter().any(|claim| (claim.speaker, claim.target) == (self.me, target))
    }
}
