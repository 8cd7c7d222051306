// Players on the SDK, and the media that reaches each of them from a real server.
import { describe, expect, test } from "vitest";
import { hasLiveKit } from "../testing/livekit";
import { expectArriving, openPlayer, run, seen, useRig, type Player } from "./rig";
import { Table, guests, type Seat } from "./table";

describe.skipIf(!hasLiveKit)("with a real media server", () => {
  const rig = useRig();
  const open = (count: number) =>
    Promise.all(
      Array.from({ length: count }, async (_, n) => openPlayer(await rig.page(), `p${n}`)),
    );
  const enter = (players: Player[], table: Table) =>
    Promise.all(players.map(({ page }) => run(page, "player.enter", table.id)));
  const dials = (players: Player[]) =>
    Promise.all(players.map(({ page }) => run(page, "player.dials")));
  const atTable = (senders: Seat[]) => (me: Player) =>
    seen(
      "table",
      senders.filter((it) => it !== me),
    );

  test("each role gets its own media and no other, by day and by night", async () => {
    const players = await open(5);
    const table = await Table.gather(rig.server.url, players, {
      mafia: 2,
      detective: 1,
      thug: 1,
      citizen: 1,
    });
    await table.start();
    const [mafia, [detective], [thug], [citizen]] = ["mafia", "detective", "thug", "citizen"].map(
      (it) => table.cast(it),
    );
    await enter(players, table);
    await expectArriving(players, atTable(players));
    const byDay = await dials([thug, citizen]);

    await table.skipTo("night");
    await expectArriving(players, (me) => {
      if (me === detective) return ["wire somebody audio", "wire somebody audio"];
      return mafia.includes(me)
        ? seen(
            "mafia",
            mafia.filter((it) => it !== me),
          )
        : [];
    });
    expect(await table.grant(citizen, "mafia")).toBeUndefined();

    await table.play(thug, { type: "select", target: citizen.id });
    await table.endPhase();
    const muted = `table ${citizen.id} audio`;
    await expectArriving(players, (me) => atTable(players)(me).filter((it) => it !== muted));
    expect(await dials([thug, citizen]), "the table was kept all along").toEqual(byDay);
    await expect.poll(async () => Object.keys(await rig.rooms())).toHaveLength(1);

    for (const seat of players) await table.act(seat, "leave");
    await expect.poll(rig.rooms).toEqual({});
  });

  test("video comes back after either server is killed, and play never waits for it", async () => {
    const players = await open(2);
    const others = await guests(rig.server.url, 2);
    const table = await Table.gather<Seat>(rig.server.url, [...players, ...others]);
    await table.start();
    await enter(players, table);
    await expectArriving(players, atTable(players));

    await rig.livekit.stop();
    await table.skipTo("vote");
    await expect(table.grant(players[0])).rejects.toThrow("media_unavailable");
    await expect.poll(() => run(players[0].page, "player.error")).toContain("media_unavailable");
    await rig.livekit.revive();
    await expectArriving(players, atTable(players));
    expect(await run(players[0].page, "player.error")).toBeNull();

    // A second room goes while game-svc cannot tell the media server, and then game-svc is killed.
    const inUse = await rig.rooms();
    const before = await dials(players);
    const going = await Table.gather(rig.server.url, await guests(rig.server.url, 1));
    await going.grant(going.seats[0]);
    expect(Object.keys(await rig.rooms())).toHaveLength(2);
    await rig.server.kill();
    await expectArriving(players, atTable(players));
    await rig.server.revive(rig.flags().map((it) => (it === rig.livekit.key ? "refused" : it)));
    await going.act(going.seats[0], "leave");
    await rig.server.kill();
    expect(Object.keys(await rig.rooms())).toHaveLength(2);
    await players[0].page.route("**/media", (route) => route.abort());
    await rig.server.revive();

    // Whoever cannot learn their grants sends nothing meanwhile.
    await expect.poll(() => run(players[1].page, "player.shown")).toBe(0);
    await players[0].page.unrouteAll();
    await expect.poll(rig.rooms).toEqual(inUse);
    await table.skipTo("night");
    await table.skipTo("dawn");
    await expectArriving(players, atTable(players));
    const town = players.filter((it) => !table.cast("mafia").includes(it));
    expect(await dials(town)).toEqual(town.map((it) => before[players.indexOf(it)]));
  });

  test("a player's second page takes the video over, until the first has the focus again", async () => {
    const [first] = await open(1);
    const table = await Table.gather(rig.server.url, [first]);
    await enter([first], table);
    await expect.poll(async () => Object.values(await rig.rooms())).toContainEqual([first.id]);
    const second = await rig.page();
    const { url, token } = await table.grant(first);

    await run(second, "cheat.join", url, token);

    await expect.poll(() => run(first.page, "player.error")).toContain("media_elsewhere");
    expect(await run(second, "cheat.isInside")).toBe(true);
    await first.page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect.poll(() => run(second, "cheat.isInside")).toBe(false);
    expect(await run(first.page, "player.error")).toBeNull();
  });
});
