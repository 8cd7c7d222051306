import { MadangError, type ErrorCode } from "./error.js";
import type { GameSchemas } from "./games.js";
import type { Call, Method, Schemas } from "./types.js";

const TIMEOUT_MS = 15_000;

export interface CallOptions {
  path?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  signal?: AbortSignal;
}

/** Where a server's routes are, from its address as someone typed it. */
export function apiOf(baseUrl: string): string {
  const base = new URL(baseUrl.trim(), globalThis.location?.href);
  return `${base.origin}${base.pathname.replace(/\/+$/, "")}/api/v1`;
}

/** A typed function for each HTTP method, over the routes that fit `Only`. */
export abstract class Methods<G extends GameSchemas, Only extends string = string> {
  readonly get = this.#caller("get");
  readonly post = this.#caller("post");
  readonly patch = this.#caller("patch");
  readonly delete = this.#caller("delete");

  protected abstract request(method: Method, route: string, options: CallOptions): Promise<unknown>;

  #caller<M extends Method>(method: M): Call<M, G, Only> {
    const caller = (route: string, options: CallOptions = {}) =>
      this.request(method, route, options);
    return caller as Call<M, G, Only>;
  }
}

/** Makes one request under `api`, and throws a `MadangError` unless it succeeds. */
export async function call(
  api: string,
  method: Method,
  route: string,
  { path = {}, query = {}, body, signal }: CallOptions,
  token?: string,
): Promise<unknown> {
  const url = new URL(
    api + route.replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(path[name] ?? "")),
  );
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  const headers: Record<string, string> = {};
  if (token) headers.authorization = `Bearer ${token}`;
  if (body !== undefined) headers["content-type"] = "application/json";

  let response: Response, text: string;
  try {
    response = await fetch(url, {
      method: method.toUpperCase(),
      headers,
      body: JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch (error) {
    if (signal?.aborted) throw error;
    const hint = "is it running, and is this page's origin in its --cors-origins?";
    throw new MadangError("network", `no answer from ${url.origin}: ${hint}`);
  }

  if (response.ok && response.headers.get("content-type")?.startsWith("text/csv")) return text;
  const answer = parse(text);
  if (response.ok && (answer !== undefined || !text)) return answer;
  const problem = (answer ?? {}) as Partial<Schemas["Problem"]>;
  throw new MadangError(
    (problem.code as ErrorCode | undefined) ?? "network",
    problem.detail ?? `${url.origin} gave an answer (HTTP ${response.status}) that is not Madang's`,
    response.status,
    Number(response.headers.get("retry-after")) || undefined,
  ).because(problem);
}

/** Undefined if the text is not JSON. */
export function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}
