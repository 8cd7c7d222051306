// For games of words, as people type and paste them.

function fold(word: string): string {
  const plain = word.normalize("NFKD").toLowerCase();
  return plain.replace(/[\u0300-\u036f]|[\s\p{P}\p{Cf}]/gu, "") || plain.trim();
}

/** Whether two words are one, whatever their case, accents, spaces and punctuation. */
export function isSameWord(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;
const SEPARATOR = /[\t,;|，、；]| [/·] /;
/** A bullet, or a line's number in a document or a spreadsheet. */
const MARKER = /^(?:[-*+–—]\s|[•·◦▪○●□☐①-⑳]|\(?\d{1,3}(?:[.)](?!\d)|\t))\s*/;
const QUOTED = /^["'“‘«「](.*)["'”’»」]$/;
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
/** A lone entry with this many words in it is a list that was typed with spaces. */
const SPACED_WORDS = 5;

/** The words of a list as people paste one, each once, and without its bullets, numbers and quotes. */
export function splitWords(list: string): string[] {
  const trim = (text: string) => text.replace(PADDING, "");
  const lines = trim(list.normalize("NFC"))
    .replace(/^\[(.*)\]$/s, "$1")
    .split(LINE_BREAK);
  const entries = lines
    .flatMap((line) => trim(line).replace(MARKER, "").split(SEPARATOR))
    .map((part) => trim(trim(part).replace(MARKER, "").replace(QUOTED, "$1")).replace(/\s+/g, " "))
    .filter(Boolean);
  const spaced = entries.length === 1 ? `${entries[0]}`.split(" ") : [];
  const words = new Map<string, string>();
  for (const word of spaced.length >= SPACED_WORDS ? spaced : entries) {
    if (!words.has(fold(word))) words.set(fold(word), word);
  }
  return [...words.values()];
}
