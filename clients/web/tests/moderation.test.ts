// A harasser in a running match, with real sound and pictures on the built-in relay.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RELAY } from "../../testing/server";
import { gather, tile } from "./mafia/village";
import { button, inspect, PHONE, useSite } from "./site";

const site = useSite(...RELAY);
const poll = <T>(read: () => T) => expect.poll(read, { timeout: 60_000, interval: 200 });
/** Without a GPU, drawing video costs by the pixel. */
const SMALL = { viewport: PHONE };
const ON = { "madang.devices": { camera: true, microphone: true } };

/** Gives a test of whether any sound reaches the page in the time that ten pictures do. */
async function watchPackets(page: Page) {
  await page.addInitScript(() => {
    const all: RTCPeerConnection[] = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(options?: RTCConfiguration) {
        super(options);
        all.push(this);
      }
    };
    const received = async (kind: string, what: string) => {
      const reports = await Promise.all(all.map((it) => it.getStats()));
      return reports
        .flatMap((report) => [...report.values()])
        .filter((it) => it.type === "inbound-rtp" && it.kind === kind)
        .reduce((sum, it) => sum + (it[what] ?? 0), 0);
    };
    Object.assign(window, { received });
  });
  await page.reload();
  const sound = () => page.evaluate<number>("received('audio', 'packetsReceived')");
  const pictures = () => page.evaluate<number>("received('video', 'framesReceived')");
  return async function getsSound() {
    const before = await sound();
    const later = (await pictures()) + 10;
    await poll(pictures).toBeGreaterThanOrEqual(later);
    return (await sound()) > before;
  };
}

async function openPeople(page: Page) {
  await button(page, "More").click();
  await button(page, "Silence or report").click();
}

test("a player reports, a moderator mutes, and the sound stops", { timeout: 300_000 }, async () => {
  const names = ["Minji", "Pest", "Amara", "Joon"];
  const village = await gather(site, { preset: "wildcat", rules: { mission_chance: 0 } }, names);
  const [victim, pest] = village.everyone;
  const moderator = await site.call("", "POST", "/auth/guest", { nickname: "Mo" });
  await site.server.admin("add-staff", moderator.player.id, "--rights", "reports,sanctions");
  const moderate = (method: string, path: string, body?: unknown) =>
    site.call(moderator.access_token, method, `/server${path}`, body);
  await village.deal();
  await village.finish("reveal");
  const listener = await victim.open(SMALL);
  const getsSound = await watchPackets(listener);
  // Before there is video, which makes each check of a screen slow.
  await openPeople(listener);
  await inspect(listener, "people");
  await pest.say("an insult");
  await button(listener, "Report: Pest").click();
  await listener.getByLabel("Anything to add?").fill("He shouts");
  await inspect(listener, "report");
  await button(listener, "Send the report").click();
  await listener.getByText("The moderators have your report").waitFor();
  await listener.keyboard.press("Escape");

  const speaker = await pest.open(SMALL, ON);
  const insult = listener.locator("[role=log]").getByText("an insult");
  const picture = tile(listener, pest).locator("video");
  await Promise.all([insult.waitFor(), picture.waitFor()]);
  await poll(getsSound).toBe(true);

  await button(listener, "Silence: Pest").click();
  await poll(() => listener.locator("audio, video").count()).toBe(0);
  await insult.waitFor({ state: "detached" });
  await button(listener, "Undo silence: Pest").click();
  await poll(() => listener.locator("audio, video").count()).toBe(2);

  const [report] = (await moderate("GET", "/reports")).items;
  expect(report).toMatchObject({ text: "He shouts", evidence: [{ text: "an insult" }] });
  const mute = { player_id: report.player_id, kind: "mute", reason: "Shouting", seconds: 600 };
  const { id } = await moderate("POST", "/sanctions", mute);

  await poll(getsSound).toBe(false);
  await speaker.getByText(/A moderator has muted you until .* Reason: Shouting/).waitFor();
  await speaker.getByRole("textbox", { name: "You are muted", disabled: true }).waitFor();
  expect([await getsSound(), await picture.count()]).toEqual([false, 1]);

  await moderate("DELETE", `/sanctions/${id}`);
  await poll(getsSound).toBe(true);

  await button(listener, "Mute for everyone: Pest").click();
  await speaker.getByText("The host has muted you at the table.").waitFor();
  await poll(getsSound).toBe(false);
  await button(listener, "Remove: Pest").click();
  await button(listener, "Remove").click();
  await speaker.getByRole("heading", { name: "The host removed you from this room" }).waitFor();
});

test("a block is kept by the server, and a muted or banned player reads why", async () => {
  const [ann, pest] = [await site.player("Ann"), await site.player("Pest")];
  const { id } = await site.call(pest, "GET", "/me");

  await ann.goto(`/#/player/${id}`);
  await button(ann, "Block: Pest").click();
  await button(ann, "Unblock: Pest").waitFor();
  await ann.goto("/#/");
  await ann.reload();
  await button(ann, "Ann: your account").click();
  await button(ann, "Blocked players").click();
  await button(ann, "Unblock: Pest").click();
  await ann.getByText("Nobody.").waitFor();
  expect((await site.call(ann, "GET", "/me/blocks")).items).toEqual([]);

  const room = { name: "Mine", game: "mafia", settings: { preset: "octopus" } };
  await pest.goto(`/#/room/${(await site.call(pest, "POST", "/rooms", room)).id}`);
  await site.server.admin("mute", id, "--reason", "Shouting");
  await pest.getByLabel("You are muted").waitFor();
  await inspect(pest, "muted");

  await site.server.admin("ban", id, "--reason", "Spam", "--seconds", "600");
  await poll(() => site.call(pest, "GET", "/me").catch(String)).toContain("banned");
  await pest.goto("/#/");
  await pest.reload();
  await pest
    .locator(".sanction")
    .getByText(/banned .* until .* Reason: Spam/)
    .waitFor();
  await inspect(pest, "banned");
});
