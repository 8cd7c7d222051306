import { MadangError } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { useEffect, useRef, useState } from "react";
import { toastError } from "../../ui";
import { around, isNumber, isOpenable, letterAt, type Point, type Rows } from "./cells";
import { PENDING, written } from "./cells";
import { questionMarks } from "./preferences";

/** What a player means by a press. `mark` cycles through `?`; `flag` skips it. */
export type Intent = "open" | "chord" | "mark" | "flag";

type Mark = keyof typeof MARK_LETTERS;
type Move = Point & ({ type: "open" } | { type: "chord" } | { type: "mark"; mark: Mark });

const MARK_LETTERS = { flag: "F", question: "?", none: "." };
/** A quick player's next press may be on its way when the last one ends the game or freezes them. */
const TOO_LATE_CODES = ["no_match", "frozen", "exploded", "stale_phase", "closed"];

/** The move for a press, or null where it would change nothing. Opening a number chords it. */
function moveFor(rows: Rows, intent: Intent, at: Point): Move | null {
  const letter = letterAt(rows, at);
  if (isNumber(letter)) {
    const near = around(rows, at).map((it) => letterAt(rows, it));
    const isSettled = near.filter((it) => it === "F").length === Number(letter);
    const chords = intent !== "mark" && isSettled && near.some(isOpenable);
    return chords ? { type: "chord", ...at } : null;
  }
  if (intent === "chord" || letter === PENDING) return null;
  if (intent === "open") return isOpenable(letter) ? { type: "open", ...at } : null;
  const asks = intent === "mark" && questionMarks.get();
  if (letter === "F") return { type: "mark", mark: asks ? "question" : "none", ...at };
  return { type: "mark", mark: letter === "?" && intent === "mark" ? "none" : "flag", ...at };
}

/** As much of a move's outcome as can be known without the mines. */
function predicted(rows: Rows, move: Move): Rows {
  if (move.type === "mark") {
    return /[.F?]/.test(letterAt(rows, move)) ? written(rows, move, MARK_LETTERS[move.mark]) : rows;
  }
  return (move.type === "open" ? [move] : around(rows, move))
    .filter((it) => isOpenable(letterAt(rows, it)))
    .reduce((pending, it) => written(pending, it, PENDING), rows);
}

export function reportUnlessLate(error: unknown): void {
  if (!(error instanceof MadangError && TOO_LATE_CODES.includes(error.code))) toastError(error);
}

export interface Moves {
  /** The server's rows, with the unanswered moves drawn over them. */
  rows: Rows;
  act(intent: Intent, at: Point): void;
  /** Stops drawing the unanswered moves, and drops those that are held. */
  forget(): void;
}

/** While `isHeld`, moves are for a board that the server has yet to start, and wait for it. */
export function useMoves(roomId: string, confirmed: Rows, isHeld = false): Moves {
  const { send } = useMatch(roomId);
  const [unanswered, setUnanswered] = useState<Move[]>([]);
  const unsent = useRef<Move[]>([]);
  const rows = unanswered.reduce(predicted, confirmed);

  function flush() {
    for (const move of isHeld ? [] : unsent.current.splice(0)) {
      // Without a phase, as the first open begins a new one under a quick second click.
      send({ ...move, phase: null })
        .catch(reportUnlessLate)
        .finally(() => setUnanswered((moves) => moves.filter((it) => it !== move)));
    }
  }
  useEffect(flush);

  return {
    rows,
    act(intent, at) {
      const move = moveFor(rows, intent, at);
      if (!move) return;
      setUnanswered((moves) => [...moves, move]);
      unsent.current.push(move);
      flush();
    },
    forget() {
      unsent.current = [];
      setUnanswered([]);
    },
  };
}
