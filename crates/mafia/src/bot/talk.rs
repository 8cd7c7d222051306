//! When a bot speaks, and about what.
//!
//! At the table every role draws on the same lines, and gives only reasons that all can see. The
//! one secret that is ever told there is a finding, on purpose, and the mafia and jester fake those.

use madang_engine::Dice;
use madang_protocol::{Channel, ChatLine, ChatText, Millis, Seat};
use rand::seq::IteratorRandom;

use super::{RandomChoice, Situation, cards, lines::Topic};
use crate::{PhaseKind, Team, channels};

const LINES_PER_PHASE: usize = 3;
/// The least time that it takes to read a line and type an answer.
const ANSWER_AFTER: Millis = 1_500;
/// About how many bots speak unasked in a phase, however many there are.
const GREETERS: f64 = 2.0;
const DEBATERS: f64 = 3.5;
const EXPLAINERS: f64 = 2.5;
const MOURNER_CHANCE: f64 = 0.15;
const MAFIA_BLUFF_CHANCE: f64 = 0.5;
const JESTER_BLUFF_CHANCE: f64 = 0.35;

type Remark = (Topic, Option<Seat>);

impl Situation<'_> {
    pub(super) fn remark(&self, dice: &mut Dice) -> Option<ChatLine> {
        let channel = *self.you.channels.first()?;
        if self.now < self.timing.speak || self.memory.phase.my_lines >= LINES_PER_PHASE {
            return None;
        }
        let is_first = self.memory.phase.my_lines == 0;
        let (topic, about) = match channel {
            Channel::Table if is_first => {
                self.claim().or_else(|| self.answer()).or_else(|| self.opener())
            }
            Channel::Table => self.answer(),
            channels::MAFIA if self.setup.rules.blind_shot => {
                self.next_in_plan().map(|prey| (Topic::Plot, Some(prey)))
            }
            channels::MAFIA if is_first => self.plot(),
            channels::GRAVE if is_first => self.sigh(),
            _ => None,
        }?;
        let name = about.map_or("", |seat| self.roster.label(seat));
        let lines = topic.lines(self.memory.in_korean).iter().map(|line| line.replace("{}", name));
        let fresh = lines.clone().filter(|line| !self.memory.phase.bot_lines.contains(line));
        let text = fresh.choose(dice).or_else(|| lines.choose(dice))?;
        Some(ChatLine { channel, text: ChatText::parse(&text).ok()? })
    }

    fn is_among(&self, speakers: f64) -> bool {
        self.timing.reserve < (speakers / self.alive.len() as f64).min(0.8)
    }

    fn opener(&self) -> Option<Remark> {
        let accuse = |seat| (self.reason_against(seat), Some(seat));
        match self.kind {
            PhaseKind::Reveal if self.is_among(GREETERS) => Some((Topic::Greeting, None)),
            PhaseKind::Discussion if self.is_among(DEBATERS) => {
                let has_little_to_go_on = self.view.turn <= 1 && self.is_among(DEBATERS / 2.0);
                if has_little_to_go_on {
                    Some((Topic::Musing, None))
                } else {
                    self.suspect().map(accuse)
                }
            }
            PhaseKind::Vote if self.is_among(EXPLAINERS) && !self.setup.rules.secret_ballot => {
                self.selection().map(accuse)
            }
            PhaseKind::Speech | PhaseKind::LastWords => self.suspect().map(accuse),
            PhaseKind::TieSpeech => Some((Topic::Plea, None)),
            PhaseKind::Trial if self.accused() == Some(self.me) => Some((Topic::Plea, None)),
            _ => None,
        }
    }

    fn answer(&self) -> Option<Remark> {
        let challenged_at = self.memory.phase.challenged_at?;
        (self.now >= challenged_at + ANSWER_AFTER).then_some((Topic::Denial, None))
    }

    /// A finding, true or made up, that it has not told yet.
    fn claim(&self) -> Option<Remark> {
        use PhaseKind::{Discussion, LastWords, Speech, TieSpeech, Trial, Vote};
        if !matches!(self.kind, Discussion | Vote | Trial | Speech | TieSpeech | LastWords) {
            return None;
        }
        let memory = self.memory;
        let is_news = |seat: Seat| {
            self.alive.contains(seat)
                && memory.proven(seat).is_none()
                && !memory.has_claimed_about(seat)
        };
        if self.you.team == Team::Town
            && cards::finds_enemies(self.card)
            && self.faith_in_findings() > 0.0
        {
            let is_accused =
                |seat| memory.opinions.iter().any(|it| it.is_mafia && it.target == seat);
            let news = memory.findings.iter().filter(|(seat, _)| is_news(**seat));
            let told = news.filter(|(seat, is_mafia)| **is_mafia || is_accused(**seat));
            let (seat, is_mafia) = told.max_by_key(|(_, is_mafia)| **is_mafia)?;
            return Some((
                if *is_mafia { Topic::FoundMafia } else { Topic::FoundClean },
                Some(*seat),
            ));
        }
        self.bluff().filter(|seat| is_news(*seat)).map(|seat| (Topic::FoundMafia, Some(seat)))
    }

    /// A mafia turns a finding back on its finder, and a jester makes one up. Each does so once.
    fn bluff(&self) -> Option<Seat> {
        let memory = self.memory;
        let had_a_night = self.view.turn
            > u16::from(self.setup.rules.first_day) + u16::from(self.setup.rules.blind_shot);
        let is_spent = memory.claimants().contains(self.me) || memory.proven(self.me).is_some();
        if is_spent || !had_a_night || memory.cards.sane_police == 0 {
            return None;
        }
        if !self.gang.is_empty() && self.decides_to(RandomChoice::Bluff, MAFIA_BLUFF_CHANCE) {
            let against_me = memory.claims.iter().filter(|it| it.is_mafia && it.target == self.me);
            return against_me.map(|it| it.speaker).find(|it| !self.gang.contains(*it));
        }
        let wants_a_trial = self.wants_execution() || memory.quarry.is_some();
        let dares = wants_a_trial && self.decides_to(RandomChoice::Bluff, JESTER_BLUFF_CHANCE);
        dares.then(|| self.suspect())?
    }

    /// It names the prey and nobody else, since a detective or the dead may be listening.
    fn plot(&self) -> Option<Remark> {
        let has_company = (self.gang & self.alive).len() > 1;
        let prey = self.selection().filter(|_| has_company && self.leads_gang())?;
        Some((Topic::Plot, Some(prey)))
    }

    fn sigh(&self) -> Option<Remark> {
        let is_due = self.kind == PhaseKind::Vote && self.timing.reserve < MOURNER_CHANCE;
        is_due.then_some((Topic::Sigh, None))
    }
}
