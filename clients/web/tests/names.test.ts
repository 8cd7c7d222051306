import { expect, test } from "vitest";
import { listNames, numberNamesakes } from "../src/lib/names";

const named = (...names: (string | null)[]) => names.map((nickname) => ({ nickname }));
const shown = (people: { nickname: string | null }[]) =>
  numberNamesakes(people).map((it) => it.nickname);

test.each([
  [
    ["Sam", "Mina", "sam"],
    ["Sam #1", "Mina", "sam #2"],
  ],
  [
    ["Sam", "Sam #1", "Ｓａｍ\u200d"],
    ["Sam #2", "Sam #1", "Ｓａｍ\u200d #3"],
  ],
  [
    ["Straße", "STRASSE", "수아", "박수아"],
    ["Straße #1", "STRASSE #2", "수아", "박수아"],
  ],
  [
    [null, null, "", ""],
    [null, null, "", ""],
  ],
])("%j are shown as %j", (names, expected) => {
  expect(shown(named(...names))).toEqual(expected);
});

test("a list that was numbered is numbered afresh among other people", () => {
  const [first, second] = numberNamesakes(named("Sam", "Sam"));
  expect(shown([...named("Sam", "Sam"), first])).toEqual(["Sam #1", "Sam #2", "Sam #3"]);
  expect(shown([second])).toEqual(["Sam"]);
});

test("only the right-to-left names of a list are isolated", () => {
  expect(listNames(["דנה", "علی", "민지"])).toBe("\u2068דנה\u2069, \u2068علی\u2069, 민지");
});
