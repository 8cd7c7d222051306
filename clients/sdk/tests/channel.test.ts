// What a channel lets out and lets on, whatever the video library and the media server do.
import { expect, test } from "vitest";
import type { Connect } from "../src/media/adapter";
import { Channel } from "../src/media/channel";
import { SOURCES, type Grant } from "../src/media/grant";

function track(label: string) {
  const it = {
    label,
    readyState: "live",
    clone: () => track(label),
    stop: () => void (it.readyState = "ended"),
  };
  return it as unknown as MediaStreamTrack;
}

const DEVICES = { camera: track("face"), microphone: track("voice") };
const disguise = async () => track("disguised");

/** A channel in a room with one other sender. Publishing ends when `answer` does. */
function open(rights: Partial<Grant>, answer = Promise.resolve()) {
  const grant = { channel: "den", publish: [...SOURCES], subscribe: true, ...rights } as Grant;
  const ignore = () => undefined;
  const events = { sendersChanged: ignore, connectionChanged: ignore, displaced: ignore };
  const copies: (MediaStreamTrack | undefined)[] = [];
  const connect: Connect = async (_, { sendersChanged }) => {
    sendersChanged([{ identity: "ann", tracks: [], muted: true, poorConnection: true }]);
    return {
      accepts: () => true,
      async publish(tracks) {
        for (const source of SOURCES) copies.push(await tracks[source]?.copy());
        await answer;
      },
    };
  };
  const channel = new Channel(grant, events);
  const sent = () => copies.flatMap((it) => (it?.readyState === "live" ? it.label : []));
  return { channel, sent, sync: () => channel.sync(connect) };
}

test.each([
  ["a named channel", { anonymous: false }, disguise, ["face", "voice"], 1],
  [
    "one that is not received",
    { anonymous: false, subscribe: false },
    disguise,
    ["face", "voice"],
    0,
  ],
  ["an anonymous one", { anonymous: true }, disguise, ["disguised"], 0],
  ["an anonymous one, with no disguise", { anonymous: true }, undefined, [], 0],
  ["0.1.0's anonymous one, which has no flag", { subscribe: false }, disguise, ["disguised"], 0],
])("what is sent and who is listed on %s", async (_, rights, disguise, labels, listed) => {
  const { channel, sent, sync } = open(rights);
  channel.select(DEVICES, disguise);
  await sync();
  expect(sent()).toEqual(labels);
  expect(channel.participants).toHaveLength(listed);
});

test("a mute or a lost right stops a track while the media server has yet to answer", async () => {
  const { channel, sent, sync } = open({ anonymous: false }, new Promise(() => undefined));
  channel.select(DEVICES);
  void sync();
  await expect.poll(sent).toEqual(["face", "voice"]);

  channel.select({ camera: DEVICES.camera });
  expect(sent()).toEqual(["face"]);
  channel.grant = { ...channel.grant, publish: [] };
  channel.select(DEVICES);
  expect(sent()).toEqual([]);
});

test("a mute while the channel is connecting holds once it has connected", async () => {
  const { channel, sent, sync } = open({ anonymous: false });
  channel.select(DEVICES);
  const connecting = sync();
  channel.select({ camera: DEVICES.camera });
  await connecting;
  expect(sent()).toEqual(["face"]);
  expect(channel.publishing).toEqual(["camera"]);
});
