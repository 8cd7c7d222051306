// Names a gesture from a hand's 21 landmarks: the wrist, then four a finger from knuckle to tip,
// thumb first. `y` grows downwards. Only ratios count, so size and place do not matter.

export type Gesture =
  "thumb_up" | "thumb_down" | "victory" | "pointing_up" | "closed_fist" | "love_you";

export type Point = readonly [x: number, y: number, z?: number];

const LANDMARKS = 21;
const [WRIST, THUMB_BASE, THUMB_TIP, INDEX_KNUCKLE, INDEX_TIP, MIDDLE_KNUCKLE] = [0, 2, 4, 5, 8, 9];
const FINGER_TIPS = [8, 12, 16, 20];
/** A thumb is out when its tip is this many palms from the index finger's knuckle. */
const THUMB_OUT = 0.6;
/** The cosine of 45°. */
const UPRIGHT = Math.SQRT1_2;

export function gestureOf(hand: readonly Point[]): Gesture | null {
  if (hand.length !== LANDMARKS) return null;
  const span = (from: number, to: number): [number, number] => [
    (hand[to]?.[0] ?? 0) - (hand[from]?.[0] ?? 0),
    (hand[to]?.[1] ?? 0) - (hand[from]?.[1] ?? 0),
  ];
  const length = (from: number, to: number) => Math.hypot(...span(from, to));
  const rise = (from: number, to: number) => -span(from, to)[1] / length(from, to);
  const palm = length(WRIST, MIDDLE_KNUCKLE);
  if (!(palm > 0)) return null;

  // A curled finger's tip is back nearer to the wrist than its middle joint is.
  const fingers = FINGER_TIPS.map((tip) =>
    length(WRIST, tip) > length(WRIST, tip - 2) ? "|" : ".",
  );
  const isThumbOut = length(THUMB_TIP, INDEX_KNUCKLE) > THUMB_OUT * palm;
  switch (fingers.join("")) {
    case "....":
      if (!isThumbOut) return "closed_fist";
      if (Math.abs(rise(THUMB_BASE, THUMB_TIP)) < UPRIGHT) return null;
      return rise(THUMB_BASE, THUMB_TIP) > 0 ? "thumb_up" : "thumb_down";
    case "|...":
      return rise(INDEX_KNUCKLE, INDEX_TIP) > UPRIGHT ? "pointing_up" : null;
    case "||..":
      return "victory";
    case "|..|":
      return isThumbOut ? "love_you" : null;
    default:
      return null;
  }
}
