// Real fingers, a slow link and a silent one.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fingersOn, middleOf } from "../../../testing/touch";
import { button, inspect, SMALL_PHONE, stopClock, useSite } from "../site";
import { gather, heading, tile, type } from "./village";

const site = useSite();
const FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"];
const TWO_MAFIA = { preset: "octopus", roles: { mafia: 2, citizen: 3 } };
const prompt = (page: Page, words: string) =>
  page.locator(".action-bar").getByText(words).waitFor();
const settled = (page: Page) => page.locator("[data-settling]").waitFor({ state: "detached" });

test("taps that go on after a minigame cast no vote, and two thumbs catch every fish", async () => {
  const settings = { ...TWO_MAFIA, rules: { discussion: false }, seconds: { shark: 1 } };
  const village = await gather(site, settings, FIVE);
  const { mafia, citizen } = await village.deal();
  const page = await citizen[0].open(SMALL_PHONE);
  const fingers = await fingersOn(page);
  await village.finish("reveal");
  await mafia[0].send({ type: "minigame", kind: "shark" });
  await heading(page, "Night 1");
  await stopClock(page);
  await village.finish("night", "dawn");

  const spot = await middleOf(button(page, `Vote for ${mafia[0].name}`));
  for (let round = 0; round < 5; round++) {
    await fingers.tap(spot);
    await page.clock.runFor(300);
  }
  await page.clock.resume();
  await settled(page);
  expect((await citizen[0].view()).votes).toEqual([]);

  await fingers.tap(spot);
  await prompt(page, `Your vote: ${mafia[0].name}`);

  await village.finish("vote");
  await mafia[0].send({ type: "minigame", kind: "fishing" });
  await village.finish("night", "dawn");
  const pond = await middleOf(button(page, "Reel in!"));
  const thumbs = Array.from({ length: 12 }, (_, n) => ({ ...pond, x: pond.x + (n % 2) * 60 }));
  await fingers.drum(thumbs);
  await page.getByText("12 caught").waitFor();
  await button(page, "Reel in!").press("Enter");
  await page.getByText("13 caught").waitFor();
  await inspect(page, "fishing");
});

test("on a 400 ms link, two thumbs finish the shark chase with no wait for each answer", async () => {
  const village = await gather(site, TWO_MAFIA, FIVE);
  const { mafia, citizen } = await village.deal();
  const link = await site.link();
  const page = await citizen[0].open({ ...SMALL_PHONE, baseURL: link.url });
  const fingers = await fingersOn(page);
  await village.finish("reveal");
  await mafia[0].send({ type: "minigame", kind: "shark" });
  await village.finish("night", "dawn");
  await page.getByText("Next: 1").waitFor();
  const cells = [];
  for (let number = 1; number <= 16; number++) {
    cells.push(await middleOf(button(page, `${number}`)));
  }
  // How many presses had no answer yet, at the most.
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const seen = Object.assign(globalThis, { unanswered: 0, most: 0 });
    const count = ({ data }: MessageEvent) => /"(ack|error)"/.test(data) && seen.unanswered--;
    WebSocket.prototype.send = function (text) {
      this.addEventListener("message", count);
      if (`${text}`.includes('"press"')) seen.most = Math.max(seen.most, ++seen.unanswered);
      send.call(this, text);
    };
  });

  link.roundTripMs = 400;
  await fingers.drum([...cells, ...cells]);

  await page.getByRole("log").getByText("Shark chase: the town wins").waitFor();
  expect(await page.evaluate("most")).toBeGreaterThan(1);
});

test("a partner's tap agrees, a double click keeps its pick, and a confirmed mafia is told", async () => {
  const village = await gather(site, TWO_MAFIA, FIVE);
  const { mafia, citizen } = await village.deal();
  const [[boss, partner], [victim, other]] = [mafia, citizen];
  const [first, second] = await Promise.all([boss.open(), partner.open()]);
  await village.finish("reveal");

  await button(first, `Choose ${victim.name}`).dblclick({ delay: 100 });
  await button(first, "Confirm").click();
  await prompt(second, `Tonight: ${victim.name}, picked by ${boss.name}.`);
  await button(second, `Choose ${victim.name}`).click();
  await prompt(first, `Tonight: ${victim.name}, picked by ${boss.name}, ${partner.name}.`);
  await button(second, "Clear the choice").click();
  await prompt(first, "Nobody is picked");
  await button(second, `Choose ${other.name}`).click();
  await prompt(first, `Tonight: ${other.name}, picked by ${partner.name}.`);

  await type(first, "Say to: Mafia", "Fine");
  await first.getByRole("radio", { name: "Mafia" }).check();
  await village.finish("night");
  await victim.say("Good morning");
  await first.getByRole("log").getByText("Good morning").waitFor();
});

test("a page that goes offline with no socket close says so, and catches up", async () => {
  const village = await gather(site, TWO_MAFIA, FIVE);
  await village.deal();
  const link = await site.link();
  const page = await village.host.open({ ...SMALL_PHONE, baseURL: link.url });
  await village.finish("reveal");
  await heading(page, "Night 1");

  link.goOffline();
  await village.finish("night", "dawn");
  await page.getByText("Reconnecting").waitFor();
  await heading(page, "Night 1");
  link.goOnline();

  await heading(page, "Day 1");
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
});

test("a mission survives a refused camera, can be done without one, and costs the kill", async () => {
  const village = await gather(site, { preset: "wildcat", rules: { mission_chance: 100 } }, FIVE);
  const { mafia, police } = await village.deal();
  const page = await mafia[0].open(SMALL_PHONE);
  await village.finish("reveal", "discussion", "night", "dawn", "vote");
  await prompt(page, "The mission failed, so you can't kill tonight.");
  await page.getByRole("log").getByText("No vote for anyone was confirmed").waitFor();
  expect(await button(page, /^Choose /).count()).toBe(0);
  await village.finish("night", "dawn");

  await page.evaluate(() => {
    const seen = Object.assign(globalThis, { asked: 0 });
    navigator.mediaDevices.getUserMedia = async () => {
      seen.asked++;
      throw new DOMException("denied", "NotAllowedError");
    };
  });
  for (const times of [1, 2]) {
    await button(page, "Turn on the camera").tap();
    await expect.poll(() => page.evaluate("asked")).toBe(times);
    await page.getByText("The browser was not allowed").waitFor();
  }
  await button(page, "Do it off camera").tap();
  await page.getByRole("region", { name: "Secret mission" }).waitFor({ state: "detached" });
  const { log } = await police[0].call("GET", `/play/${village.id}`);
  expect(log.at(-1)).toEqual({ type: "mission_done" });

  // Votes that nobody confirms are shown as such.
  await village.allSend("select", { target: police[0].id });
  const ballots = tile(page, police[0]).getByRole("img", {
    name: /^Not counted until confirmed: 4/,
  });
  await expect.poll(() => ballots.locator("b").allTextContents()).toEqual(["4?", "0"]);
});
