// Writes the API's types from its two documents. With --check, it fails if they are out of date.
import { readFile, writeFile } from "node:fs/promises";
import openapiTypescript, { astToString } from "openapi-typescript";
import ts from "typescript";

const read = async (name) =>
  JSON.parse(await readFile(new URL(`../../../docs/api/${name}.json`, import.meta.url), "utf8"));
const [rest, socket] = await Promise.all([read("openapi"), read("asyncapi")]);
const schemas = { ...socket.components.schemas, ...rest.components.schemas };
rest.components.schemas = schemas;

/** A schema with a `game` becomes a union with one member for each game. */
function postTransform(type, { path }) {
  const name = /^#\/components\/schemas\/(\w+)$/.exec(path)?.[1];
  const game = schemas[name]?.properties?.game;
  if (!game || game.enum || game.$ref) return;
  const { createTypeReferenceNode: named } = ts.factory;
  return named("ByGame", [named("G"), type]);
}

/** A refusal is described as "`code`: why; `other`, `third`". */
const codes = Object.values(rest.paths)
  .flatMap(Object.values)
  .flatMap((operation) => Object.entries(operation.responses))
  .flatMap(([status, { description }]) => (status >= "400" ? description.split(";") : []))
  .flatMap((clause) => clause.split(/:|, for /)[0].match(/(?<=`)[a-z_]+(?=`)/g) ?? []);

// The schemas that depend on the hosted games become a parameter of everything else.
const types = astToString(
  await openapiTypescript(rest, { defaultNonNullable: false, postTransform }),
)
  .replace(/components\["schemas"\]\["(View|Command|Event|Settings|GameResult)"\]/g, 'G["$1"]')
  .replace(/\b(components|operations)\["/g, '$1<G>["')
  .replace(/^export interface (paths|components|operations)/gm, "$&<G extends GameSchemas>");
const source = `// Generated from docs/api by \`npm run generate\`. Do not edit.
import type { ByGame, GameSchemas } from "./games.js";

export type RouteErrorCode =
${[...new Set(codes)]
  .sort()
  .map((code) => `    | "${code}"`)
  .join("\n")};

${types}`;
const file = new URL("../src/api.generated.ts", import.meta.url);

if (!process.argv.includes("--check")) {
  await writeFile(file, source);
} else if (source !== (await readFile(file, "utf8"))) {
  console.error("the SDK's types differ from docs/api: run `npm run generate` in clients/sdk");
  process.exit(1);
}
