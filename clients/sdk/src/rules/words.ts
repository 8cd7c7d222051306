// For games of words, as people type and paste them.

function fold(word: string): string {
  const plain = word.normalize("NFKD").toLowerCase();
  return plain.replace(/[\u0300-\u036f]|[\s\p{P}\p{Cf}]/gu, "") || plain.trim();
}

/** Whether two words are one, whatever their case, accents, spaces and punctuation. */
export function isSameWord(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/**
 * The words of a pasted list, each once. Lines, tabs, commas and semicolons part them. A word is cut
 * at `maxLength`, so that it fits the field in which it is guessed.
 */
export function splitWords(list: string, maxLength: number = 60): string[] {
  const words = new Map<string, string>();
  for (const part of list.normalize("NFC").split(/[\r\n\t,;，、；]/)) {
    const word = [...part.replace(/\s+/g, " ").trim()].slice(0, maxLength).join("").trim();
    const key = fold(word);
    if (word && !words.has(key)) words.set(key, word);
  }
  return [...words.values()];
}
