// The two-worlds test. A match is played again with one secret changed, and all else the same.
// Whoever may not know that secret must get the same frames in both.
import type { Draw } from "../rules/adapter.js";
import type { Input, PlayerId, Refusal } from "../rules/bundle.js";
import { apply, describeInput, type Entry, frameOf, type Moment, type Table } from "./host.js";
import { Problem } from "./problem.js";
import { oneOf, type Random } from "./random.js";
import { makeUpFields, stringsIn } from "./values.js";

/** How many times that each secret came up in a match are tried. */
const TRIES = 3;

interface Drawn extends Omit<Draw, "items"> {
  /** As JSON. */
  items: string[];
}

/** An input in the first world. */
interface Played {
  entry: Entry;
  before: Moment | undefined;
  after: Moment | Refusal;
  draws: Drawn[];
}

interface Secret {
  name: string;
  owner: PlayerId | null;
  /** The input at which it came up, and which of its draws it is. None, if it is the command. */
  at: number;
  draw?: number;
}

function applyAndNote(table: Table, before: Moment | undefined, entry: Entry): Played {
  const draws: Drawn[] = [];
  const after = apply(table, before, entry, (draw) => {
    draws.push({ ...draw, items: draw.items.map((item) => JSON.stringify(item)) });
    return draw.index;
  });
  return { entry, before, after, draws };
}

function record(table: Table, entries: Entry[]): Played[] {
  let latest: Moment | undefined;
  return entries.map((entry) => {
    const played = applyAndNote(table, latest, entry);
    if (!("refuse" in played.after)) latest = played.after;
    return played;
  });
}

function secretsIn(played: Played[], name: string): Secret[] {
  return played.flatMap(({ entry: { input }, after, draws }, at): Secret[] => {
    if ("refuse" in after) return [];
    const isSent = input.type === "command" && input.command.type === name;
    const drawn = draws.flatMap(({ secret, owner = null }, draw) =>
      secret === name ? { name, owner, at, draw } : [],
    );
    return isSent ? [{ name, owner: input.player, at }, ...drawn] : drawn;
  });
}

/** The secret's value in each world, and the second world's input or draws. Null if it has no other. */
function changed(table: Table, first: Played, secret: Secret, random: Random) {
  const { entry } = first;
  const draw = first.draws[secret.draw ?? -1];
  if (draw) {
    const was = draw.items[draw.index];
    const others = draw.items.filter((item) => item !== was);
    if (others.length === 0) return null;
    const is = oneOf(random, others);
    const other = { ...draw, index: draw.items.indexOf(is) };
    return { was, is, entry, draws: first.draws.map((it) => (it === draw ? other : it)) };
  }
  if (entry.input.type !== "command") return null;
  const material = { random, players: table.players, words: stringsIn(first.before?.state) };
  const fields = table.rules.manifest.commands[secret.name] ?? {};
  const command = { type: secret.name, ...makeUpFields(fields, material) };
  const [was, is] = [JSON.stringify(entry.input.command), JSON.stringify(command)];
  const other = { ...entry, input: { ...entry.input, command } };
  return was === is ? null : { was, is, entry: other, draws: first.draws };
}

/** Applies an input with the values that were drawn before. Null if one can't be drawn here. */
function applyAlike(table: Table, before: Moment | undefined, entry: Entry, draws: Drawn[]) {
  let [count, isAlike] = [0, true];
  const after = apply(table, before, entry, ({ items, index }) => {
    const earlier = draws[count++];
    if (!earlier) return index;
    const at = items.findIndex((item) => JSON.stringify(item) === earlier.items[earlier.index]);
    isAlike &&= at >= 0;
    return at >= 0 ? at : index;
  });
  return isAlike ? after : null;
}

function whoKnows(table: Table, moment: Moment, { name, owner }: Secret): boolean[] {
  const { players, settings } = table;
  const { state, left, phase, entry } = moment;
  const call = { state, phase: phase.kind, settings, players, left, now: entry.now };
  return table.rules.sandbox.call("whoKnows", [call, name, owner]);
}

/** Where two values first differ. Keys in another order are a difference too, since they are sent. */
export function firstDifference(one: unknown, other: unknown, path = ""): string | null {
  if (JSON.stringify(one) === JSON.stringify(other)) return null;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return path;
  const [a, b] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key of Object.keys({ ...a, ...b })) {
    const found = firstDifference(a[key], b[key], `${path}/${key}`);
    if (found !== null) return found;
  }
  return path;
}

/** The two worlds of one secret, and who may not know it yet. */
class Worlds {
  unaware: (PlayerId | null)[];
  compared = 0;

  constructor(
    private readonly table: Table,
    private readonly secret: Secret,
    private readonly values: { was?: string; is?: string },
  ) {
    this.unaware = [...table.players, null];
  }

  /** Throws if an input's results differ for someone unaware. Gives those who still are. */
  compare(input: Input, one: Moment | Refusal, other: Moment | Refusal, asker: PlayerId | null) {
    const { table, secret } = this;
    const moments = [one, other].filter((it): it is Moment => !("refuse" in it));
    // A replay shows everything.
    if (moments.some((it) => it.outcome)) return [];
    const knows = moments.map((moment) => whoKnows(table, moment, secret));
    const seatOf = (it: PlayerId | null) => (it ? table.players.indexOf(it) : table.players.length);
    const unaware = this.unaware.filter((viewer) => !knows.some((it) => it[seatOf(viewer)]));

    if ("refuse" in one || "refuse" in other) {
      const answer = (it: Moment | Refusal) => ({ refusal: "refuse" in it ? it.refuse : null });
      if (asker && unaware.includes(asker))
        this.#expectSame(input, asker, answer(one), answer(other));
      // If someone did a thing in one world only, they now differ in more than the secret.
      return moments.length > 0 ? [] : unaware;
    }
    for (const viewer of unaware) {
      this.#expectSame(input, viewer, frameOf(table, one, viewer), frameOf(table, other, viewer));
    }
    return unaware;
  }

  /** Someone unaware tries each command, with the secret's own words in it. Neither world moves on. */
  probe(one: Moment, other: Moment, random: Random) {
    const { table } = this;
    const player = oneOf(
      random,
      this.unaware.filter((it) => it && !one.left.includes(it)),
    );
    if (!player) return;
    const words = stringsIn(JSON.parse(this.values.was ?? "null"));
    for (const [type, fields] of Object.entries(table.rules.manifest.commands)) {
      const command = { type, ...makeUpFields(fields, { random, players: table.players, words }) };
      const entry: Entry = { ...one.entry, input: { type: "command", player, command } };
      const { after, draws } = applyAndNote(table, one, entry);
      const second = applyAlike(table, other, entry, draws);
      if (second) this.compare(entry.input, after, second, player);
    }
  }

  #expectSame(input: Input, viewer: PlayerId | null, one: object, other: object) {
    this.compared += 1;
    const path = firstDifference(one, other);
    if (path === null) return;
    const { name, owner } = this.secret;
    const lines = [
      `The secret \`${name}\`${owner ? ` of ${owner}` : ""} leaks to ${viewer ?? "a spectator"}, at ${path}`,
      `  after ${describeInput(input)}`,
      `  where it is ${this.values.was}, they get\n    ${JSON.stringify(one)}`,
      `  where it is ${this.values.is}, they get\n    ${JSON.stringify(other)}`,
    ];
    throw new Problem(lines.join("\n"));
  }
}

/** Gives how many frames it compared, and throws at the first that differs. */
function testSecret(table: Table, played: Played[], secret: Secret, random: Random): number {
  const [first, ...rest] = played.slice(secret.at);
  const change = first && changed(table, first, secret, random);
  if (!first || !change) return 0;
  const worlds = new Worlds(table, secret, change);
  let second = first.before;

  for (const step of [first, ...rest]) {
    const { entry, draws } = step === first ? change : step;
    const one = step.after;
    const sender = entry.input.type === "command" ? entry.input.player : null;
    const asker = entry === step.entry && worlds.unaware.includes(sender) ? sender : null;
    // A refused command changed nothing, so only its sender can have learnt from it.
    if ("refuse" in one && !asker) continue;
    const other = applyAlike(table, second, entry, draws);
    if (!other) break;
    worlds.unaware = worlds.compare(step.entry.input, one, other, asker);
    if (worlds.unaware.length === 0) break;
    if ("refuse" in one || "refuse" in other) continue;
    second = other;
    if (one.phase.number !== step.before?.phase.number) worlds.probe(one, other, random);
  }
  return worlds.compared;
}

/** Tests each secret in a match that was played, and adds the frames compared to its count. */
export function testSecrets(
  table: Table,
  entries: Entry[],
  random: Random,
  counts: Map<string, number>,
): void {
  if (counts.size === 0) return;
  const played = record(table, entries);
  for (const [name, count] of counts) {
    const found = secretsIn(played, name);
    let compared = 0;
    for (let tried = 0; tried < TRIES && found.length > 0; tried++) {
      compared += testSecret(table, played, oneOf(random, found), random);
    }
    counts.set(name, count + compared);
  }
}
