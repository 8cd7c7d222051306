// The site's database: one JSON file.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const FILE = "league.json";

export const store = existsSync(FILE)
  ? JSON.parse(readFileSync(FILE, "utf8"))
  : { members: [], round: 0, tables: [], results: {}, cursor: null, webhook: null };

export function save() {
  writeFileSync(`${FILE}.new`, JSON.stringify(store), { mode: 0o600, flush: true });
  renameSync(`${FILE}.new`, FILE);
}
