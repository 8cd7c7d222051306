import type { Connection } from "../connection.js";
import { MadangError } from "../error.js";
import type { AnyGames } from "../games.js";
import type { Schemas } from "../types.js";
import { Store } from "../subscribable.js";
import type { Connect } from "./adapter.js";
import { Channel, type Participant, type RemoteStream } from "./channel.js";
import { Devices, NO_DEVICES, type DeviceOptions, type DevicesState } from "./devices.js";
import { GrantRequests } from "./grant-requests.js";
import type { Grant, Source } from "./grant.js";
import type { Disguise } from "./outgoing.js";

export interface MediaOptions extends DeviceOptions {
  /** Without one, nothing is sent on an anonymous channel. */
  disguise?: Disguise;
  /** Sends the microphone on this channel alone, for one who may speak on several at once. */
  voiceChannel?: Grant["channel"];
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

async function adapterFor(provider: Schemas["Provider"]): Promise<Connect> {
  const loading = provider === "openvidu2" ? import("./openvidu2.js") : import("./openvidu3.js");
  return (await loading).connect;
}

/** Video and sound that follow a room's grants. */
export class Media extends Store<MediaState> {
  readonly #requests: GrantRequests;
  readonly #devices = new Devices();
  readonly #channels = new Map<Grant["channel"], Channel>();
  #options: MediaOptions;
  #provider: MediaState["provider"] = null;
  #serverError: Error | null = null;
  /** Each channel has a queue of its own, so that one that hangs holds up no other. */
  readonly #queues = new WeakMap<Channel, Promise<void>>();

  constructor(connection: Connection<AnyGames>, options: MediaOptions = {}) {
    super(NO_MEDIA);
    this.#options = options;
    this.#devices.subscribe(() => this.#syncAll());
    this.#requests = new GrantRequests(connection, {
      granted: (answer) => this.#applyGrants(answer),
      stale: () => this.#stopSending(),
      failed: (error) => this.#fail(error),
      closed: () => this.close(),
    });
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
    this.#requests.close();
    for (const channel of this.#channels.values()) this.#drop(channel);
    this.#devices.close();
    this.#report();
  }

  #applyGrants({ provider, grants }: Schemas["MediaGrants"]): void {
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
      connectionChanged: () => this.#requests.retry(),
      displaced: () => this.#onDisplaced(),
    };
    for (const grant of grants.filter((it) => !this.#channels.has(it.channel))) {
      this.#channels.set(grant.channel, new Channel(grant, events));
    }
    this.update({});
  }

  #stopSending(): void {
    for (const channel of this.#channels.values()) {
      channel.grant = { ...channel.grant, publish: [] };
    }
    this.#syncAll();
  }

  #syncAll(): void {
    const { tracks } = this.#devices;
    for (const [name, channel] of this.#channels) {
      const isHeard = (this.#options.voiceChannel ?? name) === name;
      channel.select(isHeard ? tracks : { camera: tracks.camera }, this.#options.disguise);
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
      if (isCurrent() && !this.#requests.isWaitingToRetry) {
        this.#requests.resetPause();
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
    this.#requests.retry();
    this.#report();
  }

  /** Connecting again at once would have two pages throw each other out for ever. */
  #onDisplaced(): void {
    this.#requests.retryOnFocus();
    for (const channel of this.#channels.values()) this.#drop(channel);
    this.#serverError = new MadangError("media_elsewhere", "your video is open in another page");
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
