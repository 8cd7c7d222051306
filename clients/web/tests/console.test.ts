import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { gather, heading } from "./mafia/village";
import { button, chooseLanguage, DIST, expectNotice, inspect, SMALL_PHONE, useSite } from "./site";

const site = useSite("--webhook-allow", "127.0.0.1");
const PASSWORD = "long enough";
const DEAL = { preset: "octopus", roles: { mafia: 1, citizen: 4 } };

async function signIn(username: string, options?: BrowserContextOptions) {
  const account = { username, nickname: username, password: PASSWORD };
  const { player } = await site.call("", "POST", "/auth/register", account);
  const page = await site.visit("/console", options);
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await heading(page, `${username} is not staff`);
  return { page, id: player.id as string };
}

/** Runs the command that the console offers to one who is not staff. */
async function staff(username: string, flags: string[] = [], options?: BrowserContextOptions) {
  const { page } = await signIn(username, options);
  const command = await page.getByText("madang admin add-staff").innerText();
  await site.server.admin(...command.split(" ").slice(2), ...flags);
  await button(page, "Check again").click();
  await page.locator(".console").waitFor();
  return page;
}

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const row = (page: Page, hasText: string) => page.getByRole("row").filter({ hasText });
const submit = (page: Page) => page.getByRole("dialog").locator("[type=submit]").click();

async function go(page: Page, section: string) {
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  await page.getByRole("navigation").getByRole("link", { name: section }).click();
  await page.getByRole("heading", { name: section, level: 1 }).waitFor();
}

async function agree(page: Page, name: string) {
  await button(page, name).click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

test("on a phone, a moderator reads a report and mutes, and learns no secret before the end", async () => {
  const page = await staff("Mona", ["--rights", "reports,sanctions,players,rooms"], SMALL_PHONE);
  const answers: Promise<string>[] = [];
  page.on("response", (it) => {
    if (it.url().includes("/server/")) answers.push(it.text().catch(() => ""));
  });
  const village = await gather(site, { ...DEAL, roles: { mafia: 2, citizen: 6 } });
  const [pest, victim] = (await village.deal()).mafia;
  await village.finish("reveal");
  await pest.say("a secret plan", "mafia");
  await village.finish("night", "dawn");
  await pest.say("<b>you fool</b>");
  await victim.call("POST", "/reports", { player_id: pest.id, reason: "abuse", text: "Again" });

  await row(page, "<b>you fool</b>").waitFor();
  await inspect(page, "console-reports");
  await link(page, `${pest.name}: Abuse`).click();
  await page.getByText("The match is still running").waitFor();
  const report = page.url();
  expect(await page.locator("mark").allInnerTexts()).toEqual(["<b>you fool</b>"]);
  await inspect(page, "console-report");
  await button(page, "Mute").click();
  await submit(page);
  await page.getByText("Type something here.").waitFor();
  await page.getByLabel("10 minutes").check();
  await page.getByLabel("Reason").fill("Insults");
  await inspect(page, "console-mute");
  await submit(page);
  await expectNotice(page, "Report resolved: Muted (10 minutes)");
  await page.getByText("No report is waiting.").waitFor();
  await expect.poll(() => pest.say("hello").catch(String)).toContain("muted");

  await go(page, "Players");
  await page.getByRole("searchbox").fill(` ${pest.name.toUpperCase()} `);
  await button(page, "Search").click();
  await expect.poll(() => page.locator("tbody tr").count()).toBe(1);
  await link(page, pest.name).click();
  await row(page, "Insults").waitFor();
  await inspect(page, "console-player");
  await agree(page, "Lift");
  await expectNotice(page, "Lifted.");
  await expect.poll(() => pest.say("sorry").then(() => "sent", String)).toBe("sent");
  await link(page, "In a match").click();
  await heading(page, "Friday night");
  await inspect(page, "console-room");
  const seen = (await Promise.all(answers)).join();
  expect(seen).toContain("you fool");
  expect(seen).not.toMatch(/secret plan|"role"|"channel":"mafia"/);

  await agree(page, "Abort the match");
  await expectNotice(page, "The match is aborted.");
  await page.goto(report);
  await page.getByText("a secret plan").waitFor();
  await page.goto("/console#/keys");
  await heading(page, "Nothing here");
  await button(page, "Menu").click();
  const menu = await page.getByRole("navigation").getByRole("link").allInnerTexts();
  expect(menu).toEqual(["Reports", "Players", "Sanctions", "Rooms"]);
  await inspect(page, "console-menu");
});

test("an administrator runs a season, strikes a match, and finds it in the charts and the log", async () => {
  const page = await staff("Ada");
  const figure = (name: string) => page.getByRole("figure").filter({ hasText: name });
  const finished = async () => {
    const caption = await figure("Finished matches").locator("figcaption").innerText();
    return Number(/\d+$/.exec(caption)?.[0]);
  };
  const before = await finished();
  const village = await gather(site, DEAL, ["민지", "Ivo", "Uma", "Pia", "Rex"]);
  const { settings } = await village.host.call("GET", `/rooms/${village.id}`);
  await go(page, "Seasons");
  await button(page, "New season").click();
  await page.getByLabel("Name").fill("Winter league");
  await page.getByLabel("The league's own").check();
  await page.getByLabel("Points").check();
  await page.getByLabel("Win").fill("5");
  await page.getByLabel("as JSON").fill('{"preset": "squid"}');
  await submit(page);
  await page.getByRole("alert").getByText("squid").waitFor();
  await page.getByLabel("as JSON").fill(JSON.stringify(settings));
  await inspect(page, "console-new-season");
  await submit(page);
  await page.getByText("5 for a win").waitFor();
  const season = page.url();

  const { mafia, citizen } = await village.deal();
  await village.finish("reveal", "night", "dawn");
  await citizen[0].say("It was quiet.");
  await village.finish("discussion");
  await village.judge(mafia[0], true);
  await village.finish("verdict");
  const ended = async () => (await village.host.call("GET", `/rooms/${village.id}`)).status;
  await expect.poll(ended).toBe("waiting");
  await go(page, "Matches");
  await row(page, "민지").waitFor();
  await inspect(page, "console-matches");
  await page.goto(season);
  await row(page, `1. ${citizen[0].name}`).getByRole("cell", { name: "5", exact: true }).waitFor();
  await inspect(page, "console-season");

  await go(page, "Matches");
  await row(page, "민지").getByRole("link").click();
  await page.getByText("It was quiet.").waitFor();
  await row(page, mafia[0].name).getByText("Mafia").waitFor();
  await inspect(page, "console-match");
  await agree(page, "Strike");
  await button(page, "Let it count").waitFor();
  await page.goto(season);
  await page.getByText("No match has counted").waitFor();
  await button(page, "Edit").click();
  await page.getByLabel("Name").fill("Spring league");
  await submit(page);
  await heading(page, "Spring league");
  await agree(page, "End now");
  await expectNotice(page, "The season is over.");
  await agree(page, "Delete");
  await page.getByText("No seasons yet.").waitFor();

  await go(page, "Overview");
  expect(await finished()).toBe(before + 1);
  await inspect(page, "console-overview");
  await figure("People in rooms").getByRole("slider").press("Home");
  await figure("People in rooms").getByText("not measured").waitFor();
  await go(page, "Audit log");
  await row(page, "Match struck").getByRole("link", { name: "Ada" }).waitFor();
  await row(page, "Rights given").getByRole("link", { name: "Ada" }).waitFor();
  await inspect(page, "console-audit");
  await chooseLanguage(page, "한국어");
  await row(page, "게임 무효 처리").waitFor();
  await inspect(page, "console-korean");
});

test("keys, webhooks and staff are made and taken away, and lists turn their pages", async () => {
  let calls = 0;
  const receiver = createServer((_, answer) => answer.writeHead(calls++ ? 204 : 500).end());
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void receiver.close().closeAllConnections());
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hook`;
  const page = await staff("Kim");
  const secret = async () => {
    const value = await page.getByLabel("Copy this secret now").inputValue();
    await button(page, "Done").click();
    return value;
  };

  await go(page, "Webhooks");
  await button(page, "New webhook").click();
  await page.getByLabel("Address").fill("no address");
  await submit(page);
  await page.getByRole("alert").getByText("starts with https://").waitFor();
  await page.getByLabel("Address").fill(url);
  await page.getByLabel("room.created").check();
  await submit(page);
  expect(await secret()).toMatch(/^whsec_/);

  await go(page, "Keys");
  await button(page, "New key").click();
  await page.getByLabel("Name").fill("league site");
  await submit(page);
  await page.getByText("Tick at least one.").waitFor();
  await page.getByRole("checkbox", { name: /^rooms/ }).check();
  await inspect(page, "console-new-key");
  await submit(page);
  const key = await secret();
  await site.call(key, "POST", "/server/rooms", { name: "Table", game: "mafia", settings: DEAL });
  await expect(site.call(key, "GET", "/server/audit")).rejects.toThrow("missing_scope");
  await agree(page, "Revoke");
  await expectNotice(page, "Revoked.");
  await expect(site.call(key, "GET", "/server/rooms")).rejects.toThrow("invalid_token");

  await go(page, "Webhooks");
  await link(page, url).click();
  await row(page, "Delivered").getByText("2 · HTTP 204").click();
  await row(page, "room.created").getByText("HTTP 500").waitFor();
  await inspect(page, "console-deliveries");
  await go(page, "Rooms");
  await link(page, "Table").waitFor();
  await inspect(page, "console-rooms");
  await link(page, "Table").click();
  await agree(page, "Close the room");
  await expectNotice(page, "The room is closed.");

  const helper = await signIn("Lee");
  await go(page, "Staff");
  await button(page, "Add staff").click();
  await page.getByLabel("Player's ID").fill(` ${helper.id} `);
  await submit(page);
  await row(page, "Lee").getByText("sanctions").waitFor();
  await inspect(page, "console-staff");
  await helper.page.reload();
  await heading(helper.page, "Reports");
  await row(page, "Lee").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await helper.page.getByText(/no longer staff|is not staff/).waitFor();

  for (let number = 0; number < 20; number++) {
    await site.call("", "POST", "/auth/guest", { nickname: `Guest ${number}` });
  }
  await go(page, "Players");
  await link(page, "Guest 19").waitFor();
  await inspect(page, "console-players");
  await button(page, "Next page").click();
  await link(page, "Lee").click();
  await heading(page, "Lee");
  await page.goBack();
  await page.getByText("Page 2").waitFor();
});

test("a player's page loads nothing of the console, in any language", async () => {
  const marks = /\/server\/(reports|audit|stats)|noOpenReports|\.charts\b/;
  const assets = readdirSync(join(DIST, "assets")).filter((it) => /\.(js|css)$/.test(it));
  const own = assets.filter((it) => marks.test(readFileSync(join(DIST, "assets", it), "utf8")));
  const loaded = (page: Page) =>
    page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
  const ownAmong = (urls: string[]) => own.filter((name) => urls.some((it) => it.endsWith(name)));

  const page = await site.player("Ann");
  await chooseLanguage(page, "한국어");
  expect(ownAmong(await loaded(page))).toEqual([]);

  await page.goto("/console");
  await heading(page, "Ann 님은 운영진이 아닙니다");
  expect(own).not.toEqual([]);
  expect(ownAmong(await loaded(page))).toEqual(own.filter((it) => !it.startsWith("es-")));
  await inspect(page, "console-not-staff");
});
