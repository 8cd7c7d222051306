// Where a tap lands, and when it counts.
import { type MouseEvent, type PointerEvent, useEffect, useState } from "react";

/** About how long a hand takes to notice that the screen has changed. */
const SETTLE_MS = 700;
/** Taps that are closer than this are one run, aimed at whatever the first of them was. */
const RUN_GAP_MS = 400;
const LONGEST_MS = 3000;

/**
 * Keeps what has just appeared from taking a tap that was meant for what was there before. Spread
 * the result on an element: its controls ignore pointers after it mounts and after each change of
 * `scene`, until a run of taps has stopped. The keyboard is never held up.
 */
export function useTapGuard(
  scene: unknown = null,
  settleMs = SETTLE_MS,
): { "data-settling"?: true } {
  const [state, setState] = useState({ scene, isSettled: false });
  if (state.scene !== scene) setState({ scene, isSettled: false });

  useEffect(() => {
    if (state.isSettled) return;
    const began = performance.now();
    const settle = () => setState({ ...state, isSettled: true });
    let timer = setTimeout(settle, settleMs);
    const prolong = () => {
      const age = performance.now() - began;
      clearTimeout(timer);
      timer = setTimeout(settle, Math.min(Math.max(settleMs - age, RUN_GAP_MS), LONGEST_MS - age));
    };
    addEventListener("pointerdown", prolong, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", prolong, true);
    };
  }, [state, settleMs]);

  return state.isSettled ? {} : { "data-settling": true };
}

interface PressHandlers {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/**
 * Handlers for a button that is hit in a hurry. Each finger counts as it lands, since a browser
 * makes no click of a tap that overlaps another. Give the button `touch-action: none`.
 */
export function onPress(press: () => void): PressHandlers {
  return {
    onPointerDown: ({ button }) => button === 0 && press(),
    // A click that no pointer made is the keyboard's, or a screen reader's.
    onClick: ({ detail: clicks }) => clicks === 0 && press(),
  };
}
