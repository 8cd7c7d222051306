import type { ReactElement } from "react";
import { lazyWithTexts } from "../../i18n";
import type { Game } from "../../shell/game";
import flag from "./flag.svg";
import mine from "./mine.svg";
import { describe, type Settings } from "./settings";

const NUMBER_COLORS = ["", "#1558c4", "#0b6b3c", "#b81d38"];

function Cover({ rows }: { rows: string[] }): ReactElement {
  const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
  return (
    <svg viewBox="0 0 80 40" preserveAspectRatio="xMidYMid slice" aria-hidden>
      {cells.map(({ letter, x, y }) => {
        const shades = /[.F]/.test(letter) ? ["#63d6a4", "#7ce2b5"] : ["#fff3da", "#f6e4c2"];
        const picture = { F: flag, "*": mine }[letter];
        return (
          <g key={`${x} ${y}`} transform={`translate(${x * 10} ${y * 10})`}>
            <rect width="10.1" height="10.1" fill={shades[(x + y) % 2]} />
            {picture && <image href={picture} width="10" height="10" />}
            {/[1-3]/.test(letter) && (
              <text
                x="5"
                y="7.5"
                fontSize="7"
                fontWeight="650"
                textAnchor="middle"
                fill={NUMBER_COLORS[Number(letter)]}
              >
                {letter}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export const mines: Game = {
  id: "mines",
  name: (t) => t["mines-lobby"].name,
  modes: [
    {
      name: (t) => t["mines-lobby"].solo,
      tagline: (t) => t["mines-lobby"].soloTagline,
      Cover: () => <Cover rows={["001F2...", "00112F..", "1100123.", "F10001F."]} />,
      settings: { mode: "solo", preset: "beginner" },
      bots: 0,
      links: [{ label: (t) => t["mines-lobby"].daily, icon: "sunrise", page: "daily" }],
    },
    {
      name: (t) => t["mines-lobby"].battle,
      tagline: (t) => t["mines-lobby"].battleTagline,
      Cover: () => <Cover rows={["..F101F.", "..21012.", ".*1001*.", "..2112.."]} />,
      settings: { mode: "battle", preset: "intermediate" },
      fits: (settings) => (settings as Settings).mode === "battle",
      bots: 3,
      links: [{ label: (t) => t["mines-lobby"].modes.coop, icon: "heart", page: "coop" }],
    },
  ],
  seats: (settings) =>
    ((settings as Settings).mode ?? "solo") === "solo" ? { min: 1, max: 1 } : { min: 2, max: 8 },
  describe: (settings) => (t) => describe(settings as Settings, t),
  playersOf: (view) => (view.game === "mines" ? view.rivals : []),
  Setup: lazyWithTexts(() => import("./Setup"), "mines"),
  Summary: lazyWithTexts(() => import("./Summary"), "mines"),
  Help: lazyWithTexts(() => import("./Help"), "mines"),
  Match: lazyWithTexts(() => import("./Match"), "mines"),
  Replay: lazyWithTexts(() => import("./Replay"), "mines"),
  Result: lazyWithTexts(() => import("./Result"), "mines"),
  Career: lazyWithTexts(() => import("./Career"), "mines"),
  Page: lazyWithTexts(() => import("./Page"), "mines"),
};
