// A board's mines as settings, as a link, and as an .mbf file.
import type { ReplayData } from "../../shell/game";
import { blank, cellsWhere, letterAt, type Point, type Rows } from "./cells";
import { SIDE } from "./settings";

export interface Layout {
  /** `*` is a mine, and `.` is not. */
  layout: string[];
  /** A safe cell to begin at. */
  start?: Point;
}

export type LayoutFault = "damaged" | "size" | "mines";

const isMine = (letter: string) => letter === "*";

/** The board of a finished match, with the cell at which it began. */
export function layoutOf({ steps }: ReplayData): Layout | undefined {
  const events = steps.map((step) => step.event);
  const field = events.find((it) => it.type === "mines_laid");
  if (!field) return undefined;
  const after = events.slice(events.indexOf(field));
  const first = after.find((it) => it.type === "moved" || it.type === "shown");
  const shown = first?.changes.flatMap(({ x, y, cells }) =>
    [...cells].map((_, right) => ({ x: x + right, y })),
  );
  // Any zero of a battle's opening opens it all.
  const zero = shown?.find((it) => letterAt(field.rows, it) === "0");
  const start = first?.type === "moved" ? { x: first.x, y: first.y } : (zero ?? shown?.[0]);
  const layout = field.rows.map((row) => row.replace(/\d/g, "."));
  return { layout, start: start && letterAt(layout, start) === "." ? start : undefined };
}

function laid(width: number, height: number, mines: Point[]): Rows | LayoutFault {
  if (![width, height].every((side) => side >= SIDE.min && side <= SIDE.max)) return "size";
  const cells = blank(width, height).map((row) => [...row]);
  for (const { x, y } of mines) {
    const row = cells[y];
    if (row?.[x] !== ".") return "damaged";
    row[x] = "*";
  }
  if (mines.length === 0 || mines.length === width * height) return "mines";
  return cells.map((row) => row.join(""));
}

/** The width, the height, two bytes for the number of mines, and each mine's column and row. */
export function toMbf(layout: Rows): Uint8Array<ArrayBuffer> {
  const mines = cellsWhere(layout, isMine);
  const head = [layout[0]?.length ?? 0, layout.length, mines.length >> 8, mines.length & 255];
  return Uint8Array.from([...head, ...mines.flatMap(({ x, y }) => [x, y])]);
}

/** Some programs write the same bytes as hexadecimal text, so that is read too. */
export function fromMbf(file: Uint8Array): Rows | LayoutFault {
  const hex = new TextDecoder().decode(file).replace(/\s/g, "");
  const pairs = /^[\da-f]+$/i.test(hex) && hex.length % 2 === 0 ? hex.match(/../g) : null;
  const [width, height, high, low, ...places] = pairs?.map((it) => parseInt(it, 16)) ?? file;
  if (!width || !height || high === undefined || low === undefined) return "damaged";
  if (places.length !== 2 * (high * 256 + low)) return "damaged";
  const mines = places.flatMap((x, index) => (index % 2 ? [] : { x, y: places[index + 1] ?? 0 }));
  return laid(width, height, mines);
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** `9x9.CELLS.4x4`: the size, six cells to a letter, and the start. It never ends in a mark. */
export function toCode({ layout, start }: Layout): string {
  const bits = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  const cells = bits.replace(/.{1,6}/g, (six) => DIGITS.charAt(parseInt(six.padEnd(6, "0"), 2)));
  return `${layout[0]?.length}x${layout.length}.${cells}.${start ? `${start.x}x${start.y}` : "0"}`;
}

export function fromCode(code: string): Layout | undefined {
  const [, across, down, cells, x, y] =
    /^(\d{1,3})x(\d{1,3})\.([\w-]+)\.(?:(\d+)x(\d+)|0)/.exec(code) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (cells?.length !== Math.ceil((width * height) / 6)) return undefined;
  const bits = [...cells].flatMap((it) => [...DIGITS.indexOf(it).toString(2).padStart(6, "0")]);
  const place = (index: number) => ({ x: index % width, y: Math.floor(index / width) });
  const rows = laid(
    width,
    height,
    bits.flatMap((bit, index) => (bit === "1" ? place(index) : [])),
  );
  if (typeof rows === "string") return undefined;
  const start = x && y ? { x: Number(x), y: Number(y) } : undefined;
  return start && letterAt(rows, start) !== "." ? undefined : { layout: [...rows], start };
}
