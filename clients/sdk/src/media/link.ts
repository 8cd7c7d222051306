import type { Schemas } from "../types.js";

export type Grant = Schemas["Grant"];
export type Source = Schemas["Source"];
export type Tracks = Partial<Record<Source, MediaStreamTrack>>;

export const SOURCES: readonly Source[] = ["camera", "microphone"];

/** A connection to one media room. */
export interface Link {
  /** Whether it can carry on under a newer grant for its channel. */
  serves(grant: Grant): boolean;
  /** Sends these tracks and no others. It sends copies, and never stops the tracks themselves. */
  publish(tracks: Tracks): Promise<void>;
}

export interface LinkEvents {
  /** All that one member sends now. */
  tracks(identity: string, tracks: MediaStreamTrack[]): void;
  /** The link is gone for good, or what it may do has changed. */
  changed(): void;
  /** The link is gone because the same player has connected from another page. */
  displaced(): void;
}

/** `signal` closes the link, or gives up on it. */
export type Dial = (grant: Grant, events: LinkEvents, signal: AbortSignal) => Promise<Link>;
