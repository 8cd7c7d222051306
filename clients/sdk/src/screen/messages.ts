// What a screen and the shell around its frame say to each other, by `postMessage`.
import type { PlayerId, Tagged } from "../rules/bundle.js";

export interface ScreenPlayer {
  player_id: PlayerId;
  nickname: string;
  color: string;
  bot: boolean;
  left: boolean;
}

export interface Show {
  type: "show";
  language: string;
  players: ScreenPlayer[];
  /** The game's events so far, to be put into words. */
  events: Tagged[];
  /** Null when there is nothing to draw, as after an abandoned match. */
  match: {
    view: unknown;
    phase: { id: string; kind: string };
    you: PlayerId | null;
    settings: object;
    winners: PlayerId[] | null;
  } | null;
}

export type ToScreen =
  | Show
  | { type: "font"; family: string; bytes: ArrayBuffer }
  | { type: "answer"; id: number; refusal: { code: string; message: string } | null };

/** What a screen asks the shell to show. */
export interface ShellOptions {
  /** Beside the clock. */
  title?: string;
  /** Whose video is large. */
  spotlight?: PlayerId | null;
  /** A word or a number on a player's seat. */
  badges?: Record<PlayerId, string | number | false | null | undefined>;
}

export type FromScreen =
  | { type: "ready" }
  | { type: "height"; pixels: number }
  | { type: "shell"; title: string; spotlight: string; badges: Record<PlayerId, string> }
  | { type: "lines"; lines: string[] }
  | { type: "command"; id: number; command: Tagged }
  | { type: "error"; stack: string };

const MAX_PIXELS = 4000;
/** The socket's own frames. A screen may not chat in its player's name. */
export const NOT_COMMANDS = ["chat", "hello", "ping", "cursor", "at_table"];

function recordOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value ? (value as Record<string, unknown>) : {};
}

function textOf(value: unknown, most: number): string {
  return typeof value === "string" || typeof value === "number" ? `${value}`.slice(0, most) : "";
}

/** For a shell, which can't trust what a frame sends. Null for anything that is no message. */
export function readMessage(data: unknown): FromScreen | null {
  const { type, ...fields } = recordOf(data);
  switch (type) {
    case "ready":
      return { type };
    case "height": {
      const pixels = typeof fields.pixels === "number" ? fields.pixels || 0 : 0;
      return { type, pixels: Math.max(0, Math.min(MAX_PIXELS, pixels)) };
    }
    case "shell": {
      const badges = Object.entries(recordOf(fields.badges));
      return {
        type,
        title: textOf(fields.title, 100),
        spotlight: textOf(fields.spotlight, 100),
        badges: Object.fromEntries(badges.map(([player, it]) => [player, textOf(it, 40)])),
      };
    }
    case "lines": {
      const lines: unknown[] = Array.isArray(fields.lines) ? fields.lines : [];
      return { type, lines: lines.map((line) => textOf(line, 500)) };
    }
    case "command": {
      const command = recordOf(fields.command);
      const name = typeof command.type === "string" ? command.type : "";
      const isCommand = /^[a-z0-9_]+$/.test(name) && !NOT_COMMANDS.includes(name);
      if (!isCommand || typeof fields.id !== "number") return null;
      return { type, id: fields.id, command: command as Tagged };
    }
    case "error":
      return { type, stack: textOf(fields.stack, 4000) };
    default:
      return null;
  }
}
