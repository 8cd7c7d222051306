import { type ReactElement, useMemo, useState } from "react";
import { useText } from "../../i18n";
import { seconds } from "../../records/format";
import { ReplayControls } from "../../records/ReplayControls";
import type { ReplayData, ReplayProps } from "../../shell/game";
import { Switch } from "../../ui";
import { Board } from "./Board";
import type { Point, Rows } from "./cells";
import "./match.css";

/** A long think is cut to this. */
const LONGEST_PAUSE_MS = 1500;

function timelineOf({ steps }: ReplayData) {
  const events = steps.map((step) => step.event);
  const size = events.find((it) => it.type === "board_set") ?? { width: 0, height: 0 };
  const changes = steps.flatMap(({ at, event }) => ("changes" in event ? [{ at, ...event }] : []));
  return {
    size,
    changes,
    mines: events.find((it) => it.type === "mines_laid")?.rows ?? [],
    startedAt: steps.find((it) => it.event.type === "clock_started")?.at ?? Infinity,
    pauses: changes.map(({ at }, index) =>
      Math.min(LONGEST_PAUSE_MS, at - (changes[index - 1]?.at ?? at)),
    ),
  };
}

type Timeline = ReturnType<typeof timelineOf>;

function boardAt(timeline: Timeline, player: string, position: number, withMines: boolean) {
  const { width, height } = timeline.size;
  const cells = Array.from({ length: height }, () => Array<string>(width).fill("."));
  let spot: Point | undefined;
  for (const step of timeline.changes.slice(0, position)) {
    if (step.player_id !== player) continue;
    for (const run of step.changes) cells[run.y]?.splice(run.x, run.cells.length, ...run.cells);
    if (step.type === "moved") spot = step;
  }
  const withMine = (letter: string, x: number, y: number) =>
    withMines && letter === "." && timeline.mines[y]?.[x] === "*" ? "*" : letter;
  const rows: Rows = cells.map((row, y) => row.map((it, x) => withMine(it, x, y)).join(""));
  return { rows, spot };
}

export default function Replay({ replay }: ReplayProps): ReactElement {
  const t = { ...useText("records"), ...useText("mines") };
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const [position, setPosition] = useState(0);
  const [withMines, setWithMines] = useState(false);
  const { players } = replay.match;
  const clock = Math.max(0, (timeline.changes[position - 1]?.at ?? 0) - timeline.startedAt);
  return (
    <section className="card stack" aria-label={t.replay}>
      <ReplayControls pauses={timeline.pauses} position={position} onMove={setPosition} />
      <div className="row spread">
        <Switch label={t.showMines} value={withMines} onChange={setWithMines} />
        <p className="gauge">{seconds(clock)}</p>
      </div>
      <div className="replayed-boards">
        {players.map(({ player_id, nickname }) => (
          <div key={player_id}>
            {players.length > 1 && <bdi>{nickname ?? t.gone}</bdi>}
            <Board
              label={t.boardOf({ name: nickname ?? t.gone })}
              {...boardAt(timeline, player_id, position, withMines)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
