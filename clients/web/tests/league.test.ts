// `examples/league` as its README runs it, and what a player sees of a reserved table.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { button, chooseLanguage, inspect, useSite } from "./site";

const site = useSite("--webhook-allow", "127.0.0.1");
const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const PASSWORD = "correct horse";

/** Runs a copy of the example, and gives its address. */
async function startLeague(key: string) {
  const cwd = await mkdtemp(join(tmpdir(), "madang-league-"));
  const filter = (it: string) => !/node_modules|league\.json/.test(it);
  await cp(path("../../../examples/league"), cwd, { recursive: true, filter });
  await symlink(path("../../node_modules"), join(cwd, "node_modules"));
  const env = { MADANG_URL: site.server.url, MADANG_KEY: key, PORT: "0" };
  const child = spawn(process.execPath, ["server.js"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
    await rm(cwd, { recursive: true });
  });
  for await (const line of createInterface(child.stdout)) return line.split(" ").at(-1) as string;
  throw new Error("the league did not start");
}

/** Plays through the API until the town has executed every mafia. */
async function playOut(roomId: string, tokens: string[]) {
  const look = async (token: string) => (await site.call(token, "GET", `/play/${roomId}`)).view;
  const send = (token: string, command: object) =>
    site.call(token, "POST", `/play/${roomId}/commands`, { id: crypto.randomUUID(), ...command });
  const seats = (await Promise.all(tokens.map(look))).map((view) => view.you);
  const mafia = seats.filter((it) => it.role === "mafia").map((it) => it.player_id);
  for (;;) {
    for (const token of tokens) {
      const { phase, you, result } = await look(token);
      if (result) return;
      const target = phase.kind === "vote" && mafia.find((id) => you.targets.includes(id));
      if (target && you.actions.includes("select")) await send(token, { type: "select", target });
      if (you.actions.includes("verdict")) await send(token, { type: "verdict", guilty: true });
      if (you.actions.includes("confirm")) await send(token, { type: "confirm" });
    }
  }
}

const lines = (page: Page, list: string) =>
  page.getByRole("list", { name: list }).getByRole("listitem").allTextContents();

test("a league seats five tables, starts them, and lists what signed webhooks bring", async () => {
  const scopes = ["--scope", "sessions,rooms,matches,webhooks"];
  const league = await startLeague(await site.server.admin("create-key", "league", ...scopes));
  // The page goes from one port to the other.
  const organiser = await site.visit(league, { baseURL: "http://127.0.0.1" });
  await organiser.getByLabel("Name").fill("MafiaQueen_1987");
  await organiser.getByLabel("Password").fill(PASSWORD);
  await button(organiser, "Join the league").click();
  await organiser.getByText("Signed in as MafiaQueen_1987.").waitFor();
  for (const name of ["<b>민지</b>", ...Array.from({ length: 28 }, (_, n) => `Member ${n + 3}`)]) {
    const body = new URLSearchParams({ name, password: PASSWORD });
    const joined = await fetch(`${league}/sign-up`, { method: "POST", body, redirect: "manual" });
    expect(joined.status, name).toBe(303);
  }
  await button(organiser, "Seat a new round").click();
  await button(organiser, "Start the tables").waitFor();
  expect(await lines(organiser, "Tables")).toHaveLength(5);

  // All the others sit down through the API, but for one at the organiser's table.
  const key = await site.server.admin("create-key", "test");
  const players = (await site.call(key, "GET", "/server/players?limit=100")).items;
  const rooms = (await site.call(key, "GET", "/server/rooms")).items;
  const tokens = new Map<string, string[]>(rooms.map((room) => [room.id, []]));
  for (const { id, external_id, nickname } of players) {
    if (["MafiaQueen_1987", "Member 26"].includes(nickname)) continue;
    const session = await site.call(key, "POST", "/server/sessions", { external_id, nickname });
    const room = rooms.find((it) => it.seats.includes(id));
    await site.call(session.access_token, "POST", `/rooms/${room.id}/join`, { camera: false });
    tokens.get(room.id)?.push(session.access_token);
  }

  await button(organiser, "Go to your table").click();
  await button(organiser, "Join").waitFor();
  await inspect(organiser, "reserved-arrival");
  await button(organiser, "Join").click();
  await organiser.getByText(/Starts .*, once everyone is here/).waitFor();
  expect(await organiser.locator(".tile.awaited").allTextContents()).toEqual(["Member 26Expected"]);
  await inspect(organiser, "reserved-table");

  const desk = await organiser.context().newPage();
  await desk.goto(league);
  await button(desk, "Start the tables").click();
  await desk.waitForLoadState();
  const first = rooms.find((room) => room.metadata.table === 1);
  await organiser.locator(".waiting").waitFor({ state: "detached" });
  const statuses = async () =>
    (await site.call(key, "GET", "/server/rooms")).items.map((it) => it.status);
  await expect.poll(statuses).toEqual(Array(5).fill("playing"));
  await site.call(key, "POST", `/server/rooms/${first.id}/abort`);
  await organiser.getByText("The match was abandoned.").first().waitFor();
  await button(organiser, "Play again").click();
  await organiser.getByText("The organiser stopped the last match").waitFor();
  await organiser.getByText("The organiser will start the next match.").waitFor();
  await inspect(organiser, "reserved-aborted");
  tokens.delete(first.id);
  await Promise.all([...tokens].map(([roomId, all]) => playOut(roomId, all)));

  const unsigned = { type: "match.ended", data: { metadata: { round: 9 }, players: [] } };
  const refused = await fetch(`${league}/madang`, {
    method: "POST",
    body: JSON.stringify(unsigned),
  });
  expect(refused.status).toBe(400);
  const results = async () => (await desk.reload(), (await lines(desk, "Results")).sort());
  await expect.poll(results).toHaveLength(5);
  const matches = (await site.call(key, "GET", "/server/matches")).items;
  const expected = matches.map(({ metadata, players }) => {
    const winners = players.filter((it) => it.won).map((it) => it.nickname);
    const outcome = metadata.table === 1 ? "abandoned" : `won by ${winners.join(", ")}`;
    return `Round 1, table ${metadata.table}: ${outcome}`;
  });
  expect(await results()).toEqual(expected.sort());
  expect(await desk.locator("b").count()).toBe(0);
  await inspect(desk, "league");
});

test("a league table is in its player's lobby, needs no password, and lets others watch", async () => {
  const key = await site.server.admin("create-key", "tables");
  const [ann, stranger] = [await site.player("Ann"), await site.player("Bo")];
  const late = await site.call("", "POST", "/auth/guest", { nickname: "수아" });
  const seats = [(await site.call(ann, "GET", "/me")).id, late.player.id];
  const terms = { game: "mafia", settings: { preset: "octopus" }, seats, bots: 2 };
  const reserve = (more: object) => site.call(key, "POST", "/server/rooms", { ...terms, ...more });
  const final = await reserve({ name: "Final", password: "sesame", starts_at: Date.now() });
  await reserve({ name: "Next week", starts_at: Date.now() + 7 * 86_400_000 });

  await ann.reload();
  const hers = ann.getByRole("region", { name: "Reserved for you" });
  await hers.getByText("Starts when everyone is here").waitFor();
  await inspect(ann, "reserved-lobby");
  await hers.getByRole("button", { name: "Join: Final" }).click();
  await ann.getByText("Waiting for 수아.").waitFor();

  await stranger.reload();
  await button(stranger, "Watch: Next week").click();
  await stranger.getByText(/once everyone is here/).waitFor();
  expect(await button(stranger, "Take a seat").count()).toBe(0);

  await chooseLanguage(ann, "한국어");
  await ann.getByText("수아 님을 기다리고 있어요.").waitFor();
  await inspect(ann, "reserved-korean");
  await site.call(late.access_token, "POST", `/rooms/${final.id}/join`, {});
  await ann.getByText("수아 님을 기다리고 있어요.").waitFor({ state: "detached" });
  await expect
    .poll(async () => (await site.call(ann, "GET", `/rooms/${final.id}`)).status)
    .toBe("playing");
});
