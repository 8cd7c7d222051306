// What a fast player notices: focus, quick presses, restarts on a slow link, and a phone's gestures.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { fingersOn, middleOf } from "../../../testing/touch";
import { button, inspect, SMALL_PHONE, stopClock, useSite } from "../site";
import { cell, deduce, labelOf, labels, result, roomOf, solo } from "./sweeper";

const site = useSite();
const viewOf = async (page: Page) => (await site.call(page, "GET", `/play/${roomOf(page)}`)).view;
const isCovered = (it: { label: string }) => it.label === "covered";

test("keys work at once, a slid press opens where it ends, and a restart waits for nothing", async () => {
  const link = await site.link();
  const page = await solo(site, "Ann", { preset: "expert" }, { baseURL: link.url });
  await page.keyboard.press("End");
  await page.keyboard.press("f");
  expect(await labelOf(page, 29, 8)).toBe("flag");
  await button(page, "Question marks").click();
  await cell(page, 29, 8).click({ button: "right" });
  expect(await labelOf(page, 29, 8)).toBe("covered");

  // All in one task, so that no render comes between them.
  await page.evaluate(() => {
    const fire = (type: string, x: number, buttons: number) =>
      document
        .querySelector(`[data-x="${x}"][data-y="0"]`)
        ?.dispatchEvent(new MouseEvent(type, { bubbles: true, buttons }));
    fire("mousedown", 0, 1);
    fire("mouseover", 29, 1);
    fire("mouseup", 29, 0);
  });
  await expect.poll(() => labelOf(page, 29, 0)).toMatch(/^\d$/);
  const first = (await viewOf(page)).match_id;

  await page.evaluate(() => {
    const watch = () => document.querySelector(".board .mine") && (document.title = "flashed");
    new MutationObserver(watch).observe(document.body, { subtree: true, attributes: true });
  });
  link.roundTripMs = 600;
  await page.keyboard.press("F2");
  expect(await page.locator(".board .covered").count(), "before any answer").toBe(480);
  await cell(page, 3, 3).click({ button: "right" });
  await cell(page, 20, 12).click();
  link.roundTripMs = 150;
  await expect.poll(() => labelOf(page, 20, 12)).toMatch(/^\d$/);
  const second = await viewOf(page);
  expect([second.match_id === first, second.board.rows[3][3]]).toEqual([false, "F"]);
  const { steps } = await site.call(page, "GET", `/matches/${first}/replay`);
  const opens = steps.filter((it) => it.event.action === "open").map((it) => it.event.x);
  expect(opens).toEqual([29]);

  await page.getByLabel("Beginner").check();
  expect(await page.locator("[role=gridcell]").count(), "before any answer").toBe(81);
  await page.keyboard.press("Space");
  await expect.poll(() => labelOf(page, 8, 8)).toMatch(/^(\d)$/);
  expect(await page.title()).not.toBe("flashed");
});

test("a phone pinches, sees the whole board, and catches a glide without opening a cell", async () => {
  const wide = { preset: "custom", width: 100, height: 12, mines: 200 };
  const page = await solo(site, "민지", wide, SMALL_PHONE);
  const fingers = await fingersOn(page);
  const frame = page.locator(".board-frame");
  const size = async () => (await cell(page, 0, 0).boundingBox())?.width ?? 0;
  await page.getByRole("img", { name: "Map of the board" }).waitFor();
  const [{ x, y }, usual] = [await middleOf(frame), await size()];
  // However slowly the fingers come, none makes a long press, and a scroll stays recent.
  await stopClock(page);

  await fingers.down(0, { x: x - 30, y });
  await fingers.down(1, { x: x + 30, y });
  for (const spread of [50, 70, 90]) await fingers.move(1, { x: x + spread, y });
  await fingers.up(1);
  await fingers.up(0);
  await expect.poll(size).toBeGreaterThan(usual * 1.5);
  await button(page, "Whole board").tap();
  const overflow = () => frame.evaluate((it) => it.scrollWidth - it.clientWidth);
  await expect.poll(overflow).toBeLessThanOrEqual(1);
  await button(page, "Usual size").tap();
  await expect.poll(size).toBe(usual);

  await fingers.down(0, { x: x + 100, y });
  for (const right of [60, 0, -60]) await fingers.move(0, { x: x + right, y });
  await fingers.up(0);
  await fingers.tap({ x, y });
  expect((await labels(page)).every(isCovered)).toBe(true);
  await page.clock.runFor(300);
  await fingers.tap({ x, y });
  await expect.poll(async () => (await labels(page)).every(isCovered)).toBe(false);

  await page.clock.resume();
  const { match_id } = await viewOf(page);
  await button(page, "Start again").tap();
  await expect.poll(async () => (await viewOf(page)).board.state).toBe("ready");
  await page.goto(`/#/match/${match_id}`);
  await page.getByRole("slider").waitFor();
  await page.getByRole("img", { name: "Map of the board" }).waitFor();
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const [from, top] = [await middleOf(frame), await page.evaluate(() => scrollY)];
  await fingers.down(0, from);
  for (const up of [30, 70, 110]) await fingers.move(0, { x: from.x, y: from.y - up });
  await fingers.up(0);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
});

/** How much of it is neither off the screen nor scrolled out of its frame, from 0 to 1. */
function shareInView(locator: Locator) {
  return locator.evaluate(
    (it) =>
      new Promise<number>((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(it),
      ),
  );
}

test("a phone shows a loss's result together with the face and the mine", async () => {
  const expertSized = Array(16).fill(`${".".repeat(28)}*.`);
  for (const settings of [{ layout: expertSized }, { daily: true }]) {
    const page = await solo(site, "Ann", settings, SMALL_PHONE);
    const open = ({ x, y }: { x: number; y: number }) =>
      site.call(page, "POST", `/play/${roomOf(page)}/commands`, {
        id: `${x}-${y}`,
        type: "open",
        x,
        y,
      });
    await open((await viewOf(page)).board.start ?? { x: 0, y: 0 });
    await page.locator(".board .open").first().waitFor();
    let known;
    while (!(known = deduce(await labels(page))).mines.length) {
      const [{ x, y }] = known.safe;
      await open({ x, y });
      await expect.poll(() => labelOf(page, x, y)).toMatch(/^\d$/);
    }

    await open(known.mines.toSorted((a, b) => b.y - a.y)[0]);

    const wanted = settings.daily
      ? [button(page, "Share the result")]
      : [result(page).locator(".verdict"), button(page, "Play again")];
    for (const it of [...wanted, button(page, "Start again"), page.locator(".board .exploded")]) {
      await expect.poll(() => shareInView(it), { message: `${it}` }).toBeGreaterThan(0.95);
    }
  }
});

async function idOf(page: Page) {
  return (await site.call(page, "GET", "/me")).id;
}

test("a battle's far opening is on a phone's screen, and one who is out watches", async () => {
  const layout = Array(8).fill(`${"*.".repeat(13)}*...`);
  const settings = { mode: "battle", layout, start: { x: 29, y: 4 } };
  const page = await site.player("Ann", "/", SMALL_PHONE);
  const room = await site.call(page, "POST", "/rooms", { name: "Race", game: "mines", settings });
  for (const nickname of ["Bo", "Cy"]) {
    const { access_token } = await site.call("", "POST", "/auth/guest", { nickname });
    await site.call(access_token, "POST", `/rooms/${room.id}/join`, {});
  }
  await page.goto(`/#/room/${room.id}`);
  await site.call(page, "POST", `/rooms/${room.id}/start`);

  const opening = await middleOf(cell(page, 29, 4));
  expect(opening.x).toBeLessThan(SMALL_PHONE.viewport.width);
  await page.getByRole("img", { name: "Map of the board" }).waitFor();
  await button(page, "Give up").waitFor();
  await inspect(page, "battle-phone");
  await site.call(page, "POST", `/play/${room.id}/commands`, { id: "out", type: "resign" });
  await page.getByText("You are out.").waitFor();
  const watched = page.getByRole("grid", { name: "Bo's board" });
  expect(await watched.locator(".open").count()).toBe(24);
  await inspect(page, "battle-watching");
});

test("a leaderboard keeps its pages on Back, and `Around me` shows your row on a phone", async () => {
  const page = await site.player("Ann", "/", SMALL_PHONE);
  const me = await idOf(page);
  // Sixty ranked wins would take minutes, so the list is made up.
  const rows = Array.from({ length: 60 }, (_, index) => ({
    rank: index + 1,
    player_id: index === 30 ? me : `player${index}`,
    nickname: `No. ${index + 1}`,
    value: 50_000 + index,
    match_id: null,
  }));
  await page.route("**/leaderboards/mines-expert?*", (route) => {
    const query = new URL(route.request().url()).searchParams;
    const from = Number(query.get("cursor") ?? (query.has("around") ? 20 : 0));
    return route.fulfill({
      json: { items: rows.slice(from, from + 21), next_cursor: `${from + 21}` },
    });
  });
  const own = page.getByRole("link", { name: "No. 31" });
  const isOnScreen = async () => Math.abs((await middleOf(own)).y - 333) < 260;

  await page.goto("/#/ranks/mines-expert");
  await button(page, /more/i).tap();
  await own.tap();
  await page.getByRole("heading", { name: "Trophies" }).waitFor();
  await page.goBack();
  await expect.poll(isOnScreen).toBe(true);
  await button(page, "Around me").tap();
  await page.getByRole("link", { name: "No. 1", exact: true }).waitFor({ state: "detached" });
  await expect.poll(isOnScreen).toBe(true);
});
