import type { Room } from "@madang/sdk";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, inspect, useSite } from "./site";

const site = useSite("--accept-seconds", "600");

/** The token of a player without a page. */
async function guest(nickname: string): Promise<string> {
  return (await site.call("", "POST", "/auth/guest", { nickname })).access_token;
}

async function roomOf(page: Page): Promise<Room> {
  const ticket = async () => (await site.call(page, "GET", "/me/queue")).ticket;
  await expect.poll(async () => (await ticket()).status, { timeout: 30_000 }).toBe("matched");
  const { room_id } = await ticket();
  await page.waitForURL(`**/#/room/${room_id}`);
  return site.call(page, "GET", `/rooms/${room_id}`);
}

test("a party outlasts a reload and is seated together, and a lone player gets bots", async () => {
  // Bots are suggested after a wait, which passes while the party plays its part.
  const loner = await site.player("Bo");
  const join = async () => {
    await button(loner, "Find a match").click();
    await button(loner, /^Queue for .* Beginner$/).click();
    await loner.getByRole("complementary").getByText("1 waiting").waitFor();
  };
  await join();
  await button(loner, "Leave the queue").click();
  await loner.getByText("Looking for players").waitFor({ state: "detached" });
  await join();

  const [host, friend] = [await site.player("Ann"), await site.player("민지")];
  const body = { name: "Friends", game: "mafia", settings: { preset: "octopus" } };
  const { id } = await site.call(host, "POST", "/rooms", body);
  await site.call(friend, "POST", `/rooms/${id}/join`);
  for (const page of [host, friend]) await page.goto(`/#/room/${id}`);

  await button(host, "Find a match together").click();
  const row = host.getByRole("listitem").filter({ hasText: "· Beginner" });
  await row.getByText("1 waiting · 2–8 players").waitFor();
  await inspect(host, "queues");
  await button(host, /^Queue for .* Octopus$/).click();
  await friend.getByText("2 waiting · a party of 2").waitFor();
  await host.reload();
  await host.getByText("2 waiting · a party of 2").waitFor();
  await inspect(host, "queue-waiting");

  // The other six come as a party, so that no smaller table is made on a slow machine.
  const others = await Promise.all(["A", "B", "C", "D", "E", "F"].map(guest));
  const [leader = ""] = others;
  const theirs = await site.call(leader, "POST", "/rooms", body);
  for (const token of others) await site.call(token, "POST", `/rooms/${theirs.id}/join`);
  await site.call(leader, "POST", "/queues/mafia-octopus/join", { party: true });
  await button(host, "Accept").waitFor();
  await inspect(host, "queue-offer");
  await button(host, "Accept").click();
  await button(friend, "Accept").click();
  await host.getByText("Accepted: 2 of 8").waitFor();
  for (const token of others) await site.call(token, "POST", "/queues/mafia-octopus/accept");

  const [room, friends] = [await roomOf(host), await roomOf(friend)];
  expect([friends.id, room.members.length]).toEqual([room.id, 8]);
  await host.getByText("Looking for players").waitFor({ state: "detached" });

  // Either of the party may be the host, and neither has a host's say over a player.
  const { id: hostId } = await site.call(host, "GET", "/me");
  const chief = room.host_id === hostId ? host : friend;
  await button(chief, "Silence or report").click();
  await button(chief, "Silence: A").waitFor();
  expect(await button(chief, /^(Mute for everyone|Remove): /).count()).toBe(0);

  await button(loner, "Fill up with bots").waitFor();
  await inspect(loner, "queue-bots");
  await button(loner, "Fill up with bots").click();
  expect((await roomOf(loner)).members.filter((member) => member.bot)).toHaveLength(7);
});
