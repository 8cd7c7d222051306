import { backoff } from "./backoff.js";
import { Cursors } from "./cursors.js";
import { MadangError, type ErrorCode } from "./error.js";
import { applyFrame, type RoomState } from "./frames.js";
import type { AnyGames, GameSchemas } from "./games.js";
import { Heartbeat } from "./heartbeat.js";
import { Outbox } from "./outbox.js";
import type { RestClient } from "./rest.js";
import type { Session } from "./session.js";
import { Store } from "./subscribable.js";
import type { BundledGames, Command, Frame, Schemas } from "./types.js";

/** `replaced`: the player opened too many other sockets. `closed`: you called `close`. */
export type CloseReason = "not_a_member" | "signed_out" | "replaced" | "closed";

export interface ConnectionState<G extends GameSchemas = BundledGames> extends RoomState<G> {
  /** It is `reconnecting` from about 5 s after the server was last heard. */
  status: "connecting" | "open" | "reconnecting" | "closed";
  /** Why it is closed for good. */
  closed?: CloseReason;
  /** Grows whenever your media grants may have changed. */
  mediaVersion: number;
}

export const CONNECTING: ConnectionState<AnyGames> = {
  status: "connecting",
  room: null,
  view: null,
  log: [],
  mediaVersion: 0,
};

const FINAL_CODES: Partial<Record<number, CloseReason>> = {
  4403: "not_a_member",
  4429: "replaced",
};
const BAD_TOKEN = 4401;
/** `WebSocket.OPEN`, for runtimes without the global. */
const OPEN = 1;
/** How long a handshake, a hello or a command may go unanswered. */
const ANSWER_TIMEOUT_MS = 8000;
const RESEND_PAUSE_MS = 500;

type Timer = ReturnType<typeof setTimeout>;

/** One room's live state. It reconnects by itself, and then sends again what was not answered. */
export class Connection<G extends GameSchemas = BundledGames> extends Store<ConnectionState<G>> {
  /** The other players' cursors, and `point` for your own. */
  readonly cursors = new Cursors((at) => {
    if (this.#isJoined) this.#socket?.send(JSON.stringify({ type: "cursor", at }));
  });
  readonly #session: Session;
  readonly #createSocket: () => WebSocket;
  readonly #outbox = new Outbox();
  readonly #heartbeat = new Heartbeat({
    ping: () => this.#socket?.send(JSON.stringify({ type: "ping" })),
    late: () => this.#reportLoss(),
    dead: () => this.#reopen(),
  });
  readonly #unsubscribeSession: () => void;
  #games?: Schemas["GameCard"][];
  #socket?: WebSocket;
  /** Whether this socket has had its first snapshot. */
  #isJoined = false;
  #atTable = true;
  #failures = 0;
  #clockOffset?: number;
  /** The wait to reconnect or to resend. New commands queue behind it. */
  #retryTimer?: Timer;
  #watchdog?: Timer;

  /** Use `Madang.connect`. */
  constructor(
    readonly client: RestClient<AnyGames>,
    readonly roomId: string,
    session: Session,
    createSocket: () => WebSocket,
  ) {
    super(CONNECTING);
    this.#session = session;
    this.#createSocket = createSocket;
    const playerId = session.state?.id;
    this.#unsubscribeSession = session.subscribe((player) => {
      if (player?.id !== playerId) this.#end("signed_out");
    });
    globalThis.addEventListener?.("online", this.#reopen);
    void this.#open();
  }

  /** The server's time, to compare with `ends_at`. */
  now = (): number => Date.now() + (this.#clockOffset ?? 0);

  /**
   * Resolves once the command is stored and its effects are in `state`, however many reconnects
   * that takes. A move carries the phase that you are looking at, unless you pass `phase: null`.
   */
  send = (command: Command<G>): Promise<void> => this.#send(command as Command<GameSchemas>);

  /** Starts the room's next match, after resigning from a running one if its game allows that. */
  restart = async (): Promise<void> => {
    const { view } = this.state;
    if (view && !view.result) await this.#resign(view.game);
    await this.client.post("/rooms/{id}/start", { path: { id: this.roomId } });
  };

  /**
   * Says whether the player is looking at the room. While they are not, the state stays live and
   * they keep their place, but the others see them as away and then gone.
   */
  setAtTable = (atTable: boolean): void => {
    if (atTable === this.#atTable) return;
    this.#atTable = atTable;
    if (this.#socket?.readyState !== OPEN) return;
    this.#socket.send(JSON.stringify({ type: "at_table", at_table: atTable }));
  };

  /** Closes the socket. You stay in the room. */
  close(): void {
    this.#end("closed");
  }

  async #resign(game: string): Promise<void> {
    this.#games ??= (await this.client.get("/games")).items;
    const type = this.#games.find((card) => card.id === game)?.resign_command;
    if (!type) return;
    await this.#send({ type, phase: null }).catch((error) => {
      if ((error as MadangError).code !== "no_match") throw error;
    });
  }

  async #send(command: Command<GameSchemas>): Promise<void> {
    const { closed, view } = this.state;
    if (closed) throw new MadangError(closed, "the connection is closed");
    const { frame, answer } = this.#outbox.add(command, view);
    if (this.#isJoined && this.#retryTimer === undefined) this.#write([frame]);
    return answer;
  }

  async #open(refusedToken?: string): Promise<void> {
    this.#retryTimer = undefined;
    const token = await this.#session.accessToken(refusedToken).catch(() => null);
    if (this.state.closed || this.#socket) return;
    if (token === undefined) return this.#end("signed_out");
    if (token === null) return this.#retry(refusedToken);

    const socket = (this.#socket = this.#createSocket());
    this.#expectAnswer();
    socket.onopen = () => {
      this.#stopExpecting();
      this.#write([JSON.stringify({ type: "hello", token, at_table: this.#atTable })]);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(data);
    // `close` always follows, but Node's sockets throw an error that nobody listens for.
    socket.onerror = () => undefined;
    socket.onclose = ({ code }) => {
      const reason = FINAL_CODES[code];
      if (reason) this.#end(reason);
      else this.#retry(code === BAD_TOKEN ? token : undefined);
    };
  }

  #receive(text: string): void {
    let frame: Frame<GameSchemas>, next: ConnectionState<G>;
    try {
      frame = JSON.parse(text) as Frame<GameSchemas>;
      next = applyFrame(this.state as ConnectionState<AnyGames>, frame) as ConnectionState<G>;
    } catch {
      // A fresh snapshot mends whatever went wrong.
      return this.#retry();
    }
    const isFirst = frame.type === "snapshot" && !this.#isJoined;
    this.#isJoined ||= isFirst;
    if (this.#isJoined) {
      this.#heartbeat.heard();
      if (next.status !== "open") next = { ...next, status: "open" };
    }
    if (next.view && next.view.now !== this.state.view?.now) {
      // Delay only ever makes a reading too low, so the highest is the truest.
      const reading = next.view.now - Date.now();
      // A snapshot starts anew, since the server's clock may have been set back.
      const earlier = frame.type === "snapshot" ? undefined : this.#clockOffset;
      this.#clockOffset = Math.max(reading, earlier ?? reading);
    }
    if (frame.type === "snapshot" || frame.type === "media") {
      next = { ...next, mediaVersion: next.mediaVersion + 1 };
    }
    if (frame.type === "snapshot") this.cursors.clear();
    if (frame.type === "cursor") this.cursors.receive(frame.player_id, frame.at);
    if (frame.type === "ack") this.#outbox.settle(frame.id);
    if (frame.type === "error" && frame.id !== null) {
      if (frame.code === "unavailable") this.#resendSoon();
      else {
        const error = new MadangError(frame.code as ErrorCode, frame.detail);
        this.#outbox.settle(frame.id, error.because(frame));
      }
    }

    // A pong does not come from the room, which may still be stuck.
    if (frame.type !== "pong") this.#stopExpecting();
    if (isFirst) {
      this.#failures = 0;
      this.#write(this.#outbox.frames(next.view));
    }
    if (!this.#outbox.isEmpty) this.#expectAnswer();
    if (next !== this.state) this.set(next);
  }

  #write(frames: string[]): void {
    for (const frame of frames) {
      this.#socket?.send(frame);
      this.#expectAnswer();
    }
  }

  #expectAnswer(): void {
    this.#watchdog ??= setTimeout(this.#reopen, ANSWER_TIMEOUT_MS);
  }

  #stopExpecting(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #resendSoon(): void {
    this.#retryTimer ??= setTimeout(() => {
      this.#retryTimer = undefined;
      this.#write(this.#outbox.frames(this.state.view));
    }, RESEND_PAUSE_MS);
  }

  /** With no long pause: the network is back, or a timeout was the pause. */
  #reopen = (): void => {
    this.#failures = 0;
    this.#retry();
  };

  #retry(refusedToken?: string): void {
    this.#disconnect();
    this.#retryTimer = setTimeout(() => void this.#open(refusedToken), backoff(this.#failures++));
    this.#reportLoss();
  }

  #reportLoss(): void {
    if (this.state.status === "open") this.set({ ...this.state, status: "reconnecting" });
  }

  #end(reason: CloseReason): void {
    if (this.state.closed) return;
    this.#disconnect();
    this.#unsubscribeSession();
    globalThis.removeEventListener?.("online", this.#reopen);
    this.#outbox.failAll(new MadangError(reason, "the connection closed before the answer came"));
    this.set({ ...this.state, status: "closed", closed: reason });
  }

  #disconnect(): void {
    clearTimeout(this.#retryTimer);
    this.#stopExpecting();
    this.#heartbeat.stop();
    const socket = this.#socket;
    this.#socket = this.#retryTimer = undefined;
    this.#isJoined = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
