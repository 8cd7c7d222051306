// A replay's boards and clock at each step, drawn from its events with no rules.
import type { GameEvent } from "@madang/sdk";
import type { ReplayData } from "../../shell/game";
import { blank, flagged, type Point, type Rows } from "./cells";
import type { Settings } from "./settings";

/** A long think is cut to this. */
const LONGEST_PAUSE_MS = 1500;

type Change = Extract<GameEvent, { changes: unknown }> & {
  /** The id of the player whose board it is on. */
  board?: string;
  /** Its place in the analysis, if it is an open or a chord. */
  move?: number;
  /** The game's clock. */
  clock: number;
};

export interface Timeline {
  size: { width: number; height: number };
  changes: Change[];
  /** One player for each board. */
  owners: ReplayData["match"]["players"];
  winners: string[];
  mines: Rows;
  /** Before each change. */
  pauses: number[];
}

export function timelineOf({ steps, match }: ReplayData): Timeline {
  const events = steps.map((step) => step.event);
  const isShared = (match.settings as Settings).mode === "coop";
  let [clockBase, moves] = [Infinity, 0];
  const changes = steps.flatMap(({ at, event }) => {
    if (event.type === "clock_started") clockBase = at;
    if (event.type === "resumed") clockBase += event.lost_ms;
    if (!("changes" in event)) return [];
    const move = event.type === "moved" && event.action !== "mark" ? moves++ : undefined;
    const board = isShared ? match.players[0]?.player_id : event.player_id;
    return { ...event, board, move, clock: Math.max(0, at - clockBase) };
  });
  withoutUntoldOutage(changes, timeOf(match));
  return {
    size: events.find((it) => it.type === "board_set") ?? { width: 0, height: 0 },
    changes,
    owners: isShared ? match.players.slice(0, 1) : match.players,
    winners: match.players.filter((it) => it.won).map((it) => it.player_id),
    mines: events.find((it) => it.type === "mines_laid")?.rows ?? [],
    pauses: gapsOf(changes).map((gap) => Math.min(LONGEST_PAUSE_MS, gap)),
  };
}

function gapsOf(steps: { clock: number }[]): number[] {
  return steps.map(({ clock }, index) => clock - (steps[index - 1]?.clock ?? 0));
}

function timeOf({ result }: ReplayData["match"]): number | undefined {
  if (result && "standings" in result) return result.standings[0]?.time_ms ?? undefined;
  return result && "time_ms" in result ? result.time_ms : undefined;
}

/** 0.1.0 did not record an outage, but the time that it gave back lies in the longest pause. */
function withoutUntoldOutage(steps: { clock: number }[], time: number | undefined) {
  const lost = (steps.at(-1)?.clock ?? 0) - (time ?? Infinity);
  if (lost <= 0) return;
  const gaps = gapsOf(steps);
  const longest = gaps.indexOf(gaps.reduce((most, gap) => Math.max(most, gap)));
  for (const step of steps.slice(longest)) {
    step.clock = Math.max(steps[longest - 1]?.clock ?? 0, step.clock - lost);
  }
}

/** One board after `position` steps, and where its latest move was. */
export function boardAt(
  timeline: Timeline,
  owner: string,
  position: number,
  withMines: boolean,
): { rows: Rows; spot?: Point } {
  const cells = blank(timeline.size.width, timeline.size.height).map((row) => [...row]);
  let spot: Point | undefined;
  for (const step of timeline.changes.slice(0, position)) {
    if (step.board !== owner) continue;
    for (const run of step.changes) cells[run.y]?.splice(run.x, run.cells.length, ...run.cells);
    if (step.type === "moved") spot = step;
  }
  const drawn = cells.map((row) => row.join(""));
  const withMine = (row: string, y: number) =>
    row.replace(/\./g, (letter, x: number) => (timeline.mines[y]?.[x] === "*" ? "*" : letter));
  const rows = timeline.winners.includes(owner) ? flagged(drawn) : drawn;
  return { rows: withMines ? rows.map(withMine) : rows, spot };
}
