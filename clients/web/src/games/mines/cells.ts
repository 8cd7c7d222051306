/** A board's letters, a string to a row. */
export type Rows = readonly string[];

export interface Point {
  x: number;
  y: number;
}

/** The client's own letter, for a cell that was opened and has had no answer yet. */
export const PENDING = "_";

export function letterAt(rows: Rows, { x, y }: Point): string {
  return rows[y]?.[x] ?? "";
}

export function isNumber(letter: string): boolean {
  return /^\d$/.test(letter);
}

export function isOpenable(letter: string): boolean {
  return letter === "." || letter === "?";
}

export function around(rows: Rows, centre: Point): Point[] {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => ({ x: centre.x + right, y: centre.y + down })))
    .filter((it) => letterAt(rows, it) && (it.x !== centre.x || it.y !== centre.y));
}

/** The rows with `cells` written from a point to the right. The other rows keep their identity. */
export function written(rows: Rows, { x, y }: Point, cells: string): Rows {
  return rows.map((row, index) =>
    index === y ? row.slice(0, x) + cells + row.slice(x + cells.length) : row,
  );
}

export function countOf(rows: Rows, letter: string): number {
  return rows.reduce((sum, row) => sum + row.split(letter).length - 1, 0);
}

export function blank(width: number, height: number): Rows {
  return Array<string>(height).fill(".".repeat(width));
}

export function cellsWhere(rows: Rows, holds: (letter: string) => boolean): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((letter, x) => (holds(letter) ? { x, y } : [])));
}

/** The open cell that is nearest to the middle of all that is open. */
export function middleOfOpen(rows: Rows): Point | undefined {
  const open = cellsWhere(rows, isNumber);
  const mean = (axis: keyof Point) => open.reduce((sum, it) => sum + it[axis], 0) / open.length;
  const [x, y] = [mean("x"), mean("y")];
  const distance = (it: Point) => Math.hypot(it.x - x, it.y - y);
  return open.sort((a, b) => distance(a) - distance(b))[0];
}

/** A won board, as it is shown today. Those that 0.1.0 stored have bare mines. */
export function flagged(rows: Rows): Rows {
  return rows.map((row) => row.replaceAll("*", "F"));
}
