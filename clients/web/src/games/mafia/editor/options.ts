// Which options each part of a role has, given the rest of it. The forms are drawn from these.
import type { Texts } from "../../../i18n";
import {
  type Ability,
  type Definition,
  type Effect,
  hasPassive,
  isChoice,
  type Passive,
  usualWho,
  type Who,
  whoOf,
  type Win,
} from "../vocabulary";

type EditorTexts = Texts["mafia-editor"];

/** The server's limits, past which the editor offers no more. */
export const MOST = {
  roles: 24,
  deals: 8,
  cards: 64,
  abilities: 4,
  effects: 4,
  passives: 6,
  nameChars: 32,
  descriptionChars: 300,
};

/** A group of texts, whose ids are the values that can be chosen. */
export type Group =
  | ("team" | "who" | "life" | "among" | "nights" | "how" | "what" | "lasts" | "danger")
  | ("meeting" | "trigger");

export type Option = {
  key: keyof EditorTexts["fields"];
  /** It must have a value, and starts with this one. */
  initial?: unknown;
  /** What it means to leave it out. */
  usual?: string | number;
  /** The words for leaving it out. */
  blank?: "any" | "unlimited" | "keepsRole";
} & (
  | { control: "switch" | "tag" | "role" | "filter" | "passive" }
  | { control: "number"; min: number; max: number }
  | { control: "choice"; group: Group; except?: string[] }
);

type Key = Option["key"];

const flag = (key: Key): Option => ({ key, control: "switch" });
const filter = (key: Key): Option => ({ key, control: "filter" });
const only = (...options: (Option | false)[]) => options.filter((it) => it !== false);

export const FILTER_OPTIONS: Option[] = [
  { key: "team", control: "choice", group: "team", blank: "any" },
  { key: "role", control: "role", blank: "any" },
  { key: "tag", control: "tag" },
  { key: "mark", control: "tag" },
  { key: "meets", control: "choice", group: "meeting", blank: "any" },
  flag("not"),
];

const TRIGGERS_OF: Partial<Record<Who, Ability["trigger"][]>> = {
  chosen: ["night", "day"],
  visitors: ["night", "every_night", "visited"],
  attacker: ["attacked", "death"],
  deceased: ["other_death"],
};

/** Passives that would open a channel or show a role, which a secret mark must not. */
export const NOT_GIVEN = ["believes", "knows", "meets", "overhears", "hears_dead", "uncounted"];

function marksOf({ abilities = [] }: Definition): string[] {
  return abilities.flatMap((it) => it.effects).flatMap((it) => (it.type === "mark" ? it.tag : []));
}

export function isDeath({ trigger }: Ability): boolean {
  return trigger === "death" || trigger === "other_death";
}

export function targetOptions(ability: Ability, role: Definition): Option[] {
  const who = whoOf(ability);
  const unfit = Object.entries(TRIGGERS_OF).filter(([, it]) => !it.includes(ability.trigger));
  const isCounted = who === "chosen" || who === "random";
  const isOthers = who !== "self";
  return only(
    {
      key: "who",
      control: "choice",
      group: "who",
      usual: usualWho(ability),
      except: unfit.map(([it]) => it),
    },
    isCounted && { key: "count", control: "number", min: 1, max: 2, usual: 1 },
    who === "marked" && { key: "mark", control: "tag", initial: marksOf(role)[0] ?? "marked" },
    isOthers && { key: "life", control: "choice", group: "life", usual: "living" },
    isOthers && {
      key: "among",
      control: "choice",
      group: "among",
      usual: "anyone",
      except: hasPassive(role, "meets") ? [] : ["allies"],
    },
    isOthers && flag("allow_self"),
    filter("only"),
  );
}

export function limitOptions(ability: Ability, role: Definition): Option[] {
  const { trigger } = ability;
  const canShare = trigger === "night" && whoOf(ability) === "chosen" && hasPassive(role, "meets");
  return only(
    { key: "uses", control: "number", min: 1, max: 10, blank: "unlimited" },
    { key: "nights", control: "choice", group: "nights", blank: "any" },
    { key: "chance", control: "number", min: 1, max: 100, usual: 100 },
    isChoice(ability) && flag("no_repeat"),
    canShare && flag("shared"),
    filter("if_self"),
    (isDeath(ability) || trigger === "visited" || trigger === "attacked") && filter("if_other"),
    filter("if_none"),
  );
}

export function effectOptions(effect: Effect): Option[] {
  switch (effect.type) {
    case "kill":
      return [flag("piercing"), flag("delayed")];
    case "protect":
      return [flag("every"), flag("die_instead"), flag("strike_back")];
    case "redirect":
      return [{ key: "how", control: "choice", group: "how", initial: "swap" }];
    case "inspect":
      return only(
        { key: "what", control: "choice", group: "what", initial: "mafia" },
        effect.what === "tag" && { key: "tag", control: "tag", initial: "gun" },
        effect.what === "mafia" && flag("random"),
      );
    case "mark":
      return [
        { key: "tag", control: "tag", initial: "marked" },
        { key: "lasts", control: "choice", group: "lasts", initial: "day" },
        flag("told"),
        { key: "gives", control: "passive" },
      ];
    case "become":
      return only(
        { key: "role", control: "role", blank: "keepsRole" },
        !effect.role && { key: "team", control: "choice", group: "team", initial: "town" },
      );
    case "reveal":
      return [flag("own")];
    default:
      return [];
  }
}

export function passiveOptions(passive: Passive, isGiven = false): Option[] {
  switch (passive.type) {
    case "immune": {
      const isCounted = !isGiven && (passive.to === "attack" || passive.to === "execution");
      return only(
        { key: "to", control: "choice", group: "danger", initial: "attack" },
        isCounted && { key: "times", control: "number", min: 1, max: 10, blank: "unlimited" },
        passive.to !== "execution" && filter("from"),
      );
    }
    case "appears_as":
    case "believes":
      return [{ key: "role", control: "role", initial: "citizen" }];
    case "vote_weight":
      return [{ key: "half_votes", control: "number", min: 0, max: 8, initial: 4 }];
    case "knows":
      return [{ key: "whom", control: "filter", initial: { team: "mafia" } }];
    case "meets":
      return [{ key: "channel", control: "choice", group: "meeting", initial: "mafia" }];
    default:
      return [];
  }
}

export function winOptions({ type }: Win, role: Definition): Option[] {
  const mark = marksOf(role)[0] ?? "marked";
  return only(
    type === "executed" && { key: "mark", control: "tag" },
    type === "everyone_marked" && { key: "mark", control: "tag", initial: mark },
    ["executed", "everyone_marked", "pair_survives"].includes(type) && flag("shares"),
  );
}

/** Drops what no longer applies to a part, and fills in what it now needs. */
function fit<T extends object>(part: T, optionsOf: (part: T) => Option[]): T {
  const once = (values: T) => {
    const kept = optionsOf(values).flatMap((option) => {
      const value: unknown = values[option.key as keyof T];
      const isUnfit = option.control === "choice" && option.except?.includes(value as string);
      const fitted = (isUnfit ? undefined : value) ?? option.initial;
      return fitted === undefined ? [] : [[option.key, fitted]];
    });
    return { ...("type" in values && { type: values.type }), ...Object.fromEntries(kept) } as T;
  };
  // The first pass can change which options there are.
  return once(once(part));
}

function fitEffect(effect: Effect): Effect {
  const fitted = fit(effect, effectOptions);
  if (fitted.type !== "mark" || !fitted.gives) return fitted;
  return { ...fitted, gives: fit(fitted.gives, (it) => passiveOptions(it, true)) };
}

function fitAbility(ability: Ability, role: Definition): Ability {
  const targets = fit(ability.targets ?? {}, (it) =>
    targetOptions({ ...ability, targets: it }, role),
  );
  return {
    ...ability,
    causes: isDeath(ability) ? ability.causes : undefined,
    targets,
    limits: fit(ability.limits ?? {}, () => limitOptions({ ...ability, targets }, role)),
    effects: ability.effects.map(fitEffect),
  };
}

/** After an edit: the role holds just what its form shows. */
export function fitRole(role: Definition): Definition {
  return {
    ...role,
    passives: role.passives?.map((passive) => fit(passive, passiveOptions)),
    abilities: role.abilities?.map((ability) => fitAbility(ability, role)),
    win: role.win ? fit(role.win, (it) => winOptions(it, role)) : undefined,
  };
}

/** Gives an ability the targets and limits without which its effects would be refused. */
export function suitEffects(ability: Ability): Ability {
  const needsTwo = ability.effects
    .map(fitEffect)
    .some(
      (it) =>
        (it.type === "redirect" && it.how !== "all") ||
        (it.type === "inspect" && it.what === "same_team"),
    );
  const revives = ability.effects.some((it) => it.type === "revive");
  return {
    ...ability,
    targets: {
      ...ability.targets,
      ...(needsTwo && { count: 2 }),
      ...(revives && { life: "dead" }),
    },
    limits: { ...ability.limits, ...(revives && { uses: ability.limits?.uses ?? 1 }) },
  };
}
