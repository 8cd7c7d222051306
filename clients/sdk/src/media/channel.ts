import type { Dial, Grant, Link, LinkEvents, Source, Tracks } from "./link.js";

/** Makes a voice unrecognisable. It lets go of all that it holds when `signal` aborts. */
export type Disguise = (voice: MediaStreamTrack, signal: AbortSignal) => Promise<MediaStreamTrack>;

interface ChannelEvents {
  streamsChanged(): void;
  linkChanged(): void;
  displaced(): void;
}

export function isSame(tracks: MediaStreamTrack[], stream?: MediaStream | null): boolean {
  const shown = stream?.getTracks() ?? [];
  return tracks.length === shown.length && tracks.every((track) => shown.includes(track));
}

/** One channel, in one media room: what is sent there, and what comes from it. */
export class Channel {
  /** By identity. */
  readonly streams = new Map<string, MediaStream>();
  sending: Source[] = [];
  #link?: Link;
  #hangUp = new AbortController();
  #isClosed = false;
  #disguised?: { voice: MediaStreamTrack; track: MediaStreamTrack; stop: AbortController };

  constructor(
    public grant: Grant,
    private readonly events: ChannelEvents,
  ) {}

  /** While it is still connecting, that is settled afterwards: two dials would displace each other. */
  serves(grant: Grant): boolean {
    return this.#link?.serves(grant) ?? true;
  }

  /** Connects if need be, and sends as much of `devices` as the grant allows. */
  async send(dial: Dial, devices: Tracks, disguise?: Disguise): Promise<void> {
    if (this.#isClosed) return;
    const link = (this.#link ??= await this.#connect(dial));
    const allowed = (source: Source) =>
      this.grant.publish.includes(source) ? devices[source] : undefined;
    // `wire` must never carry a voice that could be recognised.
    const tracks: Tracks =
      this.grant.channel === "wire"
        ? { microphone: await this.#disguise(allowed("microphone"), disguise) }
        : { camera: allowed("camera"), microphone: allowed("microphone") };
    if (this.#isClosed) return this.close();
    await link.publish(tracks);
    this.sending = this.grant.publish.filter((source) => tracks[source]);
  }

  close(): void {
    this.#isClosed = true;
    this.#hangUp.abort();
    this.#disguised?.stop.abort();
  }

  async #connect(dial: Dial): Promise<Link> {
    const { grant } = this;
    const events: LinkEvents = {
      tracks: (identity, tracks) => this.#show(identity, tracks),
      changed: () => this.events.linkChanged(),
      displaced: () => this.events.displaced(),
    };
    const link = await dial(grant, events, this.#hangUp.signal);
    if (this.#isClosed || grant === this.grant || link.serves(this.grant)) return link;
    this.#hangUp.abort();
    this.#hangUp = new AbortController();
    this.streams.clear();
    return this.#connect(dial);
  }

  async #disguise(voice?: MediaStreamTrack, disguise?: Disguise): Promise<Tracks["microphone"]> {
    if (this.#disguised?.voice === voice) return this.#disguised?.track;
    this.#disguised?.stop.abort();
    this.#disguised = undefined;
    if (!voice || !disguise) return undefined;
    const stop = new AbortController();
    this.#disguised = { voice, stop, track: await disguise(voice, stop.signal) };
    return this.#disguised.track;
  }

  #show(identity: string, tracks: MediaStreamTrack[]): void {
    if (this.#isClosed) return;
    // A new stream makes its player start again.
    if (isSame(tracks, this.streams.get(identity))) return;
    if (tracks.length) this.streams.set(identity, new MediaStream(tracks));
    else this.streams.delete(identity);
    this.events.streamsChanged();
  }
}
