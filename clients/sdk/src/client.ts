import { Connection } from "./connection.js";
import { MadangError } from "./error.js";
import type { AnyGames, GameSchemas } from "./games.js";
import { apiOf } from "./http.js";
import { type ProviderOptions, ProviderSignIn } from "./providers.js";
import { RestClient } from "./rest.js";
import { type GetSession, type OutsideSession, Session, type TokenStorage } from "./session.js";
import type { Subscribable } from "./subscribable.js";
import type { Body, BundledGames, Player, Schemas } from "./types.js";

export interface MadangOptions {
  /** The server's address, without `/api/v1`. The page's own origin by default. */
  baseUrl?: string;
  /** `localStorage` by default. With null, the sign-in lasts as long as this object. */
  storage?: TokenStorage | null;
  /** For runtimes without a global one, such as Node 20. */
  WebSocket?: new (url: string) => WebSocket;
}

export type OwnData = Omit<Schemas["OwnData"], "next_cursor" | "packs"> & {
  packs: (Schemas["OwnPack"] & Schemas["StoredPack"])[];
  profile: Schemas["PlayerProfile"];
};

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
  readonly #providers: ProviderSignIn;
  readonly #WebSocket: MadangOptions["WebSocket"];

  constructor({ baseUrl = "/", storage = defaultStorage(), WebSocket }: MadangOptions = {}) {
    const api = apiOf(baseUrl);
    const session = new Session(api, storage);
    super(api, session);
    this.#api = api;
    this.#session = session;
    this.#providers = new ProviderSignIn(this.#rest, `madang-flow:${api}`, storage);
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

  /**
   * Takes a session that your backend got from `POST /server/sessions`. `getAnother` is called when
   * it can't be refreshed. If that throws, so does the call that needed it, and the next asks again.
   */
  signInWith(session: OutsideSession, getAnother?: GetSession): Player {
    if (!session?.access_token || !session.player) {
      throw new TypeError("a session is the answer of POST /server/sessions");
    }
    this.#session.beginOutside(session, getAnother);
    return session.player;
  }

  /** Sends the browser to a provider that `GET /auth/methods` lists. */
  startProviderSignIn(provider: string, options: ProviderOptions = {}): Promise<void> {
    return this.#providers.start(provider, options);
  }

  /** Call it as your page loads. It gives null unless the browser has come back from a provider. */
  finishProviderSignIn(): Promise<Player | null> {
    return this.#providers.finish();
  }

  /** All the pages of `GET /me/data`, and the player's profile. */
  async downloadData(): Promise<OwnData> {
    const page = (cursor?: string): Promise<Schemas["OwnData"]> =>
      this.#rest.get("/me/data", { query: { limit: 100, cursor } }).catch(async (error) => {
        if (!(error instanceof MadangError) || error.code !== "rate_limited") throw error;
        await new Promise((resolve) => setTimeout(resolve, (error.retryAfter ?? 1) * 1000));
        return page(cursor);
      });
    const { next_cursor, ...data } = await page();
    for (let cursor = next_cursor; cursor;) {
      const next = await page(cursor);
      data.matches.push(...next.matches);
      cursor = next.next_cursor;
    }
    const profile = await this.#rest.get("/players/{id}", { path: { id: data.player.id } });
    const packs = data.packs.map(async (own) => {
      const path = { game: own.game, id: own.id };
      return { ...own, ...(await this.#rest.get("/games/{game}/packs/{id}", { path })) };
    });
    return { ...data, packs: await Promise.all(packs), profile };
  }

  /** Forgets the tokens at once, and then tells the server. */
  logout(): Promise<void> {
    return this.#session.signOut();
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
