import { MadangError } from "./error.js";
import { parse } from "./http.js";
import type { RestClient } from "./rest.js";
import type { TokenStorage } from "./session.js";
import type { Player } from "./types.js";

export interface ProviderOptions {
  /** Adds the provider as a way in for the signed-in player. */
  link?: boolean;
  /** To link, a player who has a password needs it. */
  password?: string;
  /** It must be registered at the provider. This page, without its query, by default. */
  redirectUri?: string;
}

interface Pending {
  flow: string;
  /** The page's own fragment, which a provider doesn't bring back. */
  hash: string;
}

/** A browser's trip to a provider and back. */
export class ProviderSignIn {
  constructor(
    private readonly rest: RestClient,
    private readonly key: string,
    private readonly storage: TokenStorage | null,
  ) {}

  async start(provider: string, { redirectUri, ...link }: ProviderOptions): Promise<void> {
    const body = { ...link, redirect_uri: redirectUri ?? location.origin + location.pathname };
    const route = "/auth/providers/{provider}/start";
    const { url, flow } = await this.rest.post(route, { path: { provider }, body });
    const pending: Pending = { flow, hash: location.hash };
    (this.storage ?? sessionStorage).setItem(this.key, JSON.stringify(pending));
    location.assign(url);
  }

  async finish(): Promise<Player | null> {
    const query = new URLSearchParams(location.search);
    const [state, code, error] = ["state", "code", "error"].map((name) => query.get(name));
    if (!state || !(code || error)) return null;

    const storage = this.storage ?? sessionStorage;
    const { flow = "", hash = "" } = (parse(storage.getItem(this.key)) ?? {}) as Partial<Pending>;
    storage.removeItem(this.key);
    // A code works once, so a reload must not send it again.
    history.replaceState(history.state, "", location.pathname + hash);
    if (!code) throw new MadangError("sign_in_refused", `the provider answered ${error}`);
    return (await this.rest.post("/auth/providers/finish", { body: { flow, state, code } })).player;
  }
}
