// The installed Chromium, with a fake camera and microphone.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The path of the first of these programs that is on PATH. */
export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function chromiumPath() {
  const path =
    process.env.MADANG_TEST_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("install Chromium, or set MADANG_TEST_CHROMIUM to its path");
  return path;
}

export function launchChromium(...flags: string[]) {
  return launchChromiumAt(chromiumPath(), flags);
}

export function launchChromiumAt(executablePath: string, flags: string[]) {
  const args = [
    "--disable-quic",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--autoplay-policy=no-user-gesture-required",
    "--allow-loopback-in-peer-connection",
    ...flags,
  ];
  return chromium.launch({ executablePath, args });
}
