import type { PlayerId, Text } from "../rules/bundle.js";
import type { TypesOf } from "../rules/game.js";
import type { ScreenPlayer } from "./messages.js";

export interface Wording {
  language: string;
  /** A text in the player's language, with each `{name}` in it filled from `values`. */
  t: (text: Text, values?: Record<string, string | number>) => string;
  nameOf: (player: PlayerId | null | undefined) => string;
}

/** What a screen is given: `ScreenProps<typeof game>`. */
export interface ScreenProps<G> extends Wording {
  view: TypesOf<G>["view"];
  phase: TypesOf<G>["phase"];
  /** It is new for each phase, so as a `key` it clears what was typed in the last. */
  phaseId: string;
  /** Null for a spectator. */
  you: PlayerId | null;
  players: ScreenPlayer[];
  settings: TypesOf<G>["settings"];
  /** Null until the match has ended. */
  winners: PlayerId[] | null;
  /** Resolves to whether it was accepted. The player is told of a refusal. */
  send: (command: TypesOf<G>["command"]) => Promise<boolean>;
}

/** A screen's `describe` export: an event's line in the log and the replay. */
export type Describe<G> = (event: TypesOf<G>["event"], wording: Wording) => string | null;

export function wordingOf(language: string, players: ScreenPlayer[]): Wording {
  return {
    language,
    t(text, values = {}) {
      const words = text[language] ?? text[language.split("-")[0] ?? ""] ?? text.en;
      return words.replace(/\{(\w+)\}/g, (whole, name: string) => `${values[name] ?? whole}`);
    },
    nameOf(player) {
      const name = players.find((it) => it.player_id === player)?.nickname ?? "";
      // Or it would change places with the words around it.
      const isRightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name);
      return isRightToLeft ? `\u2068${name}\u2069` : name;
    },
  };
}
