// What the relay's signalling keeps from a client that reads all of it. LiveKit does not.
import { setTimeout as sleep } from "node:timers/promises";
import { SignalResponse } from "@livekit/protocol";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { both, libraryIn, useRig } from "./rig";
import { Table, guests } from "./table";

/** Long enough for a message that the relay has sent to arrive. */
const QUIET_MS = 1000;
/** These come on a timer, or tell of the client's own tracks alone. */
const ROUTINE = ["pongResp", "pong", "refreshToken", "connectionQuality", "speakersChanged"];

/** Every signalling message that reaches the page. */
function record(page: Page) {
  const messages: SignalResponse[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) =>
      messages.push(SignalResponse.fromBinary(payload as Buffer)),
    ),
  );
  return messages;
}

const kinds = (messages: SignalResponse[]) => messages.map((it) => it.message.case ?? "unknown");

describe("the relay's signalling", () => {
  const rig = useRig("the relay");

  /** The first night of a match with two mafia and a detective, and two pages. */
  async function night(count = 5) {
    const roles = { mafia: 2, detective: 1, citizen: count - 3 };
    const table = await Table.gather(rig.api, await guests(rig.api, count), roles);
    await table.start();
    await table.skipTo("night");
    const [page, othersPage] = await Promise.all([rig.page(), rig.page()]);
    const [mine, others] = [libraryIn(page, table), libraryIn(othersPage, table)];
    const [mafia, [detective]] = [table.cast("mafia"), table.cast("detective")];
    return { table, mafia, detective, mine, others, messages: record(page) };
  }

  test("tells a sender nothing of who listens", async () => {
    const table = await Table.gather(rig.api, await guests(rig.api, 4));
    await table.start();
    const [sender] = table.seats;
    const spectators = await guests(rig.api, 2);
    const page = await rig.page();
    const [mine, others] = [libraryIn(page, table), libraryIn(await rig.page(), table)];
    const messages = record(page);
    await mine.join(sender);
    await mine.call("use", sender, { camera: true, microphone: true });
    await sleep(QUIET_MS);
    const alone = await mine.call("headcount", sender);
    expect(kinds(messages.splice(0))).toContain("join");

    for (const spectator of spectators) {
      await table.act(spectator, "join", { spectate: true });
      await others.join(spectator);
      await others.poll("playing", spectator).toEqual(both(sender));
    }
    await others.call("leave", spectators[0]);
    await sleep(QUIET_MS);

    expect(kinds(messages).filter((it) => !ROUTINE.includes(it))).toEqual([]);
    await mine.join(sender);
    expect(await mine.call("headcount", sender), "nor does joining anew").toEqual(alone);
  });

  test("tells the mafia nothing of whether a detective listens", async () => {
    const { mafia, detective, mine, others, messages } = await night();
    await mine.join(mafia[0], "wire");
    await mine.call("use", mafia[0], { microphone: true });
    await sleep(QUIET_MS);
    messages.length = 0;

    await others.join(detective, "wire");
    await others.poll("playing", detective).toHaveLength(1);
    await others.call("leave", detective);
    await sleep(QUIET_MS);

    expect(kinds(messages).filter((it) => !ROUTINE.includes(it))).toEqual([]);
  });

  test("shows the detective the same one track, however many mafia are there", async () => {
    const { table, mafia, detective, mine, others, messages } = await night(7);
    await mine.join(detective, "wire");
    await mine.poll("listed", detective).not.toEqual([]);
    await sleep(QUIET_MS);
    const known = async () => [
      await mine.call("listed", detective),
      await mine.call("headcount", detective),
    ];
    const [withNobody, earlier] = [await known(), messages.length];

    for (const speaker of mafia) {
      await others.join(speaker, "wire");
      await others.call("use", speaker, { microphone: true });
      await mine.poll("playing", detective).toHaveLength(1);
    }
    await others.call("use", mafia[0], { microphone: false });
    await table.act(mafia[1], "leave");
    await mine.poll("playing", detective).toEqual([]);

    const timed = ["pongResp", "pong", "refreshToken"];
    expect(kinds(messages.slice(earlier)).filter((it) => !timed.includes(it))).toEqual([]);
    await mine.join(detective, "wire");
    await expect.poll(known).toEqual(withNobody);
    const everything = messages.map((it) => it.toJsonString()).join();
    for (const { id } of mafia) expect(everything).not.toContain(id);
  });
});
