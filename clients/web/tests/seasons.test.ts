import { readFileSync } from "node:fs";
import { MadangServer } from "@madang/sdk";
import { expect, test } from "vitest";
import { gather, heading } from "./mafia/village";
import { button, chooseLanguage, inspect, useSite } from "./site";

const site = useSite();

test("a player finds a season, plays in it, and ends with its trophy", async () => {
  const key = await site.server.admin("create-key", "league");
  const league = new MadangServer({ baseUrl: site.server.url, key });
  const village = await gather(site, { preset: "octopus", roles: { mafia: 1, citizen: 4 } }, [
    "=1+1",
    "민지",
    "Amara",
    "Theo",
    "Noor",
  ]);
  const { settings } = await village.host.call("GET", `/rooms/${village.id}`);
  const name = "<b>Winter</b> league";
  const times = { starts_at: Date.now() - 1000, ends_at: Date.now() + 86_400_000 };
  const { id } = await league.post("/server/seasons", {
    body: { name, game: "mafia", settings, scoring: "points", ...times },
  });

  const newcomer = await site.player("Ann");
  await newcomer.getByRole("link", { name }).waitFor();
  await inspect(newcomer, "lobby-season");
  await newcomer.getByRole("link", { name }).click();
  await newcomer.getByText("3 for a win").waitFor();
  await button(newcomer, "Make a room for this season").click();
  await newcomer.getByRole("dialog").locator("[type=submit]").click();
  await newcomer.getByText(`It still counts for ${name}`).waitFor();
  await inspect(newcomer, "room-season");
  const { room_id } = await site.call(newcomer, "GET", "/me");
  await site.call(newcomer, "POST", `/rooms/${room_id}/bots`, { count: 1 });
  await newcomer.getByText(`It still counts for ${name}`).waitFor({ state: "detached" });

  const { mafia, citizen } = await village.deal();
  const page = await citizen[0].open();
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.judge(mafia[0], true);
  await village.finish("verdict");
  await page.getByText(`${name}: No. 1 · 3 points`).waitFor();
  await inspect(page, "result-season");

  await league.post("/server/seasons/{id}/end", { path: { id } });
  const status = async () => (await site.call("", "GET", `/seasons/${id}`)).status;
  await expect.poll(status, { timeout: 20_000 }).toBe("ended");
  await page.getByRole("link", { name }).first().click();
  await heading(page, name);
  await expect.poll(() => page.getByText("Champion").count()).toBe(4);
  await inspect(page, "season-ended");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(",'=1+1,");
  const csv = await league.get("/server/seasons/{id}/standings.csv", { path: { id } });
  expect(csv).toContain(",민지,");

  await page.goto("/#/me");
  await page.getByRole("region", { name: "Seasons" }).getByText("Champion").waitFor();
  await inspect(page, "profile-season");
  await chooseLanguage(page, "한국어");
  await page.goto(`/#/seasons/${id}`);
  await page.getByText("확정", { exact: true }).waitFor();
  await inspect(page, "season-korean");
});
