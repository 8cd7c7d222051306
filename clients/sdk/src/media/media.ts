import { backoff } from "../backoff.js";
import type { Connection } from "../connection.js";
import { MadangError } from "../error.js";
import type { AnyGames } from "../games.js";
import type { Schemas } from "../types.js";
import { Store } from "../subscribable.js";
import type { Connect } from "./adapter.js";
import { Channel, type Participant, type RemoteStream } from "./channel.js";
import { Devices, NO_DEVICES, type DeviceOptions, type DevicesState } from "./devices.js";
import type { Grant, Source } from "./grant.js";
import type { Disguise } from "./outgoing.js";

export interface MediaOptions extends DeviceOptions {
  /** Without one, nothing is sent on an anonymous channel. */
  disguise?: Disguise;
}

export interface MediaState extends DevicesState {
  /** Null until the server has said. With `none`, no device is opened. */
  provider: Schemas["Provider"] | null;
  remote: readonly RemoteStream[];
  /** It has nobody from an anonymous channel. */
  participants: readonly Participant[];
  /** What you are sending, on any channel. */
  publishing: readonly Source[];
  /** Nobody sees or hears you: the media server is out of reach, or another page has your place. */
  interrupted: boolean;
  /** Why the media server or a device is not working. The SDK keeps trying the server. */
  error: Error | null;
}

export const NO_MEDIA: MediaState = {
  ...NO_DEVICES,
  provider: null,
  remote: [],
  participants: [],
  publishing: [],
  interrupted: false,
  error: null,
};

/** How long sending goes on under grants that may be outdated. */
const STALE_GRANTS_MS = 500;

async function adapterFor(provider: Schemas["Provider"]): Promise<Connect> {
  const loading = provider === "openvidu2" ? import("./openvidu2.js") : import("./openvidu3.js");
  return (await loading).connect;
}

/** Video and sound that follow a room's grants. */
export class Media extends Store<MediaState> {
  readonly #connection: Connection<AnyGames>;
  readonly #devices = new Devices();
  readonly #channels = new Map<Grant["channel"], Channel>();
  readonly #unsubscribe: () => void;
  #options: MediaOptions;
  #provider: MediaState["provider"] = null;
  #serverError: Error | null = null;
  #failures = 0;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #staleTimer?: ReturnType<typeof setTimeout>;
  /** Only the answer to the latest request for grants is used. */
  #requests = 0;
  /** Each channel has a queue of its own, so that one that hangs holds up no other. */
  readonly #queues = new WeakMap<Channel, Promise<void>>();

  constructor(connection: Connection<AnyGames>, options: MediaOptions = {}) {
    super(NO_MEDIA);
    this.#connection = connection;
    this.#options = options;
    this.#devices.subscribe(() => this.#syncAll());
    let version = connection.state.mediaVersion;
    this.#unsubscribe = connection.subscribe(({ mediaVersion, closed }) => {
      if (closed) this.close();
      else if (mediaVersion !== version) {
        this.#staleTimer ??= setTimeout(this.#stopSending, STALE_GRANTS_MS);
        this.#refresh();
      }
      version = mediaVersion;
    });
    if (connection.state.status === "open") this.#refresh();
  }

  /** Changes the options that it is given. A device that is turned off stops before it returns. */
  update(options: MediaOptions): void {
    this.#options = { ...this.#options, ...options };
    if (this.#provider !== null) {
      const isUsed = this.#provider !== "none";
      this.#devices.update(isUsed ? this.#options : { camera: false, microphone: false });
    }
    this.#syncAll();
  }

  close(): void {
    this.#requests++;
    this.#unsubscribe();
    clearTimeout(this.#staleTimer);
    this.#cancelRefresh();
    for (const channel of this.#channels.values()) this.#drop(channel);
    this.#devices.close();
    this.#report();
  }

  #cancelRefresh(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    globalThis.removeEventListener?.("focus", this.#refresh);
  }

  #refresh = (): void => {
    this.#cancelRefresh();
    const request = ++this.#requests;
    const { client, roomId } = this.#connection;
    client.post("/play/{room_id}/media", { path: { room_id: roomId } }).then(
      (grants) => request === this.#requests && this.#applyGrants(grants),
      (error: Error) => request === this.#requests && this.#fail(error),
    );
  };

  #refreshSoon(): void {
    this.#retryTimer ??= setTimeout(this.#refresh, backoff(++this.#failures));
  }

  #applyGrants({ provider, grants }: Schemas["MediaGrants"]): void {
    clearTimeout(this.#staleTimer);
    this.#staleTimer = undefined;
    this.#provider = provider;
    // With a channel to join, a grant alone does not show that the media server is back.
    if (grants.length === 0) this.#serverError = null;
    for (const [name, channel] of this.#channels) {
      const grant = grants.find((it) => it.channel === name);
      if (grant && channel.accepts(grant)) channel.grant = grant;
      else this.#drop(channel);
    }
    const events = {
      sendersChanged: () => this.#report(),
      connectionChanged: () => this.#refreshSoon(),
      displaced: () => this.#onDisplaced(),
    };
    for (const grant of grants.filter((it) => !this.#channels.has(it.channel))) {
      this.#channels.set(grant.channel, new Channel(grant, events));
    }
    this.update({});
  }

  /** Or a player whose new grants are late would tell a secret channel's words to everyone. */
  #stopSending = (): void => {
    for (const channel of this.#channels.values()) {
      channel.grant = { ...channel.grant, publish: [] };
    }
    this.#syncAll();
  };

  #syncAll(): void {
    for (const channel of this.#channels.values()) {
      channel.select(this.#devices.tracks, this.#options.disguise);
      const before = this.#queues.get(channel) ?? Promise.resolve();
      this.#queues.set(
        channel,
        before.then(() => this.#sync(channel)),
      );
    }
    this.#report();
  }

  async #sync(channel: Channel): Promise<void> {
    const isCurrent = () => this.#channels.get(channel.grant.channel) === channel;
    if (!isCurrent() || !this.#provider) return;
    try {
      await channel.sync(await adapterFor(this.#provider));
      if (isCurrent() && this.#retryTimer === undefined) {
        this.#failures = 0;
        this.#serverError = null;
      }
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

  /** Connecting again at once would have two pages throw each other out for ever. */
  #onDisplaced(): void {
    this.#requests++;
    this.#cancelRefresh();
    for (const channel of this.#channels.values()) this.#drop(channel);
    this.#serverError = new MadangError("media_elsewhere", "your video is open in another page");
    globalThis.addEventListener?.("focus", this.#refresh);
    this.#report();
  }

  #report(): void {
    const channels = [...this.#channels.values()];
    const devices = this.#devices.state;
    this.set({
      ...devices,
      provider: this.#provider,
      remote: channels.flatMap((channel) => channel.remote),
      participants: channels.flatMap((channel) => channel.participants),
      publishing: [...new Set(channels.flatMap((channel) => channel.publishing))],
      interrupted: this.#serverError !== null,
      error: this.#serverError ?? devices.camera.error ?? devices.microphone.error,
    });
  }
}
