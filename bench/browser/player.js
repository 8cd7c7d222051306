// One player's Chromium. Each line of input is a request, and gets one line of JSON in answer.

import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const pathOf = (url) => fileURLToPath(new URL(url, import.meta.url));

// A page on loopback is a secure one, and so gets the camera.
const site = createServer((_, response) => response.setHeader("content-type", "text/html").end());
await once(site.listen(0, "127.0.0.1").unref(), "listening");

const browser = await chromium.launch({
  executablePath: process.env.MADANG_TEST_CHROMIUM,
  args: [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--autoplay-policy=no-user-gesture-required",
  ],
});

let page;
const calls = {
  async join(grant) {
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    await page.addScriptTag({
      path: pathOf("node_modules/livekit-client/dist/livekit-client.umd.js"),
    });
    await page.addScriptTag({ path: pathOf("page.js") });
    return page.evaluate((grant) => window.player.join(grant), grant);
  },
  received: () => page.evaluate(() => window.player.received()),
  leave: () => page.close(),
};

try {
  for await (const line of createInterface(process.stdin)) {
    const request = JSON.parse(line);
    console.log(JSON.stringify((await calls[request.call](request)) ?? null));
  }
} finally {
  await browser.close();
}
