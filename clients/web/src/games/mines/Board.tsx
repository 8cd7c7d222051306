import { type CSSProperties, memo, type ReactElement, useEffect, useId, useRef } from "react";
import { useText } from "../../i18n";
import { isNumber, isOpenable, letterAt, type Point, type Rows, PENDING, written } from "./cells";
import type { BoardInput } from "./input";
import "./board.css";

const KINDS = {
  ".": "covered",
  F: "flag",
  "?": "unsure",
  "*": "mine",
  X: "exploded",
  "!": "wrong",
  [PENDING]: "pending",
} as const;

interface Props {
  rows: Rows;
  label: string;
  /** Without it, the board is only to look at. */
  input?: BoardInput;
  /** A cell to draw a ring around, on a board without input. */
  spot?: Point;
}

/** A board, which pans in its frame when it is too big for it. */
export function Board({ rows, label, input, spot }: Props): ReactElement {
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  const cursor = input?.cursor ?? spot;
  const shown = (input?.held ?? [])
    .filter((it) => isOpenable(letterAt(rows, it)))
    .reduce((pending, it) => written(pending, it, PENDING), rows);
  const size = { "--across": rows[0]?.length, "--down": rows.length } as CSSProperties;

  useEffect(() => {
    if (!grid.current?.matches(":focus-visible")) return;
    grid.current.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);

  return (
    <div className="board-frame" style={size}>
      <div
        ref={grid}
        className={spot ? "board spotted" : "board"}
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-readonly={!input}
        aria-activedescendant={input && `${id}-${input.cursor.x}-${input.cursor.y}`}
        {...input?.handlers}
      >
        {shown.map((letters, y) => (
          <Row key={y} id={id} y={y} letters={letters} cursor={cursor?.y === y ? cursor.x : -1} />
        ))}
      </div>
    </div>
  );
}

/** A move draws only the rows that it changed, which matters with 10,000 cells. */
const Row = memo(function Row(props: { id: string; y: number; letters: string; cursor: number }) {
  const { id, y, letters, cursor } = props;
  const t = useText("mines");
  return (
    <div role="row">
      {[...letters].map((letter, x) => {
        const kind = isNumber(letter) ? null : KINDS[letter as keyof typeof KINDS];
        return (
          <div
            key={x}
            id={x === cursor ? `${id}-${x}-${y}` : undefined}
            role="gridcell"
            className={`${kind ?? `open n${letter}`}${x === cursor ? " cursor" : ""}`}
            aria-label={kind ? t.cells[kind] : letter}
            data-x={x}
            data-y={y}
          >
            {/[1-8?]/.test(letter) && letter}
          </div>
        );
      })}
    </div>
  );
});
