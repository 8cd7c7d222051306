//! What a bot makes of the roles in a deal, which are public. It knows no role by name.

use std::sync::Arc;

use crate::{
    Role, Setup, Team,
    roles::{Among, Danger, Effect, Life, Name, Passive, Question, RoleDefinition, Win, library},
};

pub struct Cards {
    in_play: Vec<Arc<RoleDefinition>>,
    /// One for each seat.
    dealt: Vec<Arc<RoleDefinition>>,
    /// How many of the town can tell an enemy, and how many only think so.
    pub sane_police: usize,
    pub crazy_police: usize,
    /// Whether nobody kills but the mafia, and they never their own.
    pub victims_are_innocent: bool,
}

impl Cards {
    pub fn of(setup: &Setup) -> Self {
        let in_play = setup.in_play();
        let copies = |(role, count): (&Role, &usize)| {
            vec![library::checked(&in_play, *role).clone(); *count]
        };
        let dealt = Vec::from_iter(setup.roles.iter().flat_map(copies));
        let town = || dealt.iter().filter(|card| card.team == Team::Town);
        let spares_mafia = |card: &Arc<RoleDefinition>| {
            card.abilities.iter().all(|ability| {
                let is_deadly = |it: &Effect| {
                    matches!(it, Effect::Kill { .. } | Effect::Link {} | Effect::Redirect { .. })
                };
                !ability.effects.iter().any(is_deadly)
                    || card.team == Team::Mafia && ability.targets.among == Among::Outsiders
            })
        };
        Self {
            sane_police: town().filter(|card| finds_enemies(card)).count(),
            crazy_police: town().filter(|card| imagines_enemies(card)).count(),
            victims_are_innocent: in_play.iter().all(spares_mafia),
            in_play,
            dealt,
        }
    }

    pub fn get(&self, role: Role) -> &RoleDefinition {
        library::checked(&self.in_play, role)
    }

    /// From -1 to 1: how much likelier an enemy of the town is to have `tag` than anyone else.
    pub fn enemy_lean(&self, tag: Name) -> f32 {
        let share = |are_enemies: bool| {
            let group = self.dealt.iter().filter(|card| card.is_threat() == are_enemies);
            let tagged = group.clone().filter(|card| card.tags.contains(&tag));
            tagged.count() as f32 / group.count().max(1) as f32
        };
        share(true) - share(false)
    }
}

pub fn finds_enemies(card: &RoleDefinition) -> bool {
    let mut of_the_living = card.abilities.iter().filter(|it| it.targets.life == Life::Living);
    of_the_living.any(|ability| {
        ability.effects.iter().any(|effect| {
            use Question::{Mafia, Role, Team};
            matches!(effect, Effect::Inspect { what: Mafia | Team | Role, random: false, .. })
        })
    })
}

pub fn imagines_enemies(card: &RoleDefinition) -> bool {
    card.effects().any(|effect| matches!(effect, Effect::Inspect { random: true, .. }))
}

/// Whether a trial would hand them the win, or could do nothing.
pub fn is_not_to_be_tried(card: &RoleDefinition) -> bool {
    let is_immune =
        |it: &Passive| matches!(it, Passive::Immune { to: Danger::Execution, times: None, .. });
    matches!(card.win(), Win::Executed { mark: None, shares: false })
        || card.passives.iter().any(is_immune)
}
