//! The roles and deals that a room's settings can name.

use std::sync::Arc;

use madang_protocol::{Rejection, keyword};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{PLAYERS, Settings};
use crate::{
    Role,
    roles::{Counts, Pack, RoleDefinition, SuggestedDeal, library},
};

/// The id of a saved or installed pack, or a small pack itself.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = MafiaPackSetting)]
#[expect(dead_code, reason = "it only gives the schema: `Pack::read` names a fault's place better")]
pub(super) enum PackSetting {
    Id(String),
    Whole(Pack),
}

fn deals(pack: &Pack) -> impl Iterator<Item = &SuggestedDeal> {
    pack.deals.iter().chain(&library::pack().deals)
}

pub(super) fn refusal(field: &str, why: &str) -> Rejection {
    Rejection::invalid_settings(format!("settings: `{field}`: {why}"))
        .field(format!("settings.{field}"))
}

impl Settings {
    /// The pack, which has every role and deal that is named. `None` while it is only an id.
    pub(super) fn checked_pack(&self) -> Result<Option<Pack>, Rejection> {
        let pack = match &self.pack {
            None => Pack::default(),
            Some(Value::String(_)) => return Ok(None),
            Some(whole) => Pack::read(whole).map_err(|mut fault| {
                let inner = fault.cause.as_ref().and_then(|it| it.field.as_ref());
                let path = inner.map_or(String::new(), |it| format!(".{it}"));
                fault.detail = format!("settings: `pack`: {}", fault.detail).into();
                fault.with_code("invalid_settings").field(format!("settings.pack{path}"))
            })?,
        };
        let mut named = self.roles.iter().flat_map(|roles| roles.iter().map(|(role, _)| role));
        if let Some(role) = named.find(|role| library::find(&pack.roles, *role).is_none()) {
            let why = format!("`{role}` is no role of the library or of the room's `pack`");
            return Err(refusal("roles", &why).reason("unknown_role"));
        }
        if let Some(deal) = self.deal.filter(|id| deals(&pack).all(|deal| deal.id != *id)) {
            let known = Vec::from_iter(deals(&pack).map(|deal| deal.id.as_str()));
            return Err(refusal("deal", &keyword::unknown(deal.as_str(), &known)));
        }
        Ok(Some(pack))
    }

    pub(super) fn loaded_pack(&self) -> Result<Pack, Rejection> {
        self.checked_pack()?.ok_or_else(|| refusal("pack", "only a server can look up an id"))
    }

    /// The deal that is named, or else the pack's first, or else the preset's own.
    fn chosen_deal<'a>(&self, pack: &'a Pack) -> Option<&'a SuggestedDeal> {
        deals(pack)
            .find(|deal| Some(deal.id) == self.deal)
            .or(pack.deals.first())
            .or(self.preset.own_deal())
    }

    /// How many cards `roles` has, or else the most players of a deal that is for a smaller table.
    pub(crate) fn players_wanted(&self) -> Option<usize> {
        self.cards().or_else(|| {
            let pack = self.checked_pack().ok()??;
            let most = *self.chosen_deal(&pack)?.players().end();
            (most < *PLAYERS.end()).then_some(most)
        })
    }

    pub(super) fn suggested_counts(
        &self,
        pack: &Pack,
        players: usize,
    ) -> Result<Counts, Rejection> {
        let deal = self.chosen_deal(pack).ok_or_else(|| refusal("deal", "there is none"))?;
        let (id, (fewest, most)) = (deal.id, deal.players().into_inner());
        if !deal.players().contains(&players) {
            let code = if players < fewest { "not_enough_players" } else { "too_many_players" };
            let detail =
                format!("the deal `{id}` is for {fewest} to {most} players, not {players}");
            return Err(Rejection::conflict(code, detail));
        }
        Ok(deal.counts(players))
    }
}

/// What a setup keeps of the roles in play. Clients have the library's words already.
pub(super) fn copies(pack: &Pack, counts: &Counts) -> Vec<Arc<RoleDefinition>> {
    let mut cards = library::in_play(&pack.roles, counts);
    cards.retain(|card| !Role::ORIGINAL.contains(&card.id));
    for card in cards.iter_mut().filter(|card| pack.roles.iter().all(|own| own.id != card.id)) {
        let card = Arc::make_mut(card);
        (card.name, card.description) = Default::default();
    }
    cards
}
