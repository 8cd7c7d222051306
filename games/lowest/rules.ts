import { defineGame, integer, playerId } from "@madang/sdk/rules";
import { about, time } from "./texts";

export default defineGame({
  id: "lowest",
  ...about,
  players: [3, 8],
  rated: true,
  settings: { seconds: integer(1, 600, { default: 20, label: time }) },
  commands: { pick: { number: integer(1, 9) } },
  events: { shown: { by: playerId(), number: integer(1, 9) } },
  refusals: ["already_picked"],
  setup: (): Record<string, number> => ({}), // each player's pick
  phases: {
    picking: {
      seconds: (g) => g.settings.seconds,
      on: {
        pick: (g, by, { number }) =>
          g.state[by] ? g.refuse("already_picked") : (g.state[by] = number),
      },
      until: (g) => g.playing.every((player) => g.state[player]),
      next(g) {
        const picks = Object.entries(g.state).sort((a, b) => a[1] - b[1]);
        const count = (n: number) => picks.filter((it) => it[1] === n).length;
        const winner = picks.find(([, number]) => count(number) === 1);
        for (const [by, number] of picks) g.tell({ type: "shown", by, number });
        g.end(winner ? [winner[0]] : []);
      },
    },
  },
  leave: (g, player) => delete g.state[player],
  view: (g, you) => ({
    yours: (you && g.state[you]) || null,
    waiting: g.playing.filter((player) => !g.state[player]),
    shown: g.over ? g.state : null,
  }),
  secrets: { pick: (g, viewer, owner) => viewer === owner },
  bot: ({ view, pick }) =>
    view.yours ? null : { command: { type: "pick", number: pick([1, 2, 3]) } },
});
