import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { SDK } from "./compile.js";
import { ensure } from "./problem.js";
import { packageOf, rulesOf, SCREEN, TSCONFIG } from "./template.js";

/** Where this copy of the SDK came from, so that the new game installs the same. */
async function sourceOfSdk(): Promise<string> {
  const installedAt = SDK.lastIndexOf(`${sep}node_modules${sep}`);
  const project = SDK.slice(0, installedAt);
  if (installedAt >= 0 && existsSync(join(project, "package.json"))) {
    const listed = JSON.parse(await readFile(join(project, "package.json"), "utf8"));
    const source: unknown = { ...listed.devDependencies, ...listed.dependencies }["@madang/sdk"];
    if (typeof source === "string") {
      return source.startsWith("file:") ? `file:${resolve(project, source.slice(5))}` : source;
    }
  }
  return `file:${join(SDK, "..")}`;
}

/** Writes a game into `folder`, and names it after that. It overwrites nothing. */
export async function newGame(folder: string): Promise<void> {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["my", "game"];
  const id = words.join("_").slice(0, 32);
  const name = words.map((word) => word.replace(/^./, (it) => it.toUpperCase())).join(" ");
  const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
  const sources = { "rules.ts": rulesOf(id, name), "screen.tsx": SCREEN };
  for (const file of Object.keys(sources)) {
    ensure(!existsSync(join(folder, file)), `${join(folder, file)} is already there`);
  }

  // `npm install` of the SDK may have made a package.json here. What it says stays.
  const path = join(folder, "package.json");
  const ours: Record<string, unknown> = { ...packageOf(id, await sourceOfSdk()) };
  const theirs = existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : {};
  for (const part of ["scripts", "dependencies", "devDependencies"]) {
    theirs[part] = { ...(ours[part] as object), ...theirs[part] };
  }
  await mkdir(folder, { recursive: true });
  await writeFile(path, json({ ...ours, ...theirs }));
  const files = {
    ...sources,
    "tsconfig.json": json(TSCONFIG),
    ".gitignore": "node_modules\ndist\n",
  };
  for (const [file, text] of Object.entries(files)) {
    if (!existsSync(join(folder, file))) await writeFile(join(folder, file), text);
  }
}
