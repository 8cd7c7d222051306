// The author's tools, on the games that ship and on copies of them with a fault planted.
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "prettier";
import { expect, onTestFinished, test } from "vitest";
import { buildGame, loadRules } from "../src/cli/build";
import { checkGame } from "../src/cli/check";
import { frameOf } from "../src/cli/host";
import { LocalMatch, playersOf } from "../src/cli/match";
import { newGame } from "../src/cli/new";
import { readFields } from "../src/cli/values";
import { isSameWord, splitWords } from "../src/rules";
import { readMessage } from "../src/screen/messages";
import { FAULTS } from "./planted";

const WORDS = ["crème brûlée", "김밥", "kite", "owl", "tent", "drum", "sled", "moon"];
const TOP = join(import.meta.dirname, "../../..");
const GAMES = join(TOP, "games");

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), "madang-game-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function begin(game: string, given = {}) {
  const rules = await loadRules(join(GAMES, game));
  const settings = readFields(rules.manifest.settings, given, []);
  const match = new LocalMatch({ rules, players: playersOf(4), settings }, 1, new Set());
  match.input({ type: "begin" });
  return match;
}

test.each(["lowest", "liar", "charades"])("%s passes `check`, and builds", async (game) => {
  const { secrets } = checkGame(await loadRules(join(GAMES, game)), 5);
  expect(Object.keys(secrets)).not.toEqual([]);
  const path = await buildGame(join(GAMES, game), await emptyFolder());
  const { manifest, screen } = JSON.parse(await readFile(path, "utf8"));
  expect(Object.keys(manifest.help)).toEqual(["en", "ko", "es"]);
  expect(screen.script).not.toMatch(/<\/script/i);
  expect(/\.(numbers|signs)\{/.test(screen.style), "its own CSS").toBe(game !== "liar");
});

test.each(FAULTS)("`check` finds %s", async (_, game, sound, faulty, message) => {
  const folder = await emptyFolder();
  await cp(join(GAMES, game), folder, { recursive: true });
  const path = join(folder, "rules.ts");
  const source = await readFile(path, "utf8");
  expect(source).toContain(sound);
  await writeFile(path, `${source.replace(sound, faulty)}\nlet outside = 0;`);
  await expect(async () => checkGame(await loadRules(folder), 50)).rejects.toThrow(message);
});

test("`check` counts the commands of a bot that are refused", async () => {
  const folder = await emptyFolder();
  await cp(join(GAMES, "lowest"), folder, { recursive: true });
  const sound = checkGame(await loadRules(folder), 2).bots;
  expect(sound.moves).toBeGreaterThanOrEqual(3);
  expect(sound.refused).toEqual({});

  const path = join(folder, "rules.ts");
  const source = await readFile(path, "utf8");
  await writeFile(path, source.replace("g.state[by] ? g.refuse", "by ? g.refuse"));
  const { moves, refused } = checkGame(await loadRules(folder), 1).bots;
  expect(refused).toEqual({ already_picked: moves });
});

test("`new` makes a game that passes `check`, and overwrites none", async () => {
  const folder = join(await emptyFolder(), "My Game 2");
  await newGame(folder);
  expect(Object.keys(checkGame(await loadRules(folder), 5).secrets)).toEqual(["coin", "call"]);
  expect(await buildGame(folder)).toBe(join(folder, "dist/my_game_2.game.json"));
  await expect(newGame(folder)).rejects.toThrow("rules.ts is already there");
});

test("the manual's Lowest is the one that ships, in 40 lines or fewer", async () => {
  const manual = await readFile(join(TOP, "docs/writing-a-game.md"), "utf8");
  const rules = await readFile(join(GAMES, "lowest/rules.ts"), "utf8");
  const screen = await readFile(join(GAMES, "lowest/screen.tsx"), "utf8");
  expect(manual).toContain(`\`\`\`ts\n${rules}\`\`\``);
  expect(manual).toContain(`\`\`\`tsx\n${screen}\`\`\``);
  for (const printWidth of [80, 100]) {
    const set = await format(rules, { parser: "typescript", printWidth });
    expect(set.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
  }
});

test.each([
  ["the lowest lone number", [1, 1, 3, 2], ["p4"]],
  ["nobody, if every number is doubled", [1, 1, 2, 2], []],
])("Lowest is won by %s", async (_, numbers, winners) => {
  const match = await begin("lowest");
  numbers.forEach((number, seat) => match.command(`p${seat + 1}`, { type: "pick", number }));
  expect(match.latest.outcome?.winners).toEqual(winners);
});

test("a pick in Lowest is final, and a replay has what spectators saw", async () => {
  const match = await begin("lowest");
  match.command("p1", { type: "pick", number: 2 });
  expect(match.command("p1", { type: "pick", number: 1 })).toEqual({ refuse: "already_picked" });
  match.advance();
  expect(match.history.flatMap((it) => it.events)).toMatchObject([
    { event: { type: "on_screen", phase: "picking", view: { shown: null } }, to: [] },
    { event: { type: "shown", by: "p1", number: 2 } },
    { event: { type: "on_screen", phase: "ended", view: { shown: { p1: 2 } } }, to: [] },
  ]);
});

test("a screen that imports the rules themselves is not built", async () => {
  const folder = await emptyFolder();
  await newGame(folder);
  await writeFile(
    join(folder, "screen.tsx"),
    'import game from "./rules";\nexport default () => game.id;',
  );
  await expect(buildGame(folder)).rejects.toThrow(/screen\.tsx:1:.*send the rules to players/);
});

test.each(["liar", "charades"])("%s takes no list so short that it tells the word", (game) =>
  expect(begin(game, { words: WORDS.slice(1) })).rejects.toThrow("at least 8 items"),
);

test.each([
  ["guesses the word", (word: string) => ` ${word.toUpperCase().normalize("NFD")}!`, true],
  ["misses it", () => "tart", false],
])("a liar who is caught and %s", async (_, guess, liarWins) => {
  const match = await begin("liar", { words: WORDS });
  const views = match.latest.views as { liar: string | null; word: { en: string } | null }[];
  const liar = `${views.find((it) => it.liar)?.liar}`;
  const word = guess(`${views.find((it) => it.word)?.word?.en}`);
  expect(views.map((it) => !it.word)).toEqual([...playersOf(4).map((it) => it === liar), true]);
  const others = match.table.players.filter((it) => it !== liar);
  match.advance();
  const { speaker } = match.latest.views[0] as { speaker: string };
  expect(match.latest.channels[0].voice).toEqual([speaker]);
  while (match.latest.phase.kind !== "vote") match.advance();
  for (const player of others) match.command(player, { type: "vote", target: liar });
  match.advance();
  expect(match.command(others[0], { type: "guess", word })).toEqual({ refuse: "not_your_turn" });
  match.command(liar, { type: "guess", word });
  expect(match.latest.outcome?.winners).toEqual(liarWins ? [liar] : others);
});

test("an actor is seen and not heard, and scores with whoever guesses", async () => {
  const match = await begin("charades", { words: WORDS });
  const { actor } = match.latest.views[0] as { actor: string };
  const others = match.table.players.filter((it) => it !== actor);
  const { word } = frameOf(match.table, match.latest, actor).view as { word: { ko: string } };
  match.command(actor, { type: "start" });
  expect(match.latest.channels).toEqual([{ id: "table", camera: playersOf(4), voice: others }]);
  match.command(others[0], { type: "guess", text: "김치" });
  match.command(others[1], { type: "guess", text: [...word.ko].join(" ").normalize("NFD") });
  expect(match.latest.views[4]).toMatchObject({
    word,
    scores: { [actor]: 1, [others[0]]: 0, [others[1]]: 1 },
  });
});

test.each([
  ["a file from Windows", "\ufeffOwl\r\n\r\n ice  cream \r\nowl\r\n달\r\n"],
  ["commas", "Owl, ice cream，달,"],
  ["decomposed Hangul and odd spaces", `\u200bOwl;ice\u00a0cream\u2028${"달".normalize("NFD")}`],
  ["numbers", "1. Owl\n2) ice cream\n10.달"],
  ["numbers on one line", "1. Owl, 2. ice cream, 3. 달"],
  ["bullets", "- Owl\n  • ice cream\n*\t달"],
  ["a spreadsheet's rows", "1\tOwl\n2\tice cream\n3\t달\t"],
  ["quotes", "[\"Owl\", “ice cream”, '달']"],
  ["slashes and bars", "Owl / ice cream | 달"],
])("a pasted list may have %s", (_, list) => {
  expect(splitWords(list)).toEqual(["Owl", "ice cream", "달"]);
});

test("words keep what is theirs, and are compared as people type them", () => {
  const words = ["1984", "3.14", "AC/DC", "-ism", "rock 'n' roll", "!"];
  expect(splitWords(words.join("\n"))).toEqual(words);
  expect(splitWords("사과 배 감 귤 밤")).toEqual(["사과", "배", "감", "귤", "밤"]);
  expect([isSameWord("Búho", "buho"), isSameWord("달", "돌"), isSameWord("!", "?")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a shell takes only commands of the game from a frame, and only text", () => {
  const command = (type: unknown) => readMessage({ type: "command", id: 1, command: { type } });
  expect([command("chat"), command(" Chat"), command(7), readMessage(null)]).toEqual([
    null,
    null,
    null,
    null,
  ]);
  expect(command("pick")).not.toBeNull();
  expect(readMessage({ type: "shell", title: {}, badges: { p1: 3, p2: [] } })).toEqual({
    type: "shell",
    title: "",
    spotlight: "",
    badges: { p1: "3", p2: "" },
  });
});
