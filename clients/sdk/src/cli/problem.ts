/** A fault in a game, or in how a command was called. Its message is all that the author needs. */
export class Problem extends Error {}

export function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Problem(message);
}

export function ensureSize(what: string, text: string, mostKiB: number): void {
  const size = Math.ceil(Buffer.byteLength(text) / 1024);
  ensure(size <= mostKiB, `${what} is ${size} KiB, and may be ${mostKiB} KiB at most`);
}
