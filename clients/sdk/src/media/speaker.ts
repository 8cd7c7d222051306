import { autoplay } from "./autoplay.js";

export interface SpeakerOptions {
  /** An id from `available.speaker`. Without it, or while it is away, the default is used. */
  speakerId?: string;
  /** From 0 to 1, by player id. A player who is not listed has 1. */
  volumes?: Readonly<Record<string, number>>;
}

/** A `RemoteStream`, or any other sound. */
export interface Playable {
  stream: MediaStream;
  identity?: string;
}

/** Plays the sound of streams, each voice once, whichever tiles are on the screen. */
export class Speaker {
  readonly #elements = new Map<MediaStreamTrack, HTMLAudioElement>();
  #speakerId = "";

  constructor() {
    navigator.mediaDevices?.addEventListener("devicechange", this.#routeAll);
  }

  /** Plays these and no others. */
  play(streams: readonly Playable[], { speakerId = "", volumes = {} }: SpeakerOptions = {}): void {
    if (speakerId !== this.#speakerId) {
      this.#speakerId = speakerId;
      this.#routeAll();
    }
    const unused = new Map(this.#elements);
    for (const { stream, identity = "" } of streams) {
      const wanted = volumes[identity] ?? 1;
      const volume = Number.isFinite(wanted) ? Math.min(1, Math.max(0, wanted)) : 1;
      for (const track of stream.getAudioTracks()) {
        const element = this.#elements.get(track) ?? this.#add(track);
        unused.delete(track);
        element.volume = volume;
        // iOS ignores `volume`, but not this.
        element.muted = volume === 0;
      }
    }
    for (const [track, element] of unused) {
      this.#elements.delete(track);
      autoplay.forget(element);
      element.srcObject = null;
      element.remove();
    }
  }

  close(): void {
    this.play([]);
    navigator.mediaDevices?.removeEventListener("devicechange", this.#routeAll);
  }

  #add(track: MediaStreamTrack): HTMLAudioElement {
    const element = document.body.appendChild(document.createElement("audio"));
    this.#elements.set(track, element);
    element.srcObject = new MediaStream([track]);
    this.#route(element);
    autoplay.play(element);
    return element;
  }

  #routeAll = (): void => this.#elements.forEach((element) => this.#route(element));

  #route(element: HTMLAudioElement): void {
    const id = this.#speakerId;
    // Some browsers play only on the system's speaker.
    if (!element.setSinkId) return;
    element
      .setSinkId(id)
      .catch(() => (id === this.#speakerId ? element.setSinkId("") : undefined))
      .catch(() => undefined);
  }
}
