// Lowest, written straight against the contract of docs/bundles.md.
globalThis.rules = {
  step({ input, state, settings, players, left }) {
    const picks = state ?? {};
    const events = [];
    if (input.type === "command") {
      if (input.player in picks) return { refuse: "already_picked" };
      picks[input.player] = input.command.number;
      events.push({ event: { type: "picked", player_id: input.player } });
    }
    if (input.type === "leave") delete picks[input.player];

    const waiting_for = players.filter((it) => !(it in picks) && !left.includes(it));
    const views = [...players, null].map((it) => ({ your_pick: picks[it] ?? null, waiting_for }));
    const step = { state: picks, views, events };
    if (input.type === "begin") {
      step.phase = { kind: "picking", seconds: settings.seconds };
    } else if (input.type === "deadline" || waiting_for.length === 0) {
      const shown = Object.entries(picks).map(([player_id, number]) => ({ player_id, number }));
      events.push(...shown.map((it) => ({ event: { type: "shown", ...it } })));
      const lone = shown.filter((one) =>
        shown.every((it) => it === one || it.number !== one.number),
      );
      lone.sort((a, b) => a.number - b.number);
      step.outcome = { winners: lone.slice(0, 1).map((it) => it.player_id) };
    }
    return step;
  },

  bot({ view }) {
    const command = { type: "pick", number: 1 + Math.floor(Math.random() * 4) };
    return view.your_pick ? null : { after: 1000 + Math.random() * 3000, command };
  },
};
