// A Mafia match whose every player a test controls: over the API, or in a page once the deal is known.
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { Site } from "../site";

const NAMES = ["Minji", "Theo", "Amara", "Joon", "Sofia", "Kenji", "Noor", "Felix"];
const PHASES = ["reveal", "night", "dawn", "discussion", "vote", "trial", "verdict"];
const MINIGAMES = ["fishing", "shark"];

export type Villager = Awaited<ReturnType<typeof arrive>>;

async function arrive(site: Site, roomId: () => string, name: string) {
  const session = await site.call("", "POST", "/auth/guest", { nickname: name });
  const { access_token: access, refresh_token: refresh, player } = session;
  const call = (method: string, path: string, body?: unknown) =>
    site.call(access, method, path, body);
  const send = (command: object) =>
    call("POST", `/play/${roomId()}/commands`, { id: crypto.randomUUID(), ...command });
  return {
    name,
    id: player.id as string,
    call,
    send,
    select: (target: { id: string }) => send({ type: "select", target: target.id }),
    say: (text: string, channel = "table") => send({ type: "chat", channel, text }),
    view: async () => (await call("GET", `/play/${roomId()}`)).view,

    /** The room in this player's browser. */
    open(options: BrowserContextOptions = {}, kept: Record<string, unknown> = {}) {
      const origin = options.baseURL ?? site.server.url;
      const tokens = { access, refresh, player, renewAt: Number.MAX_SAFE_INTEGER };
      const localStorage = Object.entries({ [`madang:${origin}/api/v1`]: tokens, ...kept }).map(
        ([name, value]) => ({ name, value: JSON.stringify(value) }),
      );
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      return site.visit(`/#/room/${roomId()}`, { storageState, ...options });
    },
  };
}

/** No phase runs out, unless `settings.seconds` says so: `finish` moves the match on. */
export async function gather(site: Site, settings: Record<string, unknown>, names = NAMES) {
  let id = "";
  const everyone = await Promise.all(names.map((name) => arrive(site, () => id, name)));
  const [host, ...guests] = everyone;
  const seconds = {
    ...Object.fromEntries([...PHASES, ...MINIGAMES].map((it) => [it, 600])),
    ...(settings.seconds as object),
  };
  const room = { name: "Friday night", game: "mafia", capacity: names.length, camera: false };
  ({ id } = await host.call("POST", "/rooms", { ...room, settings: { ...settings, seconds } }));
  for (const guest of guests) await guest.call("POST", `/rooms/${id}/join`, { camera: false });

  const village = {
    id,
    host,
    everyone,

    /** Starts the match, and gives the players by the role that they are shown. */
    async deal() {
      await host.call("POST", `/rooms/${id}/start`);
      const cast: Record<string, Villager[]> = Object.create(null);
      for (const it of everyone) (cast[(await it.view()).you.role] ??= []).push(it);
      return cast;
    },

    /** Those who may still send `type` in this phase do. */
    async allSend(type: string, fields: object = {}, phase?: string) {
      for (const it of everyone) {
        const view = await it.view();
        if (phase && view.phase.kind !== phase) return;
        if (!view.you.actions.includes(type)) continue;
        if ("target" in fields && !view.you.targets.includes(fields.target)) continue;
        await it.send({ type, ...fields });
      }
    },

    async finish(...phases: string[]) {
      for (const phase of phases) await village.allSend("confirm", {}, phase);
    },

    /** From the vote to the verdict, or to the match's end. */
    async judge(accused: Villager, guilty: boolean) {
      await village.allSend("select", { target: accused.id });
      await village.finish("vote");
      await village.allSend("verdict", { guilty });
      await village.finish("trial");
    },
  };
  return village;
}

export function tile(page: Page, { name }: { name: string }) {
  return page
    .locator(".tile")
    .filter({ has: page.locator(".plate").getByText(name, { exact: true }) });
}

export function heading(page: Page, name: string) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

export async function type(page: Page, box: string, line: string) {
  await page.getByLabel(box).fill(line);
  await page.getByLabel(box).press("Enter");
}

/** Each is whole on the screen, with nothing over its corners or its middle. */
async function expectInView(...targets: Locator[]) {
  for (const target of targets) {
    await target.first().waitFor();
    const hidden = await target.evaluateAll((all) =>
      all.flatMap((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const points = [top + 2, (top + bottom) / 2, bottom - 2].map((y) => [
          (left + right) / 2,
          y,
        ]);
        const whole = element.closest(".tile") ?? element;
        const isSeen = ([x, y]: number[]) => whole.contains(document.elementFromPoint(x, y));
        return points.every(isSeen) ? [] : [element.textContent];
      }),
    );
    expect(hidden).toEqual([]);
  }
}

export async function begins(page: Page, phase: string, ...needed: Locator[]) {
  await page.locator(`[data-phase="${phase}"]:not([data-settling])`).waitFor();
  await expectInView(page.getByRole("timer"), page.locator(".action-bar"), ...needed);
  // The player reads on, and the next phase must not begin down there.
  await page.locator(".mafia-table").evaluate((it) => it.scrollTo(0, it.scrollHeight));
}
