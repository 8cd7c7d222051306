//! A pack of roles and deals, and reading one that a host wrote.

use std::sync::Arc;

use madang_protocol::{Rejection, TextError, json, keyword, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Effect, Passive, RoleDefinition, SuggestedDeal, Win, Words};

/// The size of a pack, as JSON without spaces.
const PACK_BYTES: usize = 32 * 1024;

/// Roles and deals of a host's own. A role takes the place of the library's with the same id.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaPack)]
pub struct Pack {
    pub name: Words,
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    pub description: Words,
    #[serde(default)]
    #[schema(value_type = Vec<RoleDefinition>)]
    pub roles: Vec<Arc<RoleDefinition>>,
    #[serde(default)]
    pub deals: Vec<SuggestedDeal>,
}

/// What is wrong with a pack, and where.
pub(super) struct Fault {
    pub field: String,
    pub error: TextError,
}

impl Fault {
    pub fn new(field: impl Into<String>, reason: &'static str, why: impl Into<String>) -> Self {
        Self { field: field.into(), error: TextError::new(reason, why) }
    }

    /// The same fault, seen from the value that holds it at `path`.
    pub fn within(self, path: &str) -> Self {
        let field =
            if self.field.is_empty() { path.to_owned() } else { format!("{path}.{}", self.field) };
        Self { field, ..self }
    }
}

impl Pack {
    /// Checks and cleans a pack. A refusal names the role or the deal, and the field.
    pub fn read(sent: &Value) -> Result<Self, Rejection> {
        if json::to_string(sent).len() > PACK_BYTES {
            let detail = format!("a pack has at most {PACK_BYTES} bytes");
            let refusal = Rejection::invalid("invalid_pack", detail);
            return Err(refusal.reason("too_large").limit(PACK_BYTES));
        }
        if !sent.is_object() {
            return Err(Rejection::invalid("invalid_pack", "a pack is a JSON object"));
        }
        let mut sent = sent.clone();
        normalize_types(&mut sent);
        let checked = json::typed::<Self>(&sent)
            .map_err(|misfit| locate(&sent, &misfit))
            .and_then(|mut pack| pack.check().map(|()| pack));
        checked.map_err(|fault| refusal(&sent, fault))
    }
}

/// Every other word is read in any letter case, but serde matches a tag exactly.
fn normalize_types(value: &mut Value) {
    if let Some(Value::String(kind)) = value.get_mut("type") {
        *kind = keyword::normalize(kind);
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalize_types),
        Value::Object(fields) => fields.values_mut().for_each(normalize_types),
        _ => {}
    }
}

fn part_at<'a>(pack: &'a Value, path: &str) -> Option<&'a Value> {
    pack.pointer(&format!("/{}", path.replace(['.', '['], "/").replace(']', "")))
}

/// serde's path stops at an enum that is tagged by `type`, so that part is read again by itself.
fn locate(pack: &Value, misfit: &Rejection) -> Fault {
    let outer = fault_of(misfit);
    let holder = outer.field.rsplit('.').next().and_then(|last| last.split('[').next());
    let inner = part_at(pack, &outer.field).and_then(|part| match holder? {
        "effects" if part.is_object() => json::tagged::<Effect>(part).err(),
        "passives" if part.is_object() => json::tagged::<Passive>(part).err(),
        "win" => json::tagged::<Win>(part).err(),
        _ => None,
    });
    inner.map(|inner| fault_of(&inner).within(&outer.field)).unwrap_or(outer)
}

fn fault_of(misfit: &Rejection) -> Fault {
    let cause = misfit.cause.as_deref();
    let field = cause.and_then(|it| it.field.as_deref()).unwrap_or_default();
    let why = misfit.detail.strip_prefix(&format!("`{field}`: ")).unwrap_or(&misfit.detail);
    let mut fault = Fault::new(field, cause.and_then(|it| it.reason).unwrap_or("invalid"), why);
    fault.error.limit = cause.and_then(|it| it.limit);
    fault
}

fn refusal(pack: &Value, Fault { field, error }: Fault) -> Rejection {
    let top = field.split('.').next().unwrap_or_default();
    let kind = if top.starts_with("roles") { "role" } else { "deal" };
    let id = part_at(pack, top).and_then(|part| part["id"].as_str());
    let owner = id.map_or(String::new(), |id| format!("the {kind} `{}`, ", text::excerpt(id)));
    let place = if field.is_empty() { String::new() } else { format!("{owner}`{field}`: ") };
    let mut refusal = Rejection::invalid("invalid_pack", format!("{place}{}", error.detail));
    if !field.is_empty() {
        refusal = refusal.field(field);
    }
    error.limit.into_iter().fold(refusal.reason(error.reason), Rejection::limit)
}
