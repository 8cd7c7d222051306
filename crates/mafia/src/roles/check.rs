//! What makes a pack wrong, beyond its shape.

use std::sync::Arc;

use madang_protocol::TextError;

use super::{
    ABILITIES, Ability, Among, Danger, Effect, Filter, Lasts, Life, Name, PASSIVES, Pack, Passive,
    Question, Redirection, Role, RoleDefinition, SuggestedDeal, Team, Trigger, Who, Win, Words,
    library, pack::Fault,
};
use crate::deal::check_counts;

const ROLES: usize = 24;
const DEALS: usize = 8;
const CARDS: usize = 64;
const EFFECTS: usize = 4;
const TAGS: usize = 4;
const NAME_CHARS: usize = 32;
const DESCRIPTION_CHARS: usize = 300;

type Checked = Result<(), Fault>;
type Roles<'a> = &'a [Arc<RoleDefinition>];

fn require(holds: bool, field: &str, why: &str) -> Checked {
    if holds { Ok(()) } else { Err(Fault::new(field, "invalid", why)) }
}

fn must_end(holds: bool, field: &str, why: &str) -> Checked {
    let fault = || Fault::new(field, "never_ends", format!("{why}, so a match could never end"));
    if holds { Ok(()) } else { Err(fault()) }
}

fn at_most<T>(items: &[T], most: usize, field: &str) -> Checked {
    let error = TextError::new("too_many", format!("there may be at most {most}")).limit(most);
    if items.len() <= most { Ok(()) } else { Err(Fault { field: field.into(), error }) }
}

/// Checks each of a list, whose ids, if they have any, must differ.
fn each<T, Id: PartialEq>(
    items: &[T],
    field: &str,
    id: impl Fn(&T) -> Option<Id>,
    check: impl Fn(&T) -> Checked,
) -> Checked {
    items.iter().enumerate().try_for_each(|(index, item)| {
        let is_new = id(item).is_none() || items[..index].iter().all(|it| id(it) != id(item));
        require(is_new, "id", "it is given twice")
            .and_then(|()| check(item))
            .map_err(|fault| fault.within(&format!("{field}[{index}]")))
    })
}

fn no_id<T>(_: &T) -> Option<()> {
    None
}

fn clean(words: &mut Words, most: usize, field: &str) -> Checked {
    words.clean(most).map_err(|error| Fault { field: field.into(), error })
}

fn clean_card(name: &mut Words, description: &mut Words) -> Checked {
    clean(name, NAME_CHARS, "name")?;
    if name.is_empty() {
        return Err(Fault::new("name", "empty", "it needs a name"));
    }
    clean(description, DESCRIPTION_CHARS, "description")
}

impl Pack {
    pub(super) fn check(&mut self) -> Checked {
        at_most(&self.roles, ROLES, "roles")?;
        at_most(&self.deals, DEALS, "deals")?;
        self.clean_words()?;
        let own = &self.roles;
        each(own, "roles", |role| Some(role.id), |role| check_role(role, own))?;
        each(&self.deals, "deals", |deal| Some(deal.id), |deal| check_deal(deal, own))
    }

    fn clean_words(&mut self) -> Checked {
        clean_card(&mut self.name, &mut self.description)?;
        for (index, role) in self.roles.iter_mut().map(Arc::make_mut).enumerate() {
            let within = |fault: Fault| fault.within(&format!("roles[{index}]"));
            clean_card(&mut role.name, &mut role.description).map_err(within)?;
            for (index, ability) in role.abilities.iter_mut().enumerate() {
                let field = format!("abilities[{index}].name");
                clean(&mut ability.name, NAME_CHARS, &field).map_err(within)?;
            }
        }
        self.deals.iter_mut().enumerate().try_for_each(|(index, deal)| {
            clean_card(&mut deal.name, &mut deal.description)
                .map_err(|fault| fault.within(&format!("deals[{index}]")))
        })
    }
}

fn check_known(role: Option<Role>, own: Roles, field: &str) -> Checked {
    role.filter(|role| library::find(own, *role).is_none()).map_or(Ok(()), |role| {
        let why = format!("neither this pack nor the library has a role `{role}`");
        Err(Fault::new(field, "unknown_role", why))
    })
}

fn check_own_mark(tag: Option<Name>, role: &RoleDefinition, field: &str) -> Checked {
    let makes =
        |wanted| role.effects().any(|it| matches!(it, Effect::Mark { tag, .. } if *tag == wanted));
    require(tag.is_none_or(makes), field, "no ability of this role makes that mark")
}

fn check_filter(filter: Option<Filter>, role: &RoleDefinition, own: Roles, field: &str) -> Checked {
    let Some(filter) = filter else { return Ok(()) };
    check_known(filter.role, own, &format!("{field}.role"))?;
    check_own_mark(filter.mark, role, &format!("{field}.mark"))
}

fn check_role(role: &RoleDefinition, own: Roles) -> Checked {
    require(!Role::ORIGINAL.contains(&role.id), "id", "that role is built in: take another id")?;
    at_most(&role.tags, TAGS, "tags")?;
    at_most(&role.passives, PASSIVES, "passives")?;
    at_most(&role.abilities, ABILITIES, "abilities")?;
    each(&role.passives, "passives", no_id, |passive| check_passive(passive, role, own))?;
    each(&role.abilities, "abilities", |it| Some(it.id), |it| check_ability(it, role, own))?;
    match role.win() {
        Win::Parity {} => require(role.team != Team::Town, "win", "the town cannot win at parity"),
        Win::Executed { mark, .. } => check_own_mark(mark, role, "win.mark"),
        Win::EveryoneMarked { mark, .. } => check_own_mark(Some(mark), role, "win.mark"),
        Win::PairSurvives { .. } => {
            require(role.effects().any(|it| *it == Effect::Link {}), "win", "it links nobody")
        }
        Win::EnemiesGone {} | Win::Survive {} => Ok(()),
    }
}

fn check_passive(passive: &Passive, role: &RoleDefinition, own: Roles) -> Checked {
    check_known(passive.role(), own, "role")?;
    match *passive {
        Passive::Immune { to, times, from } => {
            let is_counted = matches!(to, Danger::Attack | Danger::Execution);
            require(times.is_none() || is_counted, "times", "only attacks and executions count")?;
            require(from.is_none() || to != Danger::Execution, "from", "nobody does an execution")?;
            check_filter(from, role, own, "from")?;
            let is_armoured = role
                .passives
                .iter()
                .any(|it| matches!(it, Passive::Immune { to: Danger::Attack, times: None, .. }));
            let is_for_good = to == Danger::Execution && times.is_none();
            let why = "without `times` the other sides have no way to remove this role";
            must_end(!is_for_good || !(role.is_threat() || is_armoured), "times", why)
        }
        Passive::Knows { whom } => check_filter(Some(whom), role, own, "whom"),
        Passive::Meets { channel } => {
            require(role.meeting() == Some(channel), "channel", "a role has one meeting at most")
        }
        Passive::Believes { role: believed } => {
            require(role.believed() == believed, "role", "a role has one belief at most")?;
            check_belief(role, library::checked(own, believed))
        }
        Passive::Watched {} => require(false, "type", "only a mark can give `watched`"),
        _ => Ok(()),
    }
}

/// The holder must have no way to tell the two apart, short of what comes of their actions.
fn check_belief(role: &RoleDefinition, believed: &RoleDefinition) -> Checked {
    require(believed.believed() == believed.id, "role", "that role believes itself another")?;
    let noticed = |of: &RoleDefinition| {
        Vec::from_iter(of.passives.iter().copied().filter(Passive::is_noticed))
    };
    let why = "both must have the same `knows`, `meets`, `overhears`, `hears_dead` and `silenced`";
    require(noticed(role) == noticed(believed), "role", why)?;

    let offer = |it: &Ability| {
        let (targets, limits) = (it.targets, it.limits);
        let questions = Vec::from_iter(it.effects.iter().filter_map(|effect| match effect {
            Effect::Inspect { what, tag, .. } => Some((*what, *tag)),
            _ => None,
        }));
        let aim = (
            it.who() == Who::Chosen,
            it.selected(),
            targets.life,
            targets.allow_self,
            targets.among,
        );
        let limits = (limits.uses, limits.nights, limits.no_repeat, limits.shared);
        (it.id, it.name.clone(), it.trigger, aim, limits, questions)
    };
    let choices = |of: &RoleDefinition| {
        Vec::from_iter(of.abilities.iter().filter(|it| it.trigger.is_choice()).map(offer))
    };
    let why = "both must offer the same choices, alike in id, name, targets, limits and questions";
    require(choices(role) == choices(believed), "role", why)
}

fn check_ability(ability: &Ability, role: &RoleDefinition, own: Roles) -> Checked {
    let Ability { trigger, targets, limits, effects, .. } = ability;
    let (who, is_choice) = (ability.who(), trigger.is_choice());
    let is_death = matches!(trigger, Trigger::Death | Trigger::OtherDeath);
    let has_other = is_death || matches!(trigger, Trigger::Visited | Trigger::Attacked);
    require(!is_choice || !ability.name.is_empty(), "name", "a choice needs a name")?;
    require(is_death || ability.causes.is_empty(), "causes", "only a death has causes")?;

    let fits_trigger = match who {
        Who::Chosen => is_choice,
        Who::Visitors => matches!(trigger, Trigger::Night | Trigger::EveryNight | Trigger::Visited),
        Who::Attacker => matches!(trigger, Trigger::Attacked | Trigger::Death),
        Who::Deceased => *trigger == Trigger::OtherDeath,
        Who::Own | Who::Marked | Who::Neighbours | Who::Random | Who::Everyone => true,
    };
    require(fits_trigger, "targets.who", &format!("`{trigger}` has no `{who}`"))?;
    let is_counted = matches!(who, Who::Chosen | Who::Random);
    require(
        is_counted || ability.count() == 1,
        "targets.count",
        "it is for `chosen` and `random`",
    )?;
    let why = "`marked` needs it, and nothing else takes it";
    require(targets.mark.is_some() == (who == Who::Marked), "targets.mark", why)?;
    check_own_mark(targets.mark, role, "targets.mark")?;
    let why = "only a role that `meets` others has allies";
    require(targets.among != Among::Allies || role.meeting().is_some(), "targets.among", why)?;

    let can_share = *trigger == Trigger::Night && who == Who::Chosen && role.meeting().is_some();
    let why = "it is for a target that is chosen at night, by a role that `meets` others";
    require(!limits.shared || can_share, "limits.shared", why)?;
    require(!limits.no_repeat || is_choice, "limits.no_repeat", "it is for a choice")?;
    require(limits.if_other.is_none() || has_other, "limits.if_other", "nobody sets this off")?;
    for (field, filter) in [
        ("targets.only", targets.only),
        ("limits.if_self", limits.if_self),
        ("limits.if_other", limits.if_other),
        ("limits.if_none", limits.if_none),
    ] {
        check_filter(filter, role, own, field)?;
    }

    require(!effects.is_empty(), "effects", "an ability needs an effect")?;
    at_most(effects, EFFECTS, "effects")?;
    let why = "an ability has one of `hide`, `block` and `redirect` at most";
    require(effects.iter().filter(|it| it.interferes()).count() <= 1, "effects", why)?;
    must_end(
        !ability.revives() || limits.uses.is_some(),
        "limits.uses",
        "it revives without a limit",
    )?;
    each(effects, "effects", no_id, |effect| check_effect(effect, ability, role, own))
}

fn check_effect(effect: &Effect, ability: &Ability, role: &RoleDefinition, own: Roles) -> Checked {
    let is_nightly = matches!(ability.trigger, Trigger::Night | Trigger::EveryNight);
    let is_at_night = is_nightly || ability.trigger == Trigger::Visited;
    let chooses = |count| ability.who() == Who::Chosen && ability.count() >= count;
    let of_the_dead = ability.targets.life == Life::Dead || ability.who() == Who::Deceased;
    let needs_night = "it needs the trigger `night` or `every_night`";
    require(!effect.interferes() || is_nightly, "type", needs_night)?;
    let suits_the_dead = matches!(
        effect,
        Effect::Inspect { .. } | Effect::Inherit {} | Effect::Reveal { .. } | Effect::Revive {}
    );
    require(suits_the_dead || !of_the_dead, "type", "it does nothing to the dead")?;
    match *effect {
        Effect::Protect { .. } => require(is_at_night, "type", needs_night),
        Effect::Block {} => require(chooses(1), "type", "it needs a chosen target"),
        Effect::Redirect { how: Redirection::One | Redirection::Swap } => {
            require(chooses(2), "how", "it needs two chosen targets")
        }
        Effect::Inspect { what, tag, random } => {
            let why = "`tag` needs it, and no other question takes it";
            require(tag.is_some() == (what == Question::Tag), "tag", why)?;
            require(!random || what == Question::Mafia, "random", "it is for `mafia` only")?;
            require(
                what != Question::SameTeam || chooses(2),
                "what",
                "it needs two chosen targets",
            )?;
            let is_of_visits = matches!(what, Question::Visits | Question::Visitors);
            require(!is_of_visits || is_at_night, "what", needs_night)
        }
        Effect::Mark { gives: Some(passive), lasts, .. } => {
            check_given(&passive, lasts, role, own).map_err(|fault| fault.within("gives"))
        }
        Effect::Become { role, team } => {
            require(role.is_some() != team.is_some(), "role", "give either `role` or `team`")?;
            check_known(role, own, "role")
        }
        Effect::Revive {} => require(of_the_dead, "type", "its targets must be dead"),
        _ => Ok(()),
    }
}

/// A mark is secret, so it gives nothing that would open a channel or show a role.
fn check_given(passive: &Passive, lasts: Lasts, role: &RoleDefinition, own: Roles) -> Checked {
    check_known(passive.role(), own, "role")?;
    match *passive {
        Passive::Immune { to, times, from } => {
            require(times.is_none(), "times", "a mark's immunity holds for as long as it lasts")?;
            check_filter(from, role, own, "from")?;
            let is_for_good = to == Danger::Execution && lasts == Lasts::Match;
            must_end(!is_for_good, "to", "it could spare everyone from execution for good")
        }
        Passive::Believes { .. }
        | Passive::Knows { .. }
        | Passive::Meets { .. }
        | Passive::Overhears {}
        | Passive::HearsDead {}
        | Passive::Uncounted {} => require(false, "type", "a mark cannot give this passive"),
        _ => Ok(()),
    }
}

fn check_deal(deal: &SuggestedDeal, own: Roles) -> Checked {
    at_most(&deal.cards, CARDS, "cards")?;
    require(!deal.players().is_empty(), "to", "it is less than `from`")?;
    each(&deal.cards, "cards", no_id, |card| check_known(Some(card.role), own, "role"))?;
    deal.players().try_for_each(|players| {
        check_counts(own, &deal.counts(players), players).map_err(|refusal| {
            Fault::new("cards", refusal.code, format!("for {players} players, {}", refusal.detail))
        })
    })
}
