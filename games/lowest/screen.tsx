import { type Describe, type ScreenProps, useShell } from "@madang/sdk/screen";
import type { ReactElement } from "react";
import type game from "./rules";
import { texts } from "./texts";
import "./screen.css";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export default function Screen(props: ScreenProps<typeof game>): ReactElement {
  const { view, you, players, winners, send, t } = props;
  const ready = players.filter((it) => !it.left && !view.waiting.includes(it.player_id));
  const badges =
    view.shown ?? Object.fromEntries(ready.map((it) => [it.player_id, t(texts.ready)]));
  useShell({ title: t(texts.pick), badges });

  if (winners) {
    const number = winners[0] && view.shown?.[winners[0]];
    return <p className="big">{number ? t(texts.wins, { number }) : t(texts.nobody)}</p>;
  }
  return (
    <>
      <div className="numbers">
        {NUMBERS.map((number) => (
          <button
            key={number}
            disabled={!you || view.yours !== null}
            aria-pressed={view.yours === number}
            onClick={() => send({ type: "pick", number })}
          >
            {number}
          </button>
        ))}
      </div>
      <p className="soft">{t(texts.waiting, { count: view.waiting.length })}</p>
    </>
  );
}

export const describe: Describe<typeof game> = ({ by, number }, { t, nameOf }) =>
  t(texts.shown, { name: nameOf(by), number });
