const QUIET_MS = 3000;
const PING_PERIOD_MS = 2000;
const UNANSWERED_PINGS = 4;

export interface HeartbeatEvents {
  ping(): void;
  /** A ping has had no answer. On a slow link it may yet come. */
  late(): void;
  dead(): void;
}

/** Finds out that a socket has gone silent. A page can't see WebSocket pings, so it sends its own. */
export class Heartbeat {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly events: HeartbeatEvents) {}

  /** Call it for each frame that arrives. */
  heard(): void {
    this.stop();
    this.#timer = setTimeout(() => this.#beat(0), QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #beat(unanswered: number): void {
    if (unanswered === UNANSWERED_PINGS) return this.events.dead();
    this.#timer = setTimeout(() => this.#beat(unanswered + 1), PING_PERIOD_MS);
    this.events.ping();
    if (unanswered > 0) this.events.late();
  }
}
