// Roles that the client does not know by name.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, inspect, SMALL_PHONE, useSite } from "../site";
import { gather, heading } from "./village";

const site = useSite();
const SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const prompt = (page: Page, words: string) =>
  page.locator(".action-bar").getByText(words).waitFor();
const settled = (page: Page) => page.locator("[data-settling]").waitFor({ state: "detached" });

const ability = (id: string, name: string, trigger: string, effect: object, targets = {}) => ({
  id,
  name,
  trigger,
  targets,
  effects: [effect],
});
const pack = {
  name: "House",
  roles: [
    {
      id: "constructor",
      name: "<b>Marshal</b>",
      description: "Does a bit of everything.",
      team: "town",
      abilities: [
        ability("pair", "Compare", "night", { type: "inspect", what: "same_team" }, { count: 2 }),
        ability("vest", "Wear a vest", "night", { type: "protect" }, { who: "self" }),
        { ...ability("shoot", "Shoot", "day", { type: "kill" }), limits: { uses: 1 } },
      ],
    },
  ],
};

test("a host's own role is played on a phone: two targets, no target, and a shot by day", async () => {
  const roles = { godfather: 1, constructor: 1, survivor: 1, citizen: 3 };
  const village = await gather(site, { preset: "octopus", pack, roles }, SIX);
  const cast = await village.deal();
  const [marshal, boss, survivor, citizen] = [
    "constructor",
    "godfather",
    "survivor",
    "citizen",
  ].map((role) => cast[role][0]);
  const page = await marshal.open(SMALL_PHONE);
  await heading(page, "<b>Marshal</b>");
  await village.finish("reveal");

  await prompt(page, "Compare: pick two players.");
  await settled(page);
  await button(page, `Choose ${survivor.name}`).click();
  await prompt(page, `${survivor.name}, and who else?`);
  await button(page, `Choose ${citizen.name}`).click();
  await prompt(page, `Compare: ${survivor.name}`);
  await button(page, "Wear a vest").click();
  await prompt(page, "pick yourself");
  await button(page, `Choose ${marshal.name}`).click();
  await prompt(page, `Wear a vest: ${marshal.name}`);
  await inspect(page, "abilities");
  await boss.select(marshal);
  await village.finish("night");

  const news = page.locator(".headline");
  await news.getByText(`${survivor.name} and ${citizen.name} are on different teams`).waitFor();
  await news.getByText("Nobody died").waitFor();
  await village.finish("dawn", "discussion");

  await heading(page, "Vote");
  await settled(page);
  await button(page, `Vote for ${citizen.name}`).click();
  await prompt(page, `Your vote: ${citizen.name}`);
  await button(page, "Shoot (1 left)").click();
  await prompt(page, "It happens at once.");
  await button(page, `Choose ${boss.name}`).click();
  await heading(page, "The town wins!");
  expect(await page.getByRole("img", { name: "Winner" }).count()).toBe(5);
});

test("a host picks a themed deal, and everyone sees its cards", async () => {
  const village = await gather(site, { preset: "octopus" }, SIX);
  const [host, guest] = await Promise.all([
    village.host.open(),
    village.everyone[1].open({ locale: "ko-KR" }),
  ]);

  await button(host, "Room settings").click();
  await host.getByText("Roles", { exact: true }).click();
  await host.getByRole("radio", { name: "Village" }).check();
  await button(host, "Save").click();

  await guest.getByRole("heading", { name: /^마녀/ }).waitFor();
  expect(await village.deal()).toHaveProperty("witch");
});
