//! Mafia's entry in `GET /games`.

use madang_engine::{Game, GameCard, PresetCard, RoleCard, text};

use crate::{
    Mafia, PLAYERS, Preset, Settings,
    roles::{RoleDefinition, library},
};

pub(crate) fn game_card() -> GameCard {
    GameCard {
        id: Mafia::ID,
        min_players: *PLAYERS.start(),
        max_players: *PLAYERS.end(),
        presets: Preset::ALL.iter().copied().map(preset_card).collect(),
        roles: library::pack().roles.iter().map(|role| role_card(role)).collect(),
    }
}

fn preset_card(preset: Preset) -> PresetCard {
    let (name, description) = match preset {
        Preset::Octopus => (
            text("Octopus", "문어"),
            text("Squid hide among the octopuses.", "문어 마을에 오징어가 숨어들었습니다."),
        ),
        Preset::Wildcat => (
            text("Wildcat", "삵"),
            text(
                "Wildcats hide among the cats, whose doctor is a vet.",
                "고양이 마을에 삵이 숨어들었습니다. 이 마을의 의사는 수의사입니다.",
            ),
        ),
        Preset::Sport => (
            text("Sport", "스포츠"),
            text(
                "The tournament game for ten, in which one player speaks at a time.",
                "열 명이 한 사람씩 돌아가며 발언하는 대회 규칙입니다.",
            ),
        ),
    };
    let deal = |players| {
        let counts = preset.suggested_deal(players).into_iter();
        counts.filter_map(|(role, count)| Some((library::role(role)?.id.as_str(), count)))
    };
    PresetCard {
        id: preset.as_str(),
        name,
        description,
        settings: madang_protocol::Settings(Settings::from(preset).filled_in()),
        suggested_deals: preset
            .players()
            .map(|players| (players, deal(players).collect()))
            .collect(),
    }
}

fn role_card(role: &'static RoleDefinition) -> RoleCard {
    let (name, description) = (role.name.text(), role.description.text());
    RoleCard { id: role.id.as_str(), team: role.team.as_str(), name, description }
}
