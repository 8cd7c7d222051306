import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { useSite } from "./site";

const site = useSite();

// Korean has the largest translation, which comes on top of English.
test.for(["en", "ko"])(
  "in %s, a new visitor reaches the lobby on under 150 kB of gzipped JavaScript",
  async (locale, { annotate }) => {
    const page = await site.visit("/", { locale });
    await page.getByLabel(/^(Nickname|닉네임)$/).fill("Ann");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: /^(Octopus Mafia|문어 마피아)$/ }).waitFor();
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => it.name),
    );
    const scripts = urls.filter((url) => url.endsWith(".js"));
    let bytes = 0;
    for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    await annotate(`${bytes} bytes`);

    expect(scripts).not.toEqual([]);
    expect(bytes).toBeLessThan(150_000);
    expect(urls.filter((url) => /\/models\/|\/\w+-(console|mafia|mines)-/.test(url))).toEqual([]);
  },
);
