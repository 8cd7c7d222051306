// Does whatever a test asks of it. The first player has a secret, and a channel of their own.
const deep = (depth) => deep(depth + 1) + 1;
const kept = [];

const acts = {
  nothing() {},
  roll: (step) => step.state.rolls.push(Math.random()),
  whisper: (step, [first]) => step.events.push({ event: { type: "psst" }, to: [first] }),
  win: (step, [first, ...rest]) => {
    const sides = [
      { players: [first], rank: 1, position: "liar" },
      { players: rest, rank: 2 },
    ];
    step.outcome = { winners: [first], sides };
  },
  look: (step) => {
    const names = "Date performance WeakRef fetch setTimeout require std os".split(" ");
    step.state.rolls = names.filter((name) => name in globalThis);
  },
  promise: () =>
    void (async () => {
      for (;;) await 0;
    })(),
  loop() {
    for (;;)
      try {
        for (;;);
      } catch {}
  },
  backtrack: () => /(a+)+b/.test("a".repeat(60)),
  hog() {
    for (const all = []; ;) all.push(new ArrayBuffer(1 << 23));
  },
  hoard: () => kept.push(new ArrayBuffer(20 << 20)),
  recurse: () => deep(0),
  throw(step) {
    throw new Error(`not out of memory: the secret is ${step.state.secret}`);
  },
  big_state: (step) => (step.state.filler = "x".repeat(70_000)),
  big_view: (step) => (step.views = Array(3).fill("x".repeat(40_000))),
  deep_view: (step) => (step.views = Array(3).fill(JSON.parse("[".repeat(40) + "]".repeat(40)))),
  half_letter: (step) => (step.views = Array(3).fill("\ud800")),
  few_views: (step) => (step.views = [1]),
  forge_chat: (step) => step.events.push({ event: { type: "chat", text: "I lied" } }),
  stranger: (step) => (step.outcome = { winners: ["nobody"] }),
  own_channel: (step) => (step.channels = [{ id: "attic", camera: [], voice: [] }]),
  open_secret: (step) => delete step.channels[1].to,
  short_phase: (step) => (step.phase = { kind: "open", seconds: 0 }),
};

globalThis.rules = {
  step({ input, state, settings, players }) {
    const [first, ...rest] = players;
    const channels = [
      { id: "table", camera: players, voice: rest },
      { id: "den", camera: [], voice: [first], to: [first] },
    ];
    state ??= { secret: `hidden${Math.random()}`, rolls: [], steps: 0, said: null };
    const step = { state, channels, events: [] };
    state.steps += 1;
    state.said = input.command?.type === "say" ? input.command : state.said;
    if (input.type === "begin") step.phase = { kind: "open", seconds: settings.seconds };
    acts[input.command?.how ?? settings[`at_${input.type}`] ?? "nothing"](step, players);

    const { secret, rolls, steps, said } = state;
    const view = (it) => ({ rolls, steps, said, secret: it === first ? secret : null });
    step.views ??= [...players, null].map(view);
    return step;
  },
};
