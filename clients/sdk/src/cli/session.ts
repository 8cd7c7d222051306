// The match that `dev` shows, and what its page can do to it.
import type { DevAction, DevSeat, DevState } from "../dev/state.js";
import type { Stored } from "../rules/adapter.js";
import type { PlayerId, Refusal } from "../rules/bundle.js";
import { type LoadedRules, loadRules, loadScreen } from "./build.js";
import { type Compiled, describeStack } from "./compile.js";
import { describeInput, frameOf, type Moment } from "./host.js";
import { LocalMatch, playersOf } from "./match.js";
import { ensure, Problem } from "./problem.js";
import { readFields } from "./values.js";

const COLORS = ["#ff8552", "#5aa9f5", "#4fc977", "#f2c230", "#b57be0", "#35c9d0", "#f58fc2"];

export class DevSession {
  screen: Compiled | null = null;
  #rules?: LoadedRules;
  #match?: LocalMatch;
  #build = 0;
  #error: string | null = null;
  #isPaused = false;
  /** The moment that is shown, while it is not the latest. */
  #position: number | null = null;
  /** Only what differs from the defaults, so that a changed default takes effect. */
  #settings: object = {};

  constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
  ) {}

  /** Builds again, and plays the match so far under the new rules, as far as they take it. */
  async reload(): Promise<void> {
    try {
      const rules = await loadRules(this.folder);
      this.screen = await loadScreen(this.folder, false);
      this.#rules = rules;
      this.#build += 1;
      this.#error = null;
      this.#start(this.#match?.table.players.length ?? 0, this.#match);
    } catch (error) {
      this.#fail(error);
    }
  }

  tick(milliseconds: number): void {
    const match = this.#match;
    if (!match || this.#isPaused || this.#error) return;
    try {
      const until = match.now + milliseconds;
      while (match.advance(until));
    } catch (error) {
      this.#fail(error);
    }
  }

  act(action: DevAction): Refusal | null {
    try {
      if (action.type === "screen_error") {
        throw new Problem(this.screen ? describeStack(action.stack, this.screen) : action.stack);
      }
      this.#error = null;
      if (action.type !== "new") return this.#match ? this.#change(this.#match, action) : null;
      this.#settings = JSON.parse(action.settings.trim() || "{}");
      this.#isPaused = false;
      this.#start(action.players);
      return null;
    } catch (error) {
      this.#fail(error instanceof SyntaxError ? new Problem(`settings: ${error.message}`) : error);
      return { refuse: "script_failed" };
    }
  }

  #change(match: LocalMatch, action: DevAction): Refusal | null {
    if (action.type === "seek") {
      this.#position = Math.max(0, Math.min(match.history.length - 1, action.position));
      this.#isPaused = true;
      return null;
    }
    if (action.type === "bot") {
      if (action.isBot) match.bots.add(action.player);
      else match.bots.delete(action.player);
      return null;
    }
    // Anything else goes on from the moment that is shown.
    if (this.#position !== null) match.rewind(this.#position);
    this.#position = null;
    if (action.type === "pause") this.#isPaused = action.isPaused;
    if (action.type === "command") return match.command(action.player, action.command);
    if (action.type === "skip") {
      const { number } = match.latest.phase;
      while (match.latest.phase.number === number && match.advance());
    }
    if (action.type === "leave") {
      const { outcome, left } = match.latest;
      ensure(!outcome && !left.includes(action.player), `${action.player} is not playing`);
      match.input({ type: "leave", player: action.player });
    }
    return null;
  }

  #start(wanted: number, earlier?: LocalMatch) {
    const rules = this.#rules;
    ensure(rules, "the game has not been built yet");
    const [fewest, most] = rules.manifest.players;
    const players = playersOf(Math.max(fewest, Math.min(most, wanted || 0)));
    const settings = readFields(rules.manifest.settings, this.#settings, [], "settings.");
    const bots = this.#match?.table.players.length === players.length ? this.#match.bots : null;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const table = { rules, players, settings };
    const match = new LocalMatch(table, seed, bots ?? new Set(players.slice(1)));
    const kept = earlier?.table.players.length === players.length ? earlier.history : [];
    const [first, ...rest] = kept.slice(0, (this.#position ?? kept.length) + 1);

    if (first) match.enter(first.entry);
    else match.input({ type: "begin" });
    this.#match = match;
    this.#position = null;
    for (const { entry } of rest) {
      if (match.latest.outcome || match.enter(entry)) break;
    }
  }

  #fail(error: unknown) {
    if (!(error instanceof Problem)) throw error;
    if (error.message !== this.#error) this.log(error.message);
    this.#error = error.message;
  }

  get state(): DevState {
    const match = this.#match;
    const outer = { build: this.#build, error: this.#error };
    if (!match) return { ...outer, match: null };
    const position = this.#position ?? match.history.length - 1;
    const past = match.history.slice(0, position + 1);
    const { phase, entry, state } = past.at(-1) as Moment;
    const now = this.#position === null ? match.now : entry.now;
    const { name, players } = match.table.rules.manifest;
    const shown = {
      name,
      players,
      settings: match.table.settings,
      phase: phase.kind,
      secondsLeft: phase.endsAt === null ? null : Math.ceil((phase.endsAt - now) / 1000),
      isPaused: this.#isPaused,
      position,
      steps: match.history.length,
      input: describeInput(entry.input),
      state: (state as Stored).game,
      seats: [...match.table.players, null].map((id) => seatOf(match, past, id)),
    };
    return { ...outer, match: shown };
  }
}

function seatOf({ table, bots }: LocalMatch, past: Moment[], you: PlayerId | null): DevSeat {
  const moment = past.at(-1) as Moment;
  const { view, phase, channels } = frameOf(table, moment, you);
  const players = table.players.map((id, seat) => ({
    player_id: id,
    nickname: `Player ${seat + 1}`,
    color: COLORS[seat % COLORS.length] as string,
    bot: bots.has(id),
    left: moment.left.includes(id),
  }));
  const rights = channels.map(({ id, ...senders }) => {
    const own = (["camera", "voice"] as const).filter((it) => you && senders[it].includes(you));
    return `${id}: ${own.join(", ") || "listens"}`;
  });
  const match = {
    view,
    phase: { id: `${past[0]?.entry.seed}.${phase.number}`, kind: phase.kind },
    you,
    settings: table.settings,
    winners: moment.outcome?.winners ?? null,
  };
  const events = past.flatMap((it) => frameOf(table, it, you).events);
  return {
    id: you,
    name: players.find((it) => it.player_id === you)?.nickname ?? "Spectator",
    isBot: you !== null && bots.has(you),
    rights: rights.join("; "),
    show: { type: "show", players, events, match },
  };
}
