// Players on the SDK, and the media that reaches each of them from a real server.
import { describe, expect, test } from "vitest";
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
    expect(await run(first.page, "player.error")).toBeNull();
  });
});
