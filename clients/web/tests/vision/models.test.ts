import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../../testing/browser";
import { visionModels } from "../../vite.models.js";

const PATIENCE = 120_000;
let outDir, site, browser;

beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), "madang-vision-"));
  const config = {
    configFile: false as const,
    root: import.meta.dirname,
    logLevel: "error" as const,
    build: { outDir, minify: false, assetsInlineLimit: 0 },
  };
  await build({ ...config, plugins: [visionModels] });
  const headers = { "content-security-policy": "default-src 'self'" };
  site = await preview({ ...config, preview: { host: "127.0.0.1", port: 0, headers } });
  browser = await launchChromium();
}, PATIENCE);

afterAll(async () => {
  await browser?.close();
  await site?.close();
  await rm(outDir, { recursive: true });
}, PATIENCE);

async function probe(call: string, blocked?: string) {
  const page = await browser.newPage();
  if (blocked) await page.route(blocked, (route) => route.abort());
  await page.goto(site.resolvedUrls.local[0]);
  return page.evaluate(`probe.${call}`).finally(() => page.close());
}

test("the disguise gives a track its own pitch", { timeout: PATIENCE }, async () => {
  const hertz = await probe("disguisedPitch(220)");
  expect(hertz).toBeGreaterThan(88);
  expect(hertz).toBeLessThan(132);
});

test("a smile in a video is read as happy", { timeout: PATIENCE }, async () => {
  expect(await probe("sampleEmotion()")).toBe("happy");
});

test(
  "the models run, load once, and find no face or hand in a test card",
  { timeout: 2 * PATIENCE },
  async () => {
    const page = await browser.newPage();
    const weights: string[] = [];
    page.on(
      "request",
      (it) => it.url().endsWith(".bin") && weights.push(it.url().split("/").at(-1)),
    );
    await page.goto(site.resolvedUrls.local[0]);
    for (const subject of ["faces", "hands", "faces"]) {
      expect(await page.evaluate(`probe.lookOnce("${subject}")`), subject).toBe(0);
    }
    await page.close();
    expect(weights.sort()).toEqual([
      "blazeface.bin",
      "emotion.bin",
      "handlandmark-lite.bin",
      "handtrack.bin",
    ]);
  },
);

test("a model that cannot be fetched is an error", { timeout: PATIENCE }, async () => {
  await expect(probe(`lookOnce("faces")`, "**/emotion.*")).rejects.toThrow();
});
