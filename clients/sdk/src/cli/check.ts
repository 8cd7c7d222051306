import type { LoadedRules } from "./build.js";
import { apply, describeInput } from "./host.js";
import { LocalMatch, playersOf } from "./match.js";
import { ensure, ensureSize, Problem } from "./problem.js";
import { between, oneOf, type Random, seeded } from "./random.js";
import { firstDifference, testSecrets } from "./two-worlds.js";
import { makeUpFields, readFields, stringsIn } from "./values.js";

/** Who plays, by the seed: the game's bots, players who send anything, both, or nobody at all. */
const STYLES = ["bots", "mixed", "random", "mixed", "idle"] as const;
/** After this many, the random players fall silent, and the deadlines must end the match. */
const MAX_RANDOM_INPUTS = 300;
const SAMPLE_WORDS = ["", "kite", "ice cream", "búho", "김밥", "R2-D2"];
const LEAVE_CHANCE = 0.01;
const MAX_EVENTS_KIB = 2048;
/** The time limit is for this many steps, so that a long match is not taken for a loop without end. */
const BATCH = { steps: 200, seconds: 30 };

export interface Report {
  matches: number;
  steps: number;
  /** How many frames were compared for each secret. */
  secrets: Record<string, number>;
  /** The commands in matches between bots alone, and how many were refused with each code. */
  bots: { moves: number; refused: Record<string, number> };
}

function settingsOf({ manifest }: LoadedRules, random: Random): object {
  const given =
    random() < 0.3
      ? makeUpFields(manifest.settings, { random, players: [], words: SAMPLE_WORDS })
      : oneOf(random, manifest.presets?.map((it) => it.settings) ?? [{}]);
  return readFields(manifest.settings, given, []);
}

function actAtRandom(match: LocalMatch, random: Random) {
  const { players, rules } = match.table;
  const playing = players.filter((it) => !match.latest.left.includes(it));
  const player = oneOf(random, playing);
  const commands = Object.entries(rules.manifest.commands);
  if (playing.length > 1 && random() < LEAVE_CHANCE) match.input({ type: "leave", player });
  else if (commands.length > 0) {
    const [type, fields] = oneOf(random, commands);
    const words = stringsIn(match.latest.state).filter((it) => !players.includes(it));
    match.command(player, { type, ...makeUpFields(fields, { random, players, words }) });
  }
}

function styleOf(seed: number) {
  return STYLES[seed % STYLES.length];
}

function play(rules: LoadedRules, seed: number, random: Random): LocalMatch {
  const style = styleOf(seed);
  const players = playersOf(between(random, ...rules.manifest.players));
  const hasBots = rules.manifest.bots && (style === "bots" || style === "mixed");
  const table = { rules, players, settings: settingsOf(rules, random) };
  const match = new LocalMatch(table, between(random, 0, 2 ** 31), new Set(hasBots ? players : []));
  let randomInputs = style === "idle" || (style === "bots" && hasBots) ? 0 : MAX_RANDOM_INPUTS;

  match.input({ type: "begin" });
  function playOn() {
    for (let step = 0; step < BATCH.steps && !match.latest.outcome; step++) {
      const until = randomInputs > 0 ? match.now + between(random, 0, 1500) : Infinity;
      if (match.advance(until)) continue;
      randomInputs -= 1;
      actAtRandom(match, random);
    }
  }
  while (!match.latest.outcome) rules.sandbox.batch(playOn, BATCH.seconds);
  const events = JSON.stringify(match.history.flatMap((it) => it.events));
  ensureSize("the log of events", events, MAX_EVENTS_KIB);
  return match;
}

/** As after a crash: with only the accepted inputs, and a script that loses its variables. */
function replay({ table, history }: LocalMatch, random: Random) {
  const reloads = [0, 1, between(random, 0, history.length - 1)];
  history.forEach((moment, index) => {
    if (reloads.includes(index)) table.rules.sandbox.reload();
    const again = apply(table, history[index - 1], moment.entry);
    const path = firstDifference(moment, again);
    ensure(
      path === null,
      `A replay differs at ${path}, after ${describeInput(moment.entry.input)}.\n` +
        "  Do the rules keep something in a variable, outside `state`?",
    );
  });
}

/** Plays the matches with seeds from `firstSeed` on, and throws at the first fault. */
export function checkGame(rules: LoadedRules, matches: number, firstSeed = 0): Report {
  const counts = new Map(rules.sandbox.call("secrets").map((name) => [name, 0]));
  let steps = 0;
  let moves = 0;
  const refused = new Map<string, number>();
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    try {
      const random = seeded(seed);
      const match = play(rules, seed, random);
      const seconds = BATCH.seconds * Math.ceil(match.entries.length / BATCH.steps);
      rules.sandbox.batch(() => replay(match, random), seconds);
      rules.sandbox.batch(() => testSecrets(match.table, match.entries, random, counts), seconds);
      steps += match.history.length;
      // In other matches, a random player may have made a bot's move before it.
      for (const code of styleOf(seed) === "bots" ? match.botMoves : []) {
        moves += 1;
        if (code) refused.set(code, (refused.get(code) ?? 0) + 1);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new Problem(
        `${error.message}\nTo play that match alone: check --seed ${seed} --matches 1`,
      );
    }
  }
  // One match, played to look at a fault, need not meet every secret.
  for (const [name, count] of matches > 1 ? counts : []) {
    ensure(
      count > 0,
      `The secret \`${name}\` was never tested. It must be the type of a command with fields, or ` +
        `a draw's name, as in \`g.pick(items, "${name}")\`, and be hidden from someone for a time.`,
    );
  }
  const bots = { moves, refused: Object.fromEntries(refused) };
  return { matches, steps, secrets: Object.fromEntries(counts), bots };
}
