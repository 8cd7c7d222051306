import { Connection } from "./connection.js";
import { MadangError } from "./error.js";
import { call, type CallOptions } from "./http.js";
import { Session, type TokenStorage } from "./session.js";
import type { Body, Call, Method, Player, Schemas } from "./types.js";
import type { Watchable } from "./watchable.js";

export interface MadangOptions {
  /** The server's address, without `/api/v1`. The page's own origin by default. */
  baseUrl?: string;
  /** `localStorage` by default. With null, the sign-in lasts as long as this object. */
  storage?: TokenStorage | null;
  /** For runtimes without a global one, such as Node 20. */
  WebSocket?: new (url: string) => WebSocket;
}

const ANONYMOUS_ROUTE = /^\/auth\/(guest|login|refresh|logout)$/;

function defaultStorage(): TokenStorage | null {
  try {
    return globalThis.window?.localStorage ?? null;
  } catch {
    // Browsers throw where the user has blocked storage.
    return null;
  }
}

/** A Madang server, as one player uses it. It adds tokens to calls, and renews them. */
export class Madang {
  readonly #api: string;
  readonly #session: Session;
  readonly #WebSocket: MadangOptions["WebSocket"];

  readonly get = this.#caller("get");
  readonly post = this.#caller("post");
  readonly patch = this.#caller("patch");
  readonly delete = this.#caller("delete");

  constructor({ baseUrl = "/", storage = defaultStorage(), WebSocket }: MadangOptions = {}) {
    const base = new URL(baseUrl.trim(), globalThis.location?.href);
    this.#api = `${base.origin}${base.pathname.replace(/\/+$/, "")}/api/v1`;
    this.#session = new Session(this.#api, storage);
    this.#WebSocket = WebSocket;
  }

  /** Null when signed out. */
  get player(): Player | null {
    return this.#session.state;
  }

  /** `player`, to subscribe to. */
  get session(): Watchable<Player | null> {
    return this.#session;
  }

  async guest(nickname: string): Promise<Player> {
    return (await this.post("/auth/guest", { body: { nickname } })).player;
  }

  /** A guest who registers stays the same player. */
  async register(body: Body<"/auth/register">): Promise<Player> {
    return (await this.post("/auth/register", { body })).player;
  }

  async login(body: Body<"/auth/login">): Promise<Player> {
    return (await this.post("/auth/login", { body })).player;
  }

  /** Forgets the tokens at once, and then tells the server. */
  async logout(): Promise<void> {
    const refresh_token = this.#session.refreshToken;
    this.#session.end();
    if (refresh_token) await this.post("/auth/logout", { body: { refresh_token } });
  }

  /** Opens the socket of a room that you have joined, and keeps it open until you close it. */
  connect(roomId: string): Connection {
    const path = `/play/${encodeURIComponent(roomId)}/socket`;
    const url = this.#api.replace(/^http/, "ws") + path;
    const Socket = this.#WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError("this runtime has no WebSocket: pass one to `new Madang`");
    return new Connection(this, roomId, this.#session, () => new Socket(url));
  }

  #caller<M extends Method>(method: M): Call<M> {
    const caller = (route: string, options: CallOptions = {}) => this.#call(method, route, options);
    return caller as Call<M>;
  }

  async #call(method: Method, route: string, options: CallOptions): Promise<unknown> {
    const isAnonymous = ANONYMOUS_ROUTE.test(route);
    const token = isAnonymous ? undefined : await this.#session.accessToken();
    const answer = await call(this.#api, method, route, options, token).catch(async (error) => {
      const isStale =
        error instanceof MadangError && /^(token_expired|invalid_token)$/.test(error.code);
      if (!token || !isStale) throw error;
      return call(this.#api, method, route, options, await this.#session.accessToken(token));
    });

    if (answer instanceof Object && "refresh_token" in answer) {
      this.#session.begin(answer as Schemas["Session"]);
    } else if (route === "/me") {
      if (method === "delete") this.#session.end();
      else this.#session.update(answer as Player);
    }
    return answer;
  }
}
