import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, inspect, useSite } from "./site";

const site = useSite();

/** The token of a player without a page. */
async function guest(nickname: string): Promise<string> {
  return (await site.call("", "POST", "/auth/guest", { nickname })).access_token;
}

async function roomOf(page: Page): Promise<{ id: string; members: { bot: boolean }[] }> {
  const ticket = async () => (await site.call(page, "GET", "/me/queue")).ticket;
  await expect.poll(async () => (await ticket()).status, { timeout: 30_000 }).toBe("matched");
  const { room_id } = await ticket();
  await page.waitForURL(`**/#/room/${room_id}`);
  return site.call(page, "GET", `/rooms/${room_id}`);
}

test("a party queues from its room, outlasts a reload, accepts and is seated together", async () => {
  const [host, friend] = [await site.player("Ann"), await site.player("민지")];
  const body = { name: "Friends", game: "mafia", settings: { preset: "octopus" } };
  const { id } = await site.call(host, "POST", "/rooms", body);
  await site.call(friend, "POST", `/rooms/${id}/join`);
  for (const page of [host, friend]) await page.goto(`/#/room/${id}`);
  const first = await guest("Other");
  await site.call(first, "POST", "/queues/mafia-octopus/join");

  await button(host, "Find a match together").click();
  await host
    .getByRole("listitem")
    .filter({ hasText: "· Octopus" })
    .getByText("1 waiting")
    .waitFor();
  await inspect(host, "queues");
  await button(host, /^Queue for .* Octopus$/).click();
  await friend.getByText("3 waiting · a party of 2").waitFor();
  await host.reload();
  await host.getByText("3 waiting · a party of 2").waitFor();
  await inspect(host, "queue-waiting");

  // The other five come as a party, so that no smaller table is made on a slow machine.
  const others = await Promise.all(["A", "B", "C", "D", "E"].map(guest));
  const [leader = ""] = others;
  const theirs = await site.call(leader, "POST", "/rooms", body);
  for (const token of others) await site.call(token, "POST", `/rooms/${theirs.id}/join`);
  await site.call(leader, "POST", "/queues/mafia-octopus/join", { party: true });
  await button(host, "Accept").click();
  await button(friend, "Accept").click();
  for (const token of others) await site.call(token, "POST", "/queues/mafia-octopus/accept");
  await host.getByText("Accepted: 7 of 8").waitFor();
  await site.call(first, "POST", "/queues/mafia-octopus/accept");

  const [room, friends] = [await roomOf(host), await roomOf(friend)];
  expect([friends.id, room.members.length]).toEqual([room.id, 8]);
  await host.getByText("Looking for players").waitFor({ state: "detached" });
});

test("alone in a queue, a player can leave it, or is offered bots", async () => {
  const page = await site.player("Bo");
  const join = async () => {
    await button(page, "Find a match").click();
    await button(page, /^Queue for .* Beginner$/).click();
    await page.getByRole("complementary").getByText("1 waiting").waitFor();
  };
  await join();
  await button(page, "Leave the queue").click();
  await page.getByText("Looking for players").waitFor({ state: "detached" });
  await join();

  await button(page, "Fill up with bots").waitFor();
  await inspect(page, "queue-bots");
  // A real offer may run out while it is being inspected, so this one is made up.
  const { ticket } = await site.call(page, "GET", "/me/queue");
  const offer = { id: "o", people: 3, bots: 5, accepted: 1, expires_at: ticket.now + 20_000 };
  const offered = { ticket: { ...ticket, status: "offered", offer } };
  await page.route("**/me/queue", (route) => route.fulfill({ json: offered }));
  await page.getByText("Bots will take 5 of the seats").waitFor();
  await inspect(page, "queue-offer");
  await page.unroute("**/me/queue");
  await button(page, "Fill up with bots").click();

  expect((await roomOf(page)).members.filter((member) => member.bot)).toHaveLength(7);
});
