import type { Room, Schemas } from "@madang/sdk";
import { lazy, type ReactElement } from "react";
import { Character, type Theme } from "../../art";
import type { Dictionary } from "../../i18n";
import { seated } from "../../room/members";
import type { Game } from "../../shell/game";
import { cats, sea, themeOf } from "./themes";

function Cast({ theme, colors }: { theme: Theme; colors: [string, string, string] }): ReactElement {
  return (
    <div className={`cast ${theme.id}`}>
      <Character theme={theme} color={colors[0]} />
      <Character theme={theme} color={colors[1]} villain />
      <Character theme={theme} color={colors[2]} mood="worried" still />
    </div>
  );
}

/** The server's start checks, told before the host presses the button. */
function startProblem(room: Room): Dictionary<string> | null {
  const { roles } = room.effective_settings as Schemas["MafiaSettings"];
  if (!roles) return null;
  const players = seated(room).length;
  const cards = Object.values(roles).reduce((sum, count) => sum + count, 0);
  const { mafia = 0, detective = 0 } = roles;
  if (cards !== players) {
    return {
      en: `The deal has ${cards} roles for ${players} players.`,
      ko: `직업은 ${cards}개인데 참가자는 ${players}명입니다.`,
    };
  }
  if (mafia === 0 || mafia * 2 >= players) {
    return {
      en: "The deal needs a mafia, and fewer mafia than others.",
      ko: "마피아는 한 명 이상이고, 나머지보다 적어야 합니다.",
    };
  }
  if (detective > 0 && mafia < 2) {
    return {
      en: "A detective needs two mafia to overhear.",
      ko: "탐정이 엿들으려면 마피아가 둘 이상 있어야 합니다.",
    };
  }
  return null;
}

export const mafia: Game = {
  id: "mafia",
  name: { en: "Mafia", ko: "마피아" },
  modes: [
    {
      name: { en: "Octopus Mafia", ko: "문어 마피아" },
      tagline: {
        en: "Squid hide among the octopuses. Talk it out, and beat them at minigames.",
        ko: "문어 마을에 오징어가 숨어들었다! 토론과 미니게임으로 찾아내세요.",
      },
      Cover: () => <Cast theme={sea} colors={["#ff8552", "#f4eefc", "#f58fc2"]} />,
      settings: { preset: "octopus" },
      bots: 7,
    },
    {
      name: { en: "Wildcat Mafia", ko: "삵 마피아" },
      tagline: {
        en: "Wildcats prowl the alley, with wiretaps and secret hand signs.",
        ko: "고양이 골목에 삵이 나타났다! 도청과 비밀 손짓을 조심하세요.",
      },
      Cover: () => <Cast theme={cats} colors={["#f4eefc", "#d99a4e", "#7cc8ff"]} />,
      settings: { preset: "wildcat" },
      withoutCamera: { preset: "wildcat", rules: { mission_chance: 0 } },
      bots: 7,
    },
  ],
  welcome: {
    headline: { en: "Someone here is lying.", ko: "이 중에 거짓말쟁이가 있다." },
    characters: [
      { theme: cats, color: "#f2c230" },
      { theme: sea, color: "#f58fc2", mood: "happy" },
      { theme: sea, color: "#b9a5ff", villain: true },
      { theme: cats, color: "#35c9d0", mood: "worried" },
      { theme: sea, color: "#ff8552" },
    ],
  },
  theme: themeOf,
  startProblem,
  Setup: lazy(() => import("./Setup")),
  Summary: lazy(() => import("./Summary")),
  Help: lazy(() => import("./Help")),
  Match: lazy(() => import("./Match")),
  Replay: lazy(() => import("./Replay")),
};
