import { createStore } from "../ui";

export interface Devices {
  camera: boolean;
  microphone: boolean;
}

/** What the player wants to use. Both start off, so that no permission prompt comes unasked. */
export const devices = createStore<Devices>(
  { camera: false, microphone: false },
  {
    key: "madang.devices",
    accepts: (value) =>
      value instanceof Object && Object.keys(value).join() === "camera,microphone",
  },
);

export function setDevice(device: keyof Devices, on: boolean): void {
  devices.set({ ...devices.get(), [device]: on });
}
