// A client whose games are not the server's: it lacks Mafia, and has one that the server lacks.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { gather, heading } from "./mafia/village";
import { button, chooseLanguage, inspect, useSite } from "./site";

const outDir = mkdtempSync(join(tmpdir(), "madang-web-"));
const otherGames = {
  name: "other-games",
  enforce: "pre" as const,
  transform: (code: string, id: string) =>
    id.endsWith("src/main.tsx")
      ? code.replace("[mafia, mines]", '[{ ...mafia, id: "unhosted" }, mines]')
      : null,
};
beforeAll(async () => {
  const root = join(import.meta.dirname, "..");
  await build({ root, logLevel: "error", plugins: [otherGames], build: { outDir } });
});
afterAll(() => rmSync(outDir, { recursive: true }));
const site = useSite("--web-dir", outDir);

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const SETTINGS = { preset: "octopus", roles: { mafia: 1, citizen: 3 } };
const UNPLAYABLE = "mafia can't be played on this page";

test("the lobby offers only what both have, and lets nobody into another game's room", async () => {
  const village = await gather(site, SETTINGS, NAMES);
  const visitor = await site.visit();
  await heading(visitor, "Come out and play.");
  await inspect(visitor, "other-entry");

  const page = await site.player("Eve");
  const row = page.getByRole("listitem").filter({ hasText: "Friday night" });
  await row.getByText("Not playable on this page").waitFor();
  expect(await row.getByRole("button").count()).toBe(0);
  expect(await page.locator(".mode h2").allTextContents()).toEqual(["Minesweeper", "Mine Battle"]);
  await inspect(page, "other-lobby");
  for (const name of ["How to play", "Create a room"]) {
    await button(page, name).click();
    const games = page.getByRole("dialog").getByRole("group", { name: "Game", exact: true });
    await games.getByRole("radio", { name: "Minesweeper", checked: true }).waitFor();
    expect(await games.getByRole("radio").count()).toBe(1);
    await button(page, "Close").click();
  }

  const { invite_code } = await village.host.call("GET", `/rooms/${village.id}`);
  await page.goto(`/#/join/${invite_code}`);
  await heading(page, UNPLAYABLE);
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
});

test("a member of such a room can leave it, and its match is in the records", async () => {
  const village = await gather(site, SETTINGS, NAMES);
  const cast = await village.deal();
  const [winner] = cast.citizen;
  const page = await winner.open({ locale: "ko-KR" });
  await heading(page, "이 페이지에서는 할 수 없는 게임입니다: mafia");
  await inspect(page, "other-room");
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.judge(cast.mafia[0], true);
  const { match_id } = await winner.view();
  await button(page, "나가기").click();
  await chooseLanguage(page, "English");
  await heading(page, `What shall we play, ${winner.name}?`);
  expect((await winner.call("GET", "/me")).room_id).toBeNull();

  // It answers once the match has been counted.
  await winner.call("GET", `/matches/${match_id}`);
  await page.getByRole("link", { name: "Profile" }).click();
  await heading(page, "mafia");
  await page.getByText("Citizen1 of 1 won").waitFor();
  await page.getByRole("link", { name: "mafia", exact: true }).click();
  await page.getByText("This game's replays can't be shown on this page.").waitFor();
  const name = page.getByRole("link", { name: winner.name, exact: true });
  await page.getByRole("listitem").filter({ has: name }).getByText("Citizen").waitFor();
  await inspect(page, "other-match");
  await page.getByRole("link", { name: "Ranks" }).click();
  await page.getByRole("option", { name: /Mafia/ }).first().waitFor({ state: "attached" });
});

test("with no game in common and no boards, the pages say so", async () => {
  const page = await site.player("Fay");
  await page.route(/\/api\/v1\/(games|leaderboards)$/, (route) =>
    route.fulfill({ json: { items: [], next_cursor: null } }),
  );
  await page.reload();
  await page.getByText("This page has no screens for the games on this server.").waitFor();
  expect(await button(page, "Create a room").count()).toBe(0);
  await page.getByRole("link", { name: "Ranks" }).click();
  await heading(page, "This server has no leaderboards");
});
