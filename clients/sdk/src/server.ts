import type { GameSchemas } from "./games.js";
import { call, type CallOptions } from "./http.js";
import type { Answer, Arguments, BundledGames, Method, Path } from "./types.js";

export interface MadangServerOptions {
  /** The server's address, without `/api/v1`. */
  baseUrl: string;
  /** From `madang admin create-key`. It belongs on your backend, and never in a page. */
  key: string;
}

type ServerCall<M extends Method, G extends GameSchemas> = <
  P extends Extract<Path<M>, `/server/${string}`>,
>(
  path: P,
  ...options: Arguments<M, P, G>
) => Promise<Answer<M, P, G>>;

/** The server API, as a site's own backend calls it. */
export class MadangServer<G extends GameSchemas = BundledGames> {
  readonly #api: string;
  readonly #key: string;

  readonly get = this.#caller("get");
  readonly post = this.#caller("post");
  readonly patch = this.#caller("patch");
  readonly delete = this.#caller("delete");

  constructor({ baseUrl, key }: MadangServerOptions) {
    const base = new URL(baseUrl.trim());
    this.#api = `${base.origin}${base.pathname.replace(/\/+$/, "")}/api/v1`;
    this.#key = key.trim();
  }

  #caller<M extends Method>(method: M): ServerCall<M, G> {
    const caller = (route: string, options: CallOptions = {}) =>
      call(this.#api, method, route, options, this.#key);
    return caller as ServerCall<M, G>;
  }
}
