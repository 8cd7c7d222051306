import type { Schemas, ViewOf } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useEffect, useReducer, useState } from "react";
import { useText } from "../../i18n";
import { seconds } from "../../records/format";
import { Announce, Button, Icon } from "../../ui";
import { Board } from "./Board";
import { countOf } from "./cells";
import { useBoardInput } from "./input";
import { useMoves } from "./moves";

interface Props {
  roomId: string;
  view: ViewOf<"mines">;
  board: Schemas["MinesBoard"];
  playable: boolean;
  /** Between the counter and the clock. */
  centre: ReactNode;
  /** Laid over the board. */
  cover?: ReactNode;
  /** More buttons under the board. */
  children?: ReactNode;
}

/** A player's own board, with its counter and clock. */
export function Field(props: Props): ReactElement {
  const { roomId, view, board, playable } = props;
  const t = useText("mines");
  const [flagging, setFlagging] = useState(false);
  const moves = useMoves(roomId, board.rows);
  const input = useBoardInput(moves.rows, flagging ? "flag" : "open", moves.act);
  const rows = playable ? moves.rows : board.rows;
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
        <Board rows={rows} label={t.board} input={playable ? input : undefined} />
        {props.cover && <div className="veil">{props.cover}</div>}
      </div>
      <footer className="row wrap center">
        <Button size="small" aria-pressed={flagging} onClick={() => setFlagging(!flagging)}>
          <i className="flag-sign" /> {t.flagMode}
        </Button>
        {props.children}
      </footer>
      <Announce>{t.coveredLeft({ count: covered })}</Announce>
    </section>
  );
}

function Clock({ read }: { read(): number }) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  });
  return seconds(read());
}
