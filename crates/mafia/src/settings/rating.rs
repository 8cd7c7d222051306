//! Whether a match is rated. It is settled at the start, so rebalancing a preset unrates nothing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Preset, Settings, Setup};

/// The presets of version 1 of the rules, whose setups don't say if they are rated. Never edit it.
const PRESETS_V1: &str = include_str!("presets_v1.json");

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Unrated,
    /// It had this preset's every default, and its suggested deal.
    Preset(Preset),
}

impl Rating {
    /// By today's presets.
    pub(super) fn of(setup: &Setup, players: usize) -> Self {
        let mut dealt = setup.roles.clone();
        dealt.retain(|_, count| *count > 0);
        let is_unchanged = |preset: &Preset| {
            let usual = Settings::from(*preset);
            (usual.all_seconds(), usual.all_rules()) == (setup.seconds.clone(), setup.rules)
                && dealt == preset.suggested_deal(players)
        };
        Preset::ALL.iter().copied().find(is_unchanged).map_or(Self::Unrated, Self::Preset)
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
