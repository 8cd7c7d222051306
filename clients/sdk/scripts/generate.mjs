// Writes the API's types from its two documents. With --check, it fails if they are out of date.
import { readFile, writeFile } from "node:fs/promises";
import openapiTypescript, { astToString } from "openapi-typescript";

const read = async (name) =>
  JSON.parse(await readFile(new URL(`../../../docs/api/${name}.json`, import.meta.url), "utf8"));
const [rest, socket] = await Promise.all([read("openapi"), read("asyncapi")]);
rest.components.schemas = { ...socket.components.schemas, ...rest.components.schemas };

const types = astToString(await openapiTypescript(rest, { defaultNonNullable: false }));
const source = `// Generated from docs/api by \`npm run generate\`. Do not edit.\n\n${types}`;
const file = new URL("../src/api.generated.ts", import.meta.url);

if (!process.argv.includes("--check")) {
  await writeFile(file, source);
} else if (source !== (await readFile(file, "utf8"))) {
  console.error("the SDK's types differ from docs/api: run `npm run generate` in clients/sdk");
  process.exit(1);
}
