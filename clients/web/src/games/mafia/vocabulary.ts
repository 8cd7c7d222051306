// The parts of a role, and what they mean where a field is left out.
import type { Schemas } from "@madang/sdk";

export type Definition = Schemas["MafiaRoleDefinition"];
export type Ability = Schemas["MafiaAbility"];
export type Effect = Schemas["MafiaEffect"];
export type Passive = Schemas["MafiaPassive"];
export type Filter = Schemas["MafiaFilter"];
export type Win = Schemas["MafiaWin"];
export type Who = Schemas["MafiaWho"];
export type Words = Schemas["MafiaWords"];

export function isChoice({ trigger }: Ability): boolean {
  return trigger === "night" || trigger === "day";
}

export function usualWho(ability: Ability): Who {
  if (isChoice(ability)) return "chosen";
  if (ability.trigger === "visited") return "visitors";
  return ability.trigger === "attacked" ? "attacker" : "self";
}

export function whoOf(ability: Ability): Who {
  return ability.targets?.who ?? usualWho(ability);
}

export function winOf({ win, team }: Definition): Win {
  if (win) return win;
  if (team === "jester") return { type: "executed" };
  return { type: team === "mafia" || team === "cult" ? "parity" : "enemies_gone" };
}

export function hasPassive(role: Definition, type: Passive["type"]): boolean {
  return role.passives?.some((it) => it.type === type) ?? false;
}

/** Whether the town cannot win while one lives. */
export function isEnemy(role: Definition): boolean {
  const isByHeads = ["enemies_gone", "parity"].includes(winOf(role).type);
  return role.team !== "town" && isByHeads && !hasPassive(role, "uncounted");
}
