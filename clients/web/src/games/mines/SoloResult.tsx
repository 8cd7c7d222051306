import type { Schemas } from "@madang/sdk";
import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useText } from "../../i18n";
import { Figures } from "../../records/Figures";
import { Standings } from "../../records/Standings";
import { useAnalysis } from "./analysis";
import { DailyShare } from "./Daily";
import type { MinesView } from "./Field";
import { figuresOf } from "./figures";
import { LossVerdict } from "./Guesses";

/** A player who starts again at once needs no analysis of the loss. */
const ANALYSIS_DELAY_MS = 600;

interface Props {
  view: MinesView;
  result: Schemas["MinesSoloResult"];
  /** Buttons. */
  children?: ReactNode;
}

/** It lies under the board, so that it hides nothing. */
export function SoloResult({ view, result, children }: Props): ReactElement {
  const t = useText("mines");
  const me = usePlayer()?.id;
  const { match_id, daily, watching } = view;
  const hasExploded = view.board?.rows.some((row) => row.includes("X"));
  return (
    <section className="card stack outcome" aria-label={t.result}>
      <h2 role="status">{result.won ? t.cleared : hasExploded ? t.exploded : t.gameOver}</h2>
      <Figures of={figuresOf(result, t)} />
      {hasExploded && !daily && <LateVerdict matchId={match_id} />}
      {result.won && result.unranked_reason && (
        <p className="soft">{t.unranked[result.unranked_reason]}</p>
      )}
      <div className="row wrap center">
        {daily && !watching && <DailyShare />}
        {children}
        {!daily && (
          <a className="button" href={`#/match/${match_id}`}>
            {t.replay}
          </a>
        )}
      </div>
      {result.leaderboard && !watching && (
        <Standings board={result.leaderboard} kind="time" around={me} rows={5} after={match_id} />
      )}
    </section>
  );
}

function LateVerdict({ matchId }: { matchId: string }) {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), ANALYSIS_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const last = useAnalysis(isDue ? matchId : null).data?.at(-1);
  return <div className="verdict-slot">{last && <LossVerdict move={last} />}</div>;
}
