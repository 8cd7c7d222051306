import { describe, expect, test } from "vitest";
import { gestureOf } from "../../src/vision/hand";
import { hand, type Point, POSES } from "./hands";

describe.each([
  ...Object.entries(POSES).map(([gesture, pose]) => [gesture, ...pose]),
  [null, "||||", "out", 0],
  [null, "|..|", "in", 0],
  [null, "|...", "in", 180],
  [null, "....", "out", 15],
])("%s from fingers %s, thumb %s, turned %i°", (expected, fingers, thumb, degrees) => {
  test("holds for either hand, at any size and place, tilted and shaky", () => {
    for (const mirror of [1, -1]) {
      for (const size of [20, 300]) {
        for (const tilt of [-20, 0, 20]) {
          const shake = (index: number) => 0.03 * Math.sin(index * 7 + tilt);
          const seen = hand(fingers, thumb, degrees + tilt).map(([x, y], index): Point => [
            320 + mirror * size * (x + shake(index)),
            240 + size * (y + shake(-index)),
          ]);
          expect(gestureOf(seen)).toBe(expected);
        }
      }
    }
  });
});

test("missing or collapsed landmarks are no gesture", () => {
  expect(gestureOf([])).toBeNull();
  expect(gestureOf(Array(21).fill([5, 5]))).toBeNull();
});
