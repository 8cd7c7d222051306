import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildGame, loadRules, loadScreen } from "./build.js";
import { checkGame } from "./check.js";
import { serveDev } from "./dev.js";
import { newGame } from "./new.js";
import { ensure, Problem } from "./problem.js";

const USAGE = `Write a game for Madang. FOLDER is the current one, if none is named.

  madang-game new FOLDER [--no-install]      makes a game that runs
  madang-game dev [FOLDER] [--port 5180]     shows its players side by side, and reloads on save
  madang-game check [FOLDER...] [--matches 50] [--seed 0]
                                             plays it: each match must end, replay, and keep its secrets
  madang-game build [FOLDER...] [--out DIR]  writes its bundle, by default into FOLDER/dist`;

function readArguments(args: string[]) {
  const options = {
    port: { type: "string", default: "5180" },
    matches: { type: "string", default: "50" },
    seed: { type: "string", default: "0" },
    out: { type: "string" },
    "no-install": { type: "boolean" },
    help: { type: "boolean", short: "h" },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Problem(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function numberOf(flag: string, text: string, least: number, most: number): number {
  const isValid = /^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most;
  ensure(isValid, `--${flag} must be a whole number from ${least} to ${most}`);
  return Number(text);
}

async function create(folder: string, installs: boolean) {
  await newGame(folder);
  if (installs) {
    const { status } = spawnSync("npm install", { cwd: folder, stdio: "inherit", shell: true });
    ensure(status === 0, `The game is written, but \`npm install\` failed in ${folder}.`);
  }
  console.log(
    `Made a game in ${folder}. There, run: ${installs ? "" : "npm install && "}npm run dev`,
  );
}

async function check(folder: string, matches: number, seed: number) {
  const rules = await loadRules(folder);
  await loadScreen(folder, true);
  const { steps, secrets, bots } = checkGame(rules, matches, seed);
  console.log(
    `${rules.manifest.id}: ${matches} matches (${steps} steps) ended, and replayed alike.`,
  );
  for (const [code, count] of Object.entries(bots.refused)) {
    console.log(`  ${count} of the bots' ${bots.moves} commands were refused with \`${code}\`.`);
  }
  for (const [name, frames] of Object.entries(secrets)) {
    console.log(`  \`${name}\` stayed secret in ${frames} frames.`);
  }
  if (Object.keys(secrets).length === 0)
    console.log("  It declares no `secrets`: none was tested.");
}

async function run(args: string[]) {
  const { values, positionals } = readArguments(args);
  const [command, ...named] = positionals;
  const folders = named.length > 0 ? named : ["."];
  const [only = "."] = folders;
  if (values.help || !command) return console.log(USAGE);

  if (command === "new") {
    ensure(named.length === 1, "Name one folder: madang-game new my-game");
    await create(only, !values["no-install"]);
  } else if (command === "dev") {
    ensure(folders.length === 1, "`dev` shows one game.");
    ensure(existsSync(`${only}/rules.ts`), `${only} is no game: it has no rules.ts`);
    const { url } = await serveDev(only, numberOf("port", values.port, 0, 65_535), console.error);
    console.log(`Open ${url}`);
  } else if (command === "check") {
    const matches = numberOf("matches", values.matches, 1, 1e6);
    const seed = numberOf("seed", values.seed, 0, 1e9);
    for (const folder of folders) await check(folder, matches, seed);
  } else {
    ensure(command === "build", `There is no command \`${command}\`.\n\n${USAGE}`);
    for (const folder of folders) console.log(await buildGame(folder, values.out));
  }
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  // The system's errors name their file and cause.
  const isPlain = error instanceof Problem || (error instanceof Error && "syscall" in error);
  console.error(isPlain ? error.message : error);
  process.exitCode = 1;
});
