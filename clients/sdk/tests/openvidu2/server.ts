// A stand-in for an OpenVidu 2 server, which cannot run here. It lives in the page, answers the
// JSON-RPC that `openvidu-browser` sends, and forwards real media through peer connections of its own.

// With no STUN server from us, the library would pick public ones.
const BrowserPeer = RTCPeerConnection;
/** The library's peer connections. */
export const clientPeers: RTCPeerConnection[] = [];
globalThis.RTCPeerConnection = class extends BrowserPeer {
  constructor() {
    super();
    clientPeers.push(this);
  }
};

interface Published {
  id: string;
  createdAt: number;
  hasAudio: boolean;
  hasVideo: boolean;
  peer: RTCPeerConnection;
}

const members = new Set<Member>();
let clock = 0;

/** Its only candidates are on loopback, and it learns the client's from their checks. */
async function answer(offer: string, tracks: MediaStreamTrack[] = []) {
  const peer = new BrowserPeer();
  // Chromium passes on no received sound that nothing plays.
  peer.ontrack = ({ track }) => {
    if (track.kind !== "audio") return;
    const audio = Object.assign(new Audio(), { srcObject: new MediaStream([track]), muted: true });
    // It rejects if the track ends before its first sound.
    audio.play().catch(() => undefined);
  };
  await peer.setRemoteDescription({ type: "offer", sdp: offer });
  for (const track of tracks) peer.addTrack(track);
  const gathered = new Promise<void>((resolve) => {
    peer.onicecandidate = ({ candidate }) =>
      candidate?.address === "127.0.0.1" && candidate.protocol === "udp" && resolve();
  });
  await peer.setLocalDescription();
  await gathered;
  const lines = `${peer.localDescription?.sdp}`.split("\r\n");
  const local = lines.filter((it) => !it.startsWith("a=candidate") || it.includes(" 127.0.0.1 "));
  return { peer, sdpAnswer: local.join("\r\n") };
}

/** One client's WebSocket, and what the server knows of it. */
class Member extends EventTarget {
  readonly id = `con_${++clock}`;
  readyState = 1;
  onopen?: () => void;
  metadata = "";
  published?: Published;

  constructor() {
    super();
    setTimeout(() => this.onopen?.());
  }

  async send(text: string) {
    const { id, method, params } = JSON.parse(text);
    const result = await this.#handle(method, params);
    this.#write({ id, result: { ...result } });
  }

  close() {
    this.readyState = 3;
  }

  notify(method: string, params: object) {
    this.#write({ method, params });
  }

  describe() {
    const streams = this.published && [
      { ...this.published, peer: undefined, audioActive: true, videoActive: true },
    ];
    return { id: this.id, metadata: this.metadata, streams };
  }

  #write(message: object) {
    const data = JSON.stringify({ jsonrpc: "2.0", ...message });
    setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
  }

  #tellOthers(method: string, params: object) {
    for (const other of members) if (other !== this) other.notify(method, params);
  }

  async #handle(method: string, params: Record<string, string>) {
    switch (method) {
      case "ping":
        return { value: "pong" };
      case "joinRoom": {
        this.metadata = `${new URL(params.token).searchParams.get("token")}`;
        const value = [...members].map((it) => it.describe());
        members.add(this);
        this.#tellOthers("participantJoined", this.describe());
        const server = { version: params.sdkVersion, mediaServer: "kurento" };
        return { ...this.describe(), ...server, session: params.session, role: "PUBLISHER", value };
      }
      case "publishVideo": {
        const { peer, sdpAnswer } = await answer(params.sdpOffer);
        const stream = { id: `str_${++clock}`, createdAt: clock };
        this.published = {
          ...stream,
          hasAudio: !!params.hasAudio,
          hasVideo: !!params.hasVideo,
          peer,
        };
        this.#tellOthers("participantPublished", this.describe());
        return { ...stream, sdpAnswer };
      }
      case "receiveVideoFrom":
      case "reconnectStream": {
        const wanted = params.sender ?? params.stream;
        const from = [...members].find((it) => it.published?.id === wanted)?.published;
        const tracks = from?.peer.getReceivers().map((it) => it.track);
        return { sdpAnswer: (await answer(params.sdpOffer, tracks)).sdpAnswer };
      }
      case "unpublishVideo":
      case "leaveRoom": {
        this.published?.peer.close();
        this.published = undefined;
        if (method === "leaveRoom") members.delete(this);
        const news = method === "leaveRoom" ? "participantLeft" : "participantUnpublished";
        return this.#tellOthers(news, { connectionId: this.id });
      }
    }
  }
}

Object.assign(globalThis, { WebSocket: Member });

/** Tells everyone of a player's network quality, as OpenVidu Pro does. */
export function rateNetwork(identity: string, newValue: number) {
  const connectionId = [...members].find((it) => it.metadata === identity)?.id;
  for (const it of members) it.notify("networkQualityLevelChanged", { connectionId, newValue });
}
