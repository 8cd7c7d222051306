// The type `ErrorCode` comes from the API document, so a code that it lacks could not be handled.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const REFUSAL =
  /(?:Rejection::new|(?:Rejection|Self)::(?:invalid|unauthorized|forbidden|not_found|conflict))\(\s*(?:\d+,\s*)?"([a-z_]+)"/g;
const read = (file: string) => readFileSync(join(ROOT, file), "utf8");

test("every code in the server's source is one that the SDK knows", () => {
  const sources = ["crates", "services"]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((it) => `${top}/${it}`))
    .filter((file) => /\/src\/.*\.rs$/.test(file) && !/tests/.test(file))
    .map((file) => read(file).split("#[cfg(test)]\nmod tests {")[0]);
  const codes = sources.flatMap((text) => [...text.matchAll(REFUSAL)].map((it) => it[1]));
  const generated = read("clients/sdk/src/api.generated.ts");
  const known = [
    /RouteErrorCode =[^;]*/.exec(generated),
    generated.match(/error_code: .*/g),
    /interface MoreErrorCodes[^}]*/.exec(read("clients/sdk/src/error.ts")),
  ].join();

  expect(codes).toContain("room_full");
  expect(codes.filter((code) => !new RegExp(`\\b${code}\\b`).test(known))).toEqual([]);
});
