import { MadangError } from "./error.js";
import type { GameSchemas } from "./games.js";
import { call, type CallOptions, Methods } from "./http.js";
import type { Session } from "./session.js";
import type { BundledGames, Method, Player, Schemas } from "./types.js";

const ANONYMOUS_ROUTE = /^\/auth\/(guest|login|refresh|logout|ticket|recover|methods)$/;

/** The REST routes, as one player calls them. It adds tokens to calls, and renews them. */
export class RestClient<G extends GameSchemas = BundledGames> extends Methods<G> {
  readonly #api: string;
  readonly #session: Session;

  constructor(api: string, session: Session) {
    super();
    this.#api = api;
    this.#session = session;
  }

  /** Null when signed out. */
  get player(): Player | null {
    return this.#session.state;
  }

  protected override async request(
    method: Method,
    route: string,
    options: CallOptions,
  ): Promise<unknown> {
    const isAnonymous = ANONYMOUS_ROUTE.test(route);
    const token = isAnonymous ? undefined : await this.#session.accessToken();
    const attempt = (bearer?: string) => {
      const answered = call(this.#api, method, route, options, bearer).then((answer) => {
        this.#follow(method, route, answer);
        return answer;
      });
      if (route === "/auth/password") this.#session.expectNewLogin(answered);
      return answered;
    };
    return attempt(token).catch(async (error) => {
      const isStale =
        error instanceof MadangError && /^(token_expired|invalid_token)$/.test(error.code);
      if (!token || !isStale) throw error;
      return attempt(await this.#session.accessToken(token));
    });
  }

  /** Keeps the session in step with what an answer says of it. */
  #follow(method: Method, route: string, answer: unknown): void {
    if (route.startsWith("/auth/") && answer instanceof Object && "refresh_token" in answer) {
      const refresh_token = this.#session.refreshToken;
      this.#session.begin(answer as Schemas["Session"]);
      // Nobody holds the earlier login now, and it would stay in the player's list for months.
      if (refresh_token && route !== "/auth/refresh") {
        call(this.#api, "post", "/auth/logout", { body: { refresh_token } }).catch(() => undefined);
      }
    } else if (route === "/me") {
      if (method === "delete") this.#session.end();
      else this.#session.update(answer as Player);
    }
  }
}
