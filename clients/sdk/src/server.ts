import type { GameSchemas } from "./games.js";
import { apiOf, call, type CallOptions, Methods } from "./http.js";
import type { BundledGames, Method } from "./types.js";

export interface MadangServerOptions {
  /** The server's address, without `/api/v1`. */
  baseUrl: string;
  /** From `madang admin create-key`. It belongs on your backend, and never in a page. */
  key: string;
}

/** The server API, as a site's own backend calls it. */
export class MadangServer<G extends GameSchemas = BundledGames> extends Methods<
  G,
  `/server/${string}`
> {
  readonly #api: string;
  readonly #key: string;

  constructor({ baseUrl, key }: MadangServerOptions) {
    super();
    this.#api = apiOf(baseUrl);
    this.#key = key.trim();
  }

  protected override request(
    method: Method,
    route: string,
    options: CallOptions,
  ): Promise<unknown> {
    return call(this.#api, method, route, options, this.#key);
  }
}
