// What the SDK needs of a video library. Each OpenVidu version has a file that provides it.
import type { Grant, Source } from "./grant.js";
import type { OutgoingTrack } from "./outgoing.js";

export type OutgoingTracks = Partial<Record<Source, OutgoingTrack>>;

/** Somebody who may send in a media room. */
export interface Sender {
  identity: string;
  /** What arrives from them. Your own entry has none. */
  tracks: MediaStreamTrack[];
  muted: boolean;
  poorConnection: boolean;
}

export interface RoomConnection {
  /** Whether it can carry on under a newer grant for its channel. */
  accepts(grant: Grant): boolean;
  /** Sends these tracks and no others. Calls must not overlap. */
  publish(tracks: OutgoingTracks): Promise<void>;
}

export interface RoomEvents {
  sendersChanged(senders: Sender[]): void;
  /** The connection is gone for good, or what it may do has changed. */
  connectionChanged(): void;
  /** The connection is gone because the same player has connected from another page. */
  displaced(): void;
}

/** `signal` closes the connection, or gives up on it. */
export type Connect = (
  grant: Grant,
  events: RoomEvents,
  signal: AbortSignal,
) => Promise<RoomConnection>;
