// Turns a game into the functions that a server calls. It is built into each bundle.
import type {
  Call,
  Fields,
  Manifest,
  Move,
  PlayerId,
  Refusal,
  Sight,
  Step,
  Tagged,
} from "./bundle.js";
import type { Chance, Game } from "./game.js";
import { ON_SCREEN, ON_SCREEN_CHARACTERS, ON_SCREEN_SCHEMA, type OnScreen } from "./replay.js";

type Types = Record<string, Fields>;
type AnyGame = Game<Fields, Types, Types, string, unknown, string, unknown>;
type Turn = Parameters<NonNullable<AnyGame["leave"]>>[0];

/** The state, as a server keeps it. */
export interface Stored {
  game: unknown;
  /** How much of `ON_SCREEN_CHARACTERS` is used. */
  recorded: number;
}

export interface Draw {
  items: readonly unknown[];
  index: number;
  secret?: string;
  owner?: PlayerId;
}

export interface Rules {
  /** A server passes no `redraw`. With it, `check` changes one draw and keeps the others. */
  step(call: Call, redraw?: (draw: Draw) => number): Step | Refusal;
  bot(sight: Sight): Move | null;
  manifest(): Manifest;
  secrets(): string[];
  /** For each player and then a spectator, whether they may know a secret. */
  whoKnows(call: Omit<Call, "input">, secret: string, owner: PlayerId | null): boolean[];
}

const MAX_PHASES_IN_A_STEP = 1000;

class Refused {
  constructor(readonly refuse: string) {}
}

function chance(redraw = (draw: Draw) => draw.index): Chance {
  function pick<T>(items: readonly T[], secret?: string, owner?: PlayerId): T {
    if (items.length === 0) throw new Error("`pick` was given nothing to pick from");
    const index = Math.floor(Math.random() * items.length);
    return items[redraw({ items, index, secret, owner })] as T;
  }
  function shuffle<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(rest.indexOf(pick(rest)), 1));
  }
  return { pick, shuffle };
}

function tableOf(call: Pick<Call, "settings" | "players" | "left" | "now">) {
  const { players, left, now } = call;
  const playing = players.filter((player) => !left.includes(player));
  return { settings: call.settings as Turn["settings"], players, playing, now };
}

function phaseOf(game: AnyGame, name: string) {
  const phase = game.phases[name];
  if (!phase) throw new Error(`there is no phase \`${name}\``);
  return phase;
}

function step(game: AnyGame, call: Call, redraw?: (draw: Draw) => number): Step {
  const { input } = call;
  const made: Step = { state: null, views: [], events: [] };
  const stored = (call.state ?? { game: null, recorded: 0 }) as Stored;
  let begun = 0;
  const g: { -readonly [Name in keyof Turn]: Turn[Name] } = {
    ...tableOf(call),
    ...chance(redraw),
    state: stored.game,
    phase: call.phase ?? "",
    over: false,
    begin(phase: string) {
      if (g.over) throw new Error("`begin` was called after `end`");
      phaseOf(game, phase);
      g.phase = phase;
      begun += 1;
    },
    end(winners, sides) {
      made.outcome = { winners, sides };
      g.phase = "ended";
      g.over = true;
    },
    tell(event, to) {
      // A copy, since the state that it points into may change yet.
      made.events.push(JSON.parse(JSON.stringify({ event, to })));
    },
    refuse(code): never {
      if (input.type !== "command") throw new Error("only a command can be refused");
      throw new Refused(code);
    },
  };

  function next() {
    const [from, before] = [g.phase, begun];
    phaseOf(game, from).next(g);
    if (!g.over && begun === before) {
      throw new Error(`\`next\` of the phase \`${from}\` called neither \`begin\` nor \`end\``);
    }
    if (begun > MAX_PHASES_IN_A_STEP) throw new Error(`\`until\` of \`${from}\` is always true`);
  }

  if (input.type === "begin") {
    g.state = game.setup(g);
    g.begin(Object.keys(game.phases)[0] ?? "");
  } else if (input.type === "command") {
    const handle = phaseOf(game, g.phase).on?.[input.command.type] ?? g.refuse("wrong_phase");
    handle(g, input.player, input.command as never);
  } else if (input.type === "leave") {
    game.leave?.(g, input.player);
  } else {
    next();
  }
  while (!g.over && phaseOf(game, g.phase).until?.(g)) next();

  if (!g.over) {
    const { seconds } = phaseOf(game, g.phase);
    if (begun) {
      made.phase = { kind: g.phase, seconds: typeof seconds === "number" ? seconds : seconds(g) };
    }
    made.channels = game.media?.(g);
  }
  made.views = [...call.players, null].map((viewer) => game.view(g, viewer) ?? null);
  let { recorded } = stored;
  if (g.over || ((begun || made.events.length) && recorded < ON_SCREEN_CHARACTERS)) {
    const event: OnScreen = {
      type: ON_SCREEN,
      phase: g.phase,
      view: made.views.at(-1),
      left: call.left,
    };
    made.events.push({ event, to: [] });
    recorded += JSON.stringify(event).length;
  }
  made.state = { game: g.state, recorded } satisfies Stored;
  return made;
}

function manifestOf(game: AnyGame): Manifest {
  const { id, name, description, help, players, presets, commands, channels } = game;
  if (ON_SCREEN in (game.events ?? {})) throw new Error(`no event may be called \`${ON_SCREEN}\``);
  const events = Object.entries(game.events ?? {}).map(([type, properties]) => [
    type,
    { type: "object", properties, required: Object.keys(properties) },
  ]);
  return {
    ...{ id, name, description, help, players, presets, commands, channels },
    settings: game.settings ?? {},
    refusals: [...new Set(["wrong_phase", ...(game.refusals ?? [])])],
    rated: game.rated ?? false,
    bots: Boolean(game.bot),
    events: { ...Object.fromEntries(events), [ON_SCREEN]: ON_SCREEN_SCHEMA },
  };
}

export function adapt(game: AnyGame): Rules {
  return {
    step(call, redraw) {
      try {
        return step(game, call, redraw);
      } catch (thrown) {
        if (thrown instanceof Refused) return { refuse: thrown.refuse };
        throw thrown;
      }
    },
    bot(sight) {
      const move = game.bot?.({ ...sight, ...tableOf(sight), ...chance() });
      if (!move) return null;
      const after = Math.round(move.after ?? 1000 + Math.random() * 3000);
      return { ...move, command: move.command as Tagged | undefined, after };
    },
    manifest: () => manifestOf(game),
    secrets: () => Object.keys(game.secrets ?? {}),
    whoKnows(call, secret, owner) {
      const state = (call.state as Stored).game;
      const g = { ...tableOf(call), state, phase: call.phase ?? "", over: false };
      return [...call.players, null].map((it) => Boolean(game.secrets?.[secret]?.(g, it, owner)));
    },
  };
}
