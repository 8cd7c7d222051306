import { Connection } from "./connection.js";
import type { AnyGames, GameSchemas } from "./games.js";
import { RestClient } from "./rest.js";
import { Session, type TokenStorage } from "./session.js";
import type { Subscribable } from "./subscribable.js";
import type { Body, BundledGames, Player } from "./types.js";

export interface MadangOptions {
  /** The server's address, without `/api/v1`. The page's own origin by default. */
  baseUrl?: string;
  /** `localStorage` by default. With null, the sign-in lasts as long as this object. */
  storage?: TokenStorage | null;
  /** For runtimes without a global one, such as Node 20. */
  WebSocket?: new (url: string) => WebSocket;
}

function defaultStorage(): TokenStorage | null {
  try {
    return globalThis.window?.localStorage ?? null;
  } catch {
    // Browsers throw where the user has blocked storage.
    return null;
  }
}

/** A Madang server, as one player uses it. `G` types the games that it hosts. */
export class Madang<G extends GameSchemas = BundledGames> extends RestClient<G> {
  readonly #api: string;
  /** This client, for the routes that are the same with every game. */
  readonly #rest = this as RestClient<AnyGames> as RestClient;
  readonly #session: Session;
  readonly #WebSocket: MadangOptions["WebSocket"];

  constructor({ baseUrl = "/", storage = defaultStorage(), WebSocket }: MadangOptions = {}) {
    const base = new URL(baseUrl.trim(), globalThis.location?.href);
    const api = `${base.origin}${base.pathname.replace(/\/+$/, "")}/api/v1`;
    const session = new Session(api, storage);
    super(api, session);
    this.#api = api;
    this.#session = session;
    this.#WebSocket = WebSocket;
  }

  /** `player`, to subscribe to. */
  get session(): Subscribable<Player | null> {
    return this.#session;
  }

  async guest(nickname: string): Promise<Player> {
    return (await this.#rest.post("/auth/guest", { body: { nickname } })).player;
  }

  /** A guest who registers stays the same player. */
  async register(body: Body<"/auth/register">): Promise<Player> {
    return (await this.#rest.post("/auth/register", { body })).player;
  }

  async login(body: Body<"/auth/login">): Promise<Player> {
    return (await this.#rest.post("/auth/login", { body })).player;
  }

  /** Forgets the tokens at once, and then tells the server. */
  async logout(): Promise<void> {
    const refresh_token = this.#session.refreshToken;
    this.#session.end();
    if (refresh_token) await this.#rest.post("/auth/logout", { body: { refresh_token } });
  }

  /** Opens the socket of a room that you have joined, and keeps it open until you close it. */
  connect(roomId: string): Connection<G> {
    const path = `/play/${encodeURIComponent(roomId)}/socket`;
    const url = this.#api.replace(/^http/, "ws") + path;
    const Socket = this.#WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError("this runtime has no WebSocket: pass one to `new Madang`");
    return new Connection(this, roomId, this.#session, () => new Socket(url));
  }
}
