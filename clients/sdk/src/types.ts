import type { components, paths } from "./api.generated.js";
import type { GameSchemas } from "./games.js";

/** The games that come with Madang. Every type below takes a server's own in their place. */
export type BundledGames = Pick<components<never>["schemas"], keyof GameSchemas>;

/** Every schema of the API, by name: `Schemas["Member"]`. */
export type Schemas<G extends GameSchemas = BundledGames> = Omit<
  components<G>["schemas"],
  keyof GameSchemas
> &
  Pick<G, keyof GameSchemas & keyof G>;
export type Player = Schemas["Player"];
export type Room<G extends GameSchemas = BundledGames> = components<G>["schemas"]["Room"];
export type View<G extends GameSchemas = BundledGames> = G["View"];
export type GameId<G extends GameSchemas = BundledGames> = Room<G>["game"];
export type ViewOf<Id extends View<G>["game"], G extends GameSchemas = BundledGames> = Extract<
  View<G>,
  { game: Id }
>;
export type GameEvent<G extends GameSchemas = BundledGames> = G["Event"];
export type Frame<G extends GameSchemas = BundledGames> = components<G>["schemas"]["ServerFrame"];

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** A command without its `id`, which the SDK gives it. */
export type Command<G extends GameSchemas = BundledGames> = WithoutId<G["Command"]>;

export type Method = "get" | "post" | "patch" | "delete";
type Routes<G extends GameSchemas = BundledGames> = {
  [Full in keyof paths<G> as Full extends `/api/v1${infer P}` ? P : never]: paths<G>[Full];
};
type Operation<M extends Method, P, G extends GameSchemas> = P extends keyof Routes<G>
  ? Routes<G>[P][M & keyof Routes<G>[P]]
  : never;
type Json<Body> = Body extends { content: { "application/json": infer Data } }
  ? Data
  : Body extends { content: { "text/csv": unknown } }
    ? string
    : undefined;

/** The paths under `/api/v1` that take a method. */
export type Path<M extends Method> = {
  [P in keyof Routes]: Routes[P][M] extends { responses: unknown } ? P : never;
}[keyof Routes];

type BodyOf<Op> = Op extends { requestBody: infer Body }
  ? { body: Json<Body> }
  : Op extends { requestBody?: infer Body }
    ? { body?: Json<Body> }
    : never;

type OptionsOf<Op> = Op extends { parameters: infer All }
  ? Omit<All, "header" | "cookie"> & BodyOf<Op> & { signal?: AbortSignal }
  : never;

/** A call's `path`, `query` and `body`, which may be left out if the route needs none. */
export type Arguments<M extends Method, P, G extends GameSchemas> =
  object extends OptionsOf<Operation<M, P, G>>
    ? [options?: OptionsOf<Operation<M, P, G>>]
    : [options: OptionsOf<Operation<M, P, G>>];

export type Answer<M extends Method, P, G extends GameSchemas> =
  Operation<M, P, G> extends { responses: infer All }
    ? Json<All[keyof All & (200 | 201 | 204)]>
    : never;

export type Call<M extends Method, G extends GameSchemas, Only = string> = <
  P extends Extract<Path<M>, Only>,
>(
  path: P,
  ...options: Arguments<M, P, G>
) => Promise<Answer<M, P, G>>;

export type Body<P> = Extract<
  BodyOf<Operation<"post", P, BundledGames>>,
  { body?: unknown }
>["body"];
