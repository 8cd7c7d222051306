import type { ReactElement } from "react";
import { useText } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { Portrait, RoleCards } from "./roles";
import { cats, sea } from "./themes";

const STEPS = ["role", "night", "vote", "win"] as const;
const EXTRAS = ["minigames", "missions"] as const;

const pictures = [
  <Portrait theme={sea} color="#c9b2ff" role="mafia" />,
  <Portrait theme={cats} color="#7cc8ff" role={null} mood="asleep" />,
  <Portrait theme={sea} color="#f58fc2" role={null} mood="worried" still />,
  <Portrait theme={cats} color="#f2c230" role="mayor" mood="happy" />,
];

export default function Help({ card }: { card: GameCard }): ReactElement {
  const t = useText("mafia-help");
  return (
    <>
      <ol className="steps">
        {STEPS.map((step, index) => (
          <li key={step}>
            {pictures[index]}
            <h3>{t.stepTitles[step]}</h3>
            <p className="soft">{t.steps[step]}</p>
          </li>
        ))}
      </ol>
      {EXTRAS.map((extra) => (
        <p key={extra}>
          <span className="badge gold">{t.extraTitles[extra]}</span> {t.extras[extra]}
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
