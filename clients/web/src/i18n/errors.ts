import { MadangError } from "@madang/sdk";
import { currentTexts } from ".";

export function errorCode(error: unknown): string | undefined {
  return error instanceof MadangError ? error.code : undefined;
}

/** Words an error for a player. A code that has no wording keeps the server's `detail`. */
export function describeError(error: unknown): string {
  const t = currentTexts().errors;
  if (!(error instanceof MadangError) || ["network", "unavailable"].includes(error.code)) {
    return t.unreachable;
  }
  const codes: Record<string, string> = t.codes;
  const detail = error.detail.charAt(0).toUpperCase() + error.detail.slice(1);
  return codes[error.code] ?? t.refused({ detail });
}
