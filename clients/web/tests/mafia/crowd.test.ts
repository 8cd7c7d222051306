// Twenty-four players on a small phone, two of them with a camera.
import { SignalRequest } from "@livekit/protocol";
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { button, inspect, PHONE, SMALL_PHONE, useSite } from "../site";
import { begins, gather } from "./village";

const site = useSite(...RELAY);
// Smooth video would take both cores of a small machine.
site.browserFlags = ["--use-fake-device-for-media-stream=fps=1"];
const PATIENCE = { timeout: 90_000 };
/** The smaller of a camera's two layers is 180 high, and serves what it fills by 90%. */
const SMALL_LAYER_SERVES = 200;
const NAMES = [..."왕짱님씨군양맨킹퀸몬별달꽃빛숲강산들솔봄해눈비"]
  .map((end) => `행복한문어${end}`)
  .concat("WWWWWWWWWWWM");

test(
  "every tile is in view, and only the speaker is asked for sharp",
  { timeout: 300_000 },
  async () => {
    const rules = { mission_chance: 0, first_day: true };
    const village = await gather(site, { preset: "octopus", rules }, NAMES);
    const {
      mafia: [me],
      citizen: [speaker, listener],
    } = await village.deal();
    const page = await me.open({ ...SMALL_PHONE, deviceScaleFactor: 2 });
    // What is asked for, since on a busy machine a camera sends no sharp layer.
    const heights = new Map<string, number>();
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        if (typeof payload === "string") return;
        const { case: kind, value } = SignalRequest.fromBinary(payload).message;
        if (kind === "trackSetting" && value.height) heights.set(value.trackSids[0], value.height);
      }),
    );
    await page.reload();
    const [tiles, chatBox] = [page.locator(".tile"), page.locator(".composer")];
    await village.finish("reveal");
    await begins(page, "discussion", tiles, chatBox);
    expect(await tiles.count()).toBe(24);

    const cameras = await Promise.all([
      speaker.open({ viewport: PHONE }, { "madang.devices": { camera: true, microphone: true } }),
      listener.open({ viewport: PHONE }, { "madang.devices": { camera: true, microphone: false } }),
    ]);
    const speakers = page.getByRole("group", { name: "Speaking" });
    const asked = () =>
      [...heights.values()].map((it) => (it > SMALL_LAYER_SERVES ? "sharp" : "small")).sort();
    await speakers.getByText(speaker.name).waitFor(PATIENCE);
    await expect.poll(asked, PATIENCE).toEqual(["sharp", "small"]);
    expect(await speakers.locator("video").count()).toBe(1);
    await begins(page, "discussion", speakers, tiles, chatBox);
    await Promise.all(cameras.map((it) => it.close()));

    await village.finish("discussion");
    await begins(page, "night", tiles, chatBox);
    await village.finish("night", "dawn", "discussion");
    await begins(page, "vote", tiles);
    await button(page, `Vote for ${speaker.name}`).tap();
    await village.allSend("select", { target: speaker.id });
    await inspect(page, "crowd-vote");
    await village.finish("vote");
    await begins(page, "trial", page.locator(".dock"), button(page, /^(Not g|G)uilty$/));
  },
);
