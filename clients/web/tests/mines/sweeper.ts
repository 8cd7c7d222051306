// Reads a board off the page, and plays it as a careful person would.
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Site } from "../site";

export const labelOf = (page: Page, x: number, y: number) =>
  cell(page, x, y).getAttribute("aria-label");
export const counter = (page: Page) => page.locator(".counter").textContent();
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const roomOf = (page: Page) => page.url().split("/").at(-1);

/** A new player, at a game that has started. */
export async function solo(
  site: Site,
  nickname: string,
  settings: object,
  options?: BrowserContextOptions,
) {
  const page = await site.player(nickname, "/", options);
  const room = await site.call(page, "POST", "/rooms", { name: "Solo", game: "mines", settings });
  await site.call(page, "POST", `/rooms/${room.id}/start`);
  await page.goto(`/#/room/${room.id}`);
  await page.getByRole("grid").waitFor();
  return page;
}

export function cell(page: Page, x: number, y: number) {
  return page.locator(`.board [data-x="${x}"][data-y="${y}"]`).first();
}

/** Each cell's label, such as "covered" or "3", once no move is unanswered. */
export async function labels(page: Page) {
  await page.locator(".board .pending").first().waitFor({ state: "detached" });
  // `getByRole` would work out the role of every cell, at every move.
  return page
    .locator(".board")
    .first()
    .locator("[role=gridcell]")
    .evaluateAll((cells) =>
      cells.map((it) => ({
        x: Number(it.dataset.x),
        y: Number(it.dataset.y),
        label: `${it.ariaLabel}`,
      })),
    );
}

type Cell = Awaited<ReturnType<typeof labels>>[number];

export function near(cells: Cell[], { x, y }: Cell) {
  return cells.filter((it) => Math.max(Math.abs(it.x - x), Math.abs(it.y - y)) === 1);
}

/** What single numbers, and pairs of them, prove of the closed cells. */
export function deduce(cells: Cell[]) {
  const [safe, mines] = [new Set<Cell>(), new Set<Cell>()];
  for (let known = -1; known < safe.size + mines.size;) {
    known = safe.size + mines.size;
    const clues = cells
      .filter((it) => /^\d$/.test(it.label))
      .map((number) => {
        const closed = near(cells, number).filter((it) => !/^\d$/.test(it.label) && !safe.has(it));
        const unknown = closed.filter((it) => !mines.has(it));
        return { unknown, count: Number(number.label) - (closed.length - unknown.length) };
      });
    for (const a of clues) {
      for (const b of [{ unknown: [] as Cell[], count: 0 }, ...clues]) {
        const onlyA = a.unknown.filter((it) => !b.unknown.includes(it));
        if (a.count - b.count !== onlyA.length) continue;
        onlyA.forEach((it) => mines.add(it));
        b.unknown.filter((it) => !a.unknown.includes(it)).forEach((it) => safe.add(it));
      }
    }
  }
  return { safe: [...safe], mines: [...mines] };
}

/** Opens one safe cell, or guesses. False if the board takes no more moves. */
export async function step(page: Page) {
  const cells = await labels(page);
  const { safe, mines } = deduce(cells);
  const next = safe[0] ?? cells.find((it) => it.label === "covered" && !mines.includes(it));
  if (!next || (await page.locator(".board").first().getAttribute("aria-readonly")) === "true")
    return false;
  const box = await cell(page, next.x, next.y).boundingBox();
  // Not `click`, which would wait for ever under the dialog of a game that has just ended.
  if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  // More than 12 3BV a second is no human's pace, and would be neither ranked nor rated.
  await page.waitForTimeout(100);
  return true;
}
