import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { button, inspect, PHONE, useSite } from "../site";
import { gather, heading, tile, type Villager } from "./village";

const PATIENCE = { timeout: 90_000, interval: 250 };
/** Without a GPU, drawing video costs by the pixel. */
const SMALL = { viewport: PHONE };

/** Waits until the tiles whose video has played are exactly these players'. */
function sees(page: Page, ...players: Villager[]) {
  const playing = () =>
    page.locator(".tile").evaluateAll((tiles) =>
      tiles
        .filter((it) => it.querySelector("video")?.getVideoPlaybackQuality().totalVideoFrames)
        .map((it) => it.querySelector(".plate bdi")?.textContent)
        .sort(),
    );
  return expect.poll(playing, PATIENCE).toEqual(players.map((it) => it.name).sort());
}

function hears(page: Page, voices: number) {
  const playing = () =>
    page.locator("audio").evaluateAll((all) => all.filter((it) => it.currentTime > 0).length);
  return expect.poll(playing, PATIENCE).toBe(voices);
}

const site = useSite(...RELAY);

test(
  "tiles play and follow the phases, and a psychologist reads one",
  { timeout: 400_000 },
  async () => {
    const roles = { mafia: 2, detective: 1, psychologist: 1, citizen: 1 };
    const names = ["Minji", "Theo", "Amara", "Joon", "Sofia"];
    const village = await gather(
      site,
      { preset: "wildcat", roles, rules: { mission_chance: 0 } },
      names,
    );
    const {
      mafia: [boss],
      detective: [sleuth],
      psychologist: [reader],
    } = await village.deal();
    const on = { "madang.devices": { camera: true, microphone: true } };
    const [mafia, detective, psychologist] = await Promise.all([
      boss.open(SMALL, on),
      sleuth.open(SMALL, on),
      reader.open(SMALL),
    ]);
    await village.finish("reveal");

    await sees(mafia, boss, sleuth);
    await sees(psychologist, boss, sleuth);
    await tile(psychologist, boss).and(psychologist.locator(".speaking")).waitFor(PATIENCE);
    await village.finish("discussion");

    await heading(psychologist, "Night 2");
    await sees(psychologist);
    await hears(psychologist, 0);
    await sees(mafia, boss);
    await sees(detective);
    await hears(detective, 1);
    expect(await detective.locator(".speaking").count()).toBe(0);
    await button(mafia, "Microphone").click();
    await tile(mafia, boss).getByRole("img", { name: "Microphone off" }).waitFor();
    // The relay offers one voice there whoever speaks, so that a mute tells nothing.
    await hears(detective, 1);
    await button(mafia, "Camera").click();
    await sees(mafia);
    await mafia.close();
    await reader.select(sleuth);
    await village.finish("night", "dawn");

    await sees(psychologist, sleuth);
    await psychologist.getByText("No face in view.").waitFor({ timeout: 2 * PATIENCE.timeout });
    expect(await psychologist.getByRole("meter").count()).toBe(7);
    await inspect(psychologist, "emotions");
  },
);
