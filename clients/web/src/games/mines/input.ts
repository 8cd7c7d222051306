import { type HTMLAttributes, type MouseEvent, useEffect, useRef, useState } from "react";
import { around, isNumber, letterAt, type Point, type Rows } from "./cells";
import type { Intent } from "./moves";

const LONG_PRESS_MS = 330;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const STEPS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

interface Press {
  intent: Intent;
  /** Null while the pointer is off the board. */
  at: Point | null;
}

export interface BoardInput {
  /** The cells that the press under way would open. */
  held: Point[];
  cursor: Point;
  handlers: HTMLAttributes<HTMLElement>;
}

function cellOf({ target }: MouseEvent): Point | null {
  const { x, y } = (target as HTMLElement).dataset;
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

function pressedCells(press: Press | null, rows: Rows): Point[] {
  if (!press?.at) return [];
  const chords = press.intent === "chord" || isNumber(letterAt(rows, press.at));
  return chords ? [press.at, ...around(rows, press.at)] : [press.at];
}

/** Turns the mouse, a finger and the keyboard into intents. A tap means `tap`. */
export function useBoardInput(
  rows: Rows,
  tap: "open" | "flag",
  act: (intent: Intent, at: Point) => void,
): BoardInput {
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const [cursor, setCursor] = useState<Point>({ x: width >> 1, y: height >> 1 });
  const [press, setPress] = useState<Press | null>(null);
  const touching = useRef(false);
  const latestAct = useRef(act);
  useEffect(() => {
    latestAct.current = act;
  });

  useEffect(() => {
    if (!press) return;
    const drop = () => setPress(null);
    const { at, intent } = press;
    const hold = () => {
      drop();
      navigator.vibrate?.(20);
      if (at) latestAct.current(intent === "flag" ? "open" : "flag", at);
    };
    const timer = touching.current ? setTimeout(hold, LONG_PRESS_MS) : undefined;
    // The button may be let go anywhere.
    addEventListener("mouseup", drop);
    return () => {
      clearTimeout(timer);
      removeEventListener("mouseup", drop);
    };
  }, [press]);

  function release() {
    if (press?.at) act(press.intent, press.at);
    setPress(null);
  }

  const handlers: HTMLAttributes<HTMLElement> = {
    onContextMenu: (event) => event.preventDefault(),
    onPointerDown(event) {
      touching.current = event.pointerType === "touch";
      if (!touching.current) return;
      // This stops the mouse events that would follow a tap, and still lets the board pan.
      event.preventDefault();
      setPress(event.isPrimary ? { intent: tap, at: cellOf(event) } : null);
    },
    onPointerUp: () => touching.current && release(),
    onPointerCancel: () => setPress(null),
    // Pointer events don't tell of a second button.
    onMouseDown(event) {
      const at = cellOf(event);
      if (!at || touching.current) return;
      if (event.buttons & MIDDLE) event.preventDefault();
      setCursor(at);
      if (event.buttons === RIGHT || event.ctrlKey) act("mark", at);
      else setPress({ intent: event.buttons === LEFT ? tap : "chord", at });
    },
    onMouseOver: (event) => press && !touching.current && setPress({ ...press, at: cellOf(event) }),
    onMouseLeave: () => press && !touching.current && setPress({ ...press, at: null }),
    onMouseUp: () => !touching.current && release(),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = STEPS[event.key];
      const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
      if (step) {
        setCursor({ x: within(cursor.x + step[0], width), y: within(cursor.y + step[1], height) });
      } else if (event.key === " " || event.key === "Enter") act("open", cursor);
      // By position, so that it works while the keyboard types Hangul.
      else if (event.code === "KeyF") act("mark", cursor);
      else return;
      event.preventDefault();
    },
  };
  return { held: pressedCells(press, rows), cursor, handlers };
}
