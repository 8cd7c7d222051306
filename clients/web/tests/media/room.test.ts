// What a room is told of a player's devices, with real media.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { gather, tile } from "../mafia/village";
import { button, inspect, useSite } from "../site";
import { hardwareOf } from "./hardware";

const site = useSite(...RELAY);
const ALLOWED = { permissions: ["camera", "microphone"] };
const CAMERA = { "madang.devices": { camera: true, microphone: false } };
const poll = <T>(read: () => T) => expect.poll(read, { timeout: 60_000, interval: 200 });
const lamp = (page: Page) => button(page, "Camera").getAttribute("aria-pressed");

async function waitingRoom() {
  const village = await gather(site, { preset: "wildcat" }, ["Ann", "Bo", "Cy", "Di"]);
  const hostsCamera = async () =>
    (await village.host.call("GET", `/rooms/${village.id}`)).members[0].camera;
  return { ...village, hostsCamera };
}

test("a camera counts as on only while others can get it, and an outage stays on screen", async () => {
  const { host, hostsCamera } = await waitingRoom();
  const page = await host.open(ALLOWED);
  let isDown = false;
  let hangUp = () => undefined as unknown;
  await page.routeWebSocket(/\/rtc/, (socket) => {
    hangUp = () => socket.close();
    if (isDown) hangUp();
    else socket.connectToServer();
  });
  await page.reload();
  const hardware = await hardwareOf(page);

  await hardware("ask");
  await button(page, "Camera").click();
  await poll(() => hardware("asking")).toBe(1);
  await hardware("answer", false);
  await poll(() => lamp(page)).toBe("false");
  await page.getByText("4 here have none on").waitFor();
  await tile(page, host).getByRole("img", { name: "Camera off" }).waitFor();

  await hardware("ask");
  await hardware("answer", true);
  await button(page, "Camera").click();
  await tile(page, host).locator("video").waitFor();
  await poll(hostsCamera).toBe(true);

  isDown = true;
  hangUp();
  await page.locator(".media-outage").getByText("Video is not working").waitFor();
  expect(await lamp(page)).toBe("mixed");
  await poll(hostsCamera).toBe(false);
  await inspect(page, "media-outage");

  isDown = false;
  await poll(() => lamp(page)).toBe("true");
  await poll(hostsCamera).toBe(true);
});

test("two devices of one player do not correct each other, and a spectator has a tile", async () => {
  const { id, host, everyone, hostsCamera } = await waitingRoom();
  const laptop = await host.open(ALLOWED, CAMERA);
  await poll(hostsCamera).toBe(true);
  let joins = 0;
  laptop.on("request", (request) => (joins += Number(request.url().endsWith("/join"))));

  const phone = await host.open(ALLOWED);
  await laptop.getByText("Your video is open in another window").waitFor();
  await poll(hostsCamera).toBe(false);

  await everyone[1].call("POST", `/rooms/${id}/join`, { spectate: true });
  await everyone[1].open(ALLOWED, CAMERA);
  await phone
    .getByRole("list", { name: /^Watching/ })
    .locator("video")
    .waitFor();
  await inspect(phone, "spectator-tile");
  expect(joins).toBeLessThanOrEqual(1);
});
