// Analysis, practice, and boards that are played again, sent and saved.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { button, DESKTOP, expectNotice, inspect, useSite } from "../site";
import { cell, counter, labelOf, result, roomOf, solo } from "./sweeper";

const site = useSite();
/** From the far corner, it comes down to a coin toss between the first two cells. */
const COIN_TOSS = ["*.*..", "..*..", ".....", ".....", "....."];

test("a loss is judged as it is watched, and its board is replayed, sent, saved and practised", async () => {
  const page = await solo(site, "Ann", { layout: COIN_TOSS });
  const { invite_code } = await site.call(page, "GET", `/rooms/${roomOf(page)}`);
  const friend = await site.player("Bo");
  await site.call(friend, "POST", `/rooms/${roomOf(page)}/join`, { invite_code, spectate: true });
  await friend.goto(`/#/room/${roomOf(page)}`);
  await cell(page, 4, 4).click();
  await expect.poll(() => labelOf(friend, 4, 4)).toBe("0");

  await cell(page, 0, 0).click();
  await result(page)
    .getByText(/^Bad luck.* 50%/)
    .waitFor();
  await result(friend).getByText("Boom!").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await inspect(page, "mines-lost");
  await inspect(friend, "mines-watching");

  await button(page, "This board again").click();
  await page.locator(".marker.start").waitFor();
  await cell(page, 4, 4).click();
  await cell(page, 2, 1).click();
  await result(page)
    .getByText(/^An error/)
    .waitFor();
  await page.getByRole("link", { name: "Replay and analysis" }).click();
  await page.locator(".marker.blunder").waitFor();
  await page.setViewportSize({ width: 360, height: 400 });
  await button(page, "Poor guess 100%").evaluate((it) => it.scrollIntoView());
  const topOfBoard = async () => (await cell(page, 0, 0).boundingBox())?.y;
  expect(await topOfBoard()).toBeLessThan(0);
  await button(page, "Poor guess 100%").click();
  await expect.poll(topOfBoard).toBeGreaterThanOrEqual(0);
  await page.setViewportSize(DESKTOP);
  await expect.poll(() => labelOf(page, 1, 0)).toBe("covered, 50% chance of a mine");
  await inspect(page, "mines-analysis");

  // The black-box suite shows when the server says these two.
  await page.route("**/replay", async (route) => {
    const { match, steps } = await (await route.fetch()).json();
    await route.fulfill({ json: { match: { ...match, private: true, struck: true }, steps } });
  });
  await page.reload();
  await page.getByText("This match is private.").waitFor();
  await page.getByText("This match was struck").waitFor();

  const saving = page.waitForEvent("download");
  await button(page, "Save as .mbf").click();
  const buffer = await readFile(await (await saving).path());
  expect([...buffer]).toEqual([5, 5, 0, 3, 0, 0, 2, 0, 2, 1]);
  await button(page, "Send the board").click();
  await expectNotice(page, "Copied.");
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.getByRole("heading", { name: "5×5, 3 mines" }).waitFor();
  await inspect(friend, "mines-sent");

  await button(friend, "Practice").click();
  await button(friend, "Leave the room").click();
  await button(friend, "Hint").waitFor();
  await cell(friend, 4, 4).click();
  await button(friend, "Hint").click();
  await friend.getByText(/the best guess, with a 50% chance/).waitFor();
  await inspect(friend, "mines-hint");
  await cell(friend, 0, 0).click();
  await friend.getByText("A mine! Undo").waitFor();
  await friend.keyboard.press("u");
  await expect.poll(() => labelOf(friend, 0, 0)).toBe("covered");
  await cell(friend, 1, 0).click();
  await result(friend).getByText("Practice is not ranked.").waitFor();

  await friend.getByLabel("Expert").check();
  await button(friend, "Change the board").click();
  await friend.getByLabel("Custom").check();
  const file = friend.getByLabel("Or open an .mbf file");
  await file.setInputFiles({ name: "a.mbf", mimeType: "", buffer: buffer.subarray(0, 7) });
  await friend.getByText("That is not an .mbf file").waitFor();
  await file.setInputFiles({ name: "b.mbf", mimeType: "", buffer });
  await friend.getByText("5×5, 3 mines.").waitFor();
  await inspect(friend, "mines-import");
  await button(friend, "New game").click();
  await expect.poll(() => counter(friend)).toBe("Mines left 3");
  const played = async () => (await site.call(friend, "GET", `/play/${roomOf(friend)}`)).room;
  await expect.poll(async () => (await played()).settings.layout).toEqual(COIN_TOSS);

  await expect.poll(async () => (await played()).status).toBe("playing");
  const untouched = (await played()).match_id;
  await friend.getByLabel("Beginner").check();
  await expect.poll(async () => (await played()).settings.preset).toBe("beginner");
  // A result reaches the history a moment after the end, or when its match is asked for.
  expect((await site.call(friend, "GET", `/matches/${untouched}`)).abandoned).toBe(true);
  await friend.goto("/#/me");
  await friend.locator(".played", { hasText: "No result" }).getByText("5×5, 3 mines").waitFor();
});
