import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectNotice, inspect, PHONE, useSite } from "../site";
import { cell, counter, deduce, labelOf, labels, near, result, solo, step } from "./sweeper";

const site = useSite();

test("a clear reaches the leaderboard, the profile and a replay", async () => {
  const page = await solo(site, "<i>Ann</i>", { no_guess: true });
  for (;;) {
    // The board may be too easy to be ranked.
    while (await step(page)) continue;
    const verdict = await result(page).textContent();
    if (verdict?.includes("Cleared!") && !verdict.includes("ranked")) break;
    await button(page, "Play again").click();
    await page.locator('.board[aria-readonly="false"]').waitFor();
  }
  const time = await page.getByRole("timer").textContent();
  expect(time).toMatch(/^\d+\.\d\d$/);
  await expect.poll(() => result(page).textContent()).toContain("<i>Ann</i>");
  await inspect(page, "mines-cleared");
  const cleared = await labels(page);
  expect(cleared.filter((it) => it.label === "flag")).toHaveLength(10);
  expect(await counter(page)).toBe("Mines left 0");
  expect(await result(page).textContent()).toMatch(/3BV\/s\d+\.\d\d.*Efficiency\d+%/);

  await page.getByRole("link", { name: "Replay and analysis" }).click();
  await page.getByRole("slider").press("End");
  expect(await labels(page)).toEqual(cleared);
  await inspect(page, "mines-replay");
  await page.getByRole("slider").press("Home");
  expect((await labels(page)).filter((it) => it.label.startsWith("covered"))).toHaveLength(81);

  await page.getByRole("link", { name: "Ranks" }).click();
  await page.getByLabel("Leaderboard").selectOption("mines-beginner-no-guess");
  const listedTime = page.locator(".standings").getByText(`${time}`, { exact: true });
  await listedTime.waitFor();
  await inspect(page, "leaderboard");
  await page.getByLabel("This week").check();
  await page.getByRole("link", { name: "<i>Ann</i>", exact: true }).click();
  await page.getByRole("heading", { name: "Trophies" }).waitFor();
  await page.goBack();
  await page.getByRole("radio", { name: "This week", checked: true }).waitFor();
  await page.getByRole("link", { name: "<i>Ann</i>", exact: true }).click();
  await page.getByText("Earned").first().waitFor();
  await listedTime.waitFor();
  await page.getByRole("figure", { name: /^3BV\/s latest \d/ }).waitFor();
  await page.getByRole("figure", { name: /^Efficiency latest \d/ }).waitFor();
  await page
    .locator(".played", { hasText: "Win" })
    .getByText("Beginner · No guessing")
    .first()
    .waitFor();
  await inspect(page, "profile");
});

test("the mouse and the keyboard flag, open and chord, through a reload and a restart", async () => {
  const page = await solo(site, "Bo", { preset: "expert", no_guess: true });
  for (const label of ["flag", "question mark", "covered"]) {
    await cell(page, 29, 15).click({ button: "right" });
    expect(await labelOf(page, 29, 15)).toBe(label);
  }
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("f");
  expect([await labelOf(page, 0, 14), await counter(page)]).toEqual(["flag", "Mines left 98"]);
  await page.keyboard.press("f");
  await page.keyboard.press("f");
  await page.keyboard.press("Space");
  await expect.poll(() => labelOf(page, 0, 14)).toBe("0");

  for (const buttons of [["middle"], ["left", "right"]] as const) {
    const { number, mines, others } = await findChord(page);
    for (const { x, y } of mines) await cell(page, x, y).click({ button: "right" });
    await cell(page, number.x, number.y).hover();
    for (const button of buttons) await page.mouse.down({ button });
    expect(await page.locator(".board .pending").count()).toBe(others.length);
    for (const button of buttons) await page.mouse.up({ button });
    await labels(page);
    for (const { x, y } of others) expect(await labelOf(page, x, y)).toMatch(/^\d$/);
  }
  await inspect(page, "mines-expert");

  const before = await labels(page);
  await page.reload();
  await page.getByRole("grid").waitFor();
  expect(await labels(page)).toEqual(before);

  const next = before.findLast((it) => it.label === "covered") ?? before[0];
  await site.server.kill();
  await page.getByText("Reconnecting").waitFor();
  await cell(page, next.x, next.y).click({ button: "right" });
  expect(await labelOf(page, next.x, next.y), "shown before any answer").toBe("flag");
  await site.server.revive();
  const room = page.url().split("/").at(-1);
  const stored = async () => (await site.call(page, "GET", `/play/${room}`)).view.board.rows;
  await expect.poll(async () => (await stored())[next.y][next.x]).toBe("F");
});

/** Plays on until a number has all its mines known, and other cells still covered. */
async function findChord(page: Page) {
  for (;;) {
    const cells = await labels(page);
    const known = deduce(cells).mines;
    for (const number of cells) {
      const covered = near(cells, number).filter((it) => it.label === "covered");
      const found = near(cells, number).filter((it) => known.includes(it));
      const others = covered.filter((it) => !known.includes(it));
      const mines = covered.filter((it) => known.includes(it));
      if (`${found.length}` === number.label && others.length) return { number, mines, others };
    }
    if (await step(page)) continue;
    await button(page, "Play again").click();
    await page.locator('.board[aria-readonly="false"]').waitFor();
  }
}

test("a phone flags by a long press or flag mode, pans, and makes a custom board", async () => {
  const page = await solo(
    site,
    "민지",
    { preset: "expert" },
    { viewport: PHONE, hasTouch: true, isMobile: true },
  );
  const finger = await page.context().newCDPSession(page);
  await page.getByRole("img", { name: "Map of the board" }).waitFor();
  const box = (await cell(page, 6, 1).boundingBox()) ?? { x: 0, y: 0 };
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", right = 0) =>
    finger.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: box.x + 12 + right, y: box.y + 12 }],
    });
  await touch("touchStart");
  await expect.poll(() => labelOf(page, 6, 1)).toBe("flag");
  await touch("touchEnd");
  await button(page, "Flag mode").tap();
  await cell(page, 2, 2).tap();
  await expect.poll(() => labelOf(page, 2, 2)).toBe("flag");
  await touch("touchStart");
  for (const right of [-40, -90, -150]) await touch("touchMove", right);
  // A finger that lifts while it moves flings the board, and the next tap only stops the fling.
  await page.waitForTimeout(300);
  await touch("touchEnd");
  await page.waitForFunction(() => document.querySelector(".board-frame")?.scrollLeft);
  await inspect(page, "mines-phone");

  await button(page, "Change the board").tap();
  await page.getByLabel("Custom").check();
  await page.getByLabel("Exactly…").check();
  const fields = { Width: "7", Height: "5", Mines: "33" };
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("spinbutton", { name }).fill(value);
  }
  await inspect(page, "mines-custom");
  await button(page, "New game").tap();
  await expect.poll(() => counter(page)).toBe("Mines left 33");
  expect(await page.getByRole("row").count()).toBe(5);
});

/** From the frame that ends a countdown on, the page gets none until the result is called. */
async function holdCountdown(page: Page) {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.routeWebSocket(/\/socket$/, (socket) => {
    let queue = Promise.resolve();
    socket.connectToServer().onMessage((frame) => {
      const turn = `${frame}`.includes('"kind":"playing"') ? released : undefined;
      queue = queue.then(() => turn).then(() => socket.send(frame));
    });
  });
  await page.reload();
  return release;
}

test("a battle shows a rival's progress, a freeze and the standings", async () => {
  const host = await site.player("Ann");
  const settings = { mode: "battle", preset: "beginner" };
  const room = await site.call(host, "POST", "/rooms", { name: "Race", game: "mines", settings });
  // A messenger may end a pasted link with a direction mark.
  const rival = await site.player("Bo", `/#/join/${room.invite_code}\u200e`);
  await button(rival, "Join").click();
  await rival.getByText("Waiting for the host").waitFor();
  await host.goto(`/#/room/${room.id}`);
  const release = await holdCountdown(host);
  await button(host, "Start").click();
  await host.locator(".veil").getByText("Get ready").waitFor();
  release();
  await rival.locator('.board[aria-readonly="false"]').waitFor();

  let mine;
  while (!(mine = deduce(await labels(rival)).mines[0])) await step(rival);
  await cell(rival, mine.x, mine.y).click();
  await expectNotice(rival, "Frozen");
  await inspect(rival, "battle");
  while (!(await host.getByRole("dialog").isVisible())) {
    if (!(await step(host))) await host.waitForTimeout(200);
  }

  await host.getByRole("heading", { name: "You won!" }).waitFor();
  await rival.getByRole("heading", { name: "The race is over" }).waitFor();
  expect(await rival.locator(".standings bdi").allTextContents()).toEqual(["Ann", "Bo"]);
  expect(await rival.locator('progress[aria-label="Ann"]').getAttribute("value")).toBe("71");
  await host.getByText(/Rating \d+ \(\+/).waitFor();
  await rival.getByText(/Rating \d+ \(−/).waitFor();
  await inspect(host, "battle-result");
  await button(host, "Play again").click();
  await button(host, "Start").waitFor();
  await rival.getByRole("link", { name: "Replay" }).click();
  await rival
    .locator(".outcomes li", { hasText: "Ann" })
    .getByText(/Rating \d+ \(\+/)
    .waitFor();
  await rival.getByRole("grid", { name: "Ann's board" }).waitFor();
  await rival.getByText("Needless guess 100%").waitFor();
  await inspect(rival, "battle-replay");
});
