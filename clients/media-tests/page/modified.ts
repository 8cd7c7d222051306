// Two clients on LiveKit's own library that heed nothing that Madang tells them.
import { Room, RoomEvent, Track } from "livekit-client";
import { voice } from "./devices";

// Only with separate peer connections does the server take `publish=`.
const OPTIONS = {
  reconnectPolicy: { nextRetryDelayInMs: () => null },
  singlePeerConnection: false,
};
/** How Opus begins a frame of silence, such as the server sends for a track that has ended. */
const SILENCE = [0xf8, 0xff, 0xfe].join();

/** It stays in every room that it has joined, and takes every track. */
export const listener = {
  /** When each 20 ms of sound came. */
  heard: [] as number[],

  async join(url: string, token: string) {
    const room = new Room(OPTIONS);
    await room.connect(url, token, { rtcConfig: { encodedInsertableStreams: true } as never });
    room.engine.on("mediaTrackAdded", (track, _stream, receiver) => {
      const write = (frame: RTCEncodedAudioFrame) => {
        const isSound = new Uint8Array(frame.data).slice(0, 3).join() !== SILENCE;
        if (track.kind === "audio" && isSound) listener.heard.push(Date.now());
      };
      // A receiver that is used again has its streams already.
      if (tapped.has(receiver)) return;
      tapped.add(receiver);
      void Object(receiver).createEncodedStreams().readable.pipeTo(new WritableStream({ write }));
    });
  },
};
const tapped = new WeakSet<RTCRtpReceiver>();

let room: Room;

export const cheat = {
  /** Every token that it has held, those from the media server included. */
  tokens: [] as string[],

  /** The identity that it got in as, or null. A `second` connection stands beside the first. */
  async join(url: string, token: string, second = false) {
    const next = new Room(OPTIONS);
    cheat.tokens.push(token);
    next.on(RoomEvent.SignalConnected, () => {
      const keep = next.engine.client.onTokenRefresh;
      next.engine.client.onTokenRefresh = (fresh) => (cheat.tokens.push(fresh), keep?.(fresh));
    });
    const address = second ? `${url}?publish=second` : url;
    await next.connect(address, token, { autoSubscribe: false }).catch(() => undefined);
    const { identity } = next.localParticipant;
    if (identity) room = next;
    return identity || null;
  },

  /** Unmutes what it has, and sends a new voice under `label`. The server may refuse it. */
  speak(label: "microphone" | "camera" = "microphone") {
    const me = room.localParticipant;
    // The library would refuse by itself what the server has said it will.
    if (me.permissions) Object.assign(me.permissions, { canPublish: true, canPublishSources: [] });
    me.trackPublications.forEach((it) => void it.unmute().catch(() => undefined));
    const options = { source: label as Track.Source, dtx: false, red: false };
    me.publishTrack(voice(), options).catch(() => undefined);
  },

  isInside: () => room.state === "connected",
};
