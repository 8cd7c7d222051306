import { useEffect, useState } from "react";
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

interface Opened {
  stream?: MediaStream;
  error?: Error;
}

/** Opens a device for this page alone. Nothing from it is sent. */
export function useDevice(kind: "video" | "audio", on: boolean): Opened {
  const [state, setState] = useState<Opened>({});
  useEffect(() => {
    if (!on) return;
    let wanted = true;
    const opening = (async () => navigator.mediaDevices.getUserMedia({ [kind]: true }))().then(
      (stream) => ({ stream }),
      (error: Error) => ({ stream: undefined, error }),
    );
    void opening.then((opened) => wanted && setState(opened));
    return () => {
      wanted = false;
      setState({});
      void opening.then(({ stream }) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [kind, on]);
  return state;
}
