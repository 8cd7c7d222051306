// Puts the vision models that their package ships under /models/, where each finds its weights.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const library = createRequire(import.meta.url).resolve("@vladmandic/human");
const files = ["blazeface", "emotion", "handtrack", "handlandmark-lite"].flatMap((model) => [
  `models/${model}.json`,
  `models/${model}.bin`,
]);
const read = (file) => readFile(join(dirname(library), "..", file));

export const visionModels = {
  name: "vision-models",
  async generateBundle() {
    for (const fileName of files) {
      this.emitFile({ type: "asset", fileName, source: await read(fileName) });
    }
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const file = files.find((it) => request.url === `/${it}`);
      if (file) read(file).then((bytes) => response.end(bytes), next);
      else next();
    });
  },
};
