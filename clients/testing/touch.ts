// Several fingers at once, through Chromium's own input pipeline. The page needs `hasTouch`.
import type { Locator, Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

/** Where an element's middle is on the screen now. Nothing is scrolled. */
export async function middleOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Unlike `tap`, these wait for nothing: a finger lands on whatever is there. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const held = new Map<number, Point>();
  const pointOf = (id: number) => ({ id, ...(held.get(id) as Point) });
  const dispatch = (type: "touchStart" | "touchMove" | "touchEnd", ids: number[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: ids.map(pointOf) });

  const fingers = {
    async down(finger: number, at: Point) {
      held.set(finger, at);
      await dispatch("touchStart", [...held.keys()]);
    },

    async move(finger: number, to: Point) {
      held.set(finger, to);
      await dispatch("touchMove", [...held.keys()]);
    },

    async up(finger: number) {
      const lifted = dispatch("touchEnd", [finger]);
      held.delete(finger);
      await lifted;
    },

    async tap(at: Point) {
      await fingers.down(0, at);
      await fingers.up(0);
    },

    /** Taps each point with two thumbs in turn, each landing before the other lifts. */
    async drum(points: Point[], between: () => Promise<unknown> = async () => undefined) {
      for (const [index, at] of points.entries()) {
        await fingers.down(index % 2, at);
        if (index > 0) await fingers.up((index - 1) % 2);
        await between();
      }
      await fingers.up((points.length - 1) % 2);
    },
  };
  return fingers;
}
