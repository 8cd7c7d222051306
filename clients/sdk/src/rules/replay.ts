// A replay runs no rules, and has only events. So what spectators saw is told as one, to nobody.
import type { PlayerId } from "./bundle.js";

export const ON_SCREEN = "on_screen";

export type OnScreen = {
  type: typeof ON_SCREEN;
  phase: string;
  view: unknown;
  left: PlayerId[];
};

/** Of JSON in one match, so that most of the bound on events is left to the game. */
export const ON_SCREEN_CHARACTERS = 200_000;

export const ON_SCREEN_SCHEMA = {
  type: "object",
  properties: {
    phase: { type: "string" },
    view: {},
    left: { type: "array", items: { type: "string" } },
  },
  required: ["phase", "view", "left"],
};
