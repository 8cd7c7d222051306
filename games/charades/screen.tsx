import {
  type Describe,
  type ScreenProps,
  TextEntry,
  useShell,
  type Wording,
} from "@madang/sdk/screen";
import { type ReactElement, useState } from "react";
import type game from "./rules";
import { texts } from "./texts";
import { ENTRIES, MAX_SIGNS, SIGNS } from "./words";
import "./screen.css";

export { refusals } from "./texts";

type Props = ScreenProps<typeof game>;

function verdict(solver: string | null, { t, nameOf }: Wording): string {
  return solver ? t(texts.solved, { name: nameOf(solver) }) : t(texts.unsolved);
}

export default function Screen(props: Props): ReactElement {
  const { view, phase, phaseId, you, t, nameOf } = props;
  const { actor, turn, turns, word } = view;
  useShell({
    title: t(texts.title, { name: nameOf(actor), turn, turns }),
    spotlight: phase === "ended" ? null : actor,
    badges: view.scores,
  });
  if (phase === "ended") return <Scores {...props} />;
  if (phase === "answer") {
    return (
      <>
        <p className="card big">{word && t(word)}</p>
        <h2 role="status">{verdict(view.solver, props)}</h2>
        <Progress {...props} />
      </>
    );
  }
  return you === actor ? <Actor key={turn} {...props} /> : <Guesser key={phaseId} {...props} />;
}

function Actor(props: Props) {
  const { view, phase, you, players, send, t } = props;
  const others = players.filter((it) => it.player_id !== you && !it.left);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className="card">
        <small>{t(texts.yourWord)}</small>
        <p className="big">{view.word && t(view.word)}</p>
      </div>
      {phase === "prepare" ? (
        <div className="row">
          <button className="go" onClick={() => send({ type: "start" })}>
            {t(texts.start)}
          </button>
        </div>
      ) : (
        <>
          <div className="row" role="group" aria-label={t(texts.award)}>
            <span className="soft ask">{t(texts.award)}</span>
            {others.map(({ player_id: player, nickname }) => (
              <button key={player} className="go" onClick={() => send({ type: "award", player })}>
                <bdi>{nickname}</bdi>
              </button>
            ))}
          </div>
          <div className="row">
            <button aria-pressed={isOpen} onClick={() => setOpen(!isOpen)}>
              {t(texts.signs)}
            </button>
            <button onClick={() => send({ type: "pass" })}>{t(texts.pass)}</button>
          </div>
          {isOpen && (
            <div className="row palette">
              {SIGNS.map((picture, sign) => (
                <button
                  key={sign}
                  disabled={view.signs.length >= MAX_SIGNS}
                  onClick={() => send({ type: "sign", sign })}
                >
                  {picture}
                </button>
              ))}
            </div>
          )}
          <Progress {...props} />
        </>
      )}
    </>
  );
}

function Guesser(props: Props) {
  const { view, phase, you, send, t, nameOf } = props;
  const name = nameOf(view.actor);
  if (phase === "prepare") return <h2>{t(texts.preparing, { name })}</h2>;
  return (
    <>
      <h2>{t(texts.watch, { name })}</h2>
      {you && (
        <TextEntry
          label={t(texts.guess)}
          submit={t(texts.send)}
          maxLength={60}
          onSubmit={(text) => send({ type: "guess", text })}
        />
      )}
      <Progress {...props} />
    </>
  );
}

function Progress({ view, t, nameOf }: Props) {
  // Bots guess in English.
  const translated = (text: string) =>
    t(ENTRIES.find((it) => it.word.en === text)?.word ?? { en: text });
  return (
    <>
      <p className="signs" role="status">
        {view.signs.map((sign) => SIGNS[sign]).join(" ")}
      </p>
      <ul className="row" aria-label={t(texts.guesses)}>
        {view.guesses.map(({ player, text }, index) => (
          <li key={index} className="chip">
            <b>{nameOf(player)}</b> <bdi>{translated(text)}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

function Scores({ view, players, winners, t, nameOf }: Props) {
  const rows = players
    .map(({ player_id: player, color }) => ({ player, color, score: view.scores[player] ?? 0 }))
    .sort((a, b) => b.score - a.score);
  return (
    <ol className="scores" aria-label={t(texts.scores)}>
      {rows.map(({ player, color, score }) => (
        <li key={player} className={winners?.includes(player) ? "chip winner" : "chip"}>
          <span>
            <i className="dot" style={{ background: color }} /> {nameOf(player)}
          </span>{" "}
          <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}

export const describe: Describe<typeof game> = ({ actor, word, solver }, wording) => {
  const { t, nameOf } = wording;
  return `${t(texts.acted, { name: nameOf(actor), word: t(word) })} ${verdict(solver, wording)}`;
};
