import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { Button } from "../../ui";
import type { AnalysedMove } from "./analysis";
import { percent } from "./Board";

/** A very careless game is not listed to its end. */
const MOST_LISTED = 40;

export function isBlunder({ verdict }: AnalysedMove): boolean {
  return verdict === "needless_guess" || verdict === "poor_guess";
}

/** Whether the move that lost was luck or an error. */
export function LossVerdict({ move }: { move: AnalysedMove }): ReactElement | null {
  const t = useText("mines-analysis");
  if (!move.hit || move.verdict === "safe") return null;
  const [risk, best] = [percent(move.risk), percent(move.best_risk)];
  const words = {
    forced_guess: t.luck({ risk }),
    poor_guess: t.poorGuess({ risk, best }),
    needless_guess: t.needlessGuess({ risk }),
    unknown: t.unknown({ risk }),
  };
  const said = risk === 100 && isBlunder(move) ? t.sureMine : words[move.verdict];
  return <p className={isBlunder(move) ? "verdict error" : "verdict"}>{said}</p>;
}

interface Props {
  /** Those of one board, each with its step in the replay. */
  moves: [step: number, move: AnalysedMove][];
  onPick(step: number): void;
}

/** The moves that took a risk. Pressing one goes to just before it. */
export function Guesses({ moves, onPick }: Props): ReactElement {
  const t = useText("mines-analysis");
  const guesses = moves.filter(([, move]) => move.verdict !== "safe");
  const needless = guesses.filter(([, move]) => move.verdict === "needless_guess").length;
  return (
    <>
      <p>{guesses.length ? t.guesses({ count: guesses.length, needless }) : t.noGuesses}</p>
      {guesses.length > 0 && (
        <ul className="row wrap">
          {guesses.slice(-MOST_LISTED).map(([step, move]) => (
            <li key={step}>
              <Button
                size="small"
                icon={move.hit ? "bolt" : undefined}
                className={isBlunder(move) ? "blundered" : undefined}
                onClick={() => onPick(step)}
              >
                {t.verdicts[move.verdict]} {percent(move.risk)}%
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
