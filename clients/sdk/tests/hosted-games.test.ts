// The games that ship, as bundles in the server's QuickJS.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildGame } from "../src/cli/build";
import { useServer } from "./support";

const GAMES = ["lowest", "liar", "charades"];
const folder = mkdtempSync(join(tmpdir(), "madang-games-"));

beforeAll(async () => {
  for (const game of GAMES)
    await buildGame(join(import.meta.dirname, "../../../games", game), folder);
});
afterAll(() => rm(folder, { recursive: true }));
const world = useServer("--games-dir", folder);

test.each(GAMES)("a full table of bots plays %s to its end on a server", async (game) => {
  const host = await world.guest("Ann");
  const room = await host.post("/rooms", { body: { name: "Bots", game, settings: {} } });
  const path = { id: room.id };
  await host.post("/rooms/{id}/bots", { path, body: { count: room.capacity - 1 } });
  const { match_id } = await host.post("/rooms/{id}/start", { path });
  const connection = await world.connect(host, room.id);
  await expect.poll(() => connection.state.view?.match_id).toBe(match_id);

  // Left to themselves, bots wait for no clock.
  await host.post("/rooms/{id}/leave", { path });

  const stored = () => host.get("/matches/{id}", { path: { id: match_id } }).catch(() => null);
  await expect.poll(stored).toMatchObject({ abandoned: false, result: { fault: null } });
  expect(world.server.log).not.toContain("the game's script");
});
