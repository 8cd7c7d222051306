// A player on the SDK, and a count of all media that reaches the page, whatever the SDK shows.
import { Madang } from "@madang/sdk";
import { Media } from "@madang/sdk/media";
import { voice } from "./devices";
import { peers, statsOf } from "./peers";

const WINDOW_MS = 700;

/** The bytes of media that each track has brought so far. */
async function received() {
  const inbound = await statsOf("inbound-rtp");
  return new Map<string, number>(inbound.map((it) => [it.trackIdentifier, it.bytesReceived]));
}

export const madang = new Madang({ storage: sessionStorage });
let media: Media;

export const player = {
  async signIn(nickname: string) {
    const { id } = await madang.guest(nickname);
    const { access } = JSON.parse(sessionStorage.getItem(sessionStorage.key(0) ?? "") ?? "");
    return { id, token: access };
  },

  enter(roomId: string) {
    const options = { camera: true, microphone: true, disguise: async () => voice() };
    media = new Media(madang.connect(roomId), options);
  },

  /** Each track that brings bytes now, as `channel identity kind`. One that the SDK hides is `?`. */
  async arriving() {
    const before = await received();
    await new Promise((resolve) => setTimeout(resolve, WINDOW_MS));
    const names = new Map<string, string>();
    for (const { channel, identity, stream } of media.state.remote) {
      for (const { id, kind } of stream.getTracks())
        names.set(id, `${channel} ${identity} ${kind}`);
    }
    const growing = [...(await received())].filter(([id, bytes]) => bytes > (before.get(id) ?? 0));
    return growing.map(([id]) => names.get(id) ?? "?").sort();
  },

  /** How many tracks the SDK offers for playing. On `wire` the relay has one even when nobody speaks. */
  shown: () =>
    media.state.remote
      .filter(({ channel }) => channel !== "wire")
      .flatMap(({ stream }) => stream.getTracks()).length,

  /** How many pictures the page has decoded. */
  decoded: async () =>
    (await statsOf("inbound-rtp")).reduce((sum, it) => sum + (it.framesDecoded ?? 0), 0),

  /** How many connections to the media server it has ever begun. */
  dials: () => peers.length,

  error: () =>
    media.state.error && `${Object(media.state.error).code}: ${media.state.error.message}`,
};
