// Several players on the SDK in one page, each with a grant for the stand-in server.
import { OpenVidu } from "openvidu-browser";
import { Media, type MediaOptions } from "../../src/media";
import { clientPeers, rateNetwork } from "./server";

const pages = new Map<string, Media>();
const stateOf = (name: string) => (pages.get(name) as Media).state;

/** Whether media comes out of a track that the library received. */
async function isFlowing(track: MediaStreamTrack) {
  const receivers = clientPeers.flatMap((peer) => peer.getReceivers());
  const stats = await receivers.find((it) => it.track === track)?.getStats();
  const hasBytes = [...(stats?.values() ?? [])].some(
    (it) => it.type === "inbound-rtp" && it.bytesReceived > 0,
  );
  return track.readyState === "live" && hasBytes;
}

const call = {
  version: () => new OpenVidu().libraryVersion,
  rateNetwork,

  join(name: string, identity: string, options: MediaOptions) {
    const token = `ws://127.0.0.1?sessionId=ses_table&token=${identity}`;
    const rights = { publish: ["camera", "microphone"], subscribe: true, anonymous: false };
    const grants = { provider: "openvidu2", grants: [{ channel: "table", token, ...rights }] };
    const connection = {
      state: { status: "open" },
      subscribe: () => () => undefined,
      client: { post: async () => grants },
    };
    const media = new Media(connection as never, options);
    media.subscribe(({ error }) => error && console.error(name, error.message));
    pages.set(name, media);
  },
  update: (name: string, options: MediaOptions) => pages.get(name)?.update(options),
  leave: (name: string) => pages.get(name)?.close(),

  /** The tracks that the SDK offers, as `identity kind`, and with `dead` if nothing comes. */
  async receiving(name: string) {
    const tracks = stateOf(name).remote.flatMap(({ identity, stream }) =>
      stream
        .getTracks()
        .map(async (it) => `${identity} ${it.kind}${(await isFlowing(it)) ? "" : " dead"}`),
    );
    return (await Promise.all(tracks)).sort();
  },
  streamId: (name: string) => stateOf(name).remote[0]?.stream.id,
  participants: (name: string) => stateOf(name).participants,
  error: (name: string) => stateOf(name).error?.message ?? null,

  /** Tells the library that the connection which brings a page's picture has failed. */
  failIce(name: string) {
    const [track] = stateOf(name).remote[0].stream.getTracks();
    const peer = clientPeers.find((it) => it.getReceivers().some((r) => r.track === track));
    Object.defineProperty(peer, "iceConnectionState", { value: "failed" });
    peer?.dispatchEvent(new Event("iceconnectionstatechange"));
  },
};

Object.assign(globalThis, { call });
