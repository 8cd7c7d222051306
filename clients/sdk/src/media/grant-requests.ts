import { backoff } from "../backoff.js";
import type { Connection } from "../connection.js";
import type { AnyGames } from "../games.js";
import type { Schemas } from "../types.js";

/** How long sending goes on under grants that may be outdated. */
const STALE_GRANTS_MS = 500;

export interface GrantEvents {
  granted(answer: Schemas["MediaGrants"]): void;
  /** Stop sending, or a player whose new grants are late would tell a secret channel's words to all. */
  stale(): void;
  /** It is asked again by itself. */
  failed(error: Error): void;
  /** The connection has ended for good. */
  closed(): void;
}

/** Asks for a room's grants whenever they may have changed. */
export class GrantRequests {
  readonly #connection: Connection<AnyGames>;
  readonly #events: GrantEvents;
  readonly #unsubscribe: () => void;
  #failures = 0;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #staleTimer?: ReturnType<typeof setTimeout>;
  /** Only the answer to the latest request is used. */
  #requests = 0;

  constructor(connection: Connection<AnyGames>, events: GrantEvents) {
    this.#connection = connection;
    this.#events = events;
    let version = connection.state.mediaVersion;
    this.#unsubscribe = connection.subscribe(({ mediaVersion, closed }) => {
      if (closed) events.closed();
      else if (mediaVersion !== version) {
        this.#staleTimer ??= setTimeout(events.stale, STALE_GRANTS_MS);
        this.#ask();
      }
      version = mediaVersion;
    });
    if (connection.state.status === "open") this.#ask();
  }

  get isWaitingToRetry(): boolean {
    return this.#retryTimer !== undefined;
  }

  /** After a pause that grows until `resetPause`. */
  retry(): void {
    this.#retryTimer ??= setTimeout(this.#ask, backoff(++this.#failures));
  }

  resetPause(): void {
    this.#failures = 0;
  }

  /** Drops what is under way, and asks again when the player comes back to this page. */
  retryOnFocus(): void {
    this.#cancel();
    globalThis.addEventListener?.("focus", this.#ask);
  }

  close(): void {
    this.#unsubscribe();
    clearTimeout(this.#staleTimer);
    this.#cancel();
  }

  #cancel(): void {
    this.#requests++;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    globalThis.removeEventListener?.("focus", this.#ask);
  }

  #ask = (): void => {
    this.#cancel();
    const request = this.#requests;
    const { client, roomId } = this.#connection;
    client.post("/play/{room_id}/media", { path: { room_id: roomId } }).then(
      (answer) => {
        if (request !== this.#requests) return;
        clearTimeout(this.#staleTimer);
        this.#staleTimer = undefined;
        this.#events.granted(answer);
      },
      (error: Error) => {
        if (request !== this.#requests) return;
        this.retry();
        this.#events.failed(error);
      },
    );
  };
}
