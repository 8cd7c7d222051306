// A modified client tries to be heard without the right, by a listener who would play anything.
// With MADANG_TEST_HEARD_ROUNDS=10, every pairing of loss and trick runs ten times, and the times
// are printed.
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { hasLiveKit } from "../testing/livekit";
import { run, useRig } from "./rig";
import { Table, guests, type Seat } from "./table";

const ROUNDS = Number(process.env.MADANG_TEST_HEARD_ROUNDS ?? 1);
const FRAME_MS = 20;
/** Long enough for a track that the server has taken to arrive. */
const QUIET_MS = 700;

const figures: Record<string, number[]> = {};

describe.skipIf(!hasLiveKit)("a modified client", { repeats: ROUNDS - 1 }, () => {
  const rig = useRig();

  afterAll(() => {
    if (ROUNDS === 1) return;
    const summary = (times: number[]) => {
      const sorted = times.toSorted((a, b) => a - b);
      return { runs: times.length, median: sorted[times.length >> 1], longest: sorted.at(-1) };
    };
    console.table(
      Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, summary(it)])),
    );
  });

  /** A match by day, in which a citizen who will cheat is heard by another. */
  async function begin() {
    const url = rig.server.url;
    const table = await Table.gather(url, await guests(url, 4), { mafia: 1, thug: 1, citizen: 2 });
    await table.start();
    const [cheat, listener] = table.cast("citizen");
    const page = await rig.page();
    const heard = () => page.evaluate<number[]>("listener.heard");
    const [daysGrant, listenersGrant] = [await table.grant(cheat), await table.grant(listener)];
    const join = (token: string, second = false) =>
      run(page, "cheat.join", daysGrant.url, token, second);
    await run(page, "listener.join", listenersGrant.url, listenersGrant.token);
    await join(daysGrant.token);

    const scene = {
      table,
      cheat,
      page,
      daysToken: daysGrant.token as string,
      join,

      async speakUntilHeard() {
        const since = Date.now();
        await run(page, "cheat.speak");
        await expect
          .poll(async () => (await heard()).filter((at) => at > since).length)
          .toBeGreaterThan(10);
      },

      /** Waits for silence, and gives the times of the sound that came after `since`. */
      async silence(since: number) {
        await sleep(QUIET_MS);
        await expect
          .poll(async () => Date.now() - ((await heard()).at(-1) ?? 0))
          .toBeGreaterThan(QUIET_MS);
        return (await heard()).filter((at) => at > since);
      },
    };
    return scene;
  }

  type Scene = Awaited<ReturnType<typeof begin>>;

  function note(name: string, milliseconds: number) {
    (figures[name] ??= []).push(milliseconds);
  }

  /** Each gives the time of the command that took the cheat's voice, which was in use until then. */
  const LOSSES = {
    async dead({ table, cheat, speakUntilHeard }: Scene) {
      await table.skipTo("vote");
      const others = table.seats.filter((seat: Seat) => seat !== cheat);
      for (const seat of others) await table.play(seat, { type: "select", target: cheat.id });
      await table.endPhase();
      for (const seat of others) await table.play(seat, { type: "verdict", guilty: true });
      await speakUntilHeard();
      const at = await table.endPhase();
      expect((await table.view(cheat)).you.alive).toBe(false);
      return at;
    },

    async muted({ table, cheat, speakUntilHeard }: Scene) {
      await table.skipTo("discussion");
      await speakUntilHeard();
      const at = await table.endPhase();
      await table.play(table.cast("thug")[0], { type: "select", target: cheat.id });
      await table.endPhase();
      expect((await table.grant(cheat)).publish).toEqual(["camera"]);
      return at;
    },
  };

  const CASES = [
    ["dead", "rejoining"],
    ["muted", "a second connection"],
    ["dead", "a second connection"],
    ["muted", "rejoining"],
  ] as const;

  test.each(CASES.slice(0, ROUNDS > 1 ? 4 : 2))(
    "is silenced when %s, and %s kills every old token",
    async (loss, way) => {
      const scene = await begin();
      const { page, join, silence } = scene;

      const lostAt = await LOSSES[loss](scene);
      note(`${loss}: talks on`, ((await silence(lostAt)).at(-1) ?? lostAt) - lostAt);
      expect(await run(page, "cheat.isInside"), "it was silenced in place").toBe(true);

      const unmutedAt = Date.now();
      await run(page, "cheat.speak");
      expect(await silence(unmutedAt), "unmuting and a new track bring nothing").toEqual([]);

      const backAt = Date.now();
      const isSecond = way !== "rejoining";
      expect(await join(scene.daysToken, isSecond)).toBe(
        scene.cheat.id + (isSecond ? "#second" : ""),
      );
      await run(page, "cheat.speak");
      note(`${loss}: ${way}`, (await silence(backAt)).length * FRAME_MS);

      const { video } = JSON.parse(
        Buffer.from(scene.daysToken.split(".")[1], "base64url").toString(),
      );
      await expect.poll(rig.rooms).not.toHaveProperty(video.room);
      const tokens = new Set(await page.evaluate<string[]>("cheat.tokens"));
      expect(tokens.size, "the media server gave it some too").toBeGreaterThan(1);
      for (const token of tokens) expect(await join(token)).toBeNull();
    },
  );

  test("is put out for sending its voice as a camera while muted", async () => {
    const scene = await begin();
    await scene.silence(await LOSSES.muted(scene));

    const sentAt = Date.now();
    await run(scene.page, "cheat.speak", "camera");

    await expect.poll(() => run(scene.page, "cheat.isInside")).toBe(false);
    note("muted: voice labelled as a camera", (await scene.silence(sentAt)).length * FRAME_MS);
  });
});
