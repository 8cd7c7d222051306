// Deals that the editor makes up, so that a new role can be played at once.
import type { SuggestedDeal } from "../packs";
import { type Definition, hasPassive, isEnemy } from "../vocabulary";

type Card = SuggestedDeal["cards"][number];

export const TABLE = { min: 4, max: 24 };
/** The table sizes at which the presets deal one more mafia. */
const ENEMIES_FROM = [4, 7, 11, 16, 21];

/** Deals the role from the smallest table that, like every larger one, still has a citizen. */
export function withCard(cards: Card[], role: string, { min, max } = TABLE): Card[] {
  const isFull = (size: number) =>
    cards.filter(({ from, to }) => (from ?? 0) <= size && size <= (to ?? size)).length >= size;
  let from = max + 1;
  while (from > min && !isFull(from - 1)) from--;
  return [...cards, { role, from: Math.min(from, max) }];
}

/** A role that overhears the mafia needs two of them. */
export function fewestFor(role: Definition): number {
  return ENEMIES_FROM[hasPassive(role, "overhears") ? 1 : 0] ?? TABLE.min;
}

/** The pack's enemies of the town take the mafia's places, and its other roles the citizens'. */
export function suggestCards(roles: Definition[]): Card[] {
  const enemies = roles.filter(isEnemy);
  const others = roles.filter((it) => !isEnemy(it)).slice(0, TABLE.max - ENEMIES_FROM.length - 2);
  const wanted = [
    ...others.map((it) => ({ id: it.id, min: fewestFor(it) })),
    ...["police", "doctor"].map((id) => ({ id, min: TABLE.min })),
  ];
  return wanted.reduce(
    (cards, { id, min }) => withCard(cards, id, { ...TABLE, min }),
    ENEMIES_FROM.map((from, index): Card => ({ role: enemies[index]?.id ?? "mafia", from })),
  );
}

export interface Comparison {
  /** The role whose seat it takes. */
  replaced: string;
  withRole: Record<string, number>;
  without: Record<string, number>;
}

/** A plain table, with and without one role. */
export function comparison(role: Definition, players: number): Comparison {
  const mafia = ENEMIES_FROM.filter((from) => from <= players).length;
  const without = { mafia, police: 1, doctor: 1, citizen: players - mafia - 2 };
  const replaced = role.team === "mafia" && isEnemy(role) ? "mafia" : "citizen";
  const counts = new Map(Object.entries({ ...without, [replaced]: without[replaced] - 1 }));
  counts.set(role.id, 1);
  return { replaced, without, withRole: Object.fromEntries([...counts].filter(([, it]) => it)) };
}
