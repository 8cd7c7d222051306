const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 5000;

/** The pause after this many failures in a row. It is spread, so that clients don't return as one. */
export function backoff(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}
