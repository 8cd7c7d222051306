/**
 * The schemas that depend on which games a server hosts, with the fields that every game has.
 * The `components["schemas"]` that openapi-typescript makes of a server's document fits it.
 */
export interface GameSchemas {
  View: {
    game: string;
    match_id: string;
    now: number;
    phase: { id: string; kind: string; ends_at: number | null };
    result?: unknown;
  };
  Command: { id: string; type: string; phase?: string | null };
  Event: { type: string };
  Settings: object;
  GameResult: unknown;
  /** Without it, `game` is any string, and goes with any game's settings and result. */
  TypesByGame?: Record<string, { settings: object; result: unknown }>;
}

type TypesByGame<G> = G extends { TypesByGame: infer Each } ? Each : never;

type OfGame<Fields, Id, Own> = Own extends { settings: infer Settings; result: infer Result }
  ? {
      [Name in keyof Fields]: Name extends "game"
        ? Id | Extract<Fields[Name], null>
        : Name extends "settings" | "effective_settings"
          ? Settings | Extract<Fields[Name], null>
          : Name extends "result"
            ? Result | Extract<Fields[Name], null>
            : Fields[Name];
    }
  : never;

/** `Fields` once for each game, so that its `game` tells its settings and its result. */
export type ByGame<G, Fields> = 0 extends 1 & G
  ? Fields
  : [TypesByGame<G>] extends [never]
    ? Fields
    : {
        [Id in keyof TypesByGame<G>]: OfGame<Fields, Id, TypesByGame<G>[Id]>;
      }[keyof TypesByGame<G>];

/** For what works the same with every game. A narrower type would refuse some game's client. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type AnyGames = any;
