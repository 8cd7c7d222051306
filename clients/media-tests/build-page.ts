// Builds page/ once for all test files. Madang then serves it, under its own security policy.
import { fileURLToPath } from "node:url";
import { build, defaultClientConditions } from "vite";

export const PAGE = fileURLToPath(new URL("dist", import.meta.url));

export default async function setup() {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("page", import.meta.url)),
    logLevel: "error",
    resolve: { conditions: ["madang-source", ...defaultClientConditions] },
    build: {
      outDir: PAGE,
      emptyOutDir: true,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: { output: { entryFileNames: "assets/page.js" } },
    },
  });
}
