// The built client, served by a real `madang serve` to a real Chromium.
import { createRequire } from "node:module";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../testing/browser";
import { Link } from "../../testing/link";
import { Server } from "../../testing/server";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };
export const SMALL_PHONE = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
};
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Call it once in a test file. A test fails on a page error, a CSP violation or an outside request.
 * A function gives flags that are known only once an earlier `beforeAll` has run.
 */
export function useSite(...flags: (string | (() => string[]))[]) {
  let browser: Browser;
  let faults: string[] = [];
  const links: Link[] = [];

  const site = {
    server: undefined as unknown as Server,
    /** Set them at the top of a test file, before Chromium starts. */
    browserFlags: [] as string[],
    /** Servers of the test's own to which a page may go. */
    otherOrigins: [] as string[],

    /** A network that the test can slow down or cut. Visit with `{ baseURL: link.url }`. */
    async link() {
      const link = await Link.to(site.server.url);
      links.push(link);
      return link;
    },

    /** A new visitor, with a storage of their own. */
    async visit(url = "/", options: BrowserContextOptions = {}) {
      const context = await browser.newContext({
        baseURL: site.server.url,
        viewport: DESKTOP,
        locale: "en-GB",
        reducedMotion: "reduce",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      await context.addInitScript(recordNotices);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (line) => {
        if (line.text().includes("Content Security Policy")) faults.push(line.text());
      });
      page.on("request", (request) => {
        const origin = options.baseURL ?? site.server.url;
        const isOwn = [origin, ...site.otherOrigins].some((it) => request.url().includes(it));
        if (!isOwn) faults.push(`fetched ${request.url()}`);
      });
      await page.goto(url);
      return page;
    },

    /** A visitor who has picked a nickname. */
    async player(nickname: string, url = "/", options: BrowserContextOptions = {}) {
      const page = await site.visit(url, options);
      await page.getByLabel("Nickname").fill(nickname);
      await button(page, "Let's play").click();
      await button(page, `${nickname}: your account`).waitFor();
      return page;
    },

    /** Calls the API as a page's player, or with a token, to set a scene quickly. */
    async call(who: Page | string, method: string, path: string, body?: unknown) {
      const token = typeof who === "string" ? who : await tokenOf(who);
      const response = await fetch(`${site.server.url}/api/v1${path}`, {
        method,
        headers: token ? { authorization: `Bearer ${token}` } : {},
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
      return text ? JSON.parse(text) : undefined;
    },
  };

  beforeAll(async () => {
    const all = flags.flatMap((it) => (typeof it === "string" ? it : it()));
    if (!all.includes("--web-dir")) all.push("--web-dir", DIST);
    [site.server, browser] = await Promise.all([
      Server.start(...all),
      launchChromium(...site.browserFlags),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await Promise.all(links.splice(0).map((link) => link.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site.server?.stop()]));
  return site;
}

export type Site = ReturnType<typeof useSite>;

function tokenOf(page: Page): Promise<string> {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem(`madang:${location.origin}/api/v1`) ?? "{}").access,
  );
}

/** Runs in the page, and keeps the words of each toast, and of each veil over a board. */
function recordNotices() {
  const { notices } = Object.assign(globalThis, { notices: new Set<string | null>() });
  new MutationObserver(() => {
    for (const it of document.querySelectorAll(".toasts p, .veil p")) {
      if (it.checkVisibility()) notices.add(it.textContent);
    }
  }).observe(document, { subtree: true, childList: true });
}

/** For words that go by themselves: it passes if the page has shown them since it was loaded. */
export function expectNotice(page: Page, words: string) {
  return expect.poll(() => page.evaluate("[...notices].join()")).toContain(words);
}

/** Holds the page's new timers until `page.clock` moves on, so that a test need not race them. */
export async function stopClock(page: Page) {
  // The time must still be ahead when the page gets it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export async function chooseLanguage(page: Page, name: string) {
  await button(page, /^(Language|언어): /).click();
  await button(page, name).click();
  await page.getByRole("dialog", { name: /^(Language|언어)$/ }).waitFor({ state: "detached" });
}

/**
 * Checks a screen: axe finds nothing serious, and nothing sticks out of a 360 px phone.
 * With MADANG_TEST_SCREENSHOTS set to a folder, it saves a picture at each size there.
 */
export async function inspect(page: Page, name: string) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const serious = await page.evaluate(`axe.run({ resultTypes: ["violations"] }).then((found) =>
    found.violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary])))`);
  expect(serious, name).toEqual([]);

  const folder = process.env.MADANG_TEST_SCREENSHOTS;
  const own = page.viewportSize() ?? DESKTOP;
  for (const size of folder ? [DESKTOP, PHONE] : [PHONE]) {
    await page.setViewportSize(size);
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size.width}.png`) });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await expect.poll(width, { message: name }).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(own);
}
