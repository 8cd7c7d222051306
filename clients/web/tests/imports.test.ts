// The rules of `npm run lint:imports`, on a small tree with one fault of each kind.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const CLIENTS = join(import.meta.dirname, "../..");

const FILES = {
  "web/src/main.tsx": 'import "./app/App"; import "./games/one/game"; import "./stray/file";',
  "web/src/app/App.ts": 'import "../ui/a"; import("../games/one/game");',
  "web/src/ui/a.ts": 'import type { B } from "./b"; export type A = B[];',
  "web/src/ui/b.ts": 'import type { A } from "./a"; export type B = { a: A };',
  "web/src/ui/up.ts": 'import "../app/App";',
  "web/src/games/one/game.ts": 'import "../../ui/a"; import "./own"; import "../two/game";',
  "web/src/games/one/own.ts": "export {};",
  "web/src/games/two/game.ts": "export {};",
  "web/src/stray/file.ts": "export {};",
  "sdk/src/index.ts": 'import "./media/index.js";',
  "sdk/src/media/index.ts": 'import "../react/index.js";',
  "sdk/src/react/index.ts": "export {};",
};

test("a circle, an upward import and an import of a game each fail the check", () => {
  const cwd = mkdtempSync(join(tmpdir(), "madang-imports-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }

  const { status, stdout } = spawnSync(
    join(CLIENTS, "node_modules/.bin/depcruise"),
    ["--config", join(CLIENTS, ".dependency-cruiser.js"), "sdk/src", "web/src"],
    { cwd, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } },
  );

  expect(status).toBeGreaterThan(0);
  expect(stdout.match(/(?<=error )\S+: \S+/g)?.sort()).toEqual([
    "folder-needs-a-layer: web/src/main.tsx",
    "no-circle: web/src/ui/a.ts",
    "no-game-imports-another: web/src/games/one/game.ts",
    "no-upward-import: web/src/ui/up.ts",
    "only-main-imports-games: web/src/app/App.ts",
    "sdk-core-stands-alone: sdk/src/index.ts",
    "sdk-media-knows-no-react: sdk/src/media/index.ts",
  ]);
});
