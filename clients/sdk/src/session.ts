import { MadangError } from "./error.js";
import { call, parse } from "./http.js";
import { Store } from "./subscribable.js";
import type { Player, Schemas } from "./types.js";

/** Where tokens are kept: `localStorage`, `sessionStorage`, or anything like them. */
export type TokenStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

interface Tokens {
  access: string;
  refresh: string;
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

  begin({ access_token, refresh_token, expires_in, player }: Schemas["Session"]): void {
    const renewAt = Date.now() + expires_in * 1000 * RENEW_AFTER;
    this.#write({ access: access_token, refresh: refresh_token, renewAt, player });
  }

  update({ id, nickname, guest }: Player): void {
    const tokens = this.#read();
    if (tokens?.player.id !== id) return;
    this.#write({ ...tokens, player: { ...tokens.player, nickname, guest } });
  }

  end(): void {
    this.#write(null);
  }

  async #refresh({ refresh }: Tokens): Promise<void> {
    // The player may sign out, or in as someone else, while the request is on its way.
    const isCurrent = () => this.#read()?.refresh === refresh;
    try {
      const body = { refresh_token: refresh };
      const session = await call(this.#api, "post", "/auth/refresh", { body });
      if (isCurrent()) this.begin(session as Schemas["Session"]);
    } catch (error) {
      const isFinal = error instanceof MadangError && [401, 403].includes(error.status);
      if (isFinal && isCurrent()) this.end();
      throw error;
    }
  }

  #read(): Tokens | null {
    if (this.#storage) {
      const stored = parse(this.#storage.getItem(this.#key)) as Partial<Tokens> | undefined;
      this.#hold(stored?.refresh && stored.player ? (stored as Tokens) : null);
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
