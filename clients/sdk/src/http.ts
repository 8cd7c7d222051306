import { MadangError, type ErrorCode } from "./error.js";
import type { Method, Schemas } from "./types.js";

const TIMEOUT_MS = 15_000;

export interface CallOptions {
  path?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  signal?: AbortSignal;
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
