/** What a refusal tells beside its code, so that you can word it in your player's language. */
export interface ErrorCause {
  /** The field at fault, as a path such as `nickname` or `settings.width`. */
  field?: string;
  /** What is wrong with it, such as `too_long`. */
  reason?: string;
  /** The bound that was passed, or the number that was expected. */
  limit?: number;
}

/** A refusal from the server, or the lack of an answer. Branch on `code`. */
export class MadangError extends Error implements ErrorCause {
  override readonly name = "MadangError";
  field?: string;
  reason?: string;
  limit?: number;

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

  /** Takes the cause from a problem or an error frame. */
  because({ field, reason, limit }: ErrorCause): this {
    return Object.assign(this, { field, reason, limit });
  }
}
