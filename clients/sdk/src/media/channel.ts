import type { Connect, OutgoingTracks, RoomConnection, RoomEvents, Sender } from "./adapter.js";
import { isAnonymous, SOURCES, type Grant, type Source, type Tracks } from "./grant.js";
import { OutgoingTrack, type Disguise } from "./outgoing.js";
import { streamOf } from "./stream.js";

export interface RemoteStream {
  channel: Grant["channel"];
  /** A player's id. On an anonymous channel it is a name that tells nothing. */
  identity: string;
  anonymous: boolean;
  stream: MediaStream;
}

/** Somebody who may send on a channel that you receive, you included. */
export interface Participant {
  channel: Grant["channel"];
  /** A player's id. */
  identity: string;
  /** They may speak there, and their microphone is off. */
  muted: boolean;
  poorConnection: boolean;
}

/** One channel, in one media room: what is sent there, and what comes from it. */
export class Channel {
  remote: RemoteStream[] = [];
  participants: Participant[] = [];
  publishing: Source[] = [];
  #connection?: RoomConnection;
  #abort = new AbortController();
  #isClosed = false;
  #outgoing: OutgoingTracks = {};

  constructor(
    public grant: Grant,
    private readonly events: RoomEvents,
  ) {}

  /** While it is still connecting, that is settled afterwards: two attempts displace each other. */
  accepts(grant: Grant): boolean {
    return this.#connection?.accepts(grant) ?? true;
  }

  /** Picks as much of `devices` as the grant allows for `sync` to send, and stops the rest now. */
  select(devices: Tracks, disguise?: Disguise): void {
    const anonymous = isAnonymous(this.grant);
    // An anonymous channel must never carry a face, or a voice that could be recognised.
    const usable: Tracks = anonymous ? { microphone: disguise && devices.microphone } : devices;
    for (const source of SOURCES) {
      const device = this.grant.publish.includes(source) ? usable[source] : undefined;
      if (device === this.#outgoing[source]?.device) continue;
      this.#outgoing[source]?.stop();
      const next = device && new OutgoingTrack(device, anonymous ? disguise : undefined);
      this.#outgoing = { ...this.#outgoing, [source]: next };
      this.publishing = this.publishing.filter((it) => it !== source);
    }
  }

  /** Connects if need be, and sends what is selected. Calls must not overlap. */
  async sync(connect: Connect): Promise<void> {
    if (this.#isClosed) return;
    const connection = (this.#connection ??= await this.#connect(connect));
    if (this.#isClosed) return;
    const sent = this.#outgoing;
    await connection.publish(sent);
    this.publishing = SOURCES.filter((it) => sent[it] && sent[it] === this.#outgoing[it]);
  }

  close(): void {
    this.#isClosed = true;
    this.select({});
    this.#abort.abort();
  }

  async #connect(connect: Connect): Promise<RoomConnection> {
    const { grant } = this;
    const events = { ...this.events, sendersChanged: this.#setSenders };
    const connection = await connect(grant, events, this.#abort.signal);
    if (this.#isClosed || grant === this.grant || connection.accepts(this.grant)) return connection;
    this.#abort.abort();
    this.#abort = new AbortController();
    this.#setSenders([]);
    return this.#connect(connect);
  }

  #setSenders = (senders: Sender[]): void => {
    if (this.#isClosed) return;
    const { channel, subscribe } = this.grant;
    const anonymous = isAnonymous(this.grant);
    this.remote = senders.flatMap(({ identity, tracks }) => {
      const stream = streamOf(tracks, this.remote.find((it) => it.identity === identity)?.stream);
      return stream ? [{ channel, identity, anonymous, stream }] : [];
    });
    // A mute or a bad line on an anonymous channel could be matched with a player's elsewhere.
    this.participants = (subscribe && !anonymous ? senders : []).map(
      ({ identity, muted, poorConnection }) => ({ channel, identity, muted, poorConnection }),
    );
    this.events.sendersChanged(senders);
  };
}
