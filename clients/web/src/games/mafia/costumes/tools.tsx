// What a character holds. Each is drawn in a box of 40 by 40.
import type { ReactElement } from "react";

const STEEL = "#cfd6e6";
const WOOD = "#c39257";
const RED = "#ff5d5d";
const GOLD = "var(--gold)";

/** Shapes from back to front, each a path and its fill. */
function drawn(...shapes: [path: string, fill?: string][]): ReactElement {
  return (
    <>
      {shapes.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </>
  );
}

const SHIELD = "M20 2l16 6q0 23-16 31Q4 31 4 8z";
const FLASK = "M15 3h10v12l11 18q1 5-5 5H9q-6 0-5-5l11-18z";
const LENS: [string, string][] = [
  ["M23 27l4-4 12 12-4 4z", WOOD],
  ["M16 3a13 13 0 10.1 0z", "#bfe9ff"],
];

export const tools = {
  pistol: drawn(["M6 18h12l-3 18H3z", WOOD], ["M4 9h34v10H4z", STEEL], ["M18 25q7 1 7-6"]),
  rifle: drawn(["M17 20L33 0l4 3-15 21z", STEEL], ["M1 34l16-17 7 6-13 17z", WOOD]),
  knife: drawn(["M14 22Q22 6 38 1q-2 18-17 27z", STEEL], ["M12 22l8 7-10 10-7-6z", WOOD]),
  axe: drawn(["M9 39L21 2l5 2-12 37z", WOOD], ["M18 6l9 2 11-4q4 12-5 22l-7-9-11-3z", STEEL]),
  bow: drawn(["M10 2q30 18 0 36z"], ["M2 20h26"], ["M27 14l12 6-12 6z", STEEL]),
  star: drawn(["M20 1l5 14 14 5-14 5-5 14-5-14-14-5 14-5z", STEEL], ["M20 20h.1"]),
  bomb: drawn(
    ["M18 12a14 14 0 10.1 0z", "#4b3f7a"],
    ["M24 13q2-7 8-7"],
    ["M34 0l2 4 5 2-5 2-2 5-2-5-4-2 4-2z", GOLD],
  ),
  flame: drawn(
    ["M20 1q18 16 14 28-3 10-14 10T6 29q-1-8 6-14 1 6 4 6 5-8 4-20z", "#ff8552"],
    ["M20 25q9 12 0 13-9-1 0-13z", GOLD],
  ),
  potion: drawn([FLASK, "#fff"], ["M10 24h20l6 9q1 5-5 5H9q-6 0-5-5z", "#f58fc2"]),
  acid: drawn([FLASK, "#7fdc6b"], ["M16 30h.1M24 26h.1M25 33h.1"]),
  poison: drawn(["M14 2h12v9q8 2 8 9v18H6V20q0-7 8-9z", "#b57be0"], ["M14 20l12 12m0-12L14 32"]),
  syringe: drawn(["M8 25L24 9l8 8-16 16z", "#bfe9ff"], ["M28 13L39 2M12 29l-6 6m-4-4l8 8"]),
  shield: drawn([SHIELD, "#7cc8ff"], ["M20 3v35"]),
  starShield: drawn([SHIELD, GOLD], ["M20 10l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z", RED]),
  vest: drawn(["M8 3h7q5 9 10 0h7q0 11 5 13v22H3V16q5-2 5-13z", "#7f9c5a"], ["M10 23h20m-20 7h20"]),
  lifebuoy: drawn(
    ["M20 3a17 17 0 10.1 0z", RED],
    ["M20 12a8 8 0 10.1 0z", "#fff"],
    ["M8 8l6 6m18-6l-6 6M8 32l6-6m18 6l-6-6"],
  ),
  key: drawn(["M17 18h6v8h7v5h-7v3h7v5H17z", GOLD], ["M20 1a10 10 0 10.1 0z", GOLD], ["M20 10h.1"]),
  stop: drawn(["M13 3h14l10 10v14L27 37H13L3 27V13z", RED], ["M10 17h20v6H10z", "#fff"]),
  cone: drawn(["M17 2h6l10 32H7z", "#ff8552"], ["M13 15h14l3 9H10z", "#fff"], ["M2 36h36"]),
  sign: drawn(["M17 20h6v19h-6z", WOOD], ["M3 8h22V1l14 13-14 13v-7H3z", GOLD]),
  bus: drawn(
    ["M2 8h30q6 0 6 8v15H2z", GOLD],
    ["M7 13h10v8H7zM22 13h11v8H22z", "#bfe9ff"],
    ["M11 28a5 5 0 10.1 0zM29 28a5 5 0 10.1 0z", "#4b3f7a"],
  ),
  bolt: drawn(["M24 1L6 23h12l-3 16 19-23H22z", GOLD]),
  bush: drawn(["M6 38q-9-10 1-16-2-13 10-12 10-9 15 5 11 4 5 13 3 8-3 10z", "#4fc977"]),
  lens: drawn(...LENS),
  file: drawn(["M6 2h28v36H6z", "#fff"], ["M20 8a5 5 0 10.1 0z", GOLD], ["M12 25h16m-16 6h16"]),
  scales: drawn(["M20 3v34m-8 0h16M7 9h26"], ["M7 9l6 15H1zM33 9l6 15H27z", GOLD]),
  wrench: drawn(["M3 32l16-16Q16 2 30 2l-4 8 5 5 8-4q0 14-14 11L9 38z", STEEL]),
  tracks: drawn(
    ["M10 14q7 0 6 11l-2 12H7L4 25q-1-11 6-11zM29 2q7 0 6 11l-2 12h-7l-3-12q-1-11 6-11z", WOOD],
    ["M6 30h9m10-12h9"],
  ),
  binoculars: drawn(
    ["M7 7h9v5h8V7h9l5 20H2z", "#4b3f7a"],
    ["M10 19a9 9 0 10.1 0zM30 19a9 9 0 10.1 0z", "#bfe9ff"],
  ),
  skull: drawn(
    ["M11 37v-7Q3 27 3 18 3 3 20 3t17 15q0 9-8 12v7z", "#fff"],
    ["M13 16a3 3 0 10.1 0zM27 16a3 3 0 10.1 0z", "var(--ink)"],
    ["M17 32v5m6-5v5"],
  ),
  coffee: drawn(["M29 19q14 4 0 13"], ["M4 15h26v15q0 8-13 8T4 30z", "#fff"], ["M12 9V3m10 6V3"]),
  scroll: drawn(
    ["M7 3h27v31H7z", "#fff7e8"],
    ["M13 11h15m-15 7h15"],
    ["M27 26a6 6 0 10.1 0z", RED],
  ),
  badge: drawn(["M20 2l6 11 12 2-9 9 2 13-11-6-11 6 2-13-9-9 12-2z", GOLD]),
  moon: drawn(["M37 26A18 18 0 1116 3a15 15 0 0021 23z", GOLD]),
  bone: drawn([
    "M11 24L24 11q-3-10 5-9 4 1 3 6 8-1 6 6-3 4-9 2L16 29q3 10-5 9-4-1-3-6-8 1-6-6 3-4 9-2z",
    "#fff",
  ]),
  heart: drawn(["M20 36C-10 17 10-3 20 12 30-3 50 17 20 36z", "#ff7d96"], ["M2 36l10-9M30 11l9-8"]),
  lollipop: drawn(
    ["M20 26v14"],
    ["M20 1a13 13 0 10.1 0z", "#f58fc2"],
    ["M20 14q5-1 3 5-10 3-10-6 3-9 14-4"],
  ),
  candle: drawn(["M13 17h14v21H13z", "#fff"], ["M20 0q10 13 0 14Q10 13 20 0z", GOLD], ["M6 38h28"]),
  trowel: drawn(["M25 13L34 2l5 5-10 10z", WOOD], ["M2 38l10-30 20 20z", STEEL]),
  chain: drawn(
    ["M16 13a13 13 0 10.1 0z", "#4b3f7a"],
    ["M27 9a4 4 0 10.1 0zM34 2a4 4 0 10.1 0z", STEEL],
  ),
  bowl: drawn(["M2 18h36q-1 15-12 17v3H14v-3Q3 33 2 18z", WOOD], ["M8 18q12-16 24 0z", "#fff"]),
  megaphone: drawn(["M9 24h8l2 13h-7z", "#4b3f7a"], ["M3 14h9L36 3v32L12 25H3z", RED]),
  orb: drawn(
    ["M9 38l4-10h14l4 10z", GOLD],
    ["M20 2a15 15 0 10.1 0z", "#c9b2ff"],
    ["M12 15q1-5 6-6"],
  ),
  rose: drawn(["M20 20v19m0-6l9-6"], ["M8 5l7 3 5-6 5 6 7-3q1 18-12 18T8 5z", RED]),
  dumbbell: drawn(["M8 17h24v6H8z", STEEL], ["M1 7h10v26H1zM29 7h10v26H29z", "#4b3f7a"]),
  target: drawn(
    ["M20 5a15 15 0 10.1 0z", "#fff"],
    ["M20 14a6 6 0 10.1 0z", RED],
    ["M20 0v10m0 20v10M0 20h10m20 0h10"],
  ),
  ring: drawn(
    ["M20 15a12 12 0 10.1 0z", GOLD],
    ["M20 21a6 6 0 10.1 0z", "#fff"],
    ["M13 2h14l4 6-11 10L9 8z", "#7cc8ff"],
  ),
  frame: drawn(["M3 3h34v34H3z", GOLD], ["M10 10h20v20H10z", "#fff"], ["M15 15l10 10m0-10L15 25"]),
  broom: drawn(["M20 19L33 0l4 3-12 19z", WOOD], ["M17 16l12 8-6 16L2 28z", GOLD], ["M11 32l6-7"]),
  hush: drawn(["M2 4h36v24H18L8 38V28H2z", "#fff"], ["M14 10l12 12m0-12L14 22"]),
  ballot: drawn(["M11 2h18v20H11z", "#fff"], ["M3 20h34v18H3z", "#7cc8ff"], ["M15 11l4 4 6-8"]),
  camera: drawn(["M2 11h9l3-6h12l3 6h9v24H2z", STEEL], ["M20 14a8 8 0 10.1 0z", "#4b3f7a"]),
  disguise: drawn(
    ["M4 4q16 6 32 0 3 30-16 35Q1 34 4 4z", "#fff"],
    ["M11 16h5m8 0h5M13 26q7 7 14 0"],
  ),
  sack: drawn(
    ["M13 2h14l-3 9q15 9 13 21-1 6-17 6T3 32q-2-12 13-21z", WOOD],
    ["M14 11h12"],
    ["M20 20a6 6 0 10.1 0z", GOLD],
  ),
  eye: drawn(["M20 2l19 34H1z", GOLD], ["M10 26q10-11 20 0-10 9-20 0z", "#fff"], ["M20 25h.1"]),
  question: drawn(["M20 2a18 18 0 10.1 0z", "#fff"], ["M14 15q1-7 8-5 7 4-2 11v3m0 7h.1"]),
  flute: drawn(["M1 33L33 1l6 6L7 39z", GOLD], ["M14 26h.1M20 20h.1M26 14h.1"]),
  card: drawn(["M5 6l24-4 6 32-24 4z", "#fff"], ["M19 11l8 8-6 10-8-8z", RED]),
} satisfies Record<string, ReactElement>;
