import {
  defineGame,
  integer,
  nullable,
  object,
  type PlayerId,
  playerId,
  speech,
  string,
  wordList,
} from "@madang/sdk/rules";
import { about, labels } from "./texts";
import { isWord, MAX_SIGNS, SIGNS, signsOf, type Word, wordsOf } from "./words";

/** Everyone can read a host's list, so a short one would need no acting. */
const FEWEST_WORDS = 8;
const MAX_GUESSES = 30;
const GUESSES_SHOWN = 8;

interface Act {
  actor: PlayerId;
  word: Word;
  signs: number[];
  /** The latest wrong ones, and how many each player has made. */
  guesses: { player: PlayerId; text: string }[];
  tries: Record<PlayerId, number>;
  solver: PlayerId | null;
  isPassed: boolean;
}

interface State {
  act: Act;
  /** Who has yet to act. */
  actors: PlayerId[];
  acts: number;
  /** The words that have been acted, in English. */
  used: string[];
  scores: Record<PlayerId, number>;
}

type Pick = <T>(items: readonly T[], secret?: string) => T;

/** No word comes twice until all have come. */
function newAct(actor: PlayerId, own: string[] | null, used: string[], pick: Pick): Act {
  const words = wordsOf(own);
  const fresh = words.filter((word) => !used.includes(word.en));
  const word = pick(fresh.length > 0 ? fresh : words, "word");
  return { actor, word, signs: [], guesses: [], tries: {}, solver: null, isPassed: false };
}

const anyText = string(60);

export default defineGame({
  id: "charades",
  ...about,
  players: [3, 12],
  rated: true,
  settings: {
    rounds: integer(1, 3, { default: 1, label: labels.rounds, neutral: true }),
    seconds: integer(10, 300, { default: 60, label: labels.seconds }),
    words: wordList(FEWEST_WORDS, labels.words),
  },
  commands: {
    start: {},
    guess: { text: speech(60) },
    sign: { sign: integer(0, SIGNS.length - 1) },
    award: { player: playerId() },
    pass: {},
  },
  events: {
    acted: {
      actor: playerId(),
      word: object({ en: anyText, ko: anyText, es: anyText }),
      solver: nullable(playerId()),
    },
  },
  refusals: [
    "not_the_actor",
    "actor_cannot_guess",
    "too_many_guesses",
    "too_many_signs",
    "invalid_target",
  ],

  setup({ settings, players, pick, shuffle }): State {
    const order = shuffle(players);
    const [first = "", ...actors] = Array.from({ length: settings.rounds }, () => order).flat();
    return {
      act: newAct(first, settings.words, [], pick),
      actors,
      acts: actors.length + 1,
      used: [],
      scores: Object.fromEntries(players.map((player) => [player, 0])),
    };
  },

  phases: {
    prepare: {
      seconds: 10,
      on: {
        start: (g, player) =>
          player === g.state.act.actor ? g.begin("act") : g.refuse("not_the_actor"),
      },
      until: (g) => !g.playing.includes(g.state.act.actor),
      next: (g) => g.begin("act"),
    },
    act: {
      seconds: (g) => g.settings.seconds,
      on: {
        guess(g, player, { text }) {
          const { act } = g.state;
          const tries = (act.tries[player] = (act.tries[player] ?? 0) + 1);
          if (player === act.actor) g.refuse("actor_cannot_guess");
          if (tries > MAX_GUESSES) g.refuse("too_many_guesses");
          if (isWord(text, act.word)) act.solver = player;
          else act.guesses = [...act.guesses, { player, text }].slice(-GUESSES_SHOWN);
        },
        sign(g, player, { sign }) {
          if (player !== g.state.act.actor) g.refuse("not_the_actor");
          if (g.state.act.signs.push(sign) > MAX_SIGNS) g.refuse("too_many_signs");
        },
        // For a guess that was said aloud.
        award(g, actor, { player }) {
          if (actor !== g.state.act.actor) g.refuse("not_the_actor");
          if (player === actor || !g.playing.includes(player)) g.refuse("invalid_target");
          g.state.act.solver = player;
        },
        pass(g, player) {
          if (player !== g.state.act.actor) g.refuse("not_the_actor");
          g.state.act.isPassed = true;
        },
      },
      until: ({ state: { act }, playing }) =>
        act.solver || act.isPassed || !playing.includes(act.actor),
      next(g) {
        const { act, scores, used } = g.state;
        const { actor, word, solver } = act;
        for (const player of solver ? [actor, solver] : [])
          scores[player] = (scores[player] ?? 0) + 1;
        used.push(word.en);
        g.tell({ type: "acted", actor, word, solver });
        g.begin("answer");
      },
    },
    answer: {
      seconds: 4,
      next(g) {
        const { state, playing } = g;
        const actor = state.actors.shift();
        if (actor && playing.length > 1) {
          state.act = newAct(actor, g.settings.words, state.used, g.pick);
          return g.begin("prepare");
        }
        const score = (player: PlayerId) =>
          playing.includes(player) ? (state.scores[player] ?? 0) : -1;
        const rank = (player: PlayerId) =>
          1 + g.players.filter((it) => score(it) > score(player)).length;
        g.end(
          playing.filter((player) => rank(player) === 1 && score(player) > 0),
          g.players.map((player) => ({ players: [player], rank: rank(player) })),
        );
      },
    },
  },

  leave({ state }, player) {
    const actors = state.actors.filter((it) => it !== player);
    state.acts -= state.actors.length - actors.length;
    state.actors = actors;
  },

  view: ({ state: { act, actors, acts, scores }, phase, over }, you) => ({
    actor: act.actor,
    word: you === act.actor || phase === "answer" || over ? act.word : null,
    signs: act.signs,
    guesses: act.guesses,
    solver: act.solver,
    turn: acts - actors.length,
    turns: acts,
    scores,
  }),

  media({ state, phase, playing }) {
    const voice = playing.filter((player) => phase === "answer" || player !== state.act.actor);
    return [{ id: "table", camera: playing, voice }];
  },

  secrets: { word: (g, viewer) => viewer === g.state.act.actor || g.phase === "answer" },

  // A bot sees no video. It holds up signs, and guesses by those of others.
  bot({ view, you, phase, settings, pick }) {
    if (phase === "prepare") return view.actor === you ? { command: { type: "start" } } : null;
    if (phase !== "act") return null;
    if (view.word) {
      const signs = signsOf(view.word);
      const sign = signs[view.signs.length];
      if (signs.length === 0) return { command: { type: "pass" } };
      return sign === undefined ? null : { after: 3000, command: { type: "sign", sign } };
    }
    // Slowly, so that people get there first.
    const after = pick([9000, 12_000, 15_000, 18_000]);
    const fitting = wordsOf(settings.words).filter(
      (word) =>
        view.signs.length > 0 &&
        view.signs.every((sign) => signsOf(word).includes(sign)) &&
        view.guesses.every((guess) => guess.text !== word.en),
    );
    return fitting.length > 0
      ? { after, command: { type: "guess", text: pick(fitting).en } }
      : { after };
  },
});
