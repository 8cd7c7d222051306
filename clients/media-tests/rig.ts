// A real `madang serve`, a real media server and a real Chromium, for a group of tests.
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium } from "../testing/browser";
import { LiveKit, freePort, hasLiveKit } from "../testing/livekit";
import { Server } from "../testing/server";
import { PAGE } from "./build-page";
import { startGateway } from "./gateway";
import type { Seat, Table } from "./table";

/** How many characters of each log a failing test prints. */
const LOG_TAIL = 4000;
const LINE_CHARS = 160;

export type MediaServer = "the relay" | "LiveKit";

/** For `describe.each`. */
export const MEDIA_SERVERS: MediaServer[] = hasLiveKit ? ["the relay", "LiveKit"] : ["the relay"];

/** A page of any browser. */
export interface Scriptable {
  evaluate(script: string): Promise<unknown>;
}

export interface Player<P = Page> extends Seat {
  page: P;
}

/** Calls a function of page/main.ts. */
export function run(page: Scriptable, name: string, ...values: unknown[]) {
  return page.evaluate(`${name}(...${JSON.stringify(values)})`);
}

export async function openPlayer<P extends Scriptable>(page: P, nickname: string) {
  return { ...((await run(page, "player.signIn", nickname)) as Seat), page };
}

/** A sender's picture and sound, as `player.arriving` names them. */
export function seen(channel: string, senders: Seat[]) {
  return senders.flatMap(({ id }) => [`${channel} ${id} audio`, `${channel} ${id} video`]);
}

/** What each player gets at the table from the rest of these. */
export function atTable(senders: Seat[]) {
  return (me: Seat) =>
    seen(
      "table",
      senders.filter((it) => it !== me),
    );
}

/** Waits until exactly these tracks reach each player, and the SDK offers no other. */
export async function expectArriving(
  players: Player<Scriptable>[],
  tracks: (player: Seat) => string[],
) {
  const arriving = async ({ page }: Player<Scriptable>) => {
    const names = (await run(page, "player.arriving")) as string[];
    const anonymous = names.map((name) => name.replace(/^wire (anon-\w+|voice)/, "wire somebody"));
    const [shown, error] = [await run(page, "player.shown"), await run(page, "player.error")];
    return { arriving: anonymous, shown, error };
  };
  const expected = players.map(tracks).map((names) => ({
    arriving: names.sort(),
    shown: names.filter((it) => !it.startsWith("wire")).length,
    error: null,
  }));
  await expect.poll(() => Promise.all(players.map(arriving))).toEqual(expected);
}

interface Options {
  /** Puts the shipped nginx in front. LiveKit always has it, as it has in a deployment. */
  proxy?: "http" | "https";
  /** The address of the proxy and of media. */
  ip?: string;
  flags?: string[];
}

export function useRig(kind: MediaServer, options: Options = {}) {
  const { ip = "127.0.0.1", proxy = kind === "LiveKit" ? "http" : undefined } = options;
  let browser: Browser;
  let pagesLog: string[] = [];
  const rig = {
    server: undefined as unknown as Server,
    livekit: undefined as unknown as LiveKit,
    gateway: undefined as unknown as Awaited<ReturnType<typeof startGateway>>,
    flags: ["--web-dir", PAGE, ...(options.flags ?? [])],
    /** Where browsers reach Madang. */
    url: "",
    /** Where the test does. It does not trust the proxy's certificate. */
    api: "",

    async page(from = browser) {
      const page = await (await from.newContext({ ignoreHTTPSErrors: true })).newPage();
      page.on("console", (line) => pagesLog.push(line.text().slice(0, LINE_CHARS)));
      page.on("pageerror", (error) => pagesLog.push(error.stack ?? error.message));
      await page.goto(rig.url);
      return page;
    },

    players: (count: number): Promise<Player[]> =>
      Promise.all(
        Array.from({ length: count }, async (_, n) => openPlayer(await rig.page(), `p${n}`)),
      ),

    enter: (players: Player<Scriptable>[], table: Table) =>
      Promise.all(players.map(({ page }) => run(page, "player.enter", table.id))),
  };
  beforeAll(async () => {
    const proxyUrl = proxy && `${proxy}://${ip}:${await freePort()}`;
    if (kind === "LiveKit") {
      rig.livekit = await LiveKit.start({ ip });
      rig.flags.push(...rig.livekit.flags, "--openvidu-public-url", `${proxyUrl}`);
    } else {
      rig.flags.push("--media-ip", ip, "--media-port", "0");
    }
    const server = (rig.server = await Server.start(...rig.flags));
    if (proxyUrl) {
      rig.gateway = await startGateway(proxyUrl, server.url, rig.livekit?.url ?? server.url);
    }
    rig.url = proxyUrl ?? server.url;
    rig.api = proxy === "https" ? server.url : rig.url;
    browser = await launchChromium();
  });
  beforeEach(({ onTestFailed }) => {
    pagesLog = [];
    onTestFailed(() => {
      const logs = [pagesLog.join("\n"), rig.server.log, rig.livekit?.log ?? ""];
      console.error(logs.map((log) => log.slice(-LOG_TAIL)).join("\n----\n"));
    });
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() =>
    Promise.all([browser?.close(), rig.gateway?.stop(), rig.server?.stop(), rig.livekit?.stop()]),
  );
  return rig;
}

/** Drives the clients of page/library.ts, which all live in one page and go by their player ids. */
export function libraryIn(page: Scriptable, table: Table) {
  const call = (name: string, seat: Seat, ...values: unknown[]) =>
    run(page, `library.${name}`, seat.id, ...values);
  return {
    call,

    async join(seat: Seat, channel = "table") {
      const { url, token } = await table.grant(seat, channel);
      await call("join", seat, url, token);
    },

    poll: (name: string, seat: Seat) => expect.poll(() => call(name, seat)),
  };
}

/** A sender's tracks, as page/library.ts names them. */
export function both({ id }: Seat) {
  return [`${id} camera`, `${id} microphone`];
}
