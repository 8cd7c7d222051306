import type { Schemas } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { Button } from "../../ui";
import { Marker, percent } from "./Board";
import { countOf, letterAt } from "./cells";
import type { BoardView } from "./Field";
import { useShortcut } from "./input";
import { reportUnlessLate } from "./moves";

type Hint = Schemas["MinesHint"];

interface Props {
  roomId: string;
  board: BoardView;
  hint?: Hint | null;
}

/** A practice game's hint and undo. */
export function Practice({ roomId, board, hint }: Props): ReactElement {
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const { send } = useMatch(roomId);
  const hasExploded = countOf(board.rows, "X") > 0;
  const command = (type: "hint" | "undo") =>
    board.state === "playing" && !(hasExploded && type === "hint")
      ? () => void send({ type, phase: null }).catch(reportUnlessLate)
      : undefined;
  const [askHint, undo] = [command("hint"), command("undo")];
  useShortcut("KeyH", askHint);
  useShortcut("KeyU", undo);

  function reasonFor({ x, y, reason, risk, exact }: Hint) {
    const why = reason === "guess" ? t.hintGuess({ percent: percent(risk) }) : t.hints[reason];
    const isFlag = reason !== "guess" && letterAt(board.rows, { x, y }) === "F";
    const parts = [
      t.place({ x: x + 1, y: y + 1 }),
      why,
      !exact && t.estimate,
      isFlag && t.wrongFlag,
    ];
    return parts.filter(Boolean).join(" ");
  }

  return (
    <section className="card row wrap center outcome practice" aria-label={t.practice}>
      <div className="row center">
        <Button icon="search" disabled={!askHint} onClick={askHint}>
          {t.hint}
        </Button>
        <Button
          icon="back"
          tone={hasExploded ? "primary" : "plain"}
          disabled={!undo}
          onClick={undo}
        >
          {t.undo}
        </Button>
      </div>
      <p role="status">
        {hasExploded ? t.errors.exploded : hint ? reasonFor(hint) : t.practiceNote}
      </p>
    </section>
  );
}

export function HintMarkers({ hint }: { hint: Hint }): ReactElement {
  return (
    <>
      {hint.numbers.map((at, index) => (
        <Marker key={`${at.x} ${at.y}`} at={at} kind="clue">
          {hint.reason === "pair" && <b>{"AB"[index]}</b>}
        </Marker>
      ))}
      {hint.mines.map((at) => (
        <Marker key={`${at.x} ${at.y}`} at={at} kind="known" />
      ))}
      <Marker at={hint} kind="hinted" />
    </>
  );
}
