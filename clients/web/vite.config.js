import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defaultServerConditions, defineConfig } from "vite";
import { partOf } from "./src/i18n/parts.ts";
import { visionModels } from "./vite.models.js";

const server = process.env.MADANG_URL ?? "http://127.0.0.1:8080";

/** Madang compresses nothing itself: it sends `NAME.gz` where there is one. */
const precompress = {
  name: "precompress",
  async writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((it) => /\.(js|css|json|wasm)$/.test(it))) {
      const path = join(dir, name);
      await writeFile(`${path}.gz`, gzipSync(await readFile(path), { level: 9 }));
    }
  },
};

/** The server checks a site's translations against these, and hands them to translators. */
const englishTexts = {
  name: "english-texts",
  async generateBundle() {
    const folder = join(import.meta.dirname, "locales/en");
    for (const name of await readdir(folder)) {
      const source = await readFile(join(folder, name));
      this.emitFile({ type: "asset", fileName: `locales/en/${name}`, source });
    }
  },
};

/** One file for each part of a language's texts. English's first is in the page's own script. */
function textsChunk(id) {
  const [, language, feature] = /\/locales\/([\w-]+)\/([\w-]+)\.ftl/.exec(id) ?? [];
  const name = feature && `${language}-${partOf(feature)}`;
  return name && name !== "en-first" ? name : null;
}

export default defineConfig({
  plugins: [react(), visionModels, englishTexts, precompress],
  resolve: {
    conditions: ["madang-source", ...defaultClientConditions],
    // The SDK gets the version that this package names.
    dedupe: ["openvidu-browser"],
  },
  // Tests that run in Node get the SDK's source too.
  ssr: { resolve: { conditions: ["madang-source", ...defaultServerConditions] } },
  build: {
    // The Content-Security-Policy refuses fonts and worklets that come as data: URLs.
    assetsInlineLimit: 0,
    // The video libraries and the vision models are large, and load only when they are needed.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ["index.html", "console.html"].map((page) => join(import.meta.dirname, page)),
      output: { codeSplitting: { groups: [{ debugName: "texts", name: textsChunk }] } },
    },
    license: { fileName: "licenses.txt" },
  },
  server: { proxy: { "/api/": { target: server, ws: true }, "/site/": server } },
  test: {
    // Each file has a Chromium and a server of its own.
    fileParallelism: false,
    // Patience is for a busy machine: no test here asserts a speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
