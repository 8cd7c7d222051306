// Choosing devices and hearing others, with real media between Chromium pages.
import { ConnectionQuality, SignalResponse } from "@livekit/protocol";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { RELAY } from "../../../testing/server";
import { gather, heading, tile, type Villager } from "../mafia/village";
import { button, chooseLanguage, expectNotice, inspect, stopClock, useSite } from "../site";
import { hardwareOf, SQUARE_CAMERA } from "./hardware";

/** `fake_device_1` is a depth camera, which WebRTC does not send. */
const CAMERAS = ["fake_device_0", SQUARE_CAMERA];
const MICROPHONES = ["Fake Default Audio Input", "Fake Audio Input 2"];
const SPEAKER = "Fake Audio Output 2";
const PHONE = { viewport: { width: 375, height: 667 }, permissions: ["camera", "microphone"] };
const ON = { "madang.devices": { camera: true, microphone: true } };
const VOICE = { "madang.devices": { camera: false, microphone: true } };

const site = useSite(...RELAY);
site.browserFlags = [
  "--use-fake-device-for-media-stream=device-count=3",
  "--autoplay-policy=document-user-activation-required",
];

const poll = <T>(read: () => T) => expect.poll(read, { timeout: 60_000, interval: 200 });
const choose = (page: Page, box: string, label: string) =>
  page.getByRole("combobox", { name: box }).selectOption({ label });
const isLit = async (page: Page, name: string) =>
  (await button(page, name).getAttribute("aria-pressed")) === "true";
const marked = (page: Page, name: string) =>
  page
    .locator(".tile", { has: page.getByRole("img", { name }) })
    .locator(".plate bdi")
    .allTextContents();
const voices = (page: Page) =>
  page
    .locator("audio")
    .evaluateAll((all: HTMLAudioElement[]) =>
      all.filter((it) => it.currentTime > 0).map(({ volume, sinkId }) => ({ volume, sinkId })),
    );

/** What a tile or a preview shows, once it has played a frame. */
async function picture(within: Locator) {
  const [playing] = await within.locator("video").evaluateAll((all: HTMLVideoElement[]) =>
    all
      .filter((it) => it.getVideoPlaybackQuality().totalVideoFrames > 0)
      .map(({ videoWidth: width, videoHeight, srcObject }) => {
        const [{ label }] = (srcObject as MediaStream).getTracks();
        return { label, width, isSquare: width === videoHeight };
      }),
  );
  return playing;
}

async function waitingRoom() {
  const { everyone } = await gather(site, { preset: "wildcat" }, [
    "Minji",
    "Theo",
    "Amara",
    "Joon",
  ]);
  return everyone;
}

test("devices are chosen before entering, with a preview and a meter, and remembered", async () => {
  const page = await site.visit("/", PHONE);
  const hardware = await hardwareOf(page);
  await button(page, "Camera and sound").click();
  await inspect(page, "devices-off");
  expect(await hardware("live")).toEqual([]);

  await page.getByRole("switch", { name: "Camera" }).check();
  await page.getByRole("switch", { name: "Microphone" }).check();
  await choose(page, "Which camera", CAMERAS[1]);
  await choose(page, "Which microphone", MICROPHONES[1]);
  await choose(page, "Which speaker", SPEAKER);
  await poll(() => hardware("live")).toEqual([MICROPHONES[1], CAMERAS[1]]);
  await page.waitForFunction(() => Number(document.querySelector(".level")?.ariaValueNow) > 30);
  await inspect(page, "devices-on");
  const sinkId = await page.getByRole("combobox", { name: "Which speaker" }).inputValue();
  await page.evaluate(() =>
    document.addEventListener(
      "timeupdate",
      ({ target }) => target instanceof HTMLAudioElement && (document.title = target.sinkId),
      true,
    ),
  );
  await stopClock(page);
  await button(page, "Test").click();
  await poll(() => page.title()).toBe(sinkId);
  await page.clock.resume();
  await page.keyboard.press("Escape");
  await poll(() => hardware("live")).toEqual([]);

  await page.reload();
  await chooseLanguage(page, "한국어");
  await button(page, "카메라와 소리").click();
  await poll(() => picture(page.locator(".preview"))).toMatchObject({ label: CAMERAS[1] });
  await poll(() => page.locator("option:checked").allTextContents()).toEqual([
    CAMERAS[1],
    MICROPHONES[1],
    SPEAKER,
  ]);
  await inspect(page, "devices-korean");
});

test("an unplugged camera gives way to another and comes back, and a dead one is off", async () => {
  const [minji, theo] = await waitingRoom();
  const [page, other] = await Promise.all([minji.open(PHONE), theo.open(PHONE)]);
  const hardware = await hardwareOf(page);
  /** Waits until this camera alone is open, and the other player has its picture. */
  async function sends(camera: string) {
    await poll(() => hardware("live")).toEqual([camera]);
    const isSquare = camera === SQUARE_CAMERA;
    await poll(() => picture(tile(other, minji))).toMatchObject({ isSquare });
  }
  await button(page, "Camera").click();
  await sends(CAMERAS[0]);
  await button(page, "Camera and sound").click();
  await choose(page, "Which camera", CAMERAS[1]);
  await sends(CAMERAS[1]);

  await hardware("unplug", CAMERAS[1]);
  await sends(CAMERAS[0]);
  await page.getByRole("dialog").getByText(`Now using ${CAMERAS[0]}`).waitFor();
  await hardware("plugIn", CAMERAS[1]);
  await sends(CAMERAS[1]);

  for (const camera of CAMERAS) await hardware("unplug", camera);
  await page.getByRole("alert").getByText("No such device was found").waitFor();
  expect(await page.getByRole("switch", { name: "Camera" }).isChecked()).toBe(false);
  await inspect(page, "devices-failed");
  await page.keyboard.press("Escape");
  expect(await isLit(page, "Camera")).toBe(false);
  await poll(() => tile(other, minji).locator("video").count()).toBe(0);

  // One that opens and stops, again and again, is given up.
  await hardware("plugIn", CAMERAS[1]);
  await button(page, "Camera").click();
  await poll(() => hardware("crash", CAMERAS[1]).then(() => isLit(page, "Camera"))).toBe(false);
  expect(await hardware("live")).toEqual([]);
});

test("muting waits for no permission question, and a refusal leaves the toggle off", async () => {
  const [minji, theo] = await waitingRoom();
  const [page, other] = await Promise.all([minji.open(PHONE), theo.open(PHONE)]);
  const hardware = await hardwareOf(page);
  await button(page, "Microphone").click();
  await poll(() => marked(other, "Microphone off")).toEqual(["Theo"]);
  await poll(() => voices(other)).toHaveLength(1);

  await hardware("ask");
  await button(page, "Camera").click();
  await poll(() => hardware("asking")).toBe(1);
  const liveAfterClick = await button(page, "Microphone").evaluate(async (it: HTMLElement) => {
    await it.click();
    return Object(globalThis).hardware.live();
  });
  expect(liveAfterClick).toEqual([]);
  await poll(() => marked(other, "Microphone off")).toEqual(["Minji", "Theo"]);
  await poll(() => voices(other)).toEqual([]);
  await inspect(page, "devices-asking");

  await hardware("answer", false);
  await expectNotice(page, "The browser was not allowed");
  expect(await isLit(page, "Camera")).toBe(false);

  // A permission that comes after the player has changed their mind opens nothing.
  await hardware("ask");
  await button(page, "Microphone").click();
  await poll(() => hardware("asking")).toBe(1);
  await button(page, "Microphone").click();
  await hardware("answer", true);
  await poll(() => hardware("asking")).toBe(0);
  expect(await hardware("live")).toEqual([]);
});

test("a tile gets the simulcast layer that fits it", async () => {
  const [minji, theo] = await waitingRoom();
  const [, page] = await Promise.all([minji.open(PHONE, ON), theo.open(PHONE)]);
  const width = async () => (await picture(tile(page, minji)))?.width;
  const resize = (size: string) =>
    tile(page, minji)
      .locator("video")
      .evaluate((it, size) => void (it.style.width = it.style.height = size), size);

  await resize("480px");
  await poll(width).toBe(480);
  await resize("");
  await poll(width).toBe(240);
});

test("sound that the browser refuses plays after any click, at each player's volume", async () => {
  const [minji, theo, amara] = await waitingRoom();
  await Promise.all([minji.open(PHONE, VOICE), amara.open(PHONE, VOICE)]);
  const page = await theo.open(PHONE);
  // Whatever Playwright asks of a page counts as a click there. This does not.
  const devtools = await page.context().newCDPSession(page);
  const peek = async (expression: string) =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const paused = () => peek("[...document.querySelectorAll('audio')].map((it) => it.paused)");

  await poll(() => peek("document.body?.innerText")).toContain("Turn on sound");
  await poll(paused).toEqual([true, true]);
  await inspect(page, "devices-blocked");
  await button(page, "Camera and sound").click();
  await poll(paused).toEqual([false, false]);
  await page.getByText("Turn on sound").waitFor({ state: "detached" });

  await page.getByRole("slider", { name: "Minji's volume" }).fill("40");
  await choose(page, "Which speaker", SPEAKER);
  const sinkId = await page.getByRole("combobox", { name: "Which speaker" }).inputValue();
  const heard = async () => (await voices(page)).sort((a, b) => a.volume - b.volume);
  const expected = [0.4, 1].map((volume) => ({ volume, sinkId }));
  await poll(heard).toEqual(expected);
  await inspect(page, "devices-volumes");
  await page.reload();
  await tile(page, minji).click();
  await poll(heard).toEqual(expected);
});

/** A page whose media server says that everyone's connection is poor, which loopback never is. */
async function openOnPoorLines(player: Villager) {
  const page = await player.open(PHONE);
  await page.routeWebSocket(/\/rtc/, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const { message } = SignalResponse.fromBinary(data as Buffer);
      if (message.case === "connectionQuality") return;
      socket.send(data);
      if (message.case !== "join" && message.case !== "update") return;
      const named =
        message.case === "join" ? message.value.otherParticipants : message.value.participants;
      const updates = named.map(({ sid }) => ({
        participantSid: sid,
        quality: ConnectionQuality.POOR,
      }));
      const news = new SignalResponse({
        message: { case: "connectionQuality", value: { updates } },
      });
      const timer = setInterval(() => socket.send(Buffer.from(news.toBinary())), 500);
      page.once("close", () => clearInterval(timer));
    });
  });
  await page.reload();
  await page.locator("h1").click();
  return page;
}

test("a mute or a poor line shows only to those who receive that channel by name", async () => {
  const settings = {
    preset: "wildcat",
    roles: { mafia: 2, detective: 1, citizen: 2 },
    rules: { mission_chance: 0 },
  };
  const village = await gather(site, settings, ["Minji", "Theo", "Amara", "Joon", "Sofia"]);
  const {
    mafia: [boss, partner],
    detective: [sleuth],
  } = await village.deal();
  const [, mafia, detective] = await Promise.all([
    boss.open(PHONE, VOICE),
    openOnPoorLines(partner),
    openOnPoorLines(sleuth),
  ]);
  const marks = async (page: Page) => ({
    muted: (await marked(page, "Microphone off")).sort(),
    poor: await marked(page, "Poor connection"),
  });
  await village.finish("reveal");

  const byDay = { muted: [partner.name, sleuth.name].sort(), poor: [boss.name] };
  await poll(() => marks(detective)).toEqual(byDay);
  await poll(() => marks(mafia)).toEqual(byDay);
  await inspect(detective, "devices-marks");
  await village.finish("discussion");

  await heading(detective, "Night 2");
  await poll(() => marks(mafia)).toEqual({ muted: [partner.name], poor: [boss.name] });
  await poll(() => marks(detective)).toEqual({ muted: [], poor: [] });
  await poll(() => voices(detective)).toHaveLength(1);
  expect(await marks(detective)).toEqual({ muted: [], poor: [] });
});
