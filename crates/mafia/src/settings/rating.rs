//! Whether a match is rated. It is settled at the start, so rebalancing a preset unrates nothing.

use std::collections::BTreeMap;

use madang_protocol::Unrated;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Preset, Rules, Settings, Setup, Timer};

/// The presets of version 1 of the rules, whose setups don't say if they are rated. Never edit it.
const PRESETS_V1: &str = include_str!("presets_v1.json");
/// The least time, in a rated match, for a phase in which players talk or choose.
const LEAST_RATED_SECONDS: u16 = 10;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Unrated,
    /// It had this preset's rules and its suggested deal.
    Preset(Preset),
}

impl Settings {
    /// By today's presets. Missions and phase lengths are the host's to choose.
    pub(crate) fn unrated(&self) -> Option<Unrated> {
        let has_own_deal = self.roles.as_ref().zip(self.cards()).is_some_and(|(roles, cards)| {
            let dealt = roles.iter().map(|(role, count)| (role, usize::from(count.get())));
            let dealt: BTreeMap<_, _> = dealt.filter(|(_, count)| *count > 0).collect();
            dealt != self.preset.suggested_deal(cards)
        });
        let is_themed = self.deal.is_some_and(|deal| deal.as_str() != self.preset.as_str());
        let has_own_deal = has_own_deal || is_themed || self.pack.is_some();
        let usual = self.preset.rules();
        let rules = Rules { mission_chance: usual.mission_chance, ..self.all_rules() };
        let is_hurried = self.all_seconds().into_iter().any(|(timer, seconds)| {
            let is_pause = matches!(timer, Timer::Reveal | Timer::Dawn | Timer::Verdict);
            !is_pause && seconds.get() < LEAST_RATED_SECONDS
        });
        (has_own_deal.then_some(Unrated::CustomRoles))
            .or((rules != usual || self.has_narrator()).then_some(Unrated::CustomRules))
            .or(is_hurried.then_some(Unrated::ShortPhases))
    }

    pub(super) fn rating(&self) -> Rating {
        self.unrated().map_or(Rating::Preset(self.preset), |_| Rating::Unrated)
    }
}

/// The preset under which a match with this stored setup is rated, if it is.
pub fn rated_preset(stored: &Value) -> Option<Preset> {
    match Setup::deserialize(stored).ok()?.rating {
        Some(Rating::Preset(preset)) => Some(preset),
        Some(Rating::Unrated) => None,
        None => unchanged_preset_v1(stored),
    }
}

fn unchanged_preset_v1(stored: &Value) -> Option<Preset> {
    let presets: Value = serde_json::from_str(PRESETS_V1).ok()?;
    let mut dealt = stored["roles"].clone();
    dealt.as_object_mut()?.retain(|_, count| *count != 0);
    Preset::ALL.iter().copied().find(|preset| {
        let usual = &presets[preset.as_str()];
        usual["deals"].as_array().is_some_and(|deals| deals.contains(&dealt))
            && ["seconds", "rules"].iter().all(|part| usual[part] == stored[part])
    })
}
