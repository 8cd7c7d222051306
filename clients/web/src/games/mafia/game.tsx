import type { ReactElement } from "react";
import { Character, type Theme } from "../../art";
import { lazyWithTexts } from "../../i18n";
import type { Game } from "../../shell/game";
import { seatsFor, type Settings, startProblem } from "./settings";
import { cats, sea, themeOf, tournament } from "./themes";

function Cast({ theme, colors }: { theme: Theme; colors: [string, string, string] }): ReactElement {
  return (
    <div className={`cast ${theme.id}`}>
      <Character theme={theme} color={colors[0]} />
      <Character theme={theme} color={colors[1]} villain />
      <Character theme={theme} color={colors[2]} mood="worried" still />
    </div>
  );
}

export const mafia: Game = {
  id: "mafia",
  name: (t) => t["mafia-lobby"].name,
  modes: [
    {
      name: (t) => t["mafia-lobby"].octopus,
      tagline: (t) => t["mafia-lobby"].octopusTagline,
      Cover: () => <Cast theme={sea} colors={["#ff8552", "#f4eefc", "#f58fc2"]} />,
      settings: { preset: "octopus" },
      bots: 7,
      links: [{ label: (t) => t["mafia-lobby"].packs, icon: "settings", page: "packs" }],
    },
    {
      name: (t) => t["mafia-lobby"].wildcat,
      tagline: (t) => t["mafia-lobby"].wildcatTagline,
      Cover: () => <Cast theme={cats} colors={["#f4eefc", "#d99a4e", "#7cc8ff"]} />,
      settings: { preset: "wildcat" },
      fits: (settings) => themeOf(settings) === cats,
      withoutCamera: { preset: "wildcat", rules: { mission_chance: 0 } },
      bots: 7,
    },
    {
      name: (t) => t["mafia-lobby"].sport,
      tagline: (t) => t["mafia-lobby"].sportTagline,
      Cover: () => <Cast theme={tournament} colors={["#7cc8ff", "#c2233f", "#f2c230"]} />,
      settings: { preset: "sport" },
      fits: (settings) => themeOf(settings) === tournament,
      bots: 9,
    },
  ],
  welcome: {
    headline: (t) => t["mafia-lobby"].headline,
    characters: [
      { theme: cats, color: "#f2c230" },
      { theme: sea, color: "#f58fc2", mood: "happy" },
      { theme: sea, color: "#b9a5ff", villain: true },
      { theme: cats, color: "#35c9d0", mood: "worried" },
      { theme: sea, color: "#ff8552" },
    ],
  },
  theme: themeOf,
  seats: (settings) => seatsFor(settings as Settings),
  startProblem,
  isDraw: (result) => result instanceof Object && "winner" in result && result.winner === null,
  playersOf: (view) => (view.game === "mafia" ? view.players : []),
  Setup: lazyWithTexts(() => import("./Setup"), "mafia"),
  Summary: lazyWithTexts(() => import("./Summary"), "mafia"),
  Help: lazyWithTexts(() => import("./Help"), "mafia"),
  Match: lazyWithTexts(() => import("./Match"), "mafia"),
  Replay: lazyWithTexts(() => import("./Replay"), "mafia"),
  Page: lazyWithTexts(() => import("./editor/Page"), "mafia", "mafia-editor"),
};
