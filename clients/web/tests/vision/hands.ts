export type Point = [number, number];

// An upright right hand in palms, drawn from its proportions, with the wrist at the origin.
const KNUCKLES: Point[] = [
  [0.3, -0.95],
  [0, -1],
  [-0.25, -0.95],
  [-0.47, -0.82],
];
const THUMBS: Record<string, Point[]> = {
  out: [
    [0.25, -0.2],
    [0.55, -0.45],
    [0.85, -0.55],
    [1.15, -0.6],
  ],
  in: [
    [0.25, -0.2],
    [0.45, -0.45],
    [0.35, -0.7],
    [0.1, -0.8],
  ],
};

export function hand(fingers: string, thumb: string, degrees: number): Point[] {
  const joints = KNUCKLES.flatMap(([x, y], finger) => {
    const lifts = fingers[finger] === "|" ? [0, 0.42, 0.68, 0.9] : [0, 0.22, 0, -0.2];
    return lifts.map((lift): Point => [x, y - lift]);
  });
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return [[0, 0], ...THUMBS[thumb], ...joints].map(([x, y]) => [
    x * cos - y * sin,
    x * sin + y * cos,
  ]);
}

export const POSES: Record<string, Parameters<typeof hand>> = {
  thumb_up: ["....", "out", -75],
  thumb_down: ["....", "out", 105],
  closed_fist: ["....", "in", 0],
  pointing_up: ["|...", "in", 0],
  victory: ["||..", "in", 0],
  love_you: ["|..|", "out", 0],
};
