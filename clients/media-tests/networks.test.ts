// A player on another machine, whose network changes or lets no UDP through.
import { describe, expect, test } from "vitest";
import { LAN_IP, launchOnOtherMachine } from "./network";
import { MEDIA_SERVERS, both, libraryIn, run, useRig } from "./rig";
import { Table, guests } from "./table";

describe.skipIf(!LAN_IP).each(MEDIA_SERVERS)("%s across a network", (kind) => {
  const rig = useRig(kind, { ip: LAN_IP, proxy: "https" });

  async function begin() {
    const machine = await launchOnOtherMachine();
    const table = await Table.gather(rig.api, await guests(rig.api, 2));
    const [here, away] = await Promise.all([rig.page(), rig.page(machine.browser)]);
    const sides = [here, away].map((page, index) => ({
      ...libraryIn(page, table),
      seat: table.seats[index],
      other: table.seats[1 - index],
    }));
    return {
      machine,
      routes: () => run(away, "network.routes"),
      events: () => sides[1].call("events", sides[1].seat),

      async connect() {
        for (const { call, seat } of sides) {
          await call("join", seat, rig.url, (await table.grant(seat)).token);
          await call("use", seat, { camera: true, microphone: true });
        }
      },

      playsBothWays: () =>
        Promise.all(sides.map((it) => it.poll("playing", it.seat).toEqual(both(it.other)))),
    };
  }

  test("livekit-client comes back by itself when its address changes", async () => {
    const { machine, connect, playsBothWays, routes, events } = await begin();
    await connect();
    await playsBothWays();
    expect(await routes()).toEqual([expect.stringContaining(`udp ${LAN_IP}:`)]);

    machine.moveTo("10.78.0.3");

    await expect.poll(events).toContain("reconnected");
    await playsBothWays();
  });

  test("media goes over TCP where UDP is blocked", async () => {
    const { machine, connect, playsBothWays, routes } = await begin();
    machine.blockUdp();

    await connect();

    await playsBothWays();
    expect(await routes()).toEqual([expect.stringContaining(`tcp ${LAN_IP}:`)]);
  });
});
