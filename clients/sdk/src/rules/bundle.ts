// What a server and a bundle agree on: docs/bundles.md.

export type PlayerId = string;

/** Words in each language. English stands in for one that is missing. */
export interface Text {
  en: string;
  [language: string]: string;
}

export type FieldSchema = {
  label?: Text;
  description?: string;
  default?: unknown;
  nullable?: boolean;
  neutral?: boolean;
} & (
  | { type: "boolean" }
  | { type: "integer" | "number"; minimum?: number; maximum?: number }
  | {
      type: "string";
      enum?: string[];
      labels?: Record<string, Text>;
      minLength?: number;
      maxLength?: number;
      format?: "player_id" | "chat";
    }
  | { type: "array"; items: FieldSchema; minItems?: number; maxItems?: number }
  | { type: "object"; properties: Fields }
);

export type Fields = Record<string, FieldSchema>;

export interface Manifest {
  id: string;
  name: Text;
  description: Text;
  help?: Text;
  cover?: string;
  players: [fewest: number, most: number];
  settings: Fields;
  presets?: { id: string; name: Text; description: Text; settings: object }[];
  commands: Record<string, Fields>;
  refusals: string[];
  channels?: { id: string; label: Text; secret?: boolean; anonymous?: boolean }[];
  rated: boolean;
  bots: boolean;
  events: Record<string, object>;
}

export interface Bundle {
  format: 1;
  manifest: Manifest;
  rules: string;
  screen?: { script: string; style?: string };
}

/** A command or an event. */
export interface Tagged {
  type: string;
  [field: string]: unknown;
}

export type Input =
  | { type: "begin" }
  | { type: "command"; player: PlayerId; command: Tagged }
  | { type: "deadline" }
  | { type: "leave"; player: PlayerId };

export interface Call {
  input: Input;
  state: unknown;
  phase: string | null;
  settings: object;
  players: PlayerId[];
  left: PlayerId[];
  now: number;
}

export interface ChannelRights {
  /** `table`, or one of the game's `channels`. */
  id: string;
  /** Who is seen. */
  camera: PlayerId[];
  /** Who may speak, by microphone and by chat. */
  voice: PlayerId[];
  /** Who sees and hears it. Without it everyone does, spectators too: a secret one needs it. */
  to?: PlayerId[];
}

export interface Side {
  players: PlayerId[];
  /** From 1. Sides with one rank have drawn. */
  rank: number;
  /** Names an unequal side, such as `liar`, so that the ratings learn what it is worth. */
  position?: string;
}

export interface Outcome {
  winners: PlayerId[];
  sides?: Side[];
}

export interface Step {
  state: unknown;
  /** One for each player, and then the spectators'. */
  views: unknown[];
  phase?: { kind: string; seconds: number };
  events: { event: Tagged; to?: PlayerId[] }[];
  channels?: ChannelRights[];
  outcome?: Outcome;
}

export interface Refusal {
  refuse: string;
}

export interface Sight extends Pick<Call, "settings" | "players" | "left" | "now"> {
  view: unknown;
  you: PlayerId;
  phase: string;
}

export interface Move<Command = Tagged> {
  /** How many milliseconds to wait first. */
  after: number;
  command?: Command;
  /** A line of chat, at the table or in `channel`. */
  say?: string;
  channel?: string;
}
