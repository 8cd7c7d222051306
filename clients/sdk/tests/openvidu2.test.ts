// The SDK on the real `openvidu-browser`, oldest and newest, in Chromium, against a stand-in server.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { launchChromium } from "../../testing/browser";

async function openPage(library: string) {
  const outDir = await mkdtemp(join(tmpdir(), "madang-openvidu2-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  const options = {
    root: fileURLToPath(new URL("openvidu2", import.meta.url)),
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "openvidu-browser": library } },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
    preview: { host: "127.0.0.1", port: 0 },
  } as const;
  await build(options);
  const app = await preview(options);
  onTestFinished(() => app.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  const log: string[] = [];
  page.on("console", (line) => log.push(line.text()));
  onTestFailed(() => console.error([...log, ...faults].join("\n")));
  await page.goto(`${app.resolvedUrls?.local[0]}`);
  expect(faults).toEqual([]);
  const call = (name: string, ...values: unknown[]) =>
    page.evaluate(`call.${name}(...${JSON.stringify(values)})`);
  return { call, faults };
}

test.each([
  ["2.22.", "openvidu-browser-2.22"],
  ["2.32.", "openvidu-browser"],
])(
  "with openvidu-browser %sx, media outlasts an ICE restart and a rejoin",
  async (version, library) => {
    const { call, faults } = await openPage(library);
    const bobGets = (...tracks: string[]) =>
      expect.poll(() => call("receiving", "bob")).toEqual(tracks);
    expect(await call("version")).toContain(version);
    await call("join", "ann", "ann", { camera: true, microphone: true });
    await call("join", "bob", "bob", {});
    await bobGets("ann audio", "ann video");
    expect(await call("participants", "bob")).toMatchObject([{ muted: false }]);

    await call("update", "ann", { microphone: false });
    await bobGets("ann video");
    await call("rateNetwork", "ann", 1);
    await expect
      .poll(() => call("participants", "bob"))
      .toEqual([{ channel: "table", identity: "ann", muted: true, poorConnection: true }]);

    const before = await call("streamId", "bob");
    await call("failIce", "bob");
    await expect.poll(() => call("streamId", "bob")).not.toBe(before);
    await bobGets("ann video");

    await call("join", "ann again", "ann", { microphone: true });
    await bobGets("ann audio");
    expect(await call("receiving", "ann again"), "her own old picture").toEqual([]);
    await call("leave", "ann");
    // Bob hears of Cy after he has heard that the old connection left.
    await call("join", "cy", "cy", { microphone: true });
    await bobGets("ann audio", "cy audio");

    await call("leave", "ann again");
    await bobGets("cy audio");
    expect(await call("error", "bob")).toBeNull();
    expect(faults).toEqual([]);
  },
);
