import { expect, test } from "vitest";
import { latestEvents, todaysEvents, winners } from "../../src/games/mafia/log";

const roles = { a: "mafia", b: "doctor", c: "citizen", d: "jester", e: "jester" };
const fate = (type: string, player_id: string) => ({ type, player_id });
const began = (kind: string) => ({ type: "phase_began", kind });

test.each([
  ["the dead win with their team", "town", [fate("killed", "b")], ["b", "c"]],
  ["one who left alive does not", "town", [fate("left", "b")], ["c"]],
  ["one who left dead does", "town", [fate("killed", "b"), fate("left", "b")], ["b", "c"]],
  ["the mafia win without the jester", "mafia", [], ["a"]],
  [
    "only the executed jester wins",
    "jester",
    [fate("executed", "c"), fate("executed", "e")],
    ["e"],
  ],
  ["an abandoned match has no winner", null, [], []],
])("%s", (_, winner, log, expected) => {
  expect(winners({ winner, roles }, log)).toEqual(expected);
});

test("the news is what came of the last phase, and a day's begins at nightfall", () => {
  const log = [
    fate("executed", "a"),
    began("night"),
    fate("killed", "b"),
    began("dawn"),
    began("vote"),
  ];
  expect(latestEvents(log.slice(0, 4))).toEqual([fate("killed", "b"), began("dawn")]);
  expect(latestEvents(log)).toEqual([began("vote")]);
  expect(todaysEvents(log)).toEqual(log.slice(2));
});
