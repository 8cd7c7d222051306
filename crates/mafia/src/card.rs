//! Mafia's entry in `GET /games`: all the text that the game has, in English and Korean.

use madang_engine::{Game, GameCard, PresetCard, RoleCard, text};

use crate::{Mafia, PLAYERS, Preset, Role, Settings};

pub(crate) fn game_card() -> GameCard {
    GameCard {
        id: Mafia::ID,
        min_players: *PLAYERS.start(),
        max_players: *PLAYERS.end(),
        presets: Preset::ALL.iter().copied().map(preset_card).collect(),
        roles: Role::ALL.iter().copied().map(role_card).collect(),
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
    };
    let deal = |players| {
        preset.suggested_deal(players).into_iter().map(|(role, count)| (role.as_str(), count))
    };
    PresetCard {
        id: preset.as_str(),
        name,
        description,
        settings: madang_protocol::Settings(Settings::from(preset).filled_in()),
        suggested_deals: PLAYERS.map(|players| (players, deal(players).collect())).collect(),
    }
}

fn role_card(role: Role) -> RoleCard {
    let (name, description) = match role {
        Role::Mafia => (
            text("Mafia", "마피아"),
            text(
                "Meet the other mafia at night and agree on one player to kill.",
                "밤마다 동료 마피아와 의논해 한 명을 제거합니다.",
            ),
        ),
        Role::Doctor => (
            text("Doctor", "의사"),
            text(
                "Each night, protect one player from the mafia. It may be you.",
                "밤마다 한 명을 마피아로부터 지킵니다. 자신을 지킬 수도 있습니다.",
            ),
        ),
        Role::Police => (
            text("Police", "경찰"),
            text(
                "Each night, investigate one player. At dawn you learn whether they are mafia.",
                "밤마다 한 명을 조사하고, 새벽에 그 사람이 마피아인지 알게 됩니다.",
            ),
        ),
        Role::CrazyPolice => (
            text("Crazy police", "미친 경찰"),
            text(
                "You believe that you are the police, but your findings are pure chance.",
                "자신이 경찰이라고 믿지만, 조사 결과는 사실과 상관없이 무작위로 나옵니다.",
            ),
        ),
        Role::Mayor => (
            text("Mayor", "시장"),
            text(
                "Your vote counts one and a half times, both on who stands trial and in the trial.",
                "지목 투표와 재판의 찬반 투표에서 모두 1.5표를 행사합니다.",
            ),
        ),
        Role::Reporter => (
            text("Reporter", "기자"),
            text(
                "Once a match, pick a player at night. At dawn everyone learns their true role.",
                "한 판에 한 번, 밤에 한 명을 취재해 새벽에 그 사람의 진짜 직업을 모두에게 알립니다.",
            ),
        ),
        Role::Jester => (
            text("Jester", "광대"),
            text(
                "Get yourself executed at a trial, and you win alone.",
                "재판에서 처형당하면 혼자 승리합니다.",
            ),
        ),
        Role::Detective => (
            text("Detective", "탐정"),
            text(
                "At night you overhear the mafia, even once dead, but never learn who is speaking.",
                "죽은 뒤에도 밤마다 마피아의 대화를 엿듣습니다. 누가 말하는지는 알 수 없습니다.",
            ),
        ),
        Role::Thug => (
            text("Thug", "건달"),
            text(
                "Each night, pick one player. The next day they can vote, but not speak or chat.",
                "밤마다 한 명을 협박합니다. 그 사람은 다음 날 투표는 할 수 있지만 말과 채팅은 할 수 없습니다.",
            ),
        ),
        Role::Psychologist => (
            text("Psychologist", "심리학자"),
            text(
                "Each night, pick one player. The next day you secretly read the emotions on their face.",
                "밤마다 한 명을 골라, 다음 날 그 사람의 표정에 드러나는 감정을 몰래 읽습니다.",
            ),
        ),
        Role::Citizen => (
            text("Citizen", "시민"),
            text("Listen, argue and vote to find the mafia.", "토론과 투표로 마피아를 찾아냅니다."),
        ),
    };
    RoleCard { id: role.as_str(), team: role.team().as_str(), name, description }
}
