// The author's tools, on the games that ship and on copies of them with a fault planted.
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "prettier";
import { expect, onTestFinished, test } from "vitest";
import { buildGame, loadRules } from "../src/cli/build";
import { checkGame } from "../src/cli/check";
import { LocalMatch, playersOf } from "../src/cli/match";
import { newGame } from "../src/cli/new";
import { readFields } from "../src/cli/values";
import { isSameWord, splitWords } from "../src/rules";
import { readMessage } from "../src/screen/messages";
import { FAULTS } from "./planted";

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
  expect(screen.style).toMatch(/\.(numbers|word|signs)\{/);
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

test.each([
  ["guesses the word", " CRÈME brulee ", true],
  ["misses it", "tart", false],
])("a liar who is caught and %s", async (_, word, liarWins) => {
  const match = await begin("liar", { words: "\ufeffcrème brûlée\r\n" });
  const { liar } = match.latest.state as { liar: string };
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
  const match = await begin("charades", { words: "김밥" });
  const { actor } = match.latest.views[0] as { actor: string };
  const others = match.table.players.filter((it) => it !== actor);
  match.command(actor, { type: "start" });
  expect(match.latest.channels).toEqual([{ id: "table", camera: playersOf(4), voice: others }]);
  match.command(others[0], { type: "guess", text: "김치" });
  match.command(others[1], { type: "guess", text: "김 밥".normalize("NFD") });
  expect(match.latest.views[4]).toMatchObject({
    word: { ko: "김밥" },
    scores: { [actor]: 1, [others[0]]: 0, [others[1]]: 1 },
  });
});

test("a pasted list is read as people write one", () => {
  expect(splitWords("\ufeffOwl, owl\r\n\r\n ice  cream\t달;!")).toEqual([
    "Owl",
    "ice cream",
    "달",
    "!",
  ]);
  expect([isSameWord("Búho", "buho"), isSameWord("달", "돌"), isSameWord("!", "?")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a shell takes only commands of the game from a frame, and only text", () => {
  const command = (type: unknown) => readMessage({ type: "command", id: 1, command: { type } });
  expect([command("chat"), command("hello"), command(7), readMessage(null)]).toEqual([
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
