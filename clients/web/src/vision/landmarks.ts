// The landmark model was trained on squares with an upright hand in the middle. The library gives
// it a tight crop as it stands, which loses a thumb and misreads a hand on its side, so each hand
// that the library finds is read again here.
import type { Point } from "./hand";

/** The side of the model's input, in pixels. */
export const INPUT_SIZE = 224;

/** A part of the frame. At an `angle` of 0 its top is the frame's top; more turns it clockwise. */
export interface Square {
  x: number;
  y: number;
  side: number;
  angle: number;
}

/** The model's landmarks in its input's pixels, and how sure it is, from 0 to 1, that it saw a hand. */
export type Reading = { points: Point[]; confidence: number };

const [WRIST, MIDDLE_KNUCKLE] = [0, 9];
const QUARTER_TURNS = [0, Math.PI / 2, -Math.PI / 2];
/**
 * A square's side, in widths of the landmarks that it is put round. The model loses a hand that is
 * much smaller, but the rough landmarks of one on its side may lack the thumb.
 */
const [MARGIN, SIDEWAYS_MARGIN] = [1.6, 2.4];
const MIN_CONFIDENCE = 0.7;

function squareAround(points: readonly Point[], angle: number, margin: number): Square {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const side = margin * Math.max(right - left, bottom - top);
  return { x: (left + right) / 2, y: (top + bottom) / 2, side, angle };
}

function inFrame([u, v]: Point, { x, y, side, angle }: Square): Point {
  const [right, down] = [(u / INPUT_SIZE - 0.5) * side, (v / INPUT_SIZE - 0.5) * side];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [x + right * cos - down * sin, y + right * sin + down * cos];
}

function lean(points: readonly Point[]): number {
  const [[wristX, wristY] = [0, 0], [x, y] = [0, 0]] = [points[WRIST], points[MIDDLE_KNUCKLE]];
  return Math.atan2(x - wristX, wristY - y);
}

/** Better landmarks than `rough`, in the frame's pixels, or null if no hand is there after all. */
export async function refineLandmarks(
  rough: readonly Point[],
  model: (square: Square) => Promise<Reading>,
): Promise<Point[] | null> {
  const read = async (square: Square) => {
    const { points, confidence } = await model(square);
    return { points: points.map((point) => inFrame(point, square)), confidence };
  };
  let best: Reading = { points: [], confidence: -1 };
  for (const angle of QUARTER_TURNS) {
    const reading = await read(squareAround(rough, angle, angle ? SIDEWAYS_MARGIN : MARGIN));
    if (reading.confidence > best.confidence) best = reading;
  }
  const upright = await read(squareAround(best.points, lean(best.points), MARGIN));
  return upright.confidence >= MIN_CONFIDENCE ? upright.points : null;
}
