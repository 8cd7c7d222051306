import { autoplay } from "./autoplay.js";

export interface Size {
  width: number;
  height: number;
}

/** A sharper screen gains little from a larger picture. */
const MAX_PIXEL_RATIO = 2;

const elementsOf = new WeakMap<MediaStreamTrack, Set<HTMLVideoElement>>();
const listenerOf = new WeakMap<MediaStreamTrack, (size: Size) => void>();

/** Tells `listener` the largest size, in the screen's pixels, at which `track` is shown. */
export function onShownSize(track: MediaStreamTrack, listener: (size: Size) => void): void {
  listenerOf.set(track, listener);
  reportSize(track);
}

function reportSize(track: MediaStreamTrack): void {
  const elements = [...(elementsOf.get(track) ?? [])];
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const width = Math.ceil(ratio * Math.max(0, ...elements.map((it) => it.clientWidth)));
  const height = Math.ceil(ratio * Math.max(0, ...elements.map((it) => it.clientHeight)));
  if (width && height) listenerOf.get(track)?.({ width, height });
}

/**
 * Plays a stream's picture, without its sound, and keeps the server told of the element's size, so
 * that a small tile gets a small picture. Gives the function that undoes it.
 */
export function attachVideo(element: HTMLVideoElement, stream: MediaStream): () => void {
  const [track] = stream.getVideoTracks();
  if (!track) return () => undefined;
  const elements = elementsOf.get(track) ?? new Set();
  elementsOf.set(track, elements.add(element));
  const observer = new ResizeObserver(() => reportSize(track));
  observer.observe(element);
  element.muted = element.playsInline = element.autoplay = true;
  element.srcObject = new MediaStream([track]);
  autoplay.play(element);
  return () => {
    observer.disconnect();
    elements.delete(element);
    reportSize(track);
    autoplay.forget(element);
    element.srcObject = null;
  };
}
