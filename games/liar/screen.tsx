import {
  type Describe,
  type ScreenProps,
  TextEntry,
  useShell,
  type Wording,
} from "@madang/sdk/screen";
import type { ReactElement } from "react";
import type game from "./rules";
import { endings, lines, texts, titles, topics } from "./texts";
import { TOPICS, TRAITS, wordsOf } from "./words";

export { refusals } from "./texts";

type Props = ScreenProps<typeof game>;

/** With more words than this, the liar types their guess. */
const MAX_CHOICES = 24;
const KNOWN = [...TRAITS, ...TOPICS.flatMap((topic) => wordsOf(topic, null))];

/** Bots write English. */
function translated(text: string, t: Wording["t"]): string {
  const known = KNOWN.find((it) => it.en === text);
  return known ? t(known) : text;
}

function badgeOf({ view, phase, t }: Props, player: string) {
  if (phase === "reveal") return view.ready.includes(player) && t(texts.ready);
  if (!view.votes) return view.voters.includes(player) && t(texts.voted);
  const count = Object.values(view.votes).filter((target) => target === player).length;
  const parts = [player === view.liar && t(texts.liar), count > 0 && t(texts.votes, { count })];
  return parts.filter(Boolean).join(" · ");
}

export default function Screen(props: Props): ReactElement {
  const { view, phase, phaseId, players, t, nameOf } = props;
  const spotlight = phase === "guess" ? view.liar : view.speaker;
  useShell({
    title: t(titles[phase], { name: nameOf(spotlight) }),
    spotlight,
    badges: Object.fromEntries(players.map((it) => [it.player_id, badgeOf(props, it.player_id)])),
  });
  const Actions = { reveal: Reveal, describe: Clue, vote: Vote, guess: Guess, ended: Ending }[
    phase
  ];
  return (
    <>
      <Card {...props} />
      {view.clues.length > 0 && (
        <ul className="row" aria-label={t(texts.clues)}>
          {view.clues.map(({ player, text }, index) => (
            <li key={index} className="chip">
              <b>{nameOf(player)}</b> <bdi>{translated(text, t)}</bdi>
            </li>
          ))}
        </ul>
      )}
      <Actions key={phaseId} {...props} />
    </>
  );
}

/** It has one colour for everyone, so that its glow on a face gives nobody away. */
function Card({ view, you, t }: Props) {
  return (
    <div className="card">
      <small>
        {view.topic ? t(texts.topic, { topic: t(topics[view.topic]) }) : t(texts.ownWords)}
      </small>
      {view.word || you ? (
        <p className="big">{t(view.word ?? texts.youLie)}</p>
      ) : (
        <p>{t(texts.hidden)}</p>
      )}
    </div>
  );
}

function Reveal({ view, you, send, t }: Props) {
  if (!you) return null;
  return (
    <>
      <p>{t(view.word ? texts.keep : texts.bluff)}</p>
      <div className="row">
        <button
          className="go"
          disabled={view.ready.includes(you)}
          onClick={() => send({ type: "ready" })}
        >
          {t(texts.ready)}
        </button>
      </div>
    </>
  );
}

function Clue({ view, you, send, t, nameOf }: Props) {
  if (!you || view.speaker !== you)
    return <p className="soft">{t(texts.listen, { name: nameOf(view.speaker) })}</p>;
  return (
    <>
      <p role="status">{t(texts.yourTurn)}</p>
      <TextEntry
        label={t(texts.clue)}
        submit={t(texts.send)}
        maxLength={60}
        onSubmit={(text) => send({ type: "describe", text })}
      />
      <div className="row">
        <button className="go" onClick={() => send({ type: "done" })}>
          {t(texts.done)}
        </button>
      </div>
    </>
  );
}

function Vote({ view, you, players, send, t }: Props) {
  if (!you) return null;
  const others = players.filter((it) => it.player_id !== you && !it.left);
  return (
    <>
      <p className="soft">{t(texts.discuss)}</p>
      <div className="row" role="group" aria-label={t(titles.vote)}>
        {others.map(({ player_id: target, nickname, color }) => (
          <button
            key={target}
            aria-pressed={view.your_vote === target}
            onClick={() => send({ type: "vote", target })}
          >
            <i className="dot" style={{ background: color }} /> <bdi>{nickname}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}

function Guess({ view, you, settings, send, t }: Props) {
  if (!you || view.liar !== you) return <p>{t(texts.guessing)}</p>;
  const words = wordsOf(view.topic, settings.words);
  const guess = (word: string) => send({ type: "guess", word });
  return (
    <>
      <p role="status">{t(texts.lastChance)}</p>
      {words.length > MAX_CHOICES ? (
        <TextEntry label={t(texts.guess)} submit={t(texts.send)} maxLength={60} onSubmit={guess} />
      ) : (
        <div className="row">
          {words.map((word) => (
            <button key={word.en} onClick={() => guess(word.en)}>
              {t(word)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Ending({ view, t, nameOf }: Props) {
  return view.ending && <h2>{t(endings[view.ending], { name: nameOf(view.liar) })}</h2>;
}

export const describe: Describe<typeof game> = (event, { t, nameOf }) => {
  if (event.type === "revealed") {
    return t(lines.revealed, { name: nameOf(event.liar), word: t(event.word) });
  }
  const name = nameOf(event.player);
  if (event.type === "voted") return t(lines.voted, { name, target: nameOf(event.target) });
  if (event.type === "spoke") return t(lines.spoke, { name });
  return t(lines[event.type], { name, text: translated(event.text, t) });
};
