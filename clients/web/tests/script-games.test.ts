// The games of `games/`, as `npm run build` left them, in their frames on a real server.
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { RELAY } from "../../testing/server";
import { startOutside, WAYS } from "./escapes";
import { button, inspect, PHONE, useSite } from "./site";

const WORDS = ["kimchi", "ice cream", "kite", "owl", "tent", "drum", "sled", "moon"];
const built = (id: string) =>
  join(import.meta.dirname, `../../../games/${id}/dist/${id}.game.json`);
const poll = <T>(read: () => T) => expect.poll(read, { timeout: 90_000, interval: 200 });
const screenOf = (page: Page) => page.frameLocator("iframe.script-frame");
const press = (page: Page, name: string) =>
  screenOf(page).getByRole("button", { name, exact: true }).click();

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "madang-games-"));
  for (const id of ["lowest", "liar", "charades"]) {
    await copyFile(built(id), join(folder, `${id}.game.json`));
  }
  return () => rm(folder, { recursive: true });
});
const site = useSite(...RELAY, () => ["--games-dir", folder]);

/** A match that waits for its player, with two bots. */
async function startWithBots(page: Page, game: string) {
  const settings = { seconds: 600 };
  const { id } = await site.call(page, "POST", "/rooms", { name: "Game", game, settings });
  await site.call(page, "POST", `/rooms/${id}/bots`, { count: 2 });
  await site.call(page, "POST", `/rooms/${id}/start`);
  await page.goto(`/#/room/${id}`);
}

test("Lowest is played to its end, and its replay shows the screen", async () => {
  const page = await site.player("Ann");
  await startWithBots(page, "lowest");
  await page.getByRole("heading", { name: "Pick a number" }).waitFor();
  await press(page, "9");
  await page.getByRole("log").getByText("Ann picked 9.").waitFor();
  await inspect(page, "script-result");

  await page.getByRole("link", { name: "Replay" }).click();
  const replay = page.getByRole("region", { name: "Replay" });
  await replay.getByText("Ann picked 9.").waitFor();
  await screenOf(page)
    .getByText(/\d wins$/)
    .waitFor();
  await inspect(page, "script-replay");
  await replay.getByRole("slider").fill("1");
  await screenOf(page).getByText("Yet to pick: 3").waitFor();
});

test("a new bundle shows in an open lobby, and its screen reaches no token and no network", async () => {
  const [outside, control] = [await startOutside(), await startOutside()];
  const lobby = await site.player("Ann");
  await lobby.getByRole("region", { name: "Lowest" }).waitFor();
  const bundle = JSON.parse(await readFile(built("lowest"), "utf8"));
  Object.assign(bundle.manifest, { id: "escape", name: { en: "Escape" } });
  const screen = {
    script: `parent.postMessage({ type: "height", pixels: 900 }, "*"); ${outside.script}`,
  };
  await writeFile(join(folder, "escape.game.json"), JSON.stringify({ ...bundle, screen }));
  await poll(async () => JSON.stringify(await site.call("", "GET", "/games"))).toContain(
    '"Escape"',
  );
  await lobby.evaluate(() => dispatchEvent(new Event("focus")));
  await lobby.getByRole("region", { name: "Escape" }).waitFor();

  // A page of its own, since a blocked request fails any page that the site watches.
  const page = await lobby.context().newPage();
  await lobby.close();
  await page.goto("/");
  await startWithBots(page, "escape");
  await screenOf(page).getByText("Reached 0 of 6").waitFor();
  const refused = page.waitForEvent("pageerror", (it) => it.message.includes("navigate"));
  await press(page, "Move the page");
  await refused;
  await press(page, "Move the frame");
  await screenOf(page).getByText("Reached").waitFor({ state: "detached" });

  // The same script, begun later in a plain page, gets out by every way.
  const plain = await page.context().newPage();
  await plain.goto(control.url);
  await plain.evaluate(control.script);
  await plain.getByText("Reached 6 of 6").waitFor();
  await poll(() => WAYS.filter((way) => !control.arrived.has(way))).toEqual([]);
  // An older Chromium may not know the header that stops a connection with no request on it.
  if (parseInt(`${page.context().browser()?.version()}`) < 156)
    outside.arrived.delete("connection");
  expect([...outside.arrived]).toEqual([]);
});

test("a host pastes words for Liar, and a list that would tell the word is refused", async () => {
  const page = await site.player("Ann");
  await button(page, "Create a room").click();
  const form = page.getByRole("dialog");
  await form.getByRole("radio", { name: "Liar" }).check();
  await form.getByLabel("Your own words").fill("kimchi, Kimchi\n");
  await form.getByText("1 word").waitFor();
  await form.getByRole("button", { name: "Create a room" }).click();
  await form.getByRole("alert").getByText("at least 8 different words").waitFor();
  await inspect(page, "script-setup");
  await form
    .getByLabel("Your own words")
    .fill(WORDS.map((it, at) => `${at + 1}. ${it}\r\n`).join(""));
  await form.getByRole("button", { name: "Create a room" }).click();
  await page.getByText("Your own words 8 words").click();
  await page.getByText(WORDS.join(", ")).waitFor();

  const { room_id } = await site.call(page, "GET", "/me");
  await site.call(page, "POST", `/rooms/${room_id}/bots`, { count: 3 });
  await button(page, "Start").click();
  await screenOf(page)
    .getByText(new RegExp(`^(${WORDS.join("|")}|You are the liar)$`))
    .first()
    .waitFor();
  await inspect(page, "script-liar");
});

test(
  "in Charades the actor is seen and not heard, and can't chat",
  { timeout: 400_000 },
  async () => {
    const options = { viewport: PHONE, permissions: ["camera", "microphone"] };
    const pages = {
      Ann: await site.player("Ann", "/", options),
      Bo: await site.player("Bo", "/", options),
    };
    const draft = { name: "Mime", game: "charades", settings: { seconds: 300, words: WORDS } };
    const { id } = await site.call(pages.Ann, "POST", "/rooms", draft);
    const { access_token: cy } = await site.call("", "POST", "/auth/guest", { nickname: "Cy" });
    for (const who of [pages.Bo, cy]) await site.call(who, "POST", `/rooms/${id}/join`, {});
    for (const page of Object.values(pages)) {
      await page.goto(`/#/room/${id}`);
      await button(page, "Microphone").click();
    }
    const voices = (page: Page) =>
      page.locator("audio").evaluateAll((all) => all.filter((it) => it.currentTime > 0).length);
    for (const page of Object.values(pages)) await poll(() => voices(page)).toBe(1);

    // Cy has no page, and leaves: the first turn that is played out is Ann's or Bo's.
    await button(pages.Ann, "Start").click();
    await pages.Ann.getByRole("timer").waitFor();
    await site.call(cy, "POST", `/rooms/${id}/leave`);
    const spotlight = (page: Page) => page.getByRole("list", { name: "In the spotlight" });
    const name = await spotlight(pages.Ann)
      .locator(".plate bdi", { hasText: /Ann|Bo/ })
      .innerText();
    const [actor, guesser] = name === "Ann" ? [pages.Ann, pages.Bo] : [pages.Bo, pages.Ann];
    // Not from the screen, which may still show the word of Cy's turn.
    const word: string = (await site.call(actor, "GET", `/play/${id}`)).view.data.word.en;
    expect(WORDS).toContain(word);
    await screenOf(actor).getByText(word, { exact: true }).waitFor();
    // The phase begins by itself if this comes too late.
    await site
      .call(actor, "POST", `/play/${id}/commands`, { id: "go", type: "start" })
      .catch(() => {});
    await screenOf(guesser).getByLabel("Your guess").waitFor();

    await button(actor, "Camera").click();
    const frames = () =>
      spotlight(guesser)
        .locator("video")
        .evaluate((it) => it.getVideoPlaybackQuality().totalVideoFrames);
    await poll(() => voices(guesser)).toBe(0);
    await poll(frames).toBeGreaterThan(await frames());
    await poll(() => voices(actor)).toBe(1);
    await actor
      .getByRole("region", { name: "Chat" })
      .getByRole("textbox", { disabled: true })
      .waitFor();

    await screenOf(guesser).getByLabel("Your guess").fill(word.toUpperCase());
    await press(guesser, "Guess");
    await actor
      .getByRole("log")
      .getByText(new RegExp(`${word}.* got it!`))
      .waitFor();
    await poll(() => voices(guesser)).toBe(1);
  },
);
