import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { comparison, suggestCards } from "../../src/games/mafia/editor/deals";
import { button, inspect, useSite } from "../site";

const site = useSite();
const PACKS = "/#/game/mafia/packs";
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const choose = (within: Page | ReturnType<typeof group>, name: string, label: string) =>
  within.getByLabel(name, { exact: true }).first().selectOption({ label });
const upload = (page: Page, text: string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "pack.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a host builds a role, tries it, mends it, saves it, and a friend deals it by its link", async () => {
  const page = await site.player("Ann");
  // Or each trial takes a core for its full 3 s.
  await page.route("**/simulations", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), matches: 10 } }),
  );
  await page.getByRole("link", { name: "Role editor" }).click();
  await button(page, "New pack").click();
  await choose(page, "Add a role", "A blank role");
  await page.getByRole("region", { name: "New role" }).getByLabel("Name").fill("<i>Nurse</i>");
  await button(page, "Add an ability").click();
  await button(page, "Add an effect").click();
  await choose(group(page, "Effect 2"), "What you learn", "Who visits them");
  await page.getByText("Limits and conditions").click();
  await page.getByRole("switch", { name: "Never the same player" }).check();
  const words = page.getByRole("region", { name: "What it will do" });
  await words
    .getByText(
      "Use it at night. Pick a living player. You stop one attack on them that night. " +
        "You learn who visits them. You cannot pick the same player twice running.",
    )
    .waitFor();

  await button(page, "Play matches").click();
  const town = page.getByRole("row", { name: /^Town/ });
  await town.waitFor();
  expect(await town.locator("b").allTextContents()).toEqual([
    expect.stringMatching(/^\d+%$/),
    expect.stringMatching(/^\d+%$/),
  ]);
  await inspect(page, "editor");

  await choose(page, "When", "By day, by choice");
  expect(await town.count()).toBe(0);
  await button(page, "Save").click();
  await page
    .getByText("<i>Nurse</i> › Ability 1 › Effect 1 › Kind: This effect does not")
    .waitFor();
  await inspect(page, "editor-fault");
  await page.reload();
  await choose(page, "When", "At night, by choice");
  await choose(page, "Add a role", "Godfather");
  await words.getByText("Whoever investigates you finds the role Citizen.").waitFor();
  await button(page, "Add it to the first deal").click();
  await button(page, "Deal 1").click();
  await inspect(page, "editor-deal");
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Share or play" }).click();
  await button(page, "Share").click();
  const link = page.url();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(exported.roles[0].abilities[0]).toMatchObject({
    limits: { no_repeat: true },
    effects: [{ type: "protect" }, { type: "inspect", what: "visitors" }],
  });

  const friend = await site.player("Bo", link);
  await button(friend, "Edit a copy").waitFor();
  expect(await button(friend, "Delete").count()).toBe(0);
  await inspect(friend, "pack");
  await button(friend, "Make a room").click();
  await friend.getByRole("heading", { name: /^<i>Nurse<\/i>/ }).waitFor();

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await button(page, "New pack").waitFor();
  await page.goto(link);
  await page.getByText("There is no such pack.").waitFor();
});

test("a file is imported or refused by its field, and its roles are picked for a room", async () => {
  const page = await site.player("Ann", PACKS);
  const role = { id: "Old Guard", name: "Old guard", team: "TOWN" };
  await button(page, "New pack").waitFor();
  await upload(page, "name,team");
  await page.getByText("That file is not a pack").waitFor();
  const passives = [{ type: "appears_as", role: "nobody" }];
  await upload(page, JSON.stringify({ name: "Ours", roles: [{ ...role, passives }] }));
  await page.getByText("Role 1 › Trait 1 › Role: That role is neither").waitFor();
  await inspect(page, "packs");
  await upload(page, `\ufeff${JSON.stringify({ name: "Ours", roles: [role] })}\r\n`);
  await page.getByRole("heading", { name: "Ours" }).waitFor();

  await page.goto("/");
  await button(page, "Create a room").click();
  await page.getByText("Roles", { exact: true }).click();
  await choose(page, "Pack of roles", "Ours");
  await page.getByRole("switch", { name: "Deal to suit" }).uncheck();
  await choose(page, "Add a role", "Old guard");
  await button(page, "Jester: fewer").click();
  await page.getByText("8 roles in all").waitFor();
  await inspect(page, "setup-pack");
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  await page.getByRole("heading", { name: /^Old guard/ }).waitFor();

  await button(page, "How to play").click();
  await page.getByText("All 69 roles").click();
  await page.getByLabel("Find a role").fill(" LOVERS ");
  expect(await page.locator(".all-roles h3").allTextContents()).toEqual(["Cupid  Town"]);
});

test("the server takes the deal and the trial that the editor makes for a copy of any role", async () => {
  const { access_token: token } = await site.call("", "POST", "/auth/guest", { nickname: "Cy" });
  const { pack } = await site.call(token, "GET", "/games/mafia/packs/library");
  const saved = await site.call(token, "POST", "/games/mafia/packs", { pack: { name: "Copies" } });
  for (const original of pack.roles) {
    const role = { ...original, id: `${original.id}_2` };
    const deals = [{ id: "made_up", name: "Made up", cards: suggestCards([role]) }];
    const copies = { name: "Copies", roles: [role], deals };
    await site.call(token, "PATCH", `/games/mafia/packs/${saved.id}`, { pack: copies });
    const settings = { preset: "octopus", pack: copies, roles: comparison(role, 8).withRole };
    const played = await site.call(token, "POST", "/games/mafia/simulations", {
      settings,
      matches: 1,
    });
    expect(played.players).toBe(8);
  }
});
