import { backoff } from "../backoff.js";
import type { Connection } from "../connection.js";
import { MadangError } from "../error.js";
import type { Schemas } from "../types.js";
import { Store } from "../subscribable.js";
import { Channel, isSame, type Disguise } from "./channel.js";
import { Devices } from "./devices.js";
import type { Dial, Source } from "./link.js";

export interface MediaOptions {
  camera?: boolean;
  microphone?: boolean;
  /** Without one, nothing is sent on `wire`. */
  disguise?: Disguise;
}

export interface RemoteStream {
  channel: Schemas["Channel"];
  /** A player's id. On `wire` it is a name that tells nothing. */
  identity: string;
  stream: MediaStream;
}

export interface MediaState {
  /** Null until the server has said. With `none`, no device is opened. */
  provider: Schemas["Provider"] | null;
  /** Your own camera and microphone, whether or not anyone gets them now. */
  local: MediaStream | null;
  remote: readonly RemoteStream[];
  /** What you are sending, on any channel. */
  publishing: readonly Source[];
  /** Why a device or the media server is not working. The SDK keeps trying the server. */
  error: Error | null;
}

export const NO_MEDIA: MediaState = {
  provider: null,
  local: null,
  remote: [],
  publishing: [],
  error: null,
};

/** How long sending goes on under grants that may be outdated. */
const DOUBT_MS = 500;

async function dialerFor(provider: Schemas["Provider"]): Promise<Dial> {
  const loading = provider === "openvidu2" ? import("./openvidu2.js") : import("./openvidu3.js");
  return (await loading).dial;
}

/** Video and sound that follow a room's grants. */
export class Media extends Store<MediaState> {
  readonly #connection: Connection;
  readonly #devices = new Devices();
  readonly #channels = new Map<Schemas["Channel"], Channel>();
  readonly #stopFollowing: () => void;
  #options: MediaOptions;
  #provider: MediaState["provider"] = null;
  #serverError: Error | null = null;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #doubt?: ReturnType<typeof setTimeout>;
  /** Only the latest request for grants is obeyed. */
  #requests = 0;
  #deviceWork = Promise.resolve();
  /** Each channel works on its own, so that one that hangs holds up no other. */
  readonly #channelWork = new WeakMap<Channel, Promise<void>>();
  #isClosed = false;

  constructor(connection: Connection, options: MediaOptions = {}) {
    super(NO_MEDIA);
    this.#connection = connection;
    this.#options = options;
    let version = connection.state.mediaVersion;
    this.#stopFollowing = connection.subscribe(({ mediaVersion, closed }) => {
      if (closed) this.close();
      else if (mediaVersion !== version) {
        this.#doubt ??= setTimeout(this.#stopSending, DOUBT_MS);
        this.#refresh();
      }
      version = mediaVersion;
    });
    if (connection.state.status === "open") this.#refresh();
  }

  /** Turns the camera or the microphone on or off. */
  update(options: MediaOptions): void {
    this.#options = { ...this.#options, ...options };
    this.#useDevices();
  }

  close(): void {
    this.#isClosed = true;
    this.#requests++;
    this.#stopFollowing();
    clearTimeout(this.#doubt);
    clearTimeout(this.#retry);
    globalThis.removeEventListener?.("focus", this.#refresh);
    for (const channel of this.#channels.values()) channel.close();
    this.#channels.clear();
    this.#useDevices();
  }

  #refresh = (): void => {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    globalThis.removeEventListener?.("focus", this.#refresh);
    const request = ++this.#requests;
    const { client, roomId } = this.#connection;
    client.post("/play/{room_id}/media", { path: { room_id: roomId } }).then(
      (grants) => request === this.#requests && this.#follow(grants),
      (error: Error) => request === this.#requests && this.#fail(error),
    );
  };

  #follow({ provider, grants }: Schemas["MediaGrants"]): void {
    clearTimeout(this.#doubt);
    this.#doubt = undefined;
    this.#provider = provider;
    this.#serverError = null;
    for (const [name, channel] of this.#channels) {
      const grant = grants.find((it) => it.channel === name);
      if (grant && channel.serves(grant)) channel.grant = grant;
      else this.#drop(channel);
    }
    const events = {
      streamsChanged: this.#report,
      linkChanged: () => this.#refreshSoon(),
      displaced: this.#giveWay,
    };
    for (const grant of grants.filter((it) => !this.#channels.has(it.channel))) {
      this.#channels.set(grant.channel, new Channel(grant, events));
    }
    // Listening starts at once: the player may never answer the browser's question about devices.
    this.#sendOnAll();
    this.#useDevices();
  }

  /** Or a mafia whose night grants are late would be plotting at the table. */
  #stopSending = (): void => {
    for (const channel of this.#channels.values())
      channel.grant = { ...channel.grant, publish: [] };
    this.#sendOnAll();
  };

  #useDevices(): void {
    this.#deviceWork = this.#deviceWork.then(async () => {
      const isUsed = !this.#isClosed && this.#provider !== null && this.#provider !== "none";
      await this.#devices.use(isUsed ? this.#options : {});
      this.#sendOnAll();
    });
  }

  #sendOnAll(): void {
    for (const channel of this.#channels.values()) {
      const before = this.#channelWork.get(channel) ?? Promise.resolve();
      this.#channelWork.set(
        channel,
        before.then(() => this.#sendOn(channel)),
      );
    }
    this.#report();
  }

  async #sendOn(channel: Channel): Promise<void> {
    const isCurrent = () => this.#channels.get(channel.grant.channel) === channel;
    if (!isCurrent() || !this.#provider) return;
    try {
      const dial = await dialerFor(this.#provider);
      await channel.send(dial, this.#devices.tracks, this.#options.disguise);
      if (this.#retry === undefined) this.#failures = 0;
      this.#report();
    } catch (error) {
      if (!isCurrent()) return;
      this.#drop(channel);
      this.#fail(error as Error);
    }
  }

  #drop(channel: Channel): void {
    channel.close();
    this.#channels.delete(channel.grant.channel);
  }

  #fail(error: Error): void {
    this.#serverError = error;
    this.#refreshSoon();
    this.#report();
  }

  /** Dialling again at once would have two pages throw each other out for ever. */
  #giveWay = (): void => {
    this.#requests++;
    clearTimeout(this.#retry);
    this.#retry = undefined;
    for (const channel of this.#channels.values()) this.#drop(channel);
    this.#serverError = new MadangError("media_elsewhere", "your video is open in another page");
    globalThis.addEventListener?.("focus", this.#refresh);
    this.#report();
  };

  #refreshSoon(): void {
    this.#retry ??= setTimeout(this.#refresh, backoff(++this.#failures));
  }

  #report = (): void => {
    const channels = [...this.#channels.values()];
    const tracks = Object.values(this.#devices.tracks).filter((track) => track !== undefined);
    const isKept = isSame(tracks, this.state.local);
    this.set({
      provider: this.#provider,
      local: isKept ? this.state.local : tracks.length ? new MediaStream(tracks) : null,
      remote: channels.flatMap(({ grant: { channel }, streams }) =>
        [...streams].map(([identity, stream]) => ({ channel, identity, stream })),
      ),
      publishing: [...new Set(channels.flatMap((channel) => channel.sending))],
      error: this.#serverError ?? [...this.#devices.failures.values()][0] ?? null,
    });
  };
}
