import { Store } from "../subscribable.js";

/** The events in which a browser lets a page start playing. */
const GESTURES = ["click", "touchend", "keydown"];

/** Whether the browser has refused to play something. The next click or key plays it. */
class Autoplay extends Store<boolean> {
  readonly #refused = new Set<HTMLMediaElement>();

  play(element: HTMLMediaElement): void {
    const source = element.srcObject;
    element.play().then(
      () => this.forget(element),
      (error: Error) => {
        // Any other error says that the element was given something else to play.
        if (error.name !== "NotAllowedError" || element.srcObject !== source) return;
        this.#refused.add(element);
        for (const type of GESTURES) document.addEventListener(type, this.resume, true);
        this.set(true);
      },
    );
  }

  forget(element: HTMLMediaElement): void {
    if (!this.#refused.delete(element) || this.#refused.size > 0) return;
    for (const type of GESTURES) document.removeEventListener(type, this.resume, true);
    this.set(false);
  }

  /** Tries again. It helps only while a click or a key is being handled. */
  resume = (): void => {
    for (const element of this.#refused) this.play(element);
  };
}

/** One for the page, as the browser's rule is. */
export const autoplay = /* @__PURE__ */ new Autoplay(false);
