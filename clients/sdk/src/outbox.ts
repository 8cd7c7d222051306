import { MadangError } from "./error.js";
import type { GameSchemas } from "./games.js";

type Command = Omit<GameSchemas["Command"], "id">;
type View = GameSchemas["View"];

const MAX_UNANSWERED = 256;

interface Unanswered {
  command: Command & { id: string };
  /** What the player was looking at. */
  view: View | null;
  resolve: () => void;
  reject: (error: MadangError) => void;
}

function randomId(): string {
  // Not `randomUUID`, which pages without HTTPS lack.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((it) => it.toString(36)).join("-");
}

/** The commands that have had no final answer, in the order in which they were made. */
export class Outbox {
  readonly #unanswered = new Map<string, Unanswered>();

  get isEmpty(): boolean {
    return this.#unanswered.size === 0;
  }

  /** Gives the command its id and phase. `answer` settles with the server's. */
  add(body: Command, view: View | null): { frame: string; answer: Promise<void> } {
    if (this.#unanswered.size >= MAX_UNANSWERED) {
      throw new MadangError("network", `${MAX_UNANSWERED} commands are waiting for the server`);
    }
    const phase = body.phase === undefined && body.type !== "chat" ? view?.phase.id : body.phase;
    const command = { ...body, phase, id: randomId() };
    const answer = new Promise<void>((resolve, reject) => {
      this.#unanswered.set(command.id, { command, view, resolve, reject });
    });
    return { frame: JSON.stringify(command), answer };
  }

  /** The frames to send again. A move in an earlier match can be acknowledged, but never played. */
  frames(view: View | null): string[] {
    return [...this.#unanswered.values()].map(({ command, view: seen }) => {
      const isOld = command.type !== "chat" && seen && seen.match_id !== view?.match_id;
      return JSON.stringify(isOld ? { ...command, phase: seen.phase.id } : command);
    });
  }

  settle(id: string, error?: MadangError): void {
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (error) waiting?.reject(error);
    else waiting?.resolve();
  }

  failAll(error: MadangError): void {
    for (const id of [...this.#unanswered.keys()]) this.settle(id, error);
  }
}
