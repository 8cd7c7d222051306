// A modified client tries to be heard without the right, by a listener who would play anything.
// With MADANG_TEST_HEARD_ROUNDS=10, each case runs ten times, and the times are printed.
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { MEDIA_SERVERS, run, useRig } from "./rig";
import { Table, call, guests, validate, type Seat } from "./table";

const ROUNDS = Number(process.env.MADANG_TEST_HEARD_ROUNDS ?? 1);
const FRAME_MS = 20;
/** Long enough for a track that the server has taken to arrive. */
const QUIET_MS = 700;

describe.each(MEDIA_SERVERS)("a modified client on %s", { repeats: ROUNDS - 1 }, (kind) => {
  const rig = useRig(kind);
  const figures: Record<string, number[]> = {};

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
    const url = rig.api;
    const table = await Table.gather(url, await guests(url, 4), { mafia: 1, thug: 1, citizen: 2 });
    await table.start();
    const [cheat, listener] = table.cast("citizen");
    return listenTo(table, cheat, listener);
  }

  async function listenTo(table: Table, cheat: Seat, listener: Seat) {
    const page = await rig.page();
    const heard = () => page.evaluate<number[]>("listener.heard");
    const [daysGrant, listenersGrant] = [await table.grant(cheat), await table.grant(listener)];
    const join = (token: string, second = false, url = daysGrant.url) =>
      run(page, "cheat.join", url, token, second);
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
      await table.condemn(cheat);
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

    async "muted by staff"({ table, cheat, speakUntilHeard }: Scene) {
      const key = await rig.server.admin("create-key", "moderator", "--scope", "sanctions");
      await table.skipTo("discussion");
      await speakUntilHeard();
      const at = Date.now();
      const mute = { player_id: cheat.id, kind: "mute", reason: "Shouting" };
      await call(rig.api, key, "/server/sanctions", mute);
      return at;
    },
  };

  /** Takes the cheat's voice, which unmuting and a new track do not bring back. */
  async function silenceInPlace(loss: keyof typeof LOSSES) {
    const scene = await begin();
    const { page, silence } = scene;

    const lostAt = await LOSSES[loss](scene);
    note(`${loss}: talks on`, ((await silence(lostAt)).at(-1) ?? lostAt) - lostAt);
    expect(await run(page, "cheat.isInside"), "it was silenced in place").toBe(true);

    const unmutedAt = Date.now();
    await run(page, "cheat.speak");
    expect(await silence(unmutedAt), "unmuting and a new track bring nothing").toEqual([]);
    return scene;
  }

  // Both tricks share a match, since neither changes anything.
  test.each(["dead", "muted", "muted by staff"] as const)(
    "is not heard when %s, by rejoining or on a second connection with an old token",
    async (loss) => {
      const { page, join, silence, daysToken, cheat } = await silenceInPlace(loss);

      for (const isSecond of [false, true]) {
        const backAt = Date.now();
        // The relay lets it in with its rights of now, and nginx keeps it from LiveKit.
        expect(await join(daysToken, isSecond)).toBe(kind === "LiveKit" ? null : cheat.id);
        await run(page, "cheat.speak");
        expect(await silence(backAt)).toEqual([]);
      }
    },
  );

  test("is heard in Sport Mafia only while it has the floor", async () => {
    const seats = await guests(rig.api, 10);
    const table = await Table.gatherForSport(rig.api, seats);
    await table.start();
    await table.skipTo("speech");
    const [opener, cheat, listener] = seats;
    const { page, silence, speakUntilHeard } = await listenTo(table, cheat, listener);

    await run(page, "cheat.speak");
    expect(await silence(0), "before its turn").toEqual([]);
    expect((await table.grant(cheat)).publish).toEqual(["camera"]);

    await table.play(opener, { type: "confirm" });
    await speakUntilHeard();

    await table.play(cheat, { type: "confirm" });
    await silence(0);
    const unmutedAt = Date.now();
    await run(page, "cheat.speak");
    expect(await silence(unmutedAt), "after its turn").toEqual([]);
    expect(await run(page, "cheat.isInside")).toBe(true);
  });

  test("cannot come back to the mafia's room by day", async () => {
    const { table, join } = await begin();
    await table.skipTo("night");
    const { token } = await table.grant(table.cast("mafia")[0], "mafia");
    expect(await validate(rig.api, token)).toBe(200);

    await table.endPhase();

    expect(await validate(rig.api, token)).toBe(401);
    expect(await join(token)).toBeNull();
  });

  test("is not heard for sending its voice as a camera while muted", async () => {
    const scene = await begin();
    await scene.silence(await LOSSES.muted(scene));

    const sentAt = Date.now();
    await run(scene.page, "cheat.speak", "camera");

    if (kind === "LiveKit") {
      await expect.poll(() => run(scene.page, "cheat.isInside")).toBe(false);
      note("muted: voice labelled as a camera", (await scene.silence(sentAt)).length * FRAME_MS);
    } else {
      await sleep(QUIET_MS);
      expect(await scene.silence(sentAt)).toEqual([]);
    }
  });

  if (kind === "LiveKit") {
    test.each([
      ["dead", "rejoining"],
      ["dead", "a second connection"],
      ["muted", "rejoining"],
      ["muted", "a second connection"],
    ] as const)("going round nginx when %s, %s kills every old token", async (loss, way) => {
      const { page, join, silence, daysToken, cheat } = await silenceInPlace(loss);
      const direct = rig.livekit.url;

      const backAt = Date.now();
      const isSecond = way !== "rejoining";
      expect(await join(daysToken, isSecond, direct)).toBe(cheat.id + (isSecond ? "#second" : ""));
      await run(page, "cheat.speak");
      note(`${loss}: ${way}, without nginx`, (await silence(backAt)).length * FRAME_MS);

      await expect.poll(() => validate(direct, daysToken)).toBe(404);
      const tokens = new Set(await page.evaluate<string[]>("cheat.tokens"));
      expect(tokens.size, "the media server gave it some too").toBeGreaterThan(1);
      for (const token of tokens) expect(await join(token, false, direct)).toBeNull();
    });
  }
});
