// What an author writes: docs/writing-a-game.md.
import type { ChannelRights, Fields, Manifest, Move, PlayerId, Side, Text } from "./bundle.js";
import type { Values } from "./fields.js";

/** `{ pick: { number: Field<number> } }` as `{ type: "pick"; number: number }`. */
export type OneOf<Types> = {
  [Type in keyof Types & string]: { type: Type } & Values<Types[Type]>;
}[keyof Types & string];

export interface Table<Settings> {
  readonly settings: Settings;
  /** In seat order, with those who have left. */
  readonly players: readonly PlayerId[];
  /** Those who have not left. */
  readonly playing: PlayerId[];
  /** Milliseconds since the match began. */
  readonly now: number;
}

export interface Chance {
  /** One of `items`. Name the draw, and its owner if it has one, to declare it in `secrets`. */
  pick: <T>(items: readonly T[], secret?: string, owner?: PlayerId) => T;
  /** A copy in a random order. */
  shuffle: <T>(items: readonly T[]) => T[];
}

/** A match, to read. */
export interface Match<State, Settings = unknown, Phase = string> extends Table<Settings> {
  readonly state: State;
  readonly phase: Phase | "ended";
  readonly over: boolean;
}

type AnyEvent = { type: string; [field: string]: unknown };

/** A match, to change. Change `state` in place. */
export interface Turn<State, Settings = unknown, Phase = string, Event = AnyEvent, Code = string>
  extends Match<State, Settings, Phase>, Chance {
  /** Begins a phase, or this one again, with a new deadline. */
  begin(phase: Phase): void;
  /** Ends the match. Without `sides`, each player is a side, and the winners are first. */
  end(winners: PlayerId[], sides?: Side[]): void;
  /** Adds to the log and the replay: for everyone, or only for `to`. */
  tell(event: Event, to?: PlayerId[]): void;
  /** Refuses the command, and undoes all that it did. */
  refuse(code: Code): never;
}

export interface PhaseRules<Read, Change, Commands> {
  seconds: number | ((g: Read) => number);
  /** The commands that this phase takes. Any other is refused with `wrong_phase`. */
  on?: {
    [Type in keyof Commands]?: (
      g: Change,
      player: PlayerId,
      fields: Values<Commands[Type]>,
    ) => void;
  };
  /** Whether the phase is done before its time. */
  until?: (g: Read) => unknown;
  /** The phase is done, or its time is up. It must call `g.begin` or `g.end`. */
  next: (g: Change) => void;
}

/** All that a bot knows: no more than a player in its seat. */
export interface BotSight<Settings, Phase, View> extends Table<Settings>, Chance {
  readonly you: PlayerId;
  readonly phase: Phase;
  readonly view: View;
}

type Read<S, State, Phase> = Match<State, Values<S>, NoInfer<Phase>>;
type Change<S, E, Code, State, Phase> = Turn<State, Values<S>, NoInfer<Phase>, OneOf<E>, Code>;

export interface Game<S, C, E, Code extends string, State, Phase extends string, View> extends Pick<
  Manifest,
  "id" | "name" | "description" | "help" | "players" | "channels"
> {
  /** It has a leaderboard, and its matches move ratings. */
  rated?: boolean;
  settings?: S;
  presets?: { id: string; name: Text; description: Text; settings: Partial<Values<NoInfer<S>>> }[];
  commands: C;
  events?: E;
  refusals?: Code[];
  /** The first state. It must be JSON: no `Map`, `Set`, class or function. */
  setup: (g: Table<Values<S>> & Chance) => State;
  /** A match begins in the first. */
  phases: {
    [Name in Phase]: PhaseRules<Read<S, State, Phase>, Change<S, E, Code, State, Phase>, C>;
  };
  /** A player has left for good, and is no longer in `playing`. */
  leave?: (g: Change<S, E, Code, State, Phase>, player: PlayerId) => void;
  /** All that `viewer` is shown. A spectator is null. */
  view: (g: Read<S, State, Phase>, viewer: PlayerId | null) => View;
  /** The channels that are open now. Without it, everyone is seen and heard at `table`. */
  media?: (g: Read<S, State, Phase>) => ChannelRights[] | undefined;
  /**
   * By the type of a command, or the name of a draw: whether `viewer` may know it by now. A command's
   * `owner` is its sender. `check` proves that until then it changes nothing that they get.
   */
  secrets?: Record<
    string,
    (g: Read<S, State, Phase>, viewer: PlayerId | null, owner: PlayerId | null) => boolean
  >;
  /** Asked when a phase begins, and after each of its moves. Null rests until the next phase. */
  bot?: (sight: BotSight<Values<S>, NoInfer<Phase>, View>) => Partial<Move<OneOf<C>>> | null;
}

type None = Record<never, never>;

/** Gives its argument back, typed. Write `setup`, `phases`, `view` and `bot` in that order. */
export function defineGame<
  C extends Record<string, Fields>,
  State,
  Phase extends string,
  View,
  S extends Fields = None,
  E extends Record<string, Fields> = None,
  Code extends string = never,
>(game: Game<S, C, E, Code, State, Phase, View>): Game<S, C, E, Code, State, Phase, View> {
  return game;
}

/** A game's types, from `typeof game`. */
export type TypesOf<G> =
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  G extends Game<infer S, infer C, infer E, infer Code, infer _State, infer Phase, infer View>
    ? {
        settings: Values<S>;
        command: OneOf<C>;
        event: OneOf<E>;
        refusal: Code;
        phase: Phase | "ended";
        view: View;
      }
    : never;
