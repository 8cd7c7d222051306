// The game that `new` writes: small, but with a secret, a setting, an event and a bot.

export function rulesOf(id: string, name: string): string {
  return `import { choice, defineGame, integer, playerId } from "@madang/sdk/rules";

const side = choice({ heads: { en: "Heads" }, tails: { en: "Tails" } });

export default defineGame({
  id: "${id}",
  name: { en: "${name}" },
  description: { en: "Call the hidden coin. Whoever is right wins." },
  players: [2, 8],
  settings: { seconds: integer(5, 120, { default: 30, label: { en: "Seconds to call" } }) },
  commands: { call: { side } },
  events: { called: { player: playerId() } },
  setup: (g) => ({
    coin: g.pick(["heads", "tails"], "coin"),
    calls: {} as Record<string, string>,
  }),
  phases: {
    calling: {
      seconds: (g) => g.settings.seconds,
      on: {
        call(g, player, { side }) {
          g.state.calls[player] = side;
          g.tell({ type: "called", player });
        },
      },
      until: (g) => g.playing.every((player) => g.state.calls[player]),
      next: (g) => g.end(g.playing.filter((player) => g.state.calls[player] === g.state.coin)),
    },
  },
  view: (g, you) => ({
    yours: (you && g.state.calls[you]) || null,
    coin: g.over ? g.state.coin : null,
  }),
  secrets: { coin: () => false, call: (g, viewer, owner) => viewer === owner },
  bot: ({ view, pick }) =>
    view.yours ? null : { command: { type: "call", side: pick(["heads", "tails"] as const) } },
});
`;
}

export const SCREEN = `import { type Describe, type ScreenProps, useShell } from "@madang/sdk/screen";
import type game from "./rules";

export default function Screen({ view, you, send }: ScreenProps<typeof game>) {
  useShell({ title: "Heads or tails?" });
  if (view.coin) return <p className="big">It was {view.coin}</p>;
  return (
    <div className="row">
      {(["heads", "tails"] as const).map((side) => (
        <button
          key={side}
          disabled={!you}
          aria-pressed={view.yours === side}
          onClick={() => send({ type: "call", side })}
        >
          {side}
        </button>
      ))}
    </div>
  );
}

export const describe: Describe<typeof game> = (event, { nameOf }) =>
  \`\${nameOf(event.player)} has called.\`;
`;

export const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    module: "preserve",
    lib: ["ES2023", "DOM"],
    jsx: "react-jsx",
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

export function packageOf(id: string, sdk: string): object {
  return {
    name: id,
    private: true,
    type: "module",
    scripts: {
      dev: "madang-game dev",
      check: "tsc && madang-game check",
      build: "madang-game build",
    },
    dependencies: { "@madang/sdk": sdk, react: "^19.0.0", "react-dom": "^19.0.0" },
    devDependencies: { "@types/react": "^19.0.0", typescript: "^5.9.0" },
  };
}
