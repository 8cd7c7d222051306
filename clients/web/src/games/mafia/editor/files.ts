// A pack as a file.
import { saveFile } from "../../../entry/saveFile";
import type { Pack } from "../packs";

/** As for a file that an operator installs. The server has the limit on the pack in it. */
export const FILE_BYTES = 1 << 20;

export function exportPack(pack: Pack, name: string): void {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "pack";
  saveFile(`${stem}.json`, `${JSON.stringify(pack, null, 2)}\n`);
}

/** A JSON object, or else the parser's words for what is wrong. Windows may save it as UTF-16. */
export function parsePack(bytes: Uint8Array): Record<string, unknown> | string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    const parsed: unknown = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    return parsed instanceof Object && !Array.isArray(parsed) ? { ...parsed } : "";
  } catch (error) {
    return (error as Error).message;
  }
}
