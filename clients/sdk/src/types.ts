import type { components, paths } from "./api.generated.js";

/** Every schema of the API, by name: `Schemas["MafiaView"]`. */
export type Schemas = components["schemas"];
export type Player = Schemas["Player"];
export type Room = Schemas["Room"];
export type View = Schemas["View"];
export type ViewOf<Game extends View["game"]> = Extract<View, { game: Game }>;
export type GameEvent = Schemas["Event"];
export type Frame = Schemas["ServerFrame"];

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** A command without its `id`, which the SDK gives it. */
export type Command = WithoutId<Schemas["Command"]>;

export type Method = "get" | "post" | "patch" | "delete";
type Routes = {
  [Full in keyof paths as Full extends `/api/v1${infer P}` ? P : never]: paths[Full];
};
type Operation<M extends Method, P> = P extends keyof Routes ? Routes[P][M] : never;
type Json<Body> = Body extends { content: { "application/json": infer Data } } ? Data : undefined;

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
export type Arguments<M extends Method, P> =
  object extends OptionsOf<Operation<M, P>>
    ? [options?: OptionsOf<Operation<M, P>>]
    : [options: OptionsOf<Operation<M, P>>];

export type Answer<M extends Method, P> =
  Operation<M, P> extends { responses: infer All }
    ? Json<All[keyof All & (200 | 201 | 204)]>
    : never;

export type Call<M extends Method> = <P extends Path<M>>(
  path: P,
  ...options: Arguments<M, P>
) => Promise<Answer<M, P>>;

export type Body<P> = Extract<BodyOf<Operation<"post", P>>, { body?: unknown }>["body"];
