import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { button, expectNotice, inspect, useSite } from "../site";
import { cell, counter, deduce, labelOf, labels, result, roomOf, step } from "./sweeper";

const site = useSite();

test("the daily board has one ranked try, whose result is shared and whose replay is closed", async () => {
  const page = await site.player("Ann");
  await inspect(page, "lobby-daily");
  await page.getByRole("link", { name: "Daily board" }).click();
  await button(page, "Play today's board").waitFor();
  await inspect(page, "daily");
  await button(page, "Play today's board").click();
  await page.locator(".marker.start").waitFor();
  await inspect(page, "daily-start");
  await page.keyboard.press("Space");
  await page.locator(".marker.start").waitFor({ state: "detached" });
  expect(await button(page, "Start again").isDisabled(), "a slip must not cost the try").toBe(true);

  let mine;
  while (!(mine = deduce(await labels(page)).mines[0])) await step(page);
  await cell(page, mine.x, mine.y).click();
  await button(page, "Share the result").click();
  await expectNotice(page, "Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Daily Minesweeper [\d-]{10}\n💥 after [\d.:]+ s\nhttp\S+#\/game\/mines\/daily$/,
  );
  expect(await page.locator(".board .mine").count()).toBe(0);
  await inspect(page, "daily-lost");

  const { view } = await site.call(page, "GET", `/play/${roomOf(page)}`);
  await page.goto(`/#/match/${view.match_id}`);
  await page.getByText("Others have yet to play").waitFor();
  await inspect(page, "daily-closed");
  await page.goto("/#/game/mines/daily");
  await button(page, "Try again, unranked").waitFor();
  await inspect(page, "daily-tried");
});

test("two clear one board, with each other's cursors and shared lives", async () => {
  const host = await site.player("Ann");
  await host.getByRole("link", { name: "Co-op" }).click();
  await button(host, "Make the room").waitFor();
  await inspect(host, "coop-new");
  await button(host, "Make the room").click();
  await host.getByText("Everyone clears one board together.").waitFor();
  const settings = { mode: "coop", layout: Array(7).fill("....*....") };
  const room = await site.call(host, "PATCH", `/rooms/${roomOf(host)}`, { settings });
  const friend = await site.player("Bo");
  await site.call(friend, "POST", `/rooms/${room.id}/join`, { invite_code: room.invite_code });
  await friend.goto(`/#/room/${room.id}`);
  await inspect(host, "coop-waiting");
  await site.call(host, "POST", `/rooms/${room.id}/start`);

  await cell(host, 0, 0).click();
  await expect.poll(() => labelOf(friend, 3, 3)).toBe("3");
  await cell(friend, 4, 2).click();
  await host.getByRole("img", { name: "2 lives" }).waitFor();
  const pointer = host.locator(".marker.pointer", { hasText: "Bo" });
  await pointer.waitFor();
  const places = () => Promise.all([pointer, cell(host, 4, 2)].map((it) => it.boundingBox()));
  await expect.poll(places).toSatisfy(([own, under]) => own && isDeepStrictEqual(own, under));
  await inspect(host, "coop");

  await cell(friend, 8, 0).click();
  await result(host).getByText("Cleared together!").waitFor();
  await result(host).locator("li", { hasText: "Bo" }).getByText("1 life lost").waitFor();
  expect(await counter(host)).toBe("Mines left 0");
  await inspect(host, "coop-result");

  await button(host, "Play again").click();
  await site.call(host, "PATCH", `/rooms/${room.id}`, { settings: { mode: "battle" } });
  await host.getByText("Everyone races").waitFor();
  await button(host, "Last result").click();
  await result(host).getByText("Cleared together!").waitFor();
});
