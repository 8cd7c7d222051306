import type { Schemas } from "../types.js";

export type Grant = Schemas["Grant"];
export type Source = Schemas["Source"];
export type Tracks = Partial<Record<Source, MediaStreamTrack>>;

export const SOURCES: readonly Source[] = ["camera", "microphone"];

/**
 * A 0.1.0 server does not say, and a page can meet one during an upgrade. There, only an anonymous
 * channel has senders who do not receive.
 */
export function isAnonymous(grant: Grant): boolean {
  return grant.anonymous ?? !grant.subscribe;
}

/** Two grants of OpenVidu 3 with the same key can share one connection. */
export function sessionKey({ token, subscribe }: Grant): string {
  const claims = (token.split(".")[1] ?? "").replace(/-/g, "+").replace(/_/g, "/");
  const { sub, video } = JSON.parse(atob(claims)) as { sub: string; video: { room: string } };
  return `${video.room} ${sub} ${subscribe}`;
}
