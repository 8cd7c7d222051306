// The games of `games/`, as `npm run build` left them, in their frames on a real server.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, inspect, useSite } from "./site";

const site = useSite("--games-dir", join(import.meta.dirname, "../../../games"));
const screenOf = (page: Page) => page.frameLocator("iframe.script-frame");

/** A match of a page's player and two guests, who sit still. */
async function startWithGuests(page: Page, game: string, settings: object) {
  const room = await site.call(page, "POST", "/rooms", { name: "Words", game, settings });
  for (const nickname of ["Bo", "Cy"]) {
    const { access_token } = await site.call("", "POST", "/auth/guest", { nickname });
    await site.call(access_token, "POST", `/rooms/${room.id}/join`, {});
  }
  await page.goto(`/#/room/${room.id}`);
  await button(page, "Start").click();
  await page.getByRole("timer").waitFor();
}

test("Lowest is played from the lobby to its replay, in a frame that has no tokens", async () => {
  const page = await site.player("Ann");
  const card = page.getByRole("region", { name: "Lowest" });
  await card.getByRole("button", { name: "Play now with bots" }).click();
  await page.getByRole("heading", { name: "Pick a number" }).waitFor();

  const frame = page.frames().find((it) => it.url().endsWith("/screen"));
  const reach = await frame?.evaluate(() =>
    [() => localStorage.length, () => parent.localStorage.length, () => document.cookie].map(
      (read) => {
        try {
          return read();
        } catch (error) {
          return (error as Error).name;
        }
      },
    ),
  );
  expect(reach).toEqual(["SecurityError", "SecurityError", "SecurityError"]);

  await screenOf(page).getByRole("button", { name: "9" }).click();
  await page.getByRole("log").getByText("Ann picked 9.").waitFor();
  await inspect(page, "script-result");
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("region", { name: "Replay" }).getByText("Ann picked 9.").waitFor();
});

test("a frame's request to its own server is blocked", async () => {
  const { items } = await site.call("", "GET", "/games");
  const { script } = items.find((it: { id: string }) => it.id === "lowest");
  // A page of its own, since a blocked request fails any page that the site watches.
  const page = await (await site.visit()).context().newPage();
  await page.goto(script.screen);
  const asked = page.evaluate(
    (url) => fetch(url, { mode: "no-cors" }),
    `${site.server.url}/readyz`,
  );
  await expect(asked).rejects.toThrow("Failed to fetch");
});

test("a host pastes words for Liar, and sees their own card", async () => {
  const page = await site.player("Ann");
  await button(page, "Create a room").click();
  await page.getByRole("radio", { name: "Liar" }).check();
  await page.getByLabel(/Your own words/).fill("kimchi\n");
  await inspect(page, "script-setup");
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  await page.getByText(/Your own words.*: kimchi/).waitFor();

  const { room_id } = await site.call(page, "GET", "/me");
  await site.call(page, "POST", `/rooms/${room_id}/bots`, { count: 3 });
  await button(page, "Start").click();
  await screenOf(page)
    .getByText(/^(kimchi|You are the liar)$/)
    .waitFor();
  await screenOf(page).getByRole("button", { name: "Ready" }).click();
  await page.getByRole("list", { name: "In the spotlight" }).waitFor();
  await inspect(page, "script-liar");
});

test("in Charades the actor has the spotlight, and alone can't chat", async () => {
  const page = await site.player("Ann");
  await startWithGuests(page, "charades", { words: "kite" });
  const spotlight = page.getByRole("list", { name: "In the spotlight" });
  const isActor = (await spotlight.innerText()).includes("Ann");
  await screenOf(page)
    .getByText(isActor ? "kite" : "is reading the word")
    .waitFor();
  expect(await page.getByRole("region", { name: "Chat" }).getByRole("textbox").isDisabled()).toBe(
    isActor,
  );
  await inspect(page, "script-charades");
});
