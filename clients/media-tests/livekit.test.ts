// What only a media server of its own has: outages apart from Madang's, and rooms to delete.
// This file runs where there is a `livekit-server`.
import { describe, expect, test } from "vitest";
import { atTable, expectArriving, run, useRig } from "./rig";
import { Table, guests, type Seat } from "./table";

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
    await rig.server.revive();

    await expect.poll(rooms).toEqual(inUse);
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
