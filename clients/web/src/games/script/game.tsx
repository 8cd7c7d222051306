import { lazy } from "react";
import { currentText } from "../../i18n";
import type { Game, GameCard, Mode } from "../../shell/game";
import type { ScriptView } from "./view";

/** With these, "play now" makes a table of four. */
const USUAL_BOTS = 3;

const screens = {
  Setup: lazy(() => import("./Setup")),
  Summary: lazy(() => import("./Summary")),
  Help: lazy(() => import("./Help")),
  Match: lazy(() => import("./Match")),
  Replay: lazy(() => import("./Replay")),
};

function PlainCover() {
  return <div style={{ background: "linear-gradient(135deg, var(--lilac), var(--sky))" }} />;
}

/** Any game that the server loaded from a bundle with a screen. */
export function scriptGame({ id, script, presets, ...card }: GameCard): Game | undefined {
  if (!script?.screen) return undefined;
  const { name, description, cover } = script;
  const bots = Math.min(card.max_players - 1, Math.max(card.min_players - 1, USUAL_BOTS));
  const mode: Mode = {
    name: () => currentText(name),
    tagline: () => currentText(description),
    Cover: cover ? () => <img src={cover} alt="" style={{ objectFit: "cover" }} /> : PlainCover,
    settings: { preset: presets[0]?.id },
    bots: script.bots ? bots : 0,
    needsPeople: !script.bots && card.min_players > 1,
  };
  const playersOf = (view: object) => (view as ScriptView).players;
  return { id, name: mode.name, modes: [mode], playersOf, ...screens };
}
