import type { ReactElement } from "react";
import { dictionary, useText } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { Portrait, RoleCards } from "./roles";
import { cats, sea } from "./themes";

const text = dictionary(
  {
    steps: [
      ["1. Get a secret role", "A few of you are mafia. They know each other; nobody else does."],
      ["2. Night falls", "The mafia pick a victim. Everyone with a power uses it."],
      ["3. Talk, then vote", "Who is lying? Whoever gets the most votes stands trial."],
      ["4. Win", "The town wins when no mafia is left, the mafia once they match the rest."],
    ],
    extras: [
      ["Minigames", "In Octopus the mafia may call a minigame. If they win, that day has no vote."],
      [
        "Missions",
        "In Wildcat the mafia must sometimes show a hand sign on camera, or lose a kill.",
      ],
    ],
    roles: "Roles",
  },
  {
    steps: [
      ["1. 비밀 직업 받기", "몇 명은 마피아입니다. 마피아끼리만 서로를 압니다."],
      ["2. 밤", "마피아는 제거할 사람을 고르고, 능력이 있는 사람은 능력을 씁니다."],
      ["3. 토론과 투표", "누가 거짓말을 할까요? 표를 가장 많이 받은 사람이 재판에 섭니다."],
      ["4. 승리", "마피아가 모두 사라지면 시민이, 나머지와 수가 같아지면 마피아가 이깁니다."],
    ],
    extras: [
      [
        "미니게임",
        "문어 마피아는 미니게임을 열 수 있습니다. 마피아가 이기면 그날은 투표가 없습니다.",
      ],
      ["히든 미션", "삵 마피아는 가끔 카메라에 손짓을 보여야 그날 밤 공격할 수 있습니다."],
    ],
    roles: "직업",
  },
);

const pictures = [
  <Portrait theme={sea} color="#c9b2ff" role="mafia" />,
  <Portrait theme={cats} color="#7cc8ff" role={null} mood="asleep" />,
  <Portrait theme={sea} color="#f58fc2" role={null} mood="worried" still />,
  <Portrait theme={cats} color="#f2c230" role="mayor" mood="happy" />,
];

export default function Help({ card }: { card: GameCard }): ReactElement {
  const t = useText(text);
  return (
    <>
      <ol className="steps">
        {t.steps.map(([title, words], index) => (
          <li key={title}>
            {pictures[index]}
            <h3>{title}</h3>
            <p className="soft">{words}</p>
          </li>
        ))}
      </ol>
      {t.extras.map(([title, words]) => (
        <p key={title}>
          <span className="badge gold">{title}</span> {words}
        </p>
      ))}
      <h3>{t.roles}</h3>
      <RoleCards
        card={card}
        theme={sea}
        deal={Object.fromEntries(card.roles.map(({ id }) => [id, 1]))}
      />
    </>
  );
}
