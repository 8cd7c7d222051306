import {
  choice,
  defineGame,
  integer,
  object,
  type PlayerId,
  playerId,
  type Side,
  speech,
  string,
  wordList,
} from "@madang/sdk/rules";
import { type Clue, clueFor, likeliest, suspect } from "./bot";
import { about, labels, topics } from "./texts";
import { isWord, type Topic, TOPICS, type Word, wordsOf } from "./words";

export type Ending = "escaped" | "tied" | "guessed" | "missed" | "left";

interface State {
  /** Null with the host's own words. */
  topic: Topic | null;
  word: Word;
  liar: PlayerId;
  ready: PlayerId[];
  /** Who has yet to describe the word, the present speaker first. */
  speakers: PlayerId[];
  clues: Clue[];
  votes: Record<PlayerId, PlayerId>;
  guess: string | null;
  ending: Ending | null;
}

/** As much of a match as it takes to end it. */
interface Ends {
  state: State;
  players: readonly PlayerId[];
  tell(event: { type: "revealed"; liar: PlayerId; word: Word }): void;
  end(winners: PlayerId[], sides: Side[]): void;
}

function finish(g: Ends, ending: Ending) {
  const { liar, word } = g.state;
  const others = g.players.filter((player) => player !== liar);
  const liarWins = ending !== "missed" && ending !== "left";
  g.state.ending = ending;
  g.tell({ type: "revealed", liar, word });
  g.end(liarWins ? [liar] : others, [
    { players: [liar], rank: liarWins ? 1 : 2, position: "liar" },
    { players: others, rank: liarWins ? 2 : 1, position: "others" },
  ]);
}

/** Whoever has the most votes, unless another has as many. */
function accusedBy(votes: State["votes"]): PlayerId | undefined {
  const targets = Object.values(votes);
  const count = (target: PlayerId) => targets.filter((it) => it === target).length;
  const [first, second] = [...new Set(targets)].sort((a, b) => count(b) - count(a));
  return first && second && count(first) === count(second) ? undefined : first;
}

/** Everyone can read a host's list, so a short one would tell the liar the word. */
const FEWEST_WORDS = 8;
const anyText = string(60);

export default defineGame({
  id: "liar",
  ...about,
  players: [3, 12],
  rated: true,
  settings: {
    topic: choice(topics, { default: "any", label: labels.topic, neutral: true }),
    rounds: integer(1, 3, { default: 1, label: labels.rounds, neutral: true }),
    describe_seconds: integer(5, 120, { default: 25, label: labels.describe }),
    vote_seconds: integer(10, 600, { default: 90, label: labels.vote }),
    words: wordList(FEWEST_WORDS, labels.words),
  },
  commands: {
    ready: {},
    describe: { text: speech(60) },
    done: {},
    vote: { target: playerId() },
    guess: { word: speech(60) },
  },
  events: {
    described: { player: playerId(), text: anyText },
    spoke: { player: playerId() },
    voted: { player: playerId(), target: playerId() },
    guessed: { player: playerId(), text: anyText },
    revealed: { liar: playerId(), word: object({ en: anyText, ko: anyText, es: anyText }) },
  },
  refusals: ["not_your_turn", "says_the_word", "invalid_target"],

  setup({ settings, players, pick, shuffle }): State {
    const listed = settings.topic === "any" ? pick(TOPICS) : settings.topic;
    const topic = settings.words ? null : listed;
    const order = shuffle(players);
    return {
      topic,
      word: pick(wordsOf(topic, settings.words), "word"),
      liar: pick(players, "liar"),
      ready: [],
      speakers: Array.from({ length: settings.rounds }, () => order).flat(),
      clues: [],
      votes: {},
      guess: null,
      ending: null,
    };
  },

  phases: {
    reveal: {
      seconds: 15,
      on: {
        ready({ state }, player) {
          if (!state.ready.includes(player)) state.ready.push(player);
        },
      },
      until: (g) => g.playing.every((player) => g.state.ready.includes(player)),
      next: (g) => g.begin("describe"),
    },
    describe: {
      seconds: (g) => g.settings.describe_seconds,
      on: {
        describe(g, player, { text }) {
          if (player !== g.state.speakers[0]) g.refuse("not_your_turn");
          // To refuse the liar would tell them the word.
          if (player !== g.state.liar && isWord(text, g.state.word)) g.refuse("says_the_word");
          g.state.clues.push({ player, text });
          g.tell({ type: "described", player, text });
          g.state.speakers.shift();
          g.begin("describe");
        },
        done(g, player) {
          if (player !== g.state.speakers[0]) g.refuse("not_your_turn");
          g.tell({ type: "spoke", player });
          g.state.speakers.shift();
          g.begin("describe");
        },
      },
      until: (g) => !g.playing.includes(g.state.speakers[0] ?? ""),
      next(g) {
        g.state.speakers.shift();
        g.begin(g.state.speakers.length > 0 ? "describe" : "vote");
      },
    },
    vote: {
      seconds: (g) => g.settings.vote_seconds,
      on: {
        vote(g, player, { target }) {
          if (target === player || !g.playing.includes(target)) g.refuse("invalid_target");
          g.state.votes[player] = target;
        },
      },
      until: (g) => g.playing.every((player) => g.state.votes[player]),
      next(g) {
        for (const [player, target] of Object.entries(g.state.votes)) {
          g.tell({ type: "voted", player, target });
        }
        const accused = accusedBy(g.state.votes);
        if (accused === g.state.liar) g.begin("guess");
        else finish(g, accused ? "escaped" : "tied");
      },
    },
    guess: {
      seconds: 30,
      on: {
        guess(g, player, { word }) {
          if (player !== g.state.liar) g.refuse("not_your_turn");
          g.state.guess = word;
          g.tell({ type: "guessed", player, text: word });
          finish(g, isWord(word, g.state.word) ? "guessed" : "missed");
        },
      },
      next: (g) => finish(g, "missed"),
    },
  },

  // Votes for whoever left stay: to give them back would show who cast them.
  leave(g, player) {
    if (player === g.state.liar) finish(g, "left");
    else if (g.playing.length < 2) finish(g, "tied");
  },

  view({ state, phase, over }, you) {
    const isCounted = phase === "guess" || over;
    return {
      topic: state.topic,
      word: over || (you && you !== state.liar) ? state.word : null,
      liar: isCounted || you === state.liar ? state.liar : null,
      ready: state.ready,
      speaker: (phase === "describe" && state.speakers[0]) || null,
      clues: state.clues,
      voters: Object.keys(state.votes),
      your_vote: (you && state.votes[you]) || null,
      votes: isCounted ? state.votes : null,
      guess: state.guess,
      ending: state.ending,
    };
  },

  media: ({ state, phase, playing }) => [
    {
      id: "table",
      camera: playing,
      voice: phase === "describe" ? state.speakers.slice(0, 1) : playing,
    },
  ],

  secrets: {
    word: (g, viewer) => viewer !== null && viewer !== g.state.liar,
    liar: (g, viewer) => viewer === g.state.liar || g.phase === "guess",
    vote: (g, viewer, voter) => viewer === voter || g.phase === "guess",
  },

  bot({ view, you, phase, playing, settings, pick }) {
    const word = () =>
      view.word ?? likeliest(wordsOf(view.topic, settings.words), view.clues, pick);
    const others = playing.filter((player) => player !== you);
    if (phase === "reveal" && !view.ready.includes(you)) return { command: { type: "ready" } };
    if (view.speaker === you) {
      return {
        after: 3000,
        command: { type: "describe", text: clueFor(word(), view.clues, pick) },
      };
    }
    if (phase === "vote" && !view.your_vote && others.length > 0) {
      return { command: { type: "vote", target: suspect(others, view.word, view.clues, pick) } };
    }
    if (phase === "guess" && view.liar === you) {
      return { after: 4000, command: { type: "guess", word: word().en } };
    }
    return null;
  },
});
