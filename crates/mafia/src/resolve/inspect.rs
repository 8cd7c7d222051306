//! Inspections. They come last, so they find the night as it ended.

use madang_protocol::{Seat, Seats};

use super::{Act, Aim, Resolver};
use crate::{
    Event, Finding,
    roles::{Effect, Name, Passive, Question, Team, Trigger},
};

impl Resolver<'_> {
    pub(super) fn inspect(&mut self, act: &Act, reached: Seats) {
        // Each is the player whom the actor asked about, and the one who was really inspected.
        let subjects: Vec<(Seat, Seat)> = match act.chosen.zip(act.landed) {
            Some((chosen, landed)) => chosen.iter().zip(landed.iter()).collect(),
            None => reached.iter().map(|seat| (seat, seat)).collect(),
        };
        let ability = act.ability();
        let mut events = Vec::new();
        for effect in &ability.effects {
            let Effect::Inspect { what, tag, random } = *effect else { continue };
            let asked = if what == Question::SameTeam { 1 } else { subjects.len() };
            for (named, real) in subjects.iter().copied().take(asked) {
                let answer = if random {
                    let mafia = self.scene.deal.imagines_mafia(act.actor, real);
                    Some(Event::Investigation { target: self.scene.roster.id(named), mafia })
                } else {
                    self.answer(act, (what, tag), named, real)
                };
                let involved = if what == Question::SameTeam {
                    act.landed.map_or(Seats::NONE, Aim::seats)
                } else {
                    real.into()
                };
                let is_open = (involved - reached).is_empty()
                    && (matches!(what, Question::Visits | Question::Visitors | Question::Name)
                        || (involved & self.cast.cleaned).is_empty());
                let no_result = Event::NoResult { ability: ability.id };
                events.push(answer.filter(|_| is_open).unwrap_or(no_result));
            }
        }
        let expects_one = ability.trigger.is_choice() || ability.trigger == Trigger::EveryNight;
        if events.is_empty() && expects_one {
            events.push(Event::NoResult { ability: ability.id });
        }
        events.dedup();
        self.report.private.extend(events.into_iter().map(|event| (act.actor, event)));
    }

    fn answer(
        &self,
        act: &Act,
        (what, tag): (Question, Option<Name>),
        named: Seat,
        real: Seat,
    ) -> Option<Event> {
        let id = |seat| self.scene.roster.id(seat);
        let (card, team) = self.cast.appearance(real);
        let unseen = || self.cast.holders(Passive::Unseen {});
        let mut finding = Finding::of(act.ability().id, what, id(named));
        match what {
            Question::Mafia => {
                return Some(Event::Investigation {
                    target: id(named),
                    mafia: team == Team::Mafia,
                });
            }
            Question::Team => finding.team = Some(team),
            Question::Role => finding.role = Some(card.id),
            Question::Tag => {
                let has = card.tags.contains(&tag?) || self.cast.marked(tag?, None).contains(real);
                (finding.tag, finding.yes) = (tag, Some(has));
            }
            Question::SameTeam => {
                let (other, named_other) = (act.landed?.second?, act.chosen?.second?);
                let is_same = team == self.cast.appearance(other).1 && team.wins_together();
                (finding.second, finding.yes) =
                    (Some(id(named_other)), Some(is_same || other == real));
            }
            Question::Visits => {
                let seen =
                    if unseen().contains(real) { Seats::NONE } else { self.visits[real.index()] };
                finding.players = Some(seen.iter().map(id).collect());
            }
            Question::Visitors => {
                let seen = self.visitors(real) - unseen() - act.actor;
                finding.players = Some(seen.iter().map(id).collect());
            }
            Question::Name => {}
        }
        Some(Event::Finding(finding))
    }
}
