import { expect, test } from "vitest";
import { button, inspect, useSite } from "../site";
import { gather } from "./village";

const site = useSite();

test("a replay shows every role and night choice, and chat only to those who played", async () => {
  const village = await gather(site, { preset: "octopus" });
  const cast = await village.deal();
  const [boss] = cast.mafia;
  const [victim] = cast.police;
  await village.finish("reveal");
  await boss.say("<b>Tonight</b>", "mafia");
  await boss.select(victim);
  await village.finish("night", "dawn", "discussion");
  for (const accused of cast.mafia) {
    await village.judge(accused, true);
    await village.finish("verdict", "night", "dawn", "discussion");
  }
  const path = `/#/match/${(await victim.view()).match_id}`;
  const [player, stranger] = await Promise.all([victim.open(), site.visit(path)]);
  await player.goto(path);

  const seat = (name: string) =>
    stranger.locator(".replayed-table > ul > li", {
      has: stranger.locator(`b:has-text("${name}")`),
    });
  await seat(boss.name).getByText("Mafia squid").waitFor();
  expect(await seat(victim.name).getByText("Out").count()).toBe(0);
  while (!(await seat(victim.name).getByText("Out").count())) {
    await button(stranger, "One step on").click();
  }
  await seat(boss.name).getByText(`→ ${victim.name}`).waitFor();
  await inspect(stranger, "mafia-replay");

  for (const page of [player, stranger]) await page.getByRole("slider").press("End");
  await player.getByText("<b>Tonight</b>").waitFor();
  await stranger.getByText(`${boss.name} was executed`).waitFor();
  expect(await stranger.getByText("Tonight").count()).toBe(0);
  const name = player.getByRole("link", { name: victim.name, exact: true });
  await player.locator(".outcomes li", { has: name }).getByText("New in Town").waitFor();
  await player.getByRole("link", { name: "Go back to it" }).waitFor();
});
