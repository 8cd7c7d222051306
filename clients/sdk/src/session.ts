import { MadangError } from "./error.js";
import { call, parse } from "./http.js";
import { Store } from "./subscribable.js";
import type { Player, Schemas } from "./types.js";

/** Where tokens are kept: `localStorage`, `sessionStorage`, or anything like them. */
export type TokenStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** What `POST /server/sessions` gave your backend. It may keep the refresh token back. */
export type OutsideSession = Omit<Schemas["Session"], "refresh_token"> & { refresh_token?: string };

/** Asks your backend for another session. Null signs the player out. */
export type GetSession = () => Promise<OutsideSession | null>;

interface Tokens {
  access: string;
  refresh?: string;
  /** By this machine's clock. */
  renewAt: number;
  player: Player;
}

/** The share of an access token's life after which it is renewed. */
const RENEW_AFTER = 0.8;

/** Who is signed in. Tabs that share a storage share the sign-in, and each other's refreshes. */
export class Session extends Store<Player | null> {
  readonly #api: string;
  readonly #key: string;
  #storage: TokenStorage | null;
  #tokens: Tokens | null = null;
  #refreshing?: Promise<void>;
  #replacing?: Promise<unknown>;
  #outside?: { playerId: string; getAnother?: GetSession };

  constructor(api: string, storage: TokenStorage | null) {
    super(null);
    this.#api = api;
    this.#key = `madang:${api}`;
    this.#storage = storage;
    this.#read();
    globalThis.addEventListener?.("storage", () => this.#read());
  }

  get refreshToken(): string | undefined {
    return this.#read()?.refresh;
  }

  /** Forgets the tokens at once, and then ends their login on the server. */
  async signOut(): Promise<void> {
    const tokens = this.#read();
    this.end();
    if (!tokens) return;
    const { access, refresh: refresh_token } = tokens;
    if (refresh_token) {
      await call(this.#api, "post", "/auth/logout", { body: { refresh_token } });
      return;
    }
    // A site has kept the refresh token back, so the login is ended by its id.
    const claims = (access.split(".")[1] ?? "").replace(/-/g, "+").replace(/_/g, "/");
    const { sid: id } = (parse(atob(claims)) ?? {}) as { sid?: string };
    if (!id) return;
    await call(this.#api, "delete", "/me/logins/{id}", { path: { id } }, access).catch((error) => {
      if (!(error instanceof MadangError) || error.status !== 401) throw error;
    });
  }

  /** A good access token, or none when signed out. `refused` is one that the server turned down. */
  async accessToken(refused?: string): Promise<string | undefined> {
    if (refused) await this.#replacing;
    const tokens = this.#read();
    if (tokens && (tokens.access === refused || Date.now() >= tokens.renewAt)) {
      this.#refreshing ??= this.#refresh(tokens).finally(() => (this.#refreshing = undefined));
      // An early renewal that fails leaves a token that may still do.
      await (refused ? this.#refreshing : this.#refreshing.catch(() => undefined));
    }
    return this.#tokens?.access;
  }

  /**
   * For a call that ends this login and begins another. The server may refuse the old tokens before
   * the new ones are here, which is then no reason to sign out.
   */
  expectNewLogin(answered: Promise<unknown>): void {
    this.#replacing = answered.catch(() => undefined);
  }

  begin({ access_token, refresh_token, expires_in, player }: OutsideSession): void {
    const renewAt = Date.now() + expires_in * 1000 * RENEW_AFTER;
    this.#write({ access: access_token, refresh: refresh_token, renewAt, player });
  }

  beginOutside(session: OutsideSession, getAnother?: GetSession): void {
    this.#outside = { playerId: session.player.id, getAnother };
    this.begin(session);
  }

  update({ id, nickname, guest }: Player): void {
    const tokens = this.#read();
    if (tokens?.player.id !== id) return;
    this.#write({ ...tokens, player: { ...tokens.player, nickname, guest } });
  }

  end(): void {
    this.#write(null);
  }

  async #refresh(tokens: Tokens): Promise<void> {
    // The player may sign out, or in as someone else, while a request is on its way.
    const isCurrent = () => this.#read()?.access === tokens.access;
    const outside = this.#outside?.playerId === tokens.player.id ? this.#outside : undefined;
    try {
      const { refresh: refresh_token } = tokens;
      if (!refresh_token) throw new MadangError("signed_out", "the session has run out", 401);
      const session = await call(this.#api, "post", "/auth/refresh", { body: { refresh_token } });
      if (isCurrent()) this.begin(session as Schemas["Session"]);
    } catch (error) {
      const status = error instanceof MadangError ? error.status : 0;
      // A ban (403) may end, and a guest would have no way back without these tokens.
      if (status !== 401 || !isCurrent()) throw error;
      const another = await outside?.getAnother?.();
      if (!isCurrent()) return;
      if (another) return this.beginOutside(another, outside?.getAnother);
      this.end();
      throw error;
    }
  }

  #read(): Tokens | null {
    if (this.#storage) {
      const stored = parse(this.#storage.getItem(this.#key)) as Partial<Tokens> | undefined;
      this.#hold(stored?.access && stored.player ? (stored as Tokens) : null);
    }
    return this.#tokens;
  }

  #write(tokens: Tokens | null): void {
    try {
      if (tokens) this.#storage?.setItem(this.#key, JSON.stringify(tokens));
      else this.#storage?.removeItem(this.#key);
    } catch {
      // The storage is full or forbidden, so the sign-in lasts as long as the page.
      this.#storage = null;
    }
    this.#hold(tokens);
  }

  #hold(tokens: Tokens | null): void {
    this.#tokens = tokens;
    const player = tokens?.player ?? null;
    if (JSON.stringify(player) !== JSON.stringify(this.state)) this.set(player);
  }
}
