/** Makes a voice unrecognisable. It lets go of all that it holds when `signal` aborts. */
export type Disguise = (voice: MediaStreamTrack, signal: AbortSignal) => Promise<MediaStreamTrack>;

/**
 * A device on its way to one channel. The video libraries stop the tracks that they are given, so
 * they get copies, and `stop` ends every copy without waiting for a library or a server.
 */
export class OutgoingTrack {
  readonly #abort = new AbortController();
  readonly #copies = new Set<MediaStreamTrack>();
  #disguised?: Promise<MediaStreamTrack>;

  constructor(
    readonly device: MediaStreamTrack,
    private readonly disguise?: Disguise,
  ) {}

  /** Gives nothing once it is stopped. */
  async copy(): Promise<MediaStreamTrack | undefined> {
    const { signal } = this.#abort;
    if (signal.aborted) return undefined;
    const track = this.disguise
      ? await (this.#disguised ??= this.disguise(this.device, signal)).catch((error) => {
          if (!signal.aborted) throw error;
        })
      : this.device;
    if (!track || signal.aborted) return undefined;
    for (const old of this.#copies) if (old.readyState === "ended") this.#copies.delete(old);
    const copy = track.clone();
    this.#copies.add(copy);
    return copy;
  }

  stop(): void {
    this.#abort.abort();
    for (const copy of this.#copies) copy.stop();
  }
}
