// Sixteen players on a small phone.
import { expect, test } from "vitest";
import { button, inspect, SMALL_PHONE, useSite } from "../site";
import { begins, gather, heading } from "./village";

const site = useSite();
const SIXTEEN = [..."왕짱님씨군양맨킹퀸몬별달꽃빛숲"]
  .map((end) => `행복한문어${end}`)
  .concat("WWWWWWWWWWWM");

test("what each phase needs is in view when it begins, and no name is cut", async () => {
  const rules = { mission_chance: 100, first_day: true };
  const village = await gather(site, { preset: "octopus", rules }, SIXTEEN);
  const { mafia, citizen, jester } = await village.deal();
  const page = await mafia[0].open(SMALL_PHONE);
  const [tiles, chatBox] = [page.locator(".tile"), page.locator(".composer")];
  const mission = page.getByRole("region", { name: "Secret mission" });

  await begins(page, "reveal", page.locator(".role-card"));
  await village.finish("reveal");
  await begins(page, "discussion", tiles, chatBox);
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const cut = await page
    .locator(".plate bdi")
    .evaluateAll((all) =>
      all
        .filter((it) => it.scrollWidth > Number(it.parentElement?.clientWidth))
        .map((it) => it.textContent),
    );
  expect(cut).toEqual([]);
  await village.finish("discussion");
  await begins(page, "night", tiles, chatBox);
  await mafia[1].select(citizen[0]);
  await mafia[1].send({ type: "minigame", kind: "shark" });
  await village.finish("night");
  await begins(page, "dawn", page.locator(".headline"));
  await village.finish("dawn");
  await begins(page, "minigame", page.locator(".numbers button"));
  for (let number = 1; number <= 32;) {
    await citizen[1].send({ type: "press", number }).then(
      () => number++,
      (error) => expect(error.message).toContain("too_fast"),
    );
  }
  await begins(page, "discussion", mission, chatBox);
  await village.finish("discussion");
  await begins(page, "vote", mission, tiles);
  await village.allSend("select", { target: jester[0].id });
  await inspect(page, "sixteen-vote");
  await village.finish("vote");
  await begins(page, "trial", page.locator(".dock"), button(page, /^(Not g|G)uilty$/));
  await village.finish("trial", "verdict");
  await mafia[1].send({ type: "minigame", kind: "fishing" });
  await village.finish("night", "dawn");
  await begins(page, "minigame", page.locator(".pond"));
});

test("the screen stays on, each phase has one cue until that is switched off, and a jester wins", async () => {
  const settings = { preset: "octopus", roles: { mafia: 1, jester: 1, citizen: 2 } };
  const village = await gather(site, settings, ["Ann", "Bo", "Cy", "Di"]);
  const [jester] = (await village.deal()).jester;
  const page = await jester.open(SMALL_PHONE);
  await page.addInitScript(() => {
    const seen = Object.assign(globalThis, { locks: 0, vibrations: 0, notes: 0, mayChime: false });
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = async function () {
      await resume.call(this);
      seen.mayChime = true;
    };
    navigator.vibrate = () => Boolean(++seen.vibrations);
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => void (seen.notes += 0.5);
    navigator.wakeLock.request = async () => {
      seen.locks++;
      return { release: async () => void seen.locks-- } as WakeLockSentinel;
    };
  });
  await page.reload();
  const seen = () => page.evaluate("({ locks, vibrations, notes })");
  await button(page, "Ready").tap();
  await button(page, "Confirmed").waitFor();
  await expect.poll(() => page.evaluate("mayChime")).toBe(true);

  await village.finish("reveal");
  await heading(page, "Night 1");
  await expect.poll(seen).toEqual({ locks: 1, vibrations: 2, notes: 2 });
  await page.getByRole("switch", { name: /^Chime and vibrate/ }).tap();
  await page.getByRole("switch", { name: /^Chime and vibrate/, checked: false }).waitFor();
  await village.finish("night", "dawn", "discussion");
  await village.judge(jester, true);

  await page.getByText("You won The jester was executed, just as planned.").waitFor();
  await expect.poll(seen).toEqual({ locks: 0, vibrations: 2, notes: 2 });
});
