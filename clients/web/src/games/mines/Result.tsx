import type { Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import { Character, colorOf } from "../../art";
import { useText } from "../../i18n";
import { Figures } from "../../records/Figures";
import { seconds } from "../../records/format";
import type { ResultProps } from "../../shell/game";
import { figuresOf } from "./figures";
import "./match.css";

interface Props {
  result: Schemas["MinesResult"];
  players: { player_id: string; nickname: string | null; color: string }[];
}

/** The figures of a result, and each player's part in it. */
export function ResultTable({ result, players }: Props): ReactElement {
  const t = useText("mines");
  const { gone } = useText("records");
  const who = (id: string) => {
    const player = players.find((it) => it.player_id === id);
    return (
      <>
        <Character color={player?.color ?? colorOf(id)} still />
        <bdi>{player?.nickname || gone}</bdi>
      </>
    );
  };
  if ("ranked" in result) return <Figures of={figuresOf(result, t)} />;
  if ("crew" in result) {
    const clicks = result.crew.reduce((sum, it) => sum + it.clicks, 0);
    return (
      <>
        <Figures of={figuresOf({ ...result, clicks }, t)} />
        <ul className="standings">
          {result.crew.map(({ player_id, opened, lives_lost }) => (
            <li key={player_id}>
              {who(player_id)}
              {lives_lost > 0 && (
                <span className="badge">{t.livesLost({ count: lives_lost })}</span>
              )}
              <span>{t.opened({ count: opened })}</span>
            </li>
          ))}
        </ul>
      </>
    );
  }
  const { bbbv, standings } = result;
  const { time_ms, clicks } = standings[0] ?? {};
  const first = time_ms ? { won: true, time_ms, clicks } : null;
  return (
    <>
      {bbbv && <Figures of={first ? figuresOf({ ...first, bbbv }, t) : [[t.bbbv, bbbv]]} />}
      <ol className="standings">
        {standings.map(({ player_id, rank, opened, time_ms }) => (
          <li key={player_id}>
            <b className={`rank r${rank}`}>{rank}</b>
            {who(player_id)}
            <span>{time_ms === null ? t.opened({ count: opened }) : seconds(time_ms)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** For a match's page. */
export default function Result({ match }: ResultProps): ReactElement | null {
  const t = useText("mines");
  const result = match.result as Props["result"] | null;
  if (!result || match.abandoned) return null;
  return (
    <section className="card stack mines-result" aria-label={t.result}>
      <ResultTable result={result} players={match.players} />
      {/* The page has given the match's own reason, if it has one. */}
      {!match.unrated_reason && "ranked" in result && result.won && result.unranked_reason && (
        <p className="soft">{t.unranked[result.unranked_reason]}</p>
      )}
    </section>
  );
}
