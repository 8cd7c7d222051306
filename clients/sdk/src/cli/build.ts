import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bundle, Manifest } from "../rules/bundle.js";
import { BASE_STYLE } from "../screen/style.js";
import { compile, type Compiled } from "./compile.js";
import { checkManifest } from "./manifest.js";
import { ensure, ensureSize } from "./problem.js";
import { Sandbox } from "./sandbox.js";

export interface LoadedRules {
  compiled: Compiled;
  sandbox: Sandbox;
  manifest: Manifest;
}

const RULES = `import game from "./rules.ts";
import { adapt } from "madang:rules/adapter";
globalThis.rules = adapt(game);`;

const SCREEN = `import * as screen from "./screen.tsx";
import { mount } from "madang:screen/mount";
mount(screen);`;

export async function loadRules(folder: string): Promise<LoadedRules> {
  ensure(existsSync(join(folder, "rules.ts")), `${folder} is no game: it has no rules.ts`);
  // Not minified, so that a line in a server's log can be read.
  const compiled = await compile(await realpath(folder), "rules", RULES);
  ensureSize("the rules' script", compiled.script, 1024);
  const sandbox = new Sandbox(compiled);
  const manifest = sandbox.call("manifest");
  if (existsSync(join(folder, "cover.svg"))) {
    const picture = await readFile(join(folder, "cover.svg"));
    ensureSize("cover.svg", picture.toString(), 16);
    manifest.cover = `data:image/svg+xml;base64,${picture.toString("base64")}`;
  }
  checkManifest(manifest);
  return { compiled, sandbox, manifest };
}

/** Null for a game without one, which is played through the API. */
export async function loadScreen(folder: string, minify: boolean): Promise<Compiled | null> {
  if (!existsSync(join(folder, "screen.tsx"))) return null;
  const screen = await compile(await realpath(folder), "screen", SCREEN, { minify });
  return { ...screen, style: BASE_STYLE + screen.style };
}

/** Writes the game's bundle into `out`, and gives its path. */
export async function buildGame(folder: string, out = join(folder, "dist")): Promise<string> {
  const { compiled, manifest } = await loadRules(folder);
  const screen = await loadScreen(folder, true);
  const bundle: Bundle = { format: 1, manifest, rules: compiled.script };
  if (screen) bundle.screen = { script: screen.script, style: screen.style };
  const json = JSON.stringify(bundle);
  ensureSize("the bundle", json, 4096);

  // A server may be watching the folder, and must never read half a file.
  const path = join(out, `${manifest.id}.game.json`);
  await mkdir(out, { recursive: true });
  await writeFile(`${path}.part`, json);
  await rename(`${path}.part`, path);
  return path;
}
