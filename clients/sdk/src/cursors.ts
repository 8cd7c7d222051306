import { Store } from "./subscribable.js";
import type { Schemas } from "./types.js";

export type Cursor = Schemas["Cursor"];
/** Where each other player points, by their id. */
export type CursorState = Readonly<Record<string, Cursor>>;

/** It keeps within the server's rate. */
const SEND_PERIOD_MS = 100;

/** The cursors of a game that shares them. They are never stored, so a snapshot clears them. */
export class Cursors extends Store<CursorState> {
  readonly #send: (at: Cursor | null) => void;
  #waiting?: Cursor | null;
  #timer?: ReturnType<typeof setTimeout>;

  /** Use `Connection.cursors`. */
  constructor(send: (at: Cursor | null) => void) {
    super({});
    this.#send = send;
  }

  /** Shows the others where you point. Call it as often as you like: the latest is sent. */
  point = (at: Cursor | null): void => {
    this.#waiting = at;
    if (this.#timer === undefined) this.#flush();
  };

  /** For the connection. */
  receive(playerId: string, at: Cursor | null): void {
    const others = Object.entries(this.state).filter(([id]) => id !== playerId);
    this.set(Object.fromEntries(at ? [...others, [playerId, at]] : others));
  }

  /** For the connection. */
  clear(): void {
    if (Object.keys(this.state).length > 0) this.set({});
  }

  #flush(): void {
    this.#timer = undefined;
    if (this.#waiting === undefined) return;
    this.#send(this.#waiting);
    this.#waiting = undefined;
    this.#timer = setTimeout(() => this.#flush(), SEND_PERIOD_MS);
  }
}
