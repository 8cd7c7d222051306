// Fails if a package that ships with the SDK or the web client has a licence that isn't listed here.
import { readFileSync } from "node:fs";

const ALLOWED = ["0BSD", "Apache-2.0", "BSD-3-Clause", "ISC", "MIT", "OFL-1.1", "Unlicense"];
/** Packages that give their licence in a file, and not in package.json. */
const UNDECLARED = { "node_modules/wildemitter": "MIT" };

const lock = JSON.parse(readFileSync(new URL("../package-lock.json", import.meta.url), "utf8"));
const shipped = Object.entries(lock.packages).filter(
  ([path, { dev, link }]) => path.includes("node_modules/") && !dev && !link,
);
for (const [path, { license = UNDECLARED[path] ?? "none" }] of shipped) {
  if (license.split(/ AND | OR |[()]/).every((name) => !name || ALLOWED.includes(name))) continue;
  console.error(`${path} has the licence ${license}`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`${shipped.length} npm packages: licences ok`);
