import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { useSite } from "./site";

const site = useSite();

test("a new visitor reaches the lobby on under 150 kB of gzipped JavaScript", async () => {
  const page = await site.player("Ann");
  await page.getByRole("heading", { name: "Octopus Mafia" }).waitFor();
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((it) => it.name),
  );
  const scripts = urls.filter((url) => url.endsWith(".js"));
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;

  expect(scripts).not.toEqual([]);
  expect(bytes).toBeLessThan(150_000);
  expect(urls.filter((url) => url.includes("/models/"))).toEqual([]);
});
