// Boards as files, links and replays, with no browser.
import { expect, test } from "vitest";
import { fromCode, fromMbf, toCode, toMbf } from "../../src/games/mines/layout";
import { boardAt, timelineOf } from "../../src/games/mines/timeline";

const ROWS = ["*.....", "......", "....*.", "......", ".....*"];
const BYTES = [6, 5, 0, 3, 0, 0, 4, 2, 5, 4];
const text = (it: string) => [...new TextEncoder().encode(it)];

test.each([
  ["bytes", BYTES, ROWS],
  ["hexadecimal, as an editor saves it", text("\ufeff06 05 00 03\r\n00 00 04 02 05 04\r\n"), ROWS],
  ["nothing", [], "damaged"],
  ["a file that is cut short", BYTES.slice(0, -1), "damaged"],
  ["a mine off the board", [6, 5, 0, 1, 6, 0], "damaged"],
  ["one mine twice", [6, 5, 0, 2, 1, 1, 1, 1], "damaged"],
  ["a board that is too wide", [101, 5, 0, 1, 0, 0], "size"],
  ["no mine", [6, 5, 0, 0], "mines"],
])("an .mbf of %s", (_, bytes, expected) => {
  expect(fromMbf(Uint8Array.from(bytes))).toEqual(expected);
});

test("a board comes back whole from its file and its link, and a link that is cut gives none", () => {
  const largest = Array.from({ length: 100 }, (_, y) => (y % 2 ? ".*" : "..").repeat(50));
  for (const layout of [ROWS, largest]) {
    const code = toCode({ layout, start: { x: 2, y: 0 } });
    expect(fromMbf(toMbf(layout))).toEqual(layout);
    expect(fromCode(code)).toEqual({ layout, start: { x: 2, y: 0 } });
    expect(fromCode(code.slice(0, -6))).toBeUndefined();
  }
});

const move = (x: number, cells: string) => {
  return { type: "moved", player_id: "a", action: "open", x, y: 0, changes: [{ x, y: 0, cells }] };
};

test.each([
  ["that it tells of", [[9_000, { type: "resumed", lost_ms: 7_000 }]]],
  ["that 0.1.0 did not record", []],
])("a won replay is flagged, and its clock leaves out an outage %s", (_, outage) => {
  const steps = [
    [0, { type: "board_set", width: 3, height: 1, mines: 1 }],
    [1_000, { type: "clock_started" }],
    [1_000, move(0, "1")],
    ...outage,
    [10_500, move(2, "1")],
    [10_500, { type: "shown", player_id: "a", changes: [{ x: 1, y: 0, cells: "*" }] }],
  ].map(([at, event]) => ({ at, event }));
  const match = {
    settings: {},
    players: [{ player_id: "a", won: true }],
    result: { time_ms: 2_500 },
  };

  const timeline = timelineOf({ steps, match } as never);

  expect(timeline.changes.map((it) => it.clock)).toEqual([0, 2_500, 2_500]);
  expect(boardAt(timeline, "a", 3, false).rows).toEqual(["1F1"]);
});
