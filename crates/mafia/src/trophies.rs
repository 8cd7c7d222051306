//! Mafia's leaderboard and trophies. The facts that the goals name are counted in `score`.

use madang_engine::{Board, BoardKind, Goal, Trophy, text};

pub(crate) const BOARD: Board =
    Board { id: "mafia", kind: BoardKind::Rating, name: text("Mafia", "마피아") };

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        id: "mafia-first-match",
        goal: Goal::Played(1),
        name: text("New in Town", "새 이웃"),
        description: text("Play a match of Mafia.", "마피아를 한 판 하세요."),
    },
    Trophy {
        id: "mafia-regular",
        goal: Goal::Played(50),
        name: text("Regular", "단골"),
        description: text("Play 50 matches of Mafia.", "마피아를 50판 하세요."),
    },
    Trophy {
        id: "mafia-veteran",
        goal: Goal::Won(25),
        name: text("Veteran", "백전노장"),
        description: text("Win 25 matches of Mafia.", "마피아에서 25번 이기세요."),
    },
    Trophy {
        id: "mafia-streak",
        goal: Goal::WonInARow(3),
        name: text("Hat Trick", "3연승"),
        description: text("Win 3 matches of Mafia in a row.", "마피아에서 3번 연속으로 이기세요."),
    },
    Trophy {
        id: "mafia-town-win",
        goal: Goal::Total("won_as_town", 1),
        name: text("Good Neighbour", "선량한 시민"),
        description: text("Win with the town.", "시민 팀으로 이기세요."),
    },
    Trophy {
        id: "mafia-mafia-win",
        goal: Goal::Total("won_as_mafia", 1),
        name: text("Poker Face", "포커페이스"),
        description: text("Win with the mafia.", "마피아 팀으로 이기세요."),
    },
    Trophy {
        id: "mafia-jester-win",
        goal: Goal::Total("won_as_jester", 1),
        name: text("Last Laugh", "마지막에 웃는 자"),
        description: text("Be executed as the jester.", "광대가 되어 처형당하세요."),
    },
    Trophy {
        id: "mafia-flawless",
        goal: Goal::Total("won_with_every_mafia_alive", 1),
        name: text("Perfect Crime", "완전 범죄"),
        description: text(
            "Win with two or more mafia, all of them alive.",
            "마피아가 둘 이상일 때 모두 살아남아 이기세요.",
        ),
    },
    Trophy {
        id: "mafia-acquitted",
        goal: Goal::Total("acquitted_as_mafia", 1),
        name: text("Silver Tongue", "달변가"),
        description: text("Be acquitted as a mafia.", "마피아인데도 재판에서 풀려나세요."),
    },
    Trophy {
        id: "mafia-save",
        goal: Goal::Total("saves", 1),
        name: text("House Call", "왕진"),
        description: text("Save a life as the doctor.", "의사가 되어 한 명을 살리세요."),
    },
    Trophy {
        id: "mafia-two-saves",
        goal: Goal::InOneMatch("saves", 2),
        name: text("Guardian Angel", "수호천사"),
        description: text("Make two saves in one match.", "한 판에서 두 번 살리세요."),
    },
    Trophy {
        id: "mafia-found",
        goal: Goal::Total("mafia_found", 1),
        name: text("Good Hunch", "명탐정"),
        description: text("Find a mafia as the police.", "경찰이 되어 마피아를 찾아내세요."),
    },
    Trophy {
        id: "mafia-scoop",
        goal: Goal::Total("mafia_exposed", 1),
        name: text("Front Page", "특종"),
        description: text("Expose a mafia as the reporter.", "기자가 되어 마피아를 폭로하세요."),
    },
    Trophy {
        id: "mafia-mission",
        goal: Goal::Total("missions", 1),
        name: text("In Plain Sight", "등잔 밑"),
        description: text("Carry out a hidden mission.", "히든 미션을 해내세요."),
    },
];
