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

/** A second `--disable-features` takes the place of Playwright's own, so those are here too. */
const DISABLED_FEATURES = [
  // These call Google.
  "AimEnabled",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // These get in Playwright's way.
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
  // These start renderers for each new context, which cost more than the page that it is for.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

export function launchChromium(...flags: string[]) {
  return launchChromiumAt(chromiumPath(), flags);
}

export function launchChromiumAt(executablePath: string, flags: string[]) {
  const args = [
    "--disable-quic",
    `--disable-features=${DISABLED_FEATURES.join()}`,
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--autoplay-policy=no-user-gesture-required",
    "--allow-loopback-in-peer-connection",
    ...flags,
  ];
  return chromium.launch({ executablePath, args });
}
