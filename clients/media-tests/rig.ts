// A real LiveKit, a real `madang serve` and a real Chromium, for one test file.
import { RoomServiceClient } from "livekit-server-sdk";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium } from "../testing/browser";
import { LiveKit } from "../testing/livekit";
import { Server } from "../testing/server";
import { PAGE } from "./build-page";
import type { Seat } from "./table";

/** How many characters of each log a failing test prints. */
const LOG_TAIL = 4000;

export interface Player extends Seat {
  page: Page;
}

/** Calls a function of page/main.ts. */
export function run(page: Page, name: string, ...values: unknown[]) {
  return page.evaluate(`${name}(...${JSON.stringify(values)})`);
}

export async function openPlayer(page: Page, nickname: string): Promise<Player> {
  return { ...((await run(page, "player.signIn", nickname)) as Seat), page };
}

/** A sender's picture and sound, as `player.arriving` names them. */
export function seen(channel: string, senders: Seat[]) {
  return senders.flatMap(({ id }) => [`${channel} ${id} audio`, `${channel} ${id} video`]);
}

/** Waits until exactly these tracks reach each player, and the SDK offers no other. */
export async function expectArriving(players: Player[], tracks: (player: Player) => string[]) {
  const arriving = async ({ page }: Player) => {
    const names = (await run(page, "player.arriving")) as string[];
    const anonymous = names.map((name) => name.replace(/^wire anon-\w+/, "wire somebody"));
    const [shown, error] = [await run(page, "player.shown"), await run(page, "player.error")];
    return { arriving: anonymous, shown, error };
  };
  const expected = players
    .map(tracks)
    .map((it) => ({ arriving: it.sort(), shown: it.length, error: null }));
  await expect.poll(() => Promise.all(players.map(arriving))).toEqual(expected);
}

export function useRig() {
  let browser: Browser;
  let pagesLog: string[] = [];
  const rig = {
    livekit: undefined as unknown as LiveKit,
    server: undefined as unknown as Server,

    flags: () => ["--web-dir", PAGE, ...rig.livekit.flags],

    async page(url = rig.server.url) {
      // Only the test of HTTPS has a certificate, and that one is self-signed.
      const page = await (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
      page.on("console", (line) => pagesLog.push(line.text()));
      page.on("pageerror", (error) => pagesLog.push(error.stack ?? error.message));
      await page.goto(url);
      return page;
    },

    /** The media server's rooms, by name, with the identities in each. */
    async rooms() {
      const api = new RoomServiceClient(rig.livekit.url, rig.livekit.key, rig.livekit.secret);
      const rooms: Record<string, string[]> = {};
      for (const { name } of await api.listRooms()) {
        rooms[name] = (await api.listParticipants(name)).map((it) => it.identity).sort();
      }
      return rooms;
    },
  };
  beforeAll(async () => {
    rig.livekit = await LiveKit.start();
    rig.server = await Server.start(...rig.flags());
    browser = await launchChromium();
  });
  beforeEach(({ onTestFailed }) => {
    pagesLog = [];
    onTestFailed(() => {
      const logs = [pagesLog.join("\n"), rig.server.log, rig.livekit.log];
      console.error(logs.map((log) => log.slice(-LOG_TAIL)).join("\n----\n"));
    });
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), rig.server?.stop(), rig.livekit?.stop()]));
  return rig;
}
