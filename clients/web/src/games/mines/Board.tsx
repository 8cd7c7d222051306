import { type CSSProperties, memo, type ReactElement, type ReactNode } from "react";
import { useId, useLayoutEffect, useRef } from "react";
import { useText } from "../../i18n";
import { isNumber, isOpenable, letterAt, type Point, type Rows, PENDING, written } from "./cells";
import type { BoardInput } from "./input";
import { Overview } from "./Overview";
import { bringIntoView, useGestures } from "./viewport";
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
  /** The board takes the keyboard's focus each time that this changes. */
  focusKey?: string;
  /** A cell that is scrolled to, each time that it changes. */
  follow?: Point;
  /** Each cell's chance of a mine, by row. */
  chances?: readonly (readonly number[])[];
  /** {@link Marker}s. */
  children?: ReactNode;
}

/** A board, which pans and zooms in its frame. */
export function Board(props: Props): ReactElement {
  const { rows, label, input, focusKey, follow, chances } = props;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const shown = (input?.held ?? [])
    .filter((it) => isOpenable(letterAt(rows, it)))
    .reduce((pending, it) => written(pending, it, PENDING), rows);
  const size = { "--across": rows[0]?.length, "--down": rows.length } as CSSProperties;
  const cursor = input?.cursor;
  const { x, y } = (input?.byKeys ? cursor : follow) ?? {};

  useGestures(frame);
  useLayoutEffect(() => {
    if (frame.current && x !== undefined && y !== undefined) bringIntoView(frame.current, { x, y });
  }, [x, y, focusKey]);
  useLayoutEffect(() => {
    // Someone who is typing keeps their place.
    if (focusKey === undefined || document.activeElement?.matches(".chat *, dialog *")) return;
    grid.current?.focus({ preventScroll: true });
  }, [focusKey]);

  return (
    <>
      <div ref={frame} className="board-frame" style={size}>
        <div className="board-canvas">
          <div
            ref={grid}
            className={input?.byKeys ? "board by-keys" : "board"}
            role="grid"
            tabIndex={0}
            aria-label={label}
            aria-readonly={!input}
            aria-activedescendant={cursor && `${id}-${cursor.x}-${cursor.y}`}
            {...input?.handlers}
          >
            {shown.map((letters, y) => (
              <Row
                key={y}
                id={id}
                y={y}
                letters={letters}
                cursor={cursor?.y === y ? cursor.x : -1}
                chances={chances?.[y]}
              />
            ))}
          </div>
          {props.children}
        </div>
      </div>
      <Overview rows={rows} frame={frame} />
    </>
  );
}

interface MarkerProps {
  at: Point;
  /** Its class in `board.css`. */
  kind: "spot" | "start" | "hinted" | "clue" | "known" | "blunder" | "pointer";
  color?: string;
  children?: ReactNode;
}

/** Something drawn over one cell. Whoever draws it also says it in words. */
export function Marker({ at, kind, color, children }: MarkerProps): ReactElement {
  const style = { "--x": at.x, "--y": at.y, "--tint": color } as CSSProperties;
  return (
    <i className={`marker ${kind}`} style={style} aria-hidden>
      {children}
    </i>
  );
}

/** In percent. Only a certainty is 0 or 100. */
export function percent(chance: number): number {
  return chance % 1 === 0 ? chance * 100 : Math.max(1, Math.min(99, Math.round(chance * 100)));
}

interface RowProps {
  id: string;
  y: number;
  letters: string;
  cursor: number;
  chances?: readonly number[];
}

/** A move draws only the rows that it changed, which matters with 10,000 cells. */
const Row = memo(function Row({ id, y, letters, cursor, chances }: RowProps) {
  const t = useText("mines");
  return (
    <div role="row">
      {[...letters].map((letter, x) => {
        const kind = isNumber(letter) ? null : KINDS[letter as keyof typeof KINDS];
        const chance = isOpenable(letter) ? chances?.[x] : undefined;
        const risk = chance === undefined ? undefined : percent(chance);
        const name = kind ? t.cells[kind] : letter;
        return (
          <div
            key={x}
            id={x === cursor ? `${id}-${x}-${y}` : undefined}
            role="gridcell"
            className={`${kind ?? `open n${letter}`}${x === cursor ? " cursor" : ""}`}
            style={risk === undefined ? undefined : ({ "--risk": `${risk}%` } as CSSProperties)}
            aria-label={risk === undefined ? name : t.chanceOfMine({ percent: risk })}
            data-x={x}
            data-y={y}
            data-risk={risk}
          >
            {risk ?? (/[1-8?]/.test(letter) && letter)}
          </div>
        );
      })}
    </div>
  );
});
