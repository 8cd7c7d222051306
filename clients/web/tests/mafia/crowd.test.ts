// Twenty-four players on a small phone, two of them with a camera.
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { button, inspect, PHONE, SMALL_PHONE, useSite } from "../site";
import { begins, gather, tile } from "./village";

const site = useSite(...RELAY);
const PATIENCE = { timeout: 90_000, interval: 250 };
const NAMES = [..."왕짱님씨군양맨킹퀸몬별달꽃빛숲강산들솔봄해눈비"]
  .map((end) => `행복한문어${end}`)
  .concat("WWWWWWWWWWWM");

test("every tile is in view, and the speaker alone comes sharp", { timeout: 300_000 }, async () => {
  const rules = { mission_chance: 0, first_day: true };
  const village = await gather(site, { preset: "octopus", rules }, NAMES);
  const {
    mafia: [me],
    citizen: [speaker, listener],
  } = await village.deal();
  const page = await me.open({ ...SMALL_PHONE, deviceScaleFactor: 2 });
  const [tiles, chatBox] = [page.locator(".tile"), page.locator(".composer")];
  await village.finish("reveal");
  await begins(page, "discussion", tiles, chatBox);
  expect(await tiles.count()).toBe(24);

  const cameras = await Promise.all([
    speaker.open({ viewport: PHONE }, { "madang.devices": { camera: true, microphone: true } }),
    listener.open({ viewport: PHONE }, { "madang.devices": { camera: true, microphone: false } }),
  ]);
  const speakers = page.getByRole("group", { name: "Speaking" });
  const widths = () =>
    Promise.all(
      [speakers, tile(page, listener)].map((it) =>
        it.locator("video").evaluateAll((all) => all.map((video) => video.videoWidth)),
      ),
    );
  await expect.poll(widths, PATIENCE).toEqual([[480], [240]]);
  expect(await speakers.textContent()).toBe(speaker.name);
  await begins(page, "discussion", speakers, tiles, chatBox);
  await inspect(page, "crowd-speakers");
  await Promise.all(cameras.map((it) => it.close()));

  await village.finish("discussion");
  await begins(page, "night", tiles, chatBox);
  await inspect(page, "crowd-night");
  await village.finish("night", "dawn", "discussion");
  await begins(page, "vote", tiles);
  await button(page, `Vote for ${speaker.name}`).tap();
  await village.allSend("select", { target: speaker.id });
  await inspect(page, "crowd-vote");
  await village.finish("vote");
  await begins(page, "trial", page.locator(".dock"), button(page, /^(Not g|G)uilty$/));
  await inspect(page, "crowd-trial");
});
