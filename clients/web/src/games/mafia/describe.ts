// Says in plain words what a role does. It reads the role's data, and never its author's words.
import type { Texts } from "../../i18n";
import {
  type Ability,
  type Definition,
  type Effect,
  type Filter,
  type Passive,
  whoOf,
  winOf,
  type Words,
} from "./vocabulary";

export interface Wording {
  t: Texts["mafia-rules"];
  teams: Texts["mafia"]["teams"];
  language: string;
  roleName(id: string): string;
}

export interface Line {
  /** An ability's name. */
  name?: Words;
  text: string;
}

type Sentence = string | false | null | undefined;

/** A group's texts all take the same values, of which each uses a few. */
const NO_VALUES = { name: "", votes: 0 };

function join(...sentences: Sentence[]): string {
  return sentences.filter(Boolean).join(" ");
}

function list({ language }: Wording, items: string[]): string {
  return new Intl.ListFormat(language).format(items);
}

function condition(
  wording: Wording,
  kind: keyof Wording["t"]["conditions"],
  filter: Filter | null | undefined,
): Sentence {
  if (!filter) return null;
  const { t, teams, roleName } = wording;
  const { team, role, tag, mark, meets } = filter;
  const tests = [
    team && t.tests.team({ name: teams[team] }),
    role && t.tests.role({ name: roleName(role) }),
    tag && t.tests.tag({ name: tag }),
    mark && t.tests.mark({ name: mark }),
    meets && t.tests.meets({ name: t.meetings[meets] }),
  ].filter((it): it is string => Boolean(it));
  const test = list(wording, tests) || t.anyone;
  const opposite = tests.length > 1 ? t.notAll : t.not;
  return t.conditions[kind]({ test: filter.not ? opposite({ test }) : test });
}

function times({ t }: Wording, count: number | null | undefined): Sentence {
  return count ? (count === 1 ? t.once : t.uses({ count })) : null;
}

function describePassive(wording: Wording, passive: Passive): string {
  const { t, roleName } = wording;
  switch (passive.type) {
    case "immune":
      return join(
        t.immune[passive.to],
        condition(wording, "from", passive.from),
        times(wording, passive.times),
      );
    case "knows":
      return join(condition(wording, "whom", passive.whom));
    case "appears_as":
    case "believes":
      return t.passives[passive.type]({ ...NO_VALUES, name: roleName(passive.role) });
    case "meets":
      return t.passives.meets({ ...NO_VALUES, name: t.meetings[passive.channel] });
    case "vote_weight":
      return t.passives.vote_weight({ ...NO_VALUES, votes: passive.half_votes / 2 });
    default:
      return t.passives[passive.type](NO_VALUES);
  }
}

function describeEffect(wording: Wording, effect: Effect, ability: Ability): string {
  const { t, teams, roleName } = wording;
  const who = whoOf(ability);
  const values = { whom: who === "self" ? t.yourself : t.them, name: "" };
  switch (effect.type) {
    case "kill":
      return join(
        t.effects.kill(values),
        effect.piercing && t.piercing,
        effect.delayed && t.delayed,
      );
    case "protect":
      return join(
        t.effects[effect.every ? "protectEvery" : "protect"](values),
        effect.die_instead && t.dieInstead,
        effect.strike_back && t.strikeBack,
      );
    case "redirect":
      return t.redirects[effect.how];
    case "inspect":
      if (effect.what === "visitors" && who === "self") return t.ownVisitors;
      return join(t.inspects[effect.what]({ tag: effect.tag ?? "" }), effect.random && t.random);
    case "mark":
      return join(
        t.marks[effect.lasts]({ whom: values.whom, tag: effect.tag }),
        effect.gives && t.gives({ passive: describePassive(wording, effect.gives) }),
        effect.told && t.told,
      );
    case "become":
      return effect.role
        ? t.effects.role({ ...values, name: roleName(effect.role) })
        : t.effects.team({ ...values, name: teams[effect.team ?? "town"] });
    case "link": {
      const areSeveral = ability.targets?.count === 2 || who === "neighbours" || who === "everyone";
      return t.effects[areSeveral ? "linkTwo" : "link"](values);
    }
    case "reveal":
      return t.effects[effect.own || who === "self" ? "revealOwn" : "reveal"](values);
    default:
      return t.effects[effect.type](values);
  }
}

function describeTargets({ t }: Wording, ability: Ability): Sentence {
  const who = whoOf(ability);
  if (who === "self") return null;
  const { life = "living", among = "anyone", count, mark, allow_self } = ability.targets ?? {};
  const players = (count === 2 ? t.two : t.one)[life];
  return join(
    t.whoIs[who]({ players, everyone: t.everyone[life], mark: mark ?? "" }),
    among !== "anyone" && t.among[among],
    allow_self && t.selfToo,
  );
}

function describeAbility(wording: Wording, ability: Ability): string {
  const { t } = wording;
  const { causes = [], limits = {} } = ability;
  return join(
    t.triggers[ability.trigger],
    causes.length > 0 && t.onlyCauses({ causes: causes.map((it) => t.causes[it]).join(", ") }),
    describeTargets(wording, ability),
    ...ability.effects.map((effect) => describeEffect(wording, effect, ability)),
    condition(wording, "only", ability.targets?.only),
    times(wording, limits.uses),
    limits.nights && t.nights[limits.nights],
    limits.no_repeat && t.noRepeat,
    limits.shared && t.shared,
    limits.chance ? t.chance({ percent: limits.chance }) : null,
    ...(["if_self", "if_other", "if_none"] as const).map((it) =>
      condition(wording, it, limits[it]),
    ),
  );
}

function describeWin({ t }: Wording, role: Definition): string {
  const win = winOf(role);
  const mark = ("mark" in win && win.mark) || "";
  const shares = win.type === "survive" || ("shares" in win && win.shares);
  const variant =
    (win.type === "executed" && mark !== "" && "markExecuted") ||
    (win.type === "pair_survives" && shares && "pairShares");
  return join(t.wins[variant || win.type]({ mark }), shares && t.shares);
}

export function describeRole(wording: Wording, role: Definition): Line[] {
  const { abilities = [], passives = [], tags = [] } = role;
  return [
    ...abilities.map((it) => ({ name: it.name, text: describeAbility(wording, it) })),
    ...passives.map((it) => ({ text: describePassive(wording, it) })),
    ...(tags.length > 0 ? [{ text: wording.t.tags({ tags: tags.join(", ") }) }] : []),
    { text: describeWin(wording, role) },
  ];
}
