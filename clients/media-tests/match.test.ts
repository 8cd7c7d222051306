// Players on the SDK, and the media that reaches each of them from a real server.
import { describe, expect, test } from "vitest";
import { hasLiveKit } from "../testing/livekit";
import { MEDIA_SERVERS, atTable, expectArriving, run, seen, useRig, type Player } from "./rig";
import { Table, guests, validate, type Seat } from "./table";

describe.each(MEDIA_SERVERS)("the SDK on %s", (kind) => {
  const rig = useRig(kind);
  const dials = (players: Player[]) =>
    Promise.all(players.map(({ page }) => run(page, "player.dials")));

  test("each role gets its own media and no other, by day and by night", async () => {
    const players = await rig.players(5);
    const roles = { mafia: 2, detective: 1, thug: 1, citizen: 1 };
    const table = await Table.gather(rig.api, players, roles);
    await table.start();
    const [mafia, [detective], [thug], [citizen]] = Object.keys(roles).map((it) => table.cast(it));
    await rig.enter(players, table);
    await expectArriving(players, atTable(players));
    const byDay = await dials([thug, citizen]);

    await table.skipTo("night");
    await expectArriving(players, (me) => {
      // The relay puts all of them on one track.
      if (me === detective) return Array(kind === "LiveKit" ? 2 : 1).fill("wire somebody audio");
      const partners = mafia.filter((it) => it !== me);
      return partners.length < mafia.length ? seen("mafia", partners) : [];
    });
    expect(await table.grant(citizen, "mafia")).toBeUndefined();

    await table.play(thug, { type: "select", target: citizen.id });
    await table.endPhase();
    const muted = `table ${citizen.id} audio`;
    await expectArriving(players, (me) => atTable(players)(me).filter((it) => it !== muted));
    expect(await dials([thug, citizen]), "the table was kept all along").toEqual(byDay);

    const { token } = await table.grant(thug);
    for (const seat of players) await table.act(seat, "leave");
    await expect.poll(() => validate(rig.api, token)).not.toBe(200);
  });

  test("video comes back after Madang is killed, and a player without grants sends nothing", async () => {
    const players = await rig.players(2);
    const table = await Table.gather<Seat>(rig.api, [...players, ...(await guests(rig.api, 2))]);
    await table.start();
    await rig.enter(players, table);
    await expectArriving(players, atTable(players));

    await rig.server.kill();
    await players[0].page.route("**/media", (route) => route.abort());
    await rig.server.revive();

    await expect.poll(() => run(players[1].page, "player.shown")).toBe(0);
    await players[0].page.unrouteAll();
    await expectArriving(players, atTable(players));
  });

  test("a player's second page takes the video over, until the first has the focus again", async () => {
    const players = await rig.players(2);
    const [first] = players;
    const table = await Table.gather(rig.api, players);
    await rig.enter(players, table);
    await expectArriving(players, atTable(players));
    const second = await rig.page();
    const { url, token } = await table.grant(first);

    await run(second, "cheat.join", url, token);

    await expect.poll(() => run(first.page, "player.error")).toContain("media_elsewhere");
    expect(await run(second, "cheat.isInside")).toBe(true);
    await first.page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect.poll(() => run(second, "cheat.isInside")).toBe(false);
    await expectArriving(players, atTable(players));
  });
});

// What only a media server of its own has: outages apart from Madang's, and rooms to delete.
if (hasLiveKit) {
  describe("LiveKit", () => {
    const rig = useRig("LiveKit");
    const rooms = () => rig.livekit.rooms();

    test("video comes back after it is killed, and goes on while Madang is", async () => {
      const players = await rig.players(2);
      const dials = () => Promise.all(players.map(({ page }) => run(page, "player.dials")));
      const table = await Table.gather<Seat>(rig.api, [...players, ...(await guests(rig.api, 2))]);
      await table.start();
      await rig.enter(players, table);
      await expectArriving(players, atTable(players));

      await rig.livekit.stop();
      await table.skipTo("vote");
      await expect(table.grant(players[0])).rejects.toThrow("media_unavailable");
      await expect.poll(() => run(players[0].page, "player.error")).toContain("media_unavailable");
      await rig.livekit.revive();
      await expectArriving(players, atTable(players));

      // A second room goes while game-svc cannot tell the media server, and then game-svc is killed.
      const [inUse, before] = [await rooms(), await dials()];
      const going = await Table.gather(rig.api, await guests(rig.api, 1));
      await going.grant(going.seats[0]);
      await rig.server.kill();
      await expectArriving(players, atTable(players));
      await rig.server.revive(rig.flags.map((it) => (it === rig.livekit.key ? "refused" : it)));
      await going.act(going.seats[0], "leave");
      await rig.server.kill();
      expect(await rooms()).toHaveLength(2);
      const granted = players.map(({ page }) =>
        page.waitForResponse((it) => it.url().endsWith("/media") && it.ok(), { timeout: 0 }),
      );
      await rig.server.revive();

      await expect.poll(rooms).toEqual(inUse);
      await Promise.all(granted);
      await expectArriving(players, atTable(players));
      await table.skipTo("night");
      await table.skipTo("dawn");
      await expectArriving(players, atTable(players));
      const ofTown = (counts: unknown[]) =>
        counts.filter((_, index) => !table.cast("mafia").includes(players[index]));
      expect(ofTown(await dials())).toEqual(ofTown(before));

      await expect.poll(rooms, { message: "the night's room is deleted" }).toEqual(inUse);
      for (const seat of table.seats) await table.act(seat, "leave");
      await expect.poll(rooms).toEqual([]);
    });
  });
}
