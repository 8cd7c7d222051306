import { Store } from "../subscribable.js";
import { Device, OFF, type DeviceState } from "./device.js";
import type { Tracks } from "./grant.js";
import { streamOf } from "./stream.js";

export interface DeviceOptions {
  camera?: boolean;
  microphone?: boolean;
  /** An id from `available`. Without it, or while that device is away, the default is used. */
  cameraId?: string;
  microphoneId?: string;
}

export interface DeviceInfo {
  id: string;
  label: string;
}

export interface DevicesState {
  /** Your own camera and microphone, whether or not anyone gets them now. */
  local: MediaStream | null;
  camera: DeviceState;
  microphone: DeviceState;
  /** What is plugged in. Browsers list a kind of device only once the page has opened one. */
  available: Record<"camera" | "microphone" | "speaker", readonly DeviceInfo[]>;
}

export const NO_DEVICES: DevicesState = {
  local: null,
  camera: OFF,
  microphone: OFF,
  available: { camera: [], microphone: [], speaker: [] },
};

/** A device that may not be named yet, and Chromium's second names for the system's choices. */
const PLACEHOLDER_IDS = ["", "default", "communications"];

/** The camera and the microphone. Each is opened once, and outlasts every change of media room. */
export class Devices extends Store<DevicesState> {
  readonly #camera = new Device("camera", () => this.#onDeviceChange());
  readonly #microphone = new Device("microphone", () => this.#onDeviceChange());
  readonly #mediaDevices: MediaDevices | undefined = globalThis.navigator?.mediaDevices;
  #options: DeviceOptions = {};
  #isClosed = false;

  constructor(options: DeviceOptions = {}) {
    super(NO_DEVICES);
    this.#mediaDevices?.addEventListener("devicechange", this.#onPlug);
    void this.#list();
    this.update(options);
  }

  get tracks(): Tracks {
    return { camera: this.#camera.track, microphone: this.#microphone.track };
  }

  /** Changes the options that it is given. A device that is turned off stops before it returns. */
  update(options: DeviceOptions): void {
    if (this.#isClosed) return;
    this.#options = { ...this.#options, ...options };
    // Read anew for each device, since a listener may call this again in between.
    this.#camera.use(Boolean(this.#options.camera), this.#options.cameraId || undefined);
    this.#microphone.use(
      Boolean(this.#options.microphone),
      this.#options.microphoneId || undefined,
    );
  }

  close(): void {
    this.update({ camera: false, microphone: false });
    this.#isClosed = true;
    this.#mediaDevices?.removeEventListener("devicechange", this.#onPlug);
  }

  #onDeviceChange(): void {
    const tracks = Object.values(this.tracks).filter((track) => track !== undefined);
    this.set({
      ...this.state,
      local: streamOf(tracks, this.state.local),
      camera: this.#camera.state,
      microphone: this.#microphone.state,
    });
    void this.#list();
  }

  #onPlug = async (): Promise<void> => {
    const before = this.state.available;
    await this.#list();
    const added = (kind: "camera" | "microphone") =>
      this.state.available[kind]
        .map(({ id }) => id)
        .filter((id) => !before[kind].some((it) => it.id === id));
    this.#camera.pluggedIn(added("camera"));
    this.#microphone.pluggedIn(added("microphone"));
  };

  async #list(): Promise<void> {
    const all = await this.#mediaDevices?.enumerateDevices().catch(() => undefined);
    if (!all || this.#isClosed) return;
    const of = (kind: MediaDeviceKind) =>
      all
        .filter((it) => it.kind === kind && !PLACEHOLDER_IDS.includes(it.deviceId))
        .map(({ deviceId, label }) => ({ id: deviceId, label }));
    const available = {
      camera: of("videoinput"),
      microphone: of("audioinput"),
      speaker: of("audiooutput"),
    };
    if (JSON.stringify(available) === JSON.stringify(this.state.available)) return;
    this.set({ ...this.state, available });
  }
}
