import { expect, test } from "vitest";
import { inspect, useSite } from "./site";
import { gather, heading, tile } from "./mafia/village";

const site = useSite();

test("a room says whether it is rated, a result what it moved, and namesakes are told apart", async () => {
  const village = await gather(site, { preset: "octopus" }, ["Sam", "Sam", "Amara", "דנה"]);
  const { host, everyone } = village;
  const page = await host.open();
  const note = page.locator(".rated-note");
  await note.getByText("Rated", { exact: true }).waitFor();
  await inspect(page, "room-rated");
  await host.call("PATCH", `/rooms/${village.id}`, { visibility: "private" });
  await note.getByText("by invite only").waitFor();
  await inspect(page, "room-unrated");
  await host.call("PATCH", `/rooms/${village.id}`, { visibility: "public" });
  await tile(page, { name: "Sam #2" }).waitFor();

  const [mafia] = (await village.deal()).mafia;
  await village.finish("reveal", "night", "dawn");
  await everyone[1].say("ערב טוב!\u200f");
  await everyone[0].say("\u200enot me");
  await page.getByRole("log").getByText("not me").waitFor();
  expect(await page.locator(".line b").allTextContents()).toEqual(["Sam #2", "Sam #1"]);
  await village.finish("discussion");
  await village.judge(mafia, true);
  await village.finish("verdict");
  await page.getByText(/Rating \d+ \([+−]\d+\)/).waitFor();
  await inspect(page, "result-rated");

  // A host who is dealt the mafia has to leave, and another player is then watched.
  const [leaver] = (await village.deal()).mafia;
  const stayer = leaver === host ? await everyone[2].open() : page;
  // A page shows the result only of a match that it has shown running.
  await heading(stayer, "Your role");
  await tile(stayer, { name: "Sam #1" }).waitFor();
  await leaver.call("POST", `/rooms/${village.id}/leave`);
  await stayer.getByText("Only those who left early lose points").waitFor();
  await inspect(stayer, "result-spoiled");
  await stayer.getByRole("link", { name: "Replay" }).click();
  await stayer.locator(".outcomes").getByText("Sam #2").waitFor();
  expect(await stayer.getByText(/Rating \d+ \(−/).count()).toBe(1);
  expect(await stayer.getByText(/Rating \d+ \(\+/).count()).toBe(0);
  await inspect(stayer, "match-spoiled");
});

test("a match whose replay is deleted keeps its page", async () => {
  const { access_token: token } = await site.call("", "POST", "/auth/guest", { nickname: "Bo" });
  const settings = { preset: "custom", width: 5, height: 5, mines: 24 };
  const room = await site.call(token, "POST", "/rooms", { name: "Solo", game: "mines", settings });
  const { match_id } = await site.call(token, "POST", `/rooms/${room.id}/start`);
  await site.call(token, "POST", `/play/${room.id}/commands`, {
    id: "1",
    type: "open",
    x: 0,
    y: 0,
  });
  await site.call(token, "DELETE", "/me");
  await expect
    .poll(() => site.call("", "GET", `/matches/${match_id}`))
    .toMatchObject({ has_replay: false, players: [{ nickname: null }] });

  const page = await site.visit(`/#/match/${match_id}`);

  await page.getByText("no longer kept").waitFor();
  await page.locator(".outcomes").getByText("A former player").waitFor();
  await inspect(page, "match-without-replay");
});

test("a battle that is given up at once says why its winner gains nothing", async () => {
  const page = await site.player("Ann");
  const { access_token: rival } = await site.call("", "POST", "/auth/guest", { nickname: "Bo" });
  const settings = { mode: "battle" };
  const room = await site.call(page, "POST", "/rooms", { name: "Race", game: "mines", settings });
  await site.call(rival, "POST", `/rooms/${room.id}/join`, {});
  await site.call(page, "POST", `/rooms/${room.id}/start`);
  await page.goto(`/#/room/${room.id}`);
  await page.getByRole("grid").first().waitFor();

  await site.call(rival, "POST", `/play/${room.id}/commands`, { id: "1", type: "resign" });

  await page.getByRole("dialog").getByText("Only those who left early").waitFor();
  expect(await page.getByText(/Rating \d/).count()).toBe(0);
  await inspect(page, "battle-spoiled");
});
