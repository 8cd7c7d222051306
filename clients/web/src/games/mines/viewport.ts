// Panning is the browser's own scrolling. This adds zoom, and tells a tap from a catch.
import { type RefObject, useEffect } from "react";
import type { Point } from "./cells";

const LARGEST_CELL = 72;
/** A board that scrolled this lately is still gliding. */
const GLIDE_MS = 120;

function cellSize(frame: HTMLElement): number {
  return frame.querySelector("[role=row]")?.getBoundingClientRect().height ?? 1;
}

/** Scrolls a cell to the middle of the frame, unless it is well in view. The page stays put. */
export function bringIntoView(frame: HTMLElement, { x, y }: Point): void {
  const size = cellSize(frame);
  const follow = (cell: number, start: number, length: number) => {
    const middle = (cell + 0.5) * size;
    return Math.abs(middle - start - length / 2) < length / 4 ? start : middle - length / 2;
  };
  frame.scrollTo(
    follow(x, frame.scrollLeft, frame.clientWidth),
    follow(y, frame.scrollTop, frame.clientHeight),
  );
}

/** Scales the cells, and keeps what is under `anchor`, a place on the screen, where it is. */
function zoom(frame: HTMLElement, factor: number, anchor?: Point): void {
  const before = cellSize(frame);
  const box = frame.getBoundingClientRect();
  const [left, top] = anchor
    ? [anchor.x - box.x, anchor.y - box.y]
    : [box.width / 2, box.height / 2];
  const [x, y] = [(frame.scrollLeft + left) / before, (frame.scrollTop + top) / before];
  // The style sheet keeps it from getting smaller than the whole board needs.
  frame.style.setProperty("--zoomed", `${Math.min(LARGEST_CELL, before * factor)}px`);
  const after = cellSize(frame);
  frame.scrollTo(x * after - left, y * after - top);
}

/** Goes between the whole board and the usual size. */
export function toggleWhole(frame: HTMLElement): void {
  if (overflows(frame)) zoom(frame, 0);
  else frame.style.removeProperty("--zoomed");
}

export function overflows(frame: HTMLElement): boolean {
  return frame.scrollWidth > frame.clientWidth + 1 || frame.scrollHeight > frame.clientHeight + 1;
}

/** Pinching and Ctrl with the wheel zoom, and a touch that stops a glide reaches no cell. */
export function useGestures(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false, capture: true };

    const place = () => `${frame.scrollLeft} ${frame.scrollTop} ${scrollY}`;
    let [isFlung, scrolledAt, scrolledTo] = [false, -Infinity, place()];
    const noteScroll = () => ([scrolledAt, scrolledTo] = [performance.now(), place()]);
    const catchGlide = (event: PointerEvent) => {
      const isMoving = event.timeStamp - scrolledAt < GLIDE_MS || place() !== scrolledTo;
      if (isFlung && isMoving && event.pointerType === "touch") {
        event.stopPropagation();
        event.preventDefault();
      }
      isFlung = false;
    };
    addEventListener("scroll", noteScroll, options);
    // The browser cancels a pointer when it takes it for scrolling.
    addEventListener("pointercancel", () => (isFlung = true), options);
    frame.addEventListener("pointerdown", catchGlide, options);

    let last: { spread: number; size: number } | undefined;
    const pinch = (event: TouchEvent) => {
      const [a, b] = event.touches;
      if (!a || !b) return void (last = undefined);
      if (event.cancelable) event.preventDefault();
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      last ??= { spread, size: cellSize(frame) };
      const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
      zoom(frame, (last.size * spread) / last.spread / cellSize(frame), middle);
    };
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
      frame.addEventListener(type, pinch, options);
    }

    const wheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom(frame, event.deltaY < 0 ? 1.1 : 1 / 1.1, { x: event.clientX, y: event.clientY });
    };
    frame.addEventListener("wheel", wheel, options);
    return () => listening.abort();
  }, [ref]);
}
