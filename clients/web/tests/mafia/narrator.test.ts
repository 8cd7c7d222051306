// The narrator's screen, and the tournament's floor.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { button, inspect, PHONE, useSite } from "../site";
import { gather, heading, tile } from "./village";

const site = useSite(...RELAY);
const MICROPHONE = { "madang.devices": { camera: false, microphone: true } };
const PATIENCE = { timeout: 60_000, interval: 250 };
const prompt = (page: Page, words: string) =>
  page.locator(".action-bar").getByText(words).waitFor();
const settled = (page: Page) => page.locator("[data-settling]").waitFor({ state: "detached" });

function hears(page: Page, voices: number) {
  const playing = () =>
    page.locator("audio").evaluateAll((all) => all.filter((it) => it.currentTime > 0).length);
  return expect.poll(playing, PATIENCE).toBe(voices);
}

test("a narrator runs a match from a phone, and is heard only where they choose", async () => {
  const roles = { mafia: 1, police: 1, citizen: 3 };
  const settings = { preset: "octopus", narrator: true, roles, seconds: { night: null } };
  const village = await gather(site, settings, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]);
  await village.host.call("POST", `/rooms/${village.id}/start`);
  const { players } = await village.host.view();
  const [boss, police, citizen] = ["mafia", "police", "citizen"].map((role) =>
    village.everyone.find(({ id }) => id === players.find((it) => it.role === role).player_id),
  );
  const narrator = await village.host.open({ viewport: PHONE }, MICROPHONE);
  const town = await citizen.open({ locale: "ko-KR" });
  const press = async (name: string) => {
    await settled(narrator);
    await button(narrator, name).click();
  };

  await press("Pause");
  await town.getByText("사회자가 멈췄습니다").waitFor();
  await press("Next phase");
  await narrator.getByText("No time limit").waitFor();
  await police.select(boss);
  await tile(narrator, police).locator(".own-vote").getByText(boss.name).waitFor();
  await hears(town, 1);
  await settled(narrator);
  await narrator.locator(".narrator-bar").getByRole("radio", { name: "Mafia" }).check();
  await hears(town, 0);
  await inspect(narrator, "narrator-night");

  await press("Next phase");
  await narrator.getByRole("log").getByText(`To ${police.name}:`).waitFor();
  await hears(town, 1);
  await press(`Manage ${citizen.name}`);
  await inspect(narrator, "narrator-player");
  await button(narrator, "Give the floor").click();
  await prompt(town, "내 발언 차례입니다.");
  await press(`Manage ${boss.name}`);
  await button(narrator, "Kill").click();
  await narrator.getByText("They die at once").waitFor();
  await button(narrator, "Kill").click();
  await heading(narrator, "The town wins!");
});

test("the floor moves from microphone to microphone, and a foul buys a word", async () => {
  const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];
  const village = await gather(
    site,
    { preset: "sport", seconds: { speech: 600, last_words: 600 } },
    names,
  );
  await village.deal();
  const [ann, bo, cy, di] = village.everyone;
  const first = await ann.open({ viewport: PHONE }, MICROPHONE);
  const second = await bo.open({}, MICROPHONE);
  await village.finish("reveal", "night", "dawn");

  await prompt(second, "Ann has the floor.");
  await hears(second, 1);
  await hears(first, 0);
  await settled(first);
  await button(first, "Nominate Cy").click();
  await second.getByRole("region", { name: "Nominees" }).getByText("Cy").waitFor();
  await inspect(first, "sport-speech");
  await button(first, "End my speech").click();

  await hears(first, 1);
  await hears(second, 0);
  await settled(first);
  await button(first, "Speak now (a foul)").click();
  await tile(second, ann).getByRole("img", { name: "Fouls: 1" }).waitFor();
  await bo.select(di);
  await village.finish("speech");

  await prompt(first, "it counts against Di");
  await settled(first);
  await button(first, "Vote for Cy").click();
  await inspect(second, "sport-vote");
  await village.finish("vote");
  await second.getByRole("log").getByText("Di was voted out (votes: 9).").waitFor();
  expect((await cy.view()).speaker).toBe(di.id);
});
