import { MadangError } from "../error.js";
import type { Source } from "./grant.js";

export interface DeviceState {
  /** `opening` lasts while the browser asks for permission. Off and on again retries a failure. */
  status: "off" | "opening" | "on" | "failed";
  /** The browser's name for the open device. */
  label: string;
  /** It was opened in place of one that is unplugged or has stopped. */
  isFallback: boolean;
  error: Error | null;
}

export const OFF: DeviceState = { status: "off", label: "", isFallback: false, error: null };

const KINDS = { camera: "video", microphone: "audio" };
const CONSTRAINTS: Record<Source, MediaTrackConstraints> = {
  // Small, since everyone receives up to fifteen of these, yet wide enough for two simulcast layers.
  camera: { width: { ideal: 480 }, height: { ideal: 360 }, frameRate: { ideal: 20 } },
  microphone: { echoCancellation: true, noiseSuppression: true },
};
/** A device that stops this often within `STOP_WINDOW_MS` is not opened again. */
const MAX_STOPS = 3;
const STOP_WINDOW_MS = 10_000;
/** The errors after which another device may still work. A refusal holds for them all. */
const UNAVAILABLE = ["OverconstrainedError", "NotFoundError", "NotReadableError", "AbortError"];

/** The camera or the microphone. Neither waits for the other, and turning off waits for nothing. */
export class Device {
  state = OFF;
  track?: MediaStreamTrack;
  #wantedId?: string;
  /** Only the latest request's track is kept. */
  #requests = 0;
  #stoppedAt: number[] = [];

  constructor(
    private readonly source: Source,
    private readonly onChange: () => void,
  ) {}

  /** Without `id`, it is the browser's default. */
  use(isWanted: boolean, id?: string): void {
    if (isWanted === (this.state.status !== "off") && (!isWanted || id === this.#wantedId)) return;
    this.#wantedId = id;
    this.#stoppedAt = [];
    if (isWanted) void this.#open(false);
    else this.#reset(OFF);
  }

  /** Goes back to the chosen device, if it is among those that were just plugged in. */
  pluggedIn(ids: string[]): void {
    const id = this.#wantedId;
    if (id && ids.includes(id) && this.track && this.track.getSettings().deviceId !== id) {
      void this.#open(false);
    }
  }

  /** Closes the device, and drops any request that is under way. */
  #reset(state: DeviceState): number {
    const request = ++this.#requests;
    this.track?.stop();
    this.track = undefined;
    this.state = state;
    this.onChange();
    return request;
  }

  async #open(isFallback: boolean): Promise<void> {
    // A phone opens no second camera until the first is closed.
    const request = this.#reset({ ...OFF, status: "opening" });
    const isCurrent = () => request === this.#requests;
    const id = this.#wantedId;
    try {
      const track = await this.#capture(id).catch((error: Error) => {
        if (!id || !isCurrent() || !UNAVAILABLE.includes(error.name)) throw error;
        isFallback = true;
        return this.#capture();
      });
      if (!isCurrent()) return track.stop();
      track.addEventListener("ended", () => isCurrent() && this.#onEnded());
      this.track = track;
      this.state = { status: "on", label: track.label, isFallback, error: null };
    } catch (error) {
      if (!isCurrent()) return;
      this.state = { ...OFF, status: "failed", error: error as Error };
    }
    this.onChange();
  }

  async #capture(id?: string): Promise<MediaStreamTrack> {
    if (!navigator.mediaDevices) {
      throw new MadangError("insecure_page", "browsers give a camera only to HTTPS pages");
    }
    // Browsers take an `ideal` id as a hint, and may open another device.
    const wanted = { ...CONSTRAINTS[this.source], ...(id && { deviceId: { exact: id } }) };
    const stream = await navigator.mediaDevices.getUserMedia({ [KINDS[this.source]]: wanted });
    const [track] = stream.getTracks();
    if (track?.readyState !== "live") throw this.#stopped();
    return track;
  }

  #onEnded(): void {
    const now = performance.now();
    this.#stoppedAt = [...this.#stoppedAt.filter((at) => now - at < STOP_WINDOW_MS), now];
    if (this.#stoppedAt.length < MAX_STOPS) void this.#open(true);
    else this.#reset({ ...OFF, status: "failed", error: this.#stopped() });
  }

  #stopped(): Error {
    return new DOMException(`the ${this.source} has stopped working`, "NotReadableError");
  }
}
