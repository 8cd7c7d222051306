// A match on a clock of its own, with bots. `dev` and `check` both play these.
import type { Input, Move, PlayerId, Refusal, Tagged } from "../rules/bundle.js";
import { apply, type Entry, frameOf, type Moment, type Table } from "./host.js";
import { ensure } from "./problem.js";
import { between, type Random, seeded } from "./random.js";
import { readFields } from "./values.js";

const MAX_STEPS = 20_000;
const QUICKEST_BOT_MS = 100;

export function playersOf(count: number): PlayerId[] {
  return Array.from({ length: count }, (_, seat) => `p${seat + 1}`);
}

export class LocalMatch {
  readonly history: Moment[] = [];
  /** Every input, with those that were refused. */
  readonly entries: Entry[] = [];
  /** For each command of a bot: the code that it was refused with, or null. */
  readonly botMoves: (string | null)[] = [];
  now = 0;
  readonly #random: Random;
  /** A bot that is not here has yet to be asked. Null rests until the next phase. */
  readonly #plans = new Map<PlayerId, { at: number; move: Move } | null>();

  constructor(
    readonly table: Table,
    seed: number,
    readonly bots: Set<PlayerId>,
  ) {
    this.#random = seeded(seed);
  }

  get latest(): Moment {
    return this.history.at(-1) as Moment;
  }

  input(input: Input): Refusal | null {
    return this.enter({ input, now: this.now, seed: this.#seed() });
  }

  enter(entry: Entry): Refusal | null {
    const before = this.history.at(-1);
    const after = apply(this.table, before, entry);
    this.now = entry.now;
    this.entries.push(entry);
    if ("refuse" in after) return after;
    this.history.push(after);
    if (after.phase.number !== before?.phase.number) this.#plans.clear();
    ensure(
      this.history.length <= MAX_STEPS,
      `the match has not ended after ${MAX_STEPS} steps, and is in \`${after.phase.kind}\``,
    );
    return null;
  }

  command(player: PlayerId, { type, ...given }: Tagged): Refusal | null {
    const { commands } = this.table.rules.manifest;
    const fields = Object.hasOwn(commands, type) && commands[type];
    ensure(fields, `${player} sent \`${type}\`, which is not in \`commands\``);
    const command = { type, ...readFields(fields, given, this.table.players, `${type}.`) };
    if (this.latest.outcome || this.latest.left.includes(player)) return { refuse: "wrong_phase" };
    return this.input({ type: "command", player, command });
  }

  /** Runs the clock to the next deadline or bot's move. False if there is none by `until`. */
  advance(until = Infinity): boolean {
    const { endsAt } = this.latest.phase;
    if (endsAt === null) return false;
    const plans = [...this.bots].flatMap((bot) => {
      const plan = this.latest.left.includes(bot) ? null : this.#planOf(bot);
      return plan && plan.at < endsAt ? { bot, ...plan } : [];
    });
    const first = plans.sort((a, b) => a.at - b.at)[0];
    const at = first?.at ?? endsAt;
    this.now = Math.max(this.now, Math.min(at, until));
    if (at > until) return false;
    if (!first) this.input({ type: "deadline" });
    else {
      this.#plans.delete(first.bot);
      const { command } = first.move;
      if (command) this.botMoves.push(this.command(first.bot, command)?.refuse ?? null);
    }
    return true;
  }

  /** Forgets all that came after a moment of `history`. */
  rewind(index: number): void {
    this.history.length = index + 1;
    this.entries.length = this.entries.indexOf(this.latest.entry) + 1;
    this.now = this.latest.entry.now;
    this.#plans.clear();
  }

  #planOf(you: PlayerId) {
    if (!this.#plans.has(you)) {
      const { rules, players, settings } = this.table;
      const { view, phase } = frameOf(this.table, this.latest, you);
      const { left } = this.latest;
      const sight = { view, you, phase: phase.kind, settings, players, left, now: this.now };
      const move = rules.sandbox.call("bot", [sight], this.#seed());
      this.#plans.set(you, move && { at: this.now + Math.max(QUICKEST_BOT_MS, move.after), move });
    }
    return this.#plans.get(you);
  }

  #seed(): number {
    return between(this.#random, 0, 2 ** 31);
  }
}
