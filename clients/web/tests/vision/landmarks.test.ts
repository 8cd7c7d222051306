import { expect, test } from "vitest";
import { gestureOf } from "../../src/vision/hand";
import { INPUT_SIZE, refineLandmarks, type Square } from "../../src/vision/landmarks";
import { hand, type Point, POSES } from "./hands";

/** Stands in for the model, with its weakness: it reads only a hand that is whole, large and upright. */
const modelSeeing =
  (truth: Point[]) =>
  async ({ x, y, side, angle }: Square) => {
    const [sin, cos] = [Math.sin(-angle), Math.cos(-angle)];
    const points = truth.map(([px, py]): Point => [
      (0.5 + ((px - x) * cos - (py - y) * sin) / side) * INPUT_SIZE,
      (0.5 + ((px - x) * sin + (py - y) * cos) / side) * INPUT_SIZE,
    ]);
    const isWhole = points.flat().every((it) => it >= 0 && it <= INPUT_SIZE);
    const isUpright = points[0][1] - points[9][1] > Math.abs(points[0][0] - points[9][0]);
    const isLarge = points.some(
      ([u, v]) => Math.hypot(u - points[0][0], v - points[0][1]) > 0.4 * INPUT_SIZE,
    );
    if (isWhole && isUpright && isLarge) return { points, confidence: 0.95 };
    return { points: points.toReversed(), confidence: 0.3 };
  };

test.each(Object.keys(POSES))("%s is read from either hand", async (gesture) => {
  for (const mirror of [1, -1]) {
    const truth = hand(...POSES[gesture]).map(([x, y]): Point => [
      320 + mirror * 90 * x,
      240 + 90 * y,
    ]);
    // The library's crop cuts off a thumb that points up or down.
    const rough = gesture.startsWith("thumb") ? truth.toSpliced(2, 3) : truth;
    const refined = await refineLandmarks(rough, modelSeeing(truth));
    expect(refined).toEqual(truth.map((point) => point.map((it) => expect.closeTo(it))));
    expect(gestureOf(refined)).toBe(gesture);
  }
});

test("what the model doubts is no hand", async () => {
  const points = hand(...POSES.victory);
  expect(await refineLandmarks(points, async () => ({ points, confidence: 0.4 }))).toBeNull();
});
