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
  /** The keyboard was used last, so its cursor is shown. */
  byKeys: boolean;
  handlers: HTMLAttributes<HTMLElement>;
}

interface Options {
  /** What a tap or a left click means. */
  tap: "open" | "flag";
  act(intent: Intent, at: Point): void;
  /** Is told where the player points. */
  onPoint?(at: Point | null): void;
  /** Where the keyboard's cursor is until it is moved. */
  home?: Point;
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

/** Turns the mouse, a finger and the keyboard into intents. */
export function useBoardInput(rows: Rows, { tap, act, onPoint, home }: Options): BoardInput {
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const onBoard = ({ x, y }: Point) => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });
  const [moved, setCursor] = useState<Point>();
  const cursor = onBoard(moved ?? home ?? { x: width >> 1, y: height >> 1 });
  const [byKeys, setByKeys] = useState(false);
  const [shownPress, showPress] = useState<Press | null>(null);
  // Events can come faster than renders, so they go by this and not by what is drawn.
  const press = useRef<Press | null>(null);
  const touching = useRef(false);
  const latestAct = useRef(act);
  useEffect(() => {
    latestAct.current = act;
  });

  useEffect(() => {
    if (!shownPress) return;
    const drop = () => showPress((press.current = null));
    const hold = () => {
      const { at, intent } = shownPress;
      if (press.current !== shownPress || !at) return;
      drop();
      navigator.vibrate?.(20);
      latestAct.current(intent === "flag" ? "open" : "flag", at);
    };
    const timer = touching.current ? setTimeout(hold, LONG_PRESS_MS) : undefined;
    // The button may be let go anywhere, and a second finger may land anywhere.
    const dropForPinch = (event: TouchEvent) => event.touches.length > 1 && drop();
    addEventListener("mouseup", drop);
    addEventListener("touchstart", dropForPinch);
    return () => {
      clearTimeout(timer);
      removeEventListener("mouseup", drop);
      removeEventListener("touchstart", dropForPinch);
    };
  }, [shownPress]);

  const setPress = (next: Press | null) => showPress((press.current = next));

  function release(at: Point | null | undefined) {
    if (press.current && at) act(press.current.intent, at);
    setPress(null);
  }

  function hover(at: Point | null) {
    if (touching.current) return;
    onPoint?.(at);
    if (press.current) setPress({ ...press.current, at });
  }

  const handlers: HTMLAttributes<HTMLElement> = {
    onContextMenu: (event) => event.preventDefault(),
    onPointerDown(event) {
      setByKeys(false);
      touching.current = event.pointerType === "touch";
      if (!touching.current) return;
      // This stops the mouse events that would follow a tap, and still lets the board pan.
      event.preventDefault();
      onPoint?.(cellOf(event));
      setPress(event.isPrimary ? { intent: tap, at: cellOf(event) } : null);
    },
    onPointerUp: () => touching.current && release(press.current?.at),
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
    onMouseOver: (event) => hover(cellOf(event)),
    onMouseLeave: () => hover(null),
    onMouseUp: (event) => !touching.current && release(cellOf(event)),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = STEPS[event.key];
      if (step) {
        const next = onBoard({ x: cursor.x + step[0], y: cursor.y + step[1] });
        setCursor(next);
        onPoint?.(next);
      } else if (event.key === " " || event.key === "Enter") act("open", cursor);
      // By position, so that it works while the keyboard types Hangul.
      else if (event.code === "KeyF") act("mark", cursor);
      else return;
      setByKeys(true);
      event.preventDefault();
    },
  };
  return { held: pressedCells(shownPress, rows), cursor, byKeys, handlers };
}

/** Calls `act` on a key, wherever the focus is but in a dialog or a text field. */
export function useShortcut(code: string, act: (() => void) | undefined): void {
  useEffect(() => {
    if (!act) return;
    const listen = (event: KeyboardEvent) => {
      if (event.code !== code || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest("dialog, textarea, input:not([type=radio])")) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [code, act]);
}
