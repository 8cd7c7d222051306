//! The roles and deals that come with Madang. They are written as any pack's are.

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;

use super::{Pack, Role, RoleDefinition};

static LIBRARY: LazyLock<Pack> = LazyLock::new(|| {
    let roles = [
        include_str!("library/original.json"),
        include_str!("library/town.json"),
        include_str!("library/mafia.json"),
        include_str!("library/others.json"),
    ];
    Pack {
        name: parse(r#"{"en": "Library", "ko": "기본 직업", "es": "Biblioteca"}"#),
        description: Default::default(),
        roles: roles.into_iter().flat_map(parse::<Vec<_>>).collect(),
        deals: parse(include_str!("library/deals.json")),
    }
});

fn parse<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the library is well formed, as its tests show")
}

pub fn pack() -> &'static Pack {
    &LIBRARY
}

pub fn role(id: Role) -> Option<&'static Arc<RoleDefinition>> {
    LIBRARY.roles.iter().find(|role| role.id == id)
}

/// The role `id` among `own`, or else in the library.
pub(crate) fn find(own: &[Arc<RoleDefinition>], id: Role) -> Option<&Arc<RoleDefinition>> {
    own.iter().find(|role| role.id == id).or_else(|| role(id))
}

/// As [`find`], for an id that has been checked. A damaged one plays as a citizen.
pub(crate) fn checked(own: &[Arc<RoleDefinition>], id: Role) -> &Arc<RoleDefinition> {
    find(own, id).or_else(|| role(Role::CITIZEN)).expect("the library has a citizen")
}

/// The roles that a match can come to have, given those that are dealt.
pub(crate) fn in_play(
    own: &[Arc<RoleDefinition>],
    dealt: &super::Counts,
) -> Vec<Arc<RoleDefinition>> {
    let mut wanted = Vec::from_iter(dealt.iter().filter(|it| *it.1 > 0).map(|(role, _)| *role));
    let mut found: Vec<Arc<RoleDefinition>> = Vec::new();
    while let Some(id) = wanted.pop() {
        let role = checked(own, id);
        if found.iter().all(|known| known.id != role.id) {
            wanted.extend(role.needs());
            found.push(role.clone());
        }
    }
    found
}
