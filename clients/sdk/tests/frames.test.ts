import { expect, test } from "vitest";
import { applyFrame } from "../src";

const patched = (view: unknown, ...ops: unknown[]) =>
  applyFrame({ room: null, view, log: [] } as never, { type: "patch", ops } as never)["view"];

test.each([
  [{ a: 1 }, { op: "replace", path: "/a", value: null }, { a: null }],
  [{ a: 1 }, { op: "add", path: "/b", value: 2 }, { a: 1, b: 2 }],
  [{ a: 1, b: 2 }, { op: "remove", path: "/a" }, { b: 2 }],
  [{ a: [1, 3] }, { op: "add", path: "/a/1", value: 2 }, { a: [1, 2, 3] }],
  [{ a: [1] }, { op: "add", path: "/a/1", value: 2 }, { a: [1, 2] }],
  [{ a: [1] }, { op: "add", path: "/a/-", value: 2 }, { a: [1, 2] }],
  [{ a: [1, 2, 3] }, { op: "remove", path: "/a/1" }, { a: [1, 3] }],
  [{ a: [{ b: 1 }] }, { op: "remove", path: "/a/0/b" }, { a: [{}] }],
  [{ "/~1": 1 }, { op: "replace", path: "/~1~01", value: 2 }, { "/~1": 2 }],
  [{ a: 1 }, { op: "replace", path: "", value: { b: 2 } }, { b: 2 }],
])("%j with %j gives %j", (view, operation, expected) => {
  const before = structuredClone(view);
  expect(patched(view, operation)).toEqual(expected);
  expect(view).toEqual(before);
});

test("what a patch leaves alone keeps its identity", () => {
  const view = { players: [{ alive: true }, { alive: true }], phase: {} };
  const next: typeof view = patched(view, {
    op: "replace",
    path: "/players/0/alive",
    value: false,
  });
  expect(next.players[1]).toBe(view.players[1]);
  expect(next.phase).toBe(view.phase);
});

test.each(["/missing/a", "/a/b", "/__proto__/polluted"])("a patch at %s throws", (path) => {
  expect(() => patched({ a: 1 }, { op: "add", path, value: 1 })).toThrow(RangeError);
});
