// What no flag makes Chromium's fake devices do: wait for permission, be refused, be unplugged.
import type { Page } from "playwright-core";

/** The fake cameras film the same scene, so this one's picture is cropped to tell it apart. */
export const SQUARE_CAMERA = "fake_device_2";

/** Runs in the page. The tracks are still Chromium's own. */
function install(squareCamera: string) {
  const devices = navigator.mediaDevices;
  const capture = devices.getUserMedia.bind(devices);
  const list = devices.enumerateDevices.bind(devices);
  const clone = MediaStreamTrack.prototype.clone;
  const tracks: MediaStreamTrack[] = [];
  const unplugged = new Set<string>();
  let permission = Promise.resolve();
  let answer: (isAllowed: boolean) => void;
  let asking = 0;

  MediaStreamTrack.prototype.clone = function () {
    tracks.push(clone.call(this));
    return tracks.at(-1) as MediaStreamTrack;
  };
  devices.enumerateDevices = async () => (await list()).filter((it) => !unplugged.has(it.label));
  devices.getUserMedia = async (wanted) => {
    asking++;
    try {
      await permission;
      const stream = await capture(wanted);
      const [track] = stream.getTracks();
      if (track.label === squareCamera) await track.applyConstraints({ width: 480, height: 480 });
      tracks.push(track);
      if (!unplugged.has(track.label)) return stream;
      track.stop();
      throw new DOMException("unplugged", "NotFoundError");
    } finally {
      asking--;
    }
  };
  const live = () => tracks.filter((it) => it.readyState === "live");
  const hardware = {
    /** The labels of the devices that have a live track, or a live copy of one. */
    live: () => [...new Set(live().map((it) => it.label))].sort(),
    /** How many requests for a device are unanswered. */
    asking: () => asking,
    /** From now on a request waits, as if the browser were asking the player. */
    ask() {
      permission = new Promise((allow, deny) => {
        answer = (isAllowed) =>
          isAllowed ? allow() : deny(new DOMException("denied", "NotAllowedError"));
      });
    },
    answer: (isAllowed: boolean) => answer(isAllowed),
    /** Ends a device's tracks, as the browser does when its driver fails. */
    crash(label: string) {
      for (const track of live().filter((it) => it.label === label)) {
        track.stop();
        track.dispatchEvent(new Event("ended"));
      }
    },
    unplug(label: string) {
      unplugged.add(label);
      hardware.crash(label);
      devices.dispatchEvent(new Event("devicechange"));
    },
    plugIn(label: string) {
      unplugged.delete(label);
      devices.dispatchEvent(new Event("devicechange"));
    },
  };
  return Object.assign(globalThis, { hardware }).hardware;
}

type Hardware = ReturnType<typeof install>;

/** Gives a function that calls the page's `hardware`. No device may be open yet. */
export async function hardwareOf(page: Page) {
  await page.evaluate(install, SQUARE_CAMERA);
  return <Name extends keyof Hardware>(name: Name, ...values: Parameters<Hardware[Name]>) =>
    page.evaluate<ReturnType<Hardware[Name]>>(`hardware.${name}(...${JSON.stringify(values)})`);
}
