// A bot hears no voices. It goes by the clues that were typed, where they are traits that it knows.
import type { PlayerId } from "@madang/sdk/rules";
import { isWord, TRAITS, traitsOf, type Word } from "./words";

export interface Clue {
  player: PlayerId;
  text: string;
}

type Pick = <T>(items: readonly T[]) => T;

function traitIn({ text }: Clue): string | undefined {
  return TRAITS.find((trait) => isWord(text, trait))?.en;
}

function best<T>(items: readonly T[], score: (item: T) => number, pick: Pick): T {
  const scores = items.map(score);
  const most = Math.max(...scores);
  return pick(items.filter((_, index) => scores[index] === most));
}

/** The word that fits the most clues. */
export function likeliest(words: Word[], clues: Clue[], pick: Pick): Word {
  const said = clues.map(traitIn);
  return best(words, (word) => traitsOf(word).filter((it) => said.includes(it)).length, pick);
}

/** A trait of the word, and a new one while there is any. */
export function clueFor(word: Word, clues: Clue[], pick: Pick): string {
  const said = clues.map(traitIn);
  const traits = traitsOf(word).length > 0 ? traitsOf(word) : TRAITS.map((it) => it.en);
  return best(traits, (it) => (said.includes(it) ? 0 : 1), pick);
}

/** Whoever gave the most clues that don't fit. A liar, who has no word, blames anyone. */
export function suspect(
  others: PlayerId[],
  word: Word | null,
  clues: Clue[],
  pick: Pick,
): PlayerId {
  const traits = word ? traitsOf(word) : [];
  const misfits = clues.filter((clue) => {
    const trait = traitIn(clue);
    return trait && traits.length > 0 && !traits.includes(trait);
  });
  return best(others, (other) => misfits.filter((it) => it.player === other).length, pick);
}
