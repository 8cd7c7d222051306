import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../testing/browser";
import { serveDev } from "../src/cli/dev";

test("`dev` plays with bots, steps back, reloads on save, and names an error's line", async () => {
  const folder = await mkdtemp(join(tmpdir(), "madang-dev-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(join(import.meta.dirname, "../../../games/lowest"), folder, { recursive: true });
  const edit = async (name: string, from: string, to: string) =>
    writeFile(join(folder, name), (await readFile(join(folder, name), "utf8")).replace(from, to));
  const dev = await serveDev(folder, 0, () => {});
  onTestFinished(dev.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const screen = (name: string) => page.frameLocator(`iframe[title="${name}"]`);

  // Before the page opens, so that no bot has moved.
  const pause = { method: "POST", body: '{"type": "pause", "isPaused": true}' };
  expect((await fetch(dev.url, pause)).status).toBe(403);
  await fetch(dev.url, { ...pause, headers: { origin: dev.url } });
  await page.goto(dev.url);
  await screen("Player 1").getByRole("button", { name: "9" }).click();
  await screen("Player 1").getByRole("button", { name: "9", pressed: true }).waitFor();
  expect(await screen("Spectator").getByRole("button", { pressed: true }).count()).toBe(0);
  await press("Next phase");
  await screen("Spectator")
    .getByText(/\d wins/)
    .waitFor();
  await press("Step back");
  await screen("Spectator").getByText("Yet to pick: 1").waitFor();

  await edit("texts.ts", "Yet to pick", "Undecided");
  await screen("Spectator").getByText("Undecided: 1").waitFor();
  await edit("screen.tsx", "view.waiting.length", "view.missing.length");
  await page
    .getByRole("alert")
    .getByText(/TypeError.*\s+at .*screen\.tsx:\d+/)
    .waitFor();
});
