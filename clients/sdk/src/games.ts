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
}

/** For what works the same with every game. A narrower type would refuse some game's client. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type AnyGames = any;
