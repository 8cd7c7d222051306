import { defineGame, integer, playerId } from "@madang/sdk/rules";
import { about, time } from "./texts";

const number = integer(1, 9);
export default defineGame({
  id: "lowest",
  ...about,
  players: [3, 8],
  rated: true,
  settings: { seconds: integer(1, 600, { default: 20, label: time }) },
  commands: { pick: { number } },
  events: { shown: { player: playerId(), number } },
  setup: () => ({ picks: {} as Record<string, number> }),
  phases: {
    picking: {
      seconds: (g) => g.settings.seconds,
      on: { pick: (g, player, { number }) => (g.state.picks[player] = number) },
      until: (g) => g.playing.every((player) => g.state.picks[player]),
      next(g) {
        const picks = Object.entries(g.state.picks).sort((a, b) => a[1] - b[1]);
        const count = (n: number) => picks.filter((it) => it[1] === n).length;
        const winner = picks.find(([, number]) => count(number) === 1);
        for (const [player, number] of picks) {
          g.tell({ type: "shown", player, number });
        }
        g.end(winner ? [winner[0]] : []);
      },
    },
  },
  leave: (g, player) => delete g.state.picks[player],
  view: (g, you) => ({
    yours: (you && g.state.picks[you]) || null,
    waiting: g.playing.filter((player) => !g.state.picks[player]),
    shown: g.over ? g.state.picks : null,
  }),
  secrets: { pick: (g, viewer, owner) => viewer === owner },
  bot: ({ view, pick }) =>
    view.yours ? null : { command: { type: "pick", number: pick([1, 2, 3]) } },
});
