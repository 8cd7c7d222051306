import type { DeviceOptions, DevicesState } from "@madang/sdk/media";
import { useDevices } from "@madang/sdk/react";
import { useEffect, useState } from "react";
import { createStore, useStore } from "../ui";

export const SOURCES = ["camera", "microphone"] as const;
export type Source = (typeof SOURCES)[number];
export type DeviceKind = Source | "speaker";

/** What the player wants to use. Both start off, so that no permission prompt comes unasked. */
export const devices = createStore<Record<Source, boolean>>(
  { camera: false, microphone: false },
  {
    key: "madang.devices",
    accepts: (value) =>
      value instanceof Object && Object.keys(value).join() === "camera,microphone",
  },
);

/** Which of each kind the player has chosen. Without an id, it is the system's. */
export const deviceIds = createStore<Partial<Record<DeviceKind, string>>>(
  {},
  {
    key: "madang.deviceIds",
    accepts: (value) =>
      value instanceof Object && Object.values(value).every((id) => typeof id === "string"),
  },
);

/** Why a device turned itself off. It stays until the player tries that device again. */
export const failures = createStore<Partial<Record<Source, Error>>>({});

export function setDevice(source: Source, on: boolean, failure?: Error): void {
  devices.set({ ...devices.get(), [source]: on });
  failures.set({ ...failures.get(), [source]: failure });
}

export function useDeviceOptions(): DeviceOptions {
  const ids = useStore(deviceIds);
  return { ...useStore(devices), cameraId: ids.camera, microphoneId: ids.microphone };
}

/** Turns off a device that has failed, so that no toggle stays lit for it and one click retries. */
export function useOffOnFailure({ camera, microphone }: DevicesState): void {
  useEffect(() => {
    if (camera.error) setDevice("camera", false, camera.error);
  }, [camera.error]);
  useEffect(() => {
    if (microphone.error) setDevice("microphone", false, microphone.error);
  }, [microphone.error]);
}

/** The chosen camera, for this page alone: nothing from it is sent. `open` also retries. */
export function useOwnCamera(): { stream: MediaStream | null; open(): void } {
  const [isWanted, setWanted] = useState(false);
  const { local, camera } = useDevices({ camera: isWanted, cameraId: useStore(deviceIds).camera });
  const setFailure = (error?: Error) => failures.set({ ...failures.get(), camera: error });
  useEffect(() => {
    if (!camera.error) return;
    setWanted(false);
    setFailure(camera.error);
  }, [camera.error]);
  const open = () => {
    setFailure();
    setWanted(true);
  };
  return { stream: local, open };
}
