// Writes the API's types from its two documents. With --check, it fails if they are out of date.
import { readFile, writeFile } from "node:fs/promises";
import openapiTypescript, { astToString } from "openapi-typescript";

const read = async (name) =>
  JSON.parse(await readFile(new URL(`../../../docs/api/${name}.json`, import.meta.url), "utf8"));
const [rest, socket] = await Promise.all([read("openapi"), read("asyncapi")]);
rest.components.schemas = { ...socket.components.schemas, ...rest.components.schemas };

// The schemas that depend on the hosted games become a parameter of everything else.
const types = astToString(await openapiTypescript(rest, { defaultNonNullable: false }))
  .replace(/components\["schemas"\]\["(View|Command|Event|Settings|GameResult)"\]/g, 'G["$1"]')
  .replace(/\b(components|operations)\["/g, '$1<G>["')
  .replace(/^export interface (paths|components|operations)/gm, "$&<G extends GameSchemas>");
const source = `// Generated from docs/api by \`npm run generate\`. Do not edit.
import type { GameSchemas } from "./games.js";

${types}`;
const file = new URL("../src/api.generated.ts", import.meta.url);

if (!process.argv.includes("--check")) {
  await writeFile(file, source);
} else if (source !== (await readFile(file, "utf8"))) {
  console.error("the SDK's types differ from docs/api: run `npm run generate` in clients/sdk");
  process.exit(1);
}
