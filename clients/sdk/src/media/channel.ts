import type { Dial, Grant, Link, Source, Tracks } from "./link.js";

/** Makes a voice unrecognisable. It lets go of all that it holds when `signal` aborts. */
export type Disguise = (voice: MediaStreamTrack, signal: AbortSignal) => Promise<MediaStreamTrack>;

/** One channel, in one media room: what is sent there, and what comes from it. */
export class Channel {
  /** By identity. */
  readonly streams = new Map<string, MediaStream>();
  sending: Source[] = [];
  #link?: Link;
  #isClosed = false;
  #disguised?: { voice: MediaStreamTrack; track: MediaStreamTrack; stop: AbortController };

  constructor(
    public grant: Grant,
    private readonly events: { streamsChanged(): void; linkChanged(): void },
  ) {}

  serves(grant: Grant): boolean {
    return this.#link?.serves(grant) ?? false;
  }

  /** Connects if need be, and sends as much of `devices` as the grant allows. */
  async send(dial: Dial, devices: Tracks, disguise?: Disguise): Promise<void> {
    const link = (this.#link ??= await dial(this.grant, {
      tracks: (identity, tracks) => this.#show(identity, tracks),
      changed: () => this.#isClosed || this.events.linkChanged(),
    }));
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
    this.#link?.close();
    this.#disguised?.stop.abort();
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
    if (tracks.length) this.streams.set(identity, new MediaStream(tracks));
    else this.streams.delete(identity);
    this.events.streamsChanged();
  }
}
