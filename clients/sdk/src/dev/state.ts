// What `dev` and its page say to each other.
import type { PlayerId, Tagged, Text } from "../rules/bundle.js";
import type { Show } from "../screen/messages.js";

export interface DevSeat {
  /** Null for the spectator. */
  id: PlayerId | null;
  name: string;
  isBot: boolean;
  /** In words: `table: camera, voice`. */
  rights: string;
  show: Omit<Show, "language">;
}

export interface DevState {
  /** It counts the builds, so that the frames load again. */
  build: number;
  error: string | null;
  match: {
    name: Text;
    players: [fewest: number, most: number];
    settings: object;
    phase: string;
    secondsLeft: number | null;
    isPaused: boolean;
    position: number;
    steps: number;
    /** What led to this position. */
    input: string;
    state: unknown;
    seats: DevSeat[];
  } | null;
}

export type DevAction =
  | { type: "new"; players: number; settings: string }
  | { type: "pause"; isPaused: boolean }
  | { type: "seek"; position: number }
  | { type: "skip" }
  | { type: "bot"; player: PlayerId; isBot: boolean }
  | { type: "leave"; player: PlayerId }
  | { type: "command"; player: PlayerId; command: Tagged }
  | { type: "screen_error"; stack: string };
