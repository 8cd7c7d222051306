// The server's limits on what people type, so that a form can refuse at once. The server has the
// last word, so a check here may let too much through, but never too little.
import type { ErrorCause } from "@madang/sdk";

interface Limit {
  least?: number;
  most?: number;
  columns?: number;
}

export const LIMITS = {
  nickname: { columns: 12 },
  username: { most: 32 },
  roomName: { most: 40 },
  remark: { most: 500 },
  password: { most: 128 },
  newPassword: { least: 8, most: 128 },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

const WIDE = /^[\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3\p{Emoji_Presentation}]/u;
const NARROW = /^[\x20-\x7e\p{Lu}\p{Ll}]/u;

function columnsOf(letters: string[]): number {
  return letters.reduce((sum, it) => sum + (WIDE.test(it) ? 2 : Number(NARROW.test(it))), 0);
}

/** What the server would say against this text, if anything. */
export function checkText(typed: string, name?: LimitName, required = false): ErrorCause | null {
  const { least = 0, most = Infinity, columns = Infinity }: Limit = name ? LIMITS[name] : {};
  const text = typed.trim().normalize();
  const visible = text
    .replace(/(?!\u200d)\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ");
  const letters = Array.from(new Intl.Segmenter().segment(visible), (it) => it.segment);
  if (!text && typed && name === "password") return { reason: "only_spaces" };
  if (!text) return required ? { reason: "empty" } : null;
  if ([...text].length < least) return { reason: "too_short", limit: least };
  if (letters.length > most) return { reason: "too_long", limit: most };
  if (columnsOf(letters) > columns) return { reason: "too_wide", limit: columns };
  return null;
}

/** The same for a number, by its input's `min` and `max`. */
export function checkNumber({ validity, min, max }: HTMLInputElement): ErrorCause | null {
  if (validity.rangeUnderflow) return { reason: "too_small", limit: Number(min) };
  if (validity.rangeOverflow) return { reason: "too_large", limit: Number(max) };
  return validity.stepMismatch ? { reason: "not_whole" } : null;
}
