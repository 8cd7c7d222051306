/** A refusal from the server, or the lack of an answer. Branch on `code`. */
export class MadangError extends Error {
  override readonly name = "MadangError";

  constructor(
    /** The server's stable code, or the SDK's own `network`, `signed_out` or `closed`. */
    readonly code: string,
    /** The cause, in English, for a developer. */
    readonly detail: string,
    /** The HTTP status. It is 0 for an error on a socket, and when there was no answer. */
    readonly status: number = 0,
    /** How many seconds the server asks you to wait. */
    readonly retryAfter?: number,
  ) {
    super(`${code}: ${detail}`);
  }
}
