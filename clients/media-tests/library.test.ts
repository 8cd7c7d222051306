// LiveKit's own client libraries, unmodified and with their default options.
import { describe, expect, test } from "vitest";
import { MEDIA_SERVERS, both, libraryIn, run, useRig } from "./rig";
import { Table, guests, validate } from "./table";

const ON = { camera: true, microphone: true };

describe.each(MEDIA_SERVERS)("livekit-client on %s", (kind) => {
  const rig = useRig(kind);

  /** A waiting room in which `ann` is seen and heard by `bob`. */
  async function begin(picture?: object) {
    const table = await Table.gather(rig.api, await guests(rig.api, 4));
    const [ann, bob] = table.seats;
    const page = await rig.page();
    if (picture) await page.evaluate(`devices.picture = ${JSON.stringify(picture)}`);
    const clients = libraryIn(page, table);
    await Promise.all([clients.join(ann), clients.join(bob)]);
    await clients.call("use", ann, ON);
    await clients.poll("playing", bob).toEqual(both(ann));
    return { ...clients, table, ann, bob };
  }

  test("publishes, mutes, unpublishes and leaves, and learns who speaks", async () => {
    const { call, poll, ann, bob } = await begin();
    const [camera, microphone] = both(ann);
    await poll("speakers", bob).toEqual([ann.id]);

    await call("use", ann, { microphone: false });
    await poll("listed", bob).toEqual([camera, `${microphone} muted`]);
    await poll("playing", bob).toEqual([camera]);
    await poll("speakers", bob).toEqual([]);

    await call("use", ann, { camera: false, microphone: true });
    await poll("listed", bob).toEqual([`${camera} muted`, microphone]);
    await poll("playing", bob).toEqual([microphone]);

    await call("unpublish", ann, "camera");
    await poll("listed", bob).toEqual([microphone]);
    await call("use", ann, ON);
    await poll("playing", bob).toEqual(both(ann));

    await call("leave", ann);
    await poll("listed", bob).toEqual([]);
  });

  test("is told of its permissions as the match changes them, on one connection", async () => {
    const { call, poll, table, ann, bob } = await begin();
    await table.start();
    expect(await call("maySend", ann)).toEqual(["camera", "microphone"]);

    await table.skipTo("night");
    await poll("maySend", ann).toEqual([]);
    await poll("listed", bob).toEqual([]);
    await expect(call("use", ann, ON)).rejects.toThrow("permissions");

    await table.endPhase();
    await poll("maySend", ann).toEqual(["camera", "microphone"]);
    await call("use", ann, ON);
    await poll("playing", bob).toEqual(both(ann));
    expect([await call("events", ann), await call("events", bob)]).toEqual([[], []]);
  });

  test("gets the simulcast layer that fits its tile", async () => {
    // LiveKit takes a layer with few packets for one that has stopped.
    const { call, poll, bob } = await begin({ width: 640, height: 360, frameRate: 15 });

    for (const width of [320, 640, 320]) {
      await call("setTile", bob, width, (width * 9) / 16);
      await poll("pictureWidth", bob).toBe(width);
    }
  });

  test("resumes and reconnects by itself, and after Madang is killed or stopped", async () => {
    const { call, poll, ann, bob } = await begin();

    for (const [index, scenario] of ["resume-reconnect", "full-reconnect"].entries()) {
      for (const seat of [ann, bob]) {
        await call("simulate", seat, scenario);
        await poll("events", seat).toEqual(Array(index + 1).fill("reconnected"));
        await poll("playing", bob).toEqual(both(ann));
      }
    }

    await rig.server.restart();
    await poll("playing", bob).toEqual(both(ann));
    await rig.server.kill("SIGTERM");
    await rig.server.revive();
    await poll("playing", bob).toEqual(both(ann));
    await call("use", bob, ON);
    await poll("playing", ann).toEqual(both(bob));
  });

  test("is refused a screen and data messages, and stays connected", async () => {
    const { call, poll, ann, bob } = await begin();

    expect(await call("shareScreen", ann)).toBe(false);
    await call("sendData", ann);

    await poll("playing", bob).toEqual(both(ann));
    expect([await call("events", ann), await call("events", bob)]).toEqual([[], []]);
  });

  test("validate tells any origin whether a token would get in", async () => {
    const table = await Table.gather(rig.api, await guests(rig.api, 2));
    const [host, guest] = table.seats;
    const { token } = await table.grant(guest);

    for (const [tried, status] of [
      [token, 200],
      [`${token}x`, 401],
      [guest.token, 401],
      ["", 401],
    ]) {
      const headers = { origin: "https://elsewhere.example" };
      const answer = await fetch(`${rig.api}/rtc/validate?access_token=${tried}`, { headers });
      expect(answer.status).toBe(status);
      expect(answer.headers.get("access-control-allow-origin")).toMatch(/^\*$|elsewhere/);
    }
    await table.act(host, "kick", { player_id: guest.id });
    await expect.poll(() => validate(rig.api, token)).toBe(401);
  });

  test("the SDK's example names its tiles, and its cameras come back after the night", async () => {
    const [ann, bob] = await rig.players(2);
    const table = await Table.gather(rig.api, [ann, bob, ...(await guests(rig.api, 2))]);
    for (const { page } of [ann, bob]) await run(page, "showExample", table.id);
    const tiles = bob.page.getByRole("region", { name: "table" }).getByRole("figure");
    const expectPictures = async () => {
      await expect.poll(async () => (await tiles.allTextContents()).sort()).toEqual(["p0", "p1"]);
      const video = tiles.filter({ hasText: "p0" }).locator("video");
      const frames = (it: HTMLVideoElement) => it.getVideoPlaybackQuality().totalVideoFrames;
      await expect.poll(() => video.evaluate(frames)).toBeGreaterThan(3);
    };

    await expectPictures();
    await table.start();
    await table.skipTo("night");
    await expect.poll(() => tiles.count()).toBe(0);
    await table.endPhase();
    await expectPictures();
  });

  test("@livekit/components-react shows a conference", async () => {
    const table = await Table.gather(rig.api, await guests(rig.api, 2));
    const [ann, bob] = await Promise.all(
      table.seats.map(async (seat) => {
        const [page, { url, token }] = await Promise.all([rig.page(), table.grant(seat)]);
        await run(page, "showConference", url, token);
        return page;
      }),
    );
    const annsTile = bob.locator('.lk-participant-tile[data-lk-local-participant="false"]');
    const frames = () =>
      annsTile
        .locator("video")
        .evaluate((video: HTMLVideoElement) => video.getVideoPlaybackQuality().totalVideoFrames);

    await expect.poll(frames).toBeGreaterThan(3);
    await expect.poll(() => annsTile.getAttribute("data-lk-speaking")).toBe("true");
    await ann.getByRole("button", { name: "Microphone" }).click();
    await expect.poll(() => annsTile.getAttribute("data-lk-audio-muted")).toBe("true");
    await ann.getByRole("button", { name: "Leave" }).click();
    await expect.poll(() => annsTile.count()).toBe(0);
  });
});
