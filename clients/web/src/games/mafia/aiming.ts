// Which ability a tap on a tile aims. The server lists each with its legal targets.
import type { Command, Schemas, ViewOf } from "@madang/sdk";
import { useState } from "react";

export type Ability = Schemas["MafiaOwnAbility"];

export interface Aiming {
  /** The abilities that can be used now. */
  usable: Ability[];
  /** The one that a tap aims. Without one, a tap is a vote. */
  ability: Ability | undefined;
  setAbility(id: string | undefined): void;
  targets: readonly string[];
  /** Whom it rests on, or the first of two while the second is still to be picked. */
  chosen: string[];
  needsSecond: boolean;
  /** Words a tile's button, where a tap is neither a vote nor an ability. */
  label?(name: string): string;
  pick(id: string): void;
  clear(): void;
}

interface Pending {
  phase?: string;
  ability?: string;
  first?: string;
}

/** One that is used by day acts at once, so it is never aimed until the player takes it up. */
export function useAiming(
  view: ViewOf<"mafia"> | undefined,
  act: (command: Command) => void,
): Aiming {
  const [latest, setPending] = useState<Pending>({});
  const phase = view?.phase.id;
  const pending = latest.phase === phase ? latest : {};
  const you = view?.you;
  const usable = you?.abilities.filter((it) => it.targets.length > 0) ?? [];
  const usual = usable.find((it) => it.trigger === "night");
  const ability = usable.find((it) => it.id === pending.ability) ?? usual;
  const first = ability?.targets.find((id) => id === pending.first);
  const own = ability ? [ability.selection, ability.second] : [you?.selection];
  const locked = you?.abilities.flatMap((it) => [it.selection, it.second]) ?? [];
  const shown = first ? [first] : you?.confirmed ? [you.selection, ...locked] : own;

  function select(target: string | null, second?: string) {
    act({ type: "select", target, second, ability: ability === usual ? undefined : ability?.id });
    setPending({ phase, ability: ability?.trigger === "night" ? ability.id : undefined });
  }

  return {
    usable,
    ability,
    setAbility: (id) => setPending({ phase, ability: id }),
    targets: (ability ?? you)?.targets ?? [],
    chosen: [...new Set(shown.filter((id) => typeof id === "string"))],
    needsSecond: Boolean(first),
    pick(id) {
      if (ability?.count !== 2) select(id);
      else if (first && first !== id) select(first, id);
      else setPending({ phase, ability: ability.id, first: id });
    },
    clear() {
      if (ability?.trigger === "day") setPending({});
      else select(null);
    },
  };
}
