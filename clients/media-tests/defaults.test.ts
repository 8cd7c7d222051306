// `madang serve` with no video setting at all, in Chromium and in Firefox.
import { launch } from "puppeteer-core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { launchChromium, onPath } from "../testing/browser";
import { RELAY, Server } from "../testing/server";
import { PAGE } from "./build-page";
import { LAN_IP, launchOnOtherMachine } from "./network";
import { atTable, expectArriving, openPlayer, run, type Scriptable } from "./rig";
import { Table } from "./table";

async function serve(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

async function chromiumPages(url: string, count: number) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const pages = await Promise.all(Array.from({ length: count }, () => browser.newPage()));
  await Promise.all(pages.map((page) => page.goto(url)));
  return pages;
}

/** Its devices are fake, and its network settings are those that it comes with. */
async function firefoxPage(url: string) {
  const executablePath = process.env.MADANG_TEST_FIREFOX ?? onPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("install Firefox, or set MADANG_TEST_FIREFOX to its path");
  const extraPrefsFirefox = {
    "media.navigator.streams.fake": true,
    "media.navigator.permission.disabled": true,
    "media.autoplay.default": 0,
  };
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

/** Seats a player on the SDK in each page, and waits until all see and hear one another. */
async function meet(url: string, pages: Scriptable[]) {
  const players = await Promise.all(pages.map((page, index) => openPlayer(page, `p${index}`)));
  const table = await Table.gather(url, players);
  await Promise.all(pages.map((page) => run(page, "player.enter", table.id)));
  await expectArriving(players, atTable(players));
  for (const page of pages) await expect.poll(() => run(page, "player.decoded")).toBeGreaterThan(3);
}

describe.skipIf(!LAN_IP)("by default", () => {
  const start = () => serve(Server.startWithDefaultVideo("--web-dir", PAGE));

  test("Firefox and Chromium see and hear each other on Madang's own machine", async () => {
    const server = await start();
    const [firefox, [chromium]] = await Promise.all([
      firefoxPage(server.url),
      chromiumPages(server.url, 1),
    ]);

    await meet(server.url, [firefox, chromium]);

    expect(await run(chromium, "network.routes")).toEqual([expect.stringMatching(/^udp .*:7882$/)]);
    expect(await run(chromium, "network.iceServers"), "nobody's STUN server").toEqual([]);
  });

  test("with --lan, a browser on another machine has video over HTTPS", async () => {
    await serve(Server.startWithDefaultVideo("--web-dir", PAGE, "--lan"));
    const url = `https://${LAN_IP}:8443`;
    // As a player does, the test and the pages accept the certificate that Madang has made.
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { browser } = await launchOnOtherMachine();
    const pages = await Promise.all([0, 1].map(() => browser.newPage({ ignoreHTTPSErrors: true })));
    await Promise.all(pages.map((page) => page.goto(url)));

    await meet(url, pages);
  });

  test("a second Madang finds the media port taken, and has video on another", async () => {
    await start();
    const second = await start();
    const pages = await chromiumPages(second.url, 2);

    await meet(second.url, pages);

    expect(await run(pages[0], "network.routes")).toEqual([expect.not.stringMatching(/:7882$/)]);
  });
});

// Nothing listens on these ports in the tests' own network.
test.skipIf(!LAN_IP)(
  "the operator's TURN server is handed to browsers, and video does not wait for it",
  async () => {
    const urls = ["turn:127.0.0.1:3478?transport=udp", "turns:127.0.0.1:5349?transport=tcp"];
    const turn = [
      "--turn-url",
      urls.join(),
      "--turn-username",
      "madang",
      "--turn-secret",
      "sesame",
    ];
    const server = await serve(Server.start("--web-dir", PAGE, ...RELAY, ...turn));
    const pages = await chromiumPages(server.url, 2);

    await meet(server.url, pages);

    const [handed] = (await run(pages[0], "network.iceServers")) as object[];
    expect(handed).toMatchObject({ urls, username: "madang", credential: "sesame" });
  },
);
