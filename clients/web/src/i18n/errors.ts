import { MadangError, type Schemas } from "@madang/sdk";
import { currentLanguage, currentTexts } from ".";

type Group = Partial<Record<string, string | ((values: object) => string)>>;

const UNREACHABLE = ["network", "unavailable", "closed", "body_timeout"];
const SIGNED_OUT = [
  "signed_out",
  "missing_token",
  "invalid_token",
  "token_expired",
  "invalid_refresh_token",
];

export function errorCode(error: unknown): string | undefined {
  return error instanceof MadangError ? error.code : undefined;
}

/** A ban or a mute, with its end and the moderator's own words. */
export function describeSanction({ kind, reason, ends_at }: Schemas["SanctionNotice"]): string {
  const t = currentTexts().moderation;
  const dates = new Intl.DateTimeFormat(currentLanguage(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const what = ends_at === null ? t.forGood[kind] : t.until[kind]({ when: dates.format(ends_at) });
  return reason ? `${what} ${t.because({ reason })}` : what;
}

/**
 * Words an error for a player: by its `reason`, or else by its `code`. Any feature's file may add to
 * the groups `fieldErrors` and `errors`. The server's `detail` is for developers, and is never shown.
 */
export function describeError(error: unknown): string {
  const texts = currentTexts();
  const t = texts.errors;
  if (!(error instanceof MadangError) || UNREACHABLE.includes(error.code)) return t.unreachable;
  const { code, reason = "", limit = 0, retryAfter } = error;
  if (error.sanction) return describeSanction(error.sanction);
  if (code === "rate_limited" && retryAfter) return t.retryAfter({ seconds: retryAfter });

  const features = Object.values(texts) as { fieldErrors?: Group; errors?: Group }[];
  const text =
    features.map((it) => it.fieldErrors?.[reason]).find(Boolean) ??
    features.map((it) => it.errors?.[code]).find(Boolean) ??
    (SIGNED_OUT.includes(code) ? t.signedOut : t.refused);
  return typeof text === "string" ? text : text({ limit, half: Math.floor(limit / 2) });
}
