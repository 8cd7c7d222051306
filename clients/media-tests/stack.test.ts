// A whole match with video, on whatever serves MADANG_TEST_STACK_URL. `scripts/test compose` sets
// that to the Compose stack. Without it, the match is played on `madang serve`.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../testing/browser";
import { RELAY, Server } from "../testing/server";
import { PAGE } from "./build-page";
import { atTable, expectArriving, openPlayer, run } from "./rig";
import { Table, call, guests, validate, type Seat } from "./table";

async function ownServer() {
  const server = await Server.start(...RELAY);
  onTestFinished(() => server.stop());
  return server.url;
}

test("a match is played with video, and its result is stored", async () => {
  const url = process.env.MADANG_TEST_STACK_URL ?? (await ownServer());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const open = async (nickname: string) => {
    // The stack serves the web client, so the tests' page is added to one of its documents.
    const page = await browser.newPage();
    await page.route("**/assets/*", (route) =>
      route.fulfill({ path: join(PAGE, new URL(route.request().url()).pathname) }),
    );
    await page.goto(`${url}/api/v1/games`);
    await page.addScriptTag({ url: "/assets/page.js", type: "module" });
    return openPlayer(page, nickname);
  };
  const players = await Promise.all(["ann", "bob"].map(open));
  const seats = [...players, ...(await guests(url, 2))];
  const table = await Table.gather<Seat>(url, seats, { mafia: 1, citizen: 3 });
  await table.start();
  await Promise.all(players.map(({ page }) => run(page, "player.enter", table.id)));
  await expectArriving(players, atTable(players));

  const [mafia] = table.cast("mafia");
  await table.skipTo("night");
  await expectArriving(players, () => []);
  const { token } = await table.grant(mafia, "mafia");
  await table.endPhase();
  await expectArriving(players, atTable(players));
  expect(await validate(url, token)).toBe(401);

  await table.condemn(mafia);
  await table.endPhase();
  const { match_id } = await table.view();
  const stored = () => call(url, mafia.token, `/matches/${match_id}`);
  await expect.poll(stored).toMatchObject({ result: { winner: "town" } });
});
