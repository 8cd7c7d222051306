// Compiled by `npm run typecheck`, and never run: rules with functions of their own.
import { defineGame, integer, type Match, playerId, type Turn } from "../../src/rules/index.js";

type State = { out: string[] };

function alive(g: Match<State>): string[] {
  return g.playing.filter((it) => !g.state.out.includes(it));
}

function knockOut(g: Turn<State, { last: number }>, player: string): void {
  if (g.state.out.includes(player)) g.refuse("already_out");
  g.state.out.push(player);
  g.tell({ type: "out", player });
  if (alive(g).length > g.settings.last) g.begin("round");
  else g.end(alive(g));
}

declare function ofAnotherGame(g: Turn<{ scores: number[] }>): void;

defineGame({
  id: "last",
  name: { en: "Last" },
  description: { en: "Stay in." },
  players: [2, 8],
  settings: { last: integer(1, 2, { default: 1 }) },
  commands: { hit: { target: playerId() } },
  events: { out: { player: playerId() } },
  refusals: ["already_out"],
  setup: (): State => ({ out: [] }),
  phases: {
    round: {
      seconds: 10,
      on: { hit: (g, _, { target }) => knockOut(g, target) },
      // @ts-expect-error Its state is not this game's.
      next: (g) => ofAnotherGame(g),
    },
  },
  view: (g) => ({ alive: alive(g) }),
});
