import type { Schemas, ViewOf } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useEffect, useReducer, useState } from "react";
import { useText } from "../../i18n";
import { seconds } from "../../records/format";
import { Announce, Button, Icon, useStore } from "../../ui";
import { Board, Marker } from "./Board";
import { countOf, flagged, type Point, type Rows } from "./cells";
import { useBoardInput } from "./input";
import type { Moves } from "./moves";
import { questionMarks } from "./preferences";

export type MinesView = ViewOf<"mines">;
export type BoardView = Schemas["MinesBoard"];

interface Props {
  roomId: string;
  view: MinesView;
  board: BoardView;
  /** Without them, the board takes no input. */
  moves?: Moves;
  /** The board takes the focus when this changes. */
  focusKey: string;
  /** A cell to keep in view. */
  follow?: Point;
  onPoint?(at: Point | null): void;
  /** Between the counter and the clock. */
  centre: ReactNode;
  /** Laid over the board. */
  cover?: ReactNode;
  markers?: ReactNode;
  /** More buttons under the board. */
  children?: ReactNode;
}

/** A board in play, with its counter and clock. */
export function Field(props: Props): ReactElement {
  const { roomId, view, board, moves, onPoint } = props;
  const t = useText("mines");
  const [flagging, setFlagging] = useState(false);
  const asking = useStore(questionMarks);
  const start = board.start ?? undefined;
  const isWon = board.state === "won";
  const rows = moves?.rows ?? (isWon ? flagged(board.rows) : board.rows);
  const input = useBoardInput(rows, {
    tap: flagging ? "flag" : "open",
    act: (intent, at) => moves?.act(intent, at),
    home: start,
    onPoint,
  });
  const left = board.mines_left + countOf(board.rows, "F") - countOf(rows, "F");
  const covered = countOf(board.rows, ".") + countOf(board.rows, "?");
  const { now } = useMatch(roomId);

  return (
    <section className="card minefield">
      <header>
        <p className="gauge counter">
          <span className="sr-only">{t.minesLeft}</span> {left}
        </p>
        {props.centre}
        <p className="gauge" role="timer" aria-label={t.time}>
          <Icon name="clock" />
          {board.state === "playing" ? (
            <Clock read={() => board.elapsed_ms + Math.max(0, now() - view.now)} />
          ) : (
            seconds(board.elapsed_ms)
          )}
        </p>
      </header>
      <div className="plot">
        <Board
          rows={rows}
          label={t.board}
          input={moves && input}
          focusKey={props.focusKey}
          follow={props.follow ?? explodedCell(rows) ?? start}
        >
          {start && <Marker at={start} kind="start" />}
          {props.markers}
        </Board>
        {props.cover && <div className="veil">{props.cover}</div>}
      </div>
      <footer className="row wrap center">
        {!view.watching && (
          <>
            <Button size="small" aria-pressed={flagging} onClick={() => setFlagging(!flagging)}>
              <i className="flag-sign" /> {t.flagMode}
            </Button>
            <Button
              size="small"
              className="square asking"
              label={t.questionMarks}
              aria-pressed={asking}
              onClick={() => questionMarks.set(!asking)}
            >
              ?
            </Button>
          </>
        )}
        {props.children}
      </footer>
      <Announce>
        {start ? t.beginAt({ x: start.x + 1, y: start.y + 1 }) : t.coveredLeft({ count: covered })}
      </Announce>
    </section>
  );
}

function explodedCell(rows: Rows): Point | undefined {
  const y = rows.findIndex((row) => row.includes("X"));
  const x = rows[y]?.indexOf("X");
  return x === undefined ? undefined : { x, y };
}

function Clock({ read }: { read(): number }) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  });
  return seconds(read());
}
