import type { components, RouteErrorCode } from "./api.generated.js";

type Bundled = components<never>["schemas"]["TypesByGame"];

/** Add your own games' codes to it, in a `declare module "@madang/sdk"`. */
export interface MoreErrorCodes {
  not_found: true;
  method_not_allowed: true;
}

/** Every code that the server gives, and then the SDK's own. A newer server may give more. */
export type ErrorCode =
  | RouteErrorCode
  | Bundled[keyof Bundled]["error_code"]
  | keyof MoreErrorCodes
  | ("network" | "signed_out" | "closed" | "replaced" | "insecure_page" | "media_elsewhere");

/** What a refusal tells beside its code, so that you can word it in your player's language. */
export interface ErrorCause {
  /** The field at fault, as a path such as `nickname` or `settings.width`. */
  field?: string;
  /** What is wrong with it, such as `too_long`. */
  reason?: string;
  /** The bound that was passed, or the number that was expected. */
  limit?: number;
  /** With `banned`: why, and until when. With `muted`, the room has it as `your_mute`. */
  sanction?: components<never>["schemas"]["SanctionNotice"];
}

/** A refusal from the server, or the lack of an answer. Branch on `code`. */
export class MadangError extends Error implements ErrorCause {
  override readonly name = "MadangError";
  field?: string;
  reason?: string;
  limit?: number;
  sanction?: ErrorCause["sanction"];

  constructor(
    readonly code: ErrorCode,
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
  because({ field, reason, limit, sanction }: ErrorCause): this {
    return Object.assign(this, { field, reason, limit, sanction });
  }
}
