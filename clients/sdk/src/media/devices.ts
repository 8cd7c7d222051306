import { SOURCES, type Source, type Tracks } from "./link.js";

const CONSTRAINTS: Record<Source, MediaStreamConstraints> = {
  // Small, since everyone receives up to fifteen of these.
  camera: { video: { width: { ideal: 480 }, height: { ideal: 360 }, frameRate: { ideal: 20 } } },
  microphone: { audio: { echoCancellation: true, noiseSuppression: true } },
};

/** The camera and the microphone. Each is opened once, and outlasts every change of media room. */
export class Devices {
  tracks: Tracks = {};
  /** Why a device that is wanted could not be opened. Turning it off and on tries again. */
  readonly failures = new Map<Source, Error>();

  /** Calls must not overlap. */
  async use(wanted: Partial<Record<Source, boolean>>): Promise<void> {
    for (const source of SOURCES) {
      if (!wanted[source]) {
        this.tracks[source]?.stop();
        this.tracks = { ...this.tracks, [source]: undefined };
        this.failures.delete(source);
      } else if (!this.tracks[source] && !this.failures.has(source)) {
        await this.#open(source).catch((error: Error) => this.failures.set(source, error));
      }
    }
  }

  async #open(source: Source): Promise<void> {
    if (!navigator.mediaDevices) throw new Error("browsers give a camera only to HTTPS pages");
    const [track] = (await navigator.mediaDevices.getUserMedia(CONSTRAINTS[source])).getTracks();
    this.tracks = { ...this.tracks, [source]: track };
  }
}
