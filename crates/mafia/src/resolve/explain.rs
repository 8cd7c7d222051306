//! The record of why things came out as they did, for a replay to tell once the match is over.

use madang_protocol::{PlayerId, Seat, Seats, keyword_enum};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Act, Aim, Resolver};
use crate::{
    cast::Source,
    roles::{Effect, EffectKind, Name, Role},
};

keyword_enum! {
    /// What came of a step. `blocked`, `hidden`, `protected` and `guarded` name in `by` who did
    /// it, and a guard dies. `redirected` is followed by the step as it landed. `delayed` lands in
    /// the next night. `dead` found its target dead, and `failed` is by a condition or by chance.
    /// With `grief` the player died with those in `by`, to whom they were linked.
    #[schema(as = MafiaStepOutcome)]
    pub enum StepOutcome {
        Worked = "worked",
        Blocked = "blocked",
        Hidden = "hidden",
        Redirected = "redirected",
        Protected = "protected",
        Guarded = "guarded",
        Immune = "immune",
        Delayed = "delayed",
        Dead = "dead",
        Failed = "failed",
        Grief = "grief",
    }
}

/// One thing that a player did or tried.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaExplainedStep)]
pub struct ExplainedStep {
    pub player_id: PlayerId,
    /// Their true role at that moment.
    pub role: Role,
    /// Null with `grief`.
    #[schema(required)]
    pub ability: Option<Name>,
    pub effect: EffectKind,
    /// Whom it reached or, if it was stopped or `redirected`, whom it was meant for.
    pub targets: Vec<PlayerId>,
    pub outcome: StepOutcome,
    pub by: Vec<PlayerId>,
}

impl Resolver<'_> {
    pub(super) fn explain(
        &mut self,
        source: Source,
        effect: EffectKind,
        target: Seat,
        outcome: StepOutcome,
        by: Seats,
    ) {
        self.record(source, effect, vec![target], (outcome, by));
    }

    /// All but what comes of a kill or a conversion, which their own stages tell.
    pub(super) fn explain_act(&mut self, act: &Act, targets: Seats, open: Seats) {
        let Some(first) = act.ability().effects.first().map(Effect::kind) else { return };
        let listed = |aim: Option<Aim>| Vec::from_iter(aim.into_iter().flat_map(Aim::iter));
        if act.landed != act.chosen {
            let how = (StepOutcome::Redirected, act.moved_by);
            self.record(act.source(), first, listed(act.chosen), how);
        }
        let missed = (targets.is_empty() && act.chosen.is_some())
            .then_some((StepOutcome::Failed, Seats::NONE));
        if let Some(how) = act.stopped.or(missed) {
            return self.record(act.source(), first, listed(act.landed), how);
        }
        // Two chosen targets stay in their order.
        let mut reached = listed(act.landed);
        if reached.is_empty() {
            reached.extend(targets.iter());
        }
        for effect in &act.ability().effects {
            let outcome = match effect {
                Effect::Kill { delayed: true, .. } => StepOutcome::Delayed,
                Effect::Kill { .. } => continue,
                Effect::Hide {} | Effect::Reveal { own: true } => StepOutcome::Worked,
                _ if targets.is_empty() => continue,
                _ if open != targets => StepOutcome::Immune,
                Effect::Become { .. } | Effect::Inherit {} => continue,
                _ => StepOutcome::Worked,
            };
            let whom = match effect {
                Effect::Reveal { own: true } => vec![act.actor],
                _ => reached.clone(),
            };
            self.record(act.source(), effect.kind(), whom, (outcome, Seats::NONE));
        }
    }

    pub(super) fn explain_grief(&mut self, seat: Seat, dead: Seats) {
        let id = |seat| self.scene.roster.id(seat);
        self.report.steps.push(ExplainedStep {
            player_id: id(seat),
            role: self.cast.of(seat).card.id,
            ability: None,
            effect: EffectKind::Link,
            targets: Vec::new(),
            outcome: StepOutcome::Grief,
            by: dead.iter().map(id).collect(),
        });
    }

    fn record(
        &mut self,
        source: Source,
        effect: EffectKind,
        targets: Vec<Seat>,
        (outcome, by): (StepOutcome, Seats),
    ) {
        let id = |seat| self.scene.roster.id(seat);
        self.report.steps.push(ExplainedStep {
            player_id: id(source.actor),
            role: source.role,
            ability: Some(source.ability),
            effect,
            targets: targets.into_iter().map(id).collect(),
            outcome,
            by: by.iter().map(id).collect(),
        });
    }
}
