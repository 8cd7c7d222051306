import {
  ConnectionQuality,
  ConnectionState,
  DisconnectReason,
  Room,
  RoomEvent,
  Track,
  type Participant,
} from "livekit-client";
import type { Connect, OutgoingTracks, Sender } from "./adapter.js";
import { sessionKey, SOURCES, type Source } from "./grant.js";
import { onShownSize } from "./video.js";

const LABELS = { camera: Track.Source.Camera, microphone: Track.Source.Microphone };
const KINDS = { camera: "video", microphone: "audio" };
const POOR = [ConnectionQuality.Poor, ConnectionQuality.Lost];
/** A new right comes by the media server, and may be a little behind the grant that tells of it. */
const PERMISSION_TIMEOUT_MS = 3000;
const SENDER_EVENTS = [
  RoomEvent.ParticipantConnected,
  RoomEvent.ParticipantDisconnected,
  RoomEvent.ParticipantPermissionsChanged,
  RoomEvent.ConnectionQualityChanged,
  RoomEvent.TrackPublished,
  RoomEvent.TrackUnpublished,
  RoomEvent.TrackSubscribed,
  RoomEvent.TrackUnsubscribed,
  RoomEvent.TrackMuted,
  RoomEvent.TrackUnmuted,
  RoomEvent.LocalTrackPublished,
  RoomEvent.LocalTrackUnpublished,
] as const;

function maySend({ permissions }: Participant, source: Source): boolean {
  const label = Track.sourceToProto(LABELS[source]);
  return Boolean(permissions?.canPublish && permissions.canPublishSources.includes(label));
}

function senderOf(member: Participant): Sender[] {
  // `id#more` is somebody's second connection, which only a modified client opens.
  if (member.identity.includes("#")) return [];
  const live = SOURCES.flatMap((source) => {
    const publication = member.getTrackPublication(LABELS[source]);
    // The server checks only a track's label, so sound that is labelled as a camera is left out.
    return publication?.kind === KINDS[source] && !publication.isMuted ? [publication] : [];
  });
  if (live.length === 0 && !SOURCES.some((source) => maySend(member, source))) return [];
  const tracks = live.flatMap(({ track, kind }) =>
    !member.isLocal && track?.mediaStreamTrack.kind === kind ? [track.mediaStreamTrack] : [],
  );
  return [
    {
      identity: member.identity,
      tracks,
      muted: maySend(member, "microphone") && !live.some(({ kind }) => kind === KINDS.microphone),
      // If they send nothing here, a poor line could tell that they are busy on a secret channel.
      poorConnection: live.length > 0 && POOR.includes(member.connectionQuality),
    },
  ];
}

function waitForPermission(room: Room, source: Source): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = () => maySend(room.localParticipant, source) && settle(resolve);
    const giveUp = () => reject(new Error(`the media server does not take your ${source}`));
    const timer = setTimeout(() => settle(giveUp), PERMISSION_TIMEOUT_MS);
    const settle = (outcome: () => void) => {
      clearTimeout(timer);
      room.off(RoomEvent.ParticipantPermissionsChanged, check);
      outcome();
    };
    room.on(RoomEvent.ParticipantPermissionsChanged, check);
    check();
  });
}

export const connect: Connect = async (first, events, signal) => {
  const room = new Room({
    // A new grant is a surer way back than the library's own, which tries a deleted room for long.
    reconnectPolicy: { nextRetryDelayInMs: () => null },
    // Older servers lack the other way, and the library finds that out by a request that a page's
    // security policy may forbid.
    singlePeerConnection: false,
  });
  const me = room.localParticipant;
  const report = () =>
    // The library lets go of a track only after it has told of it.
    queueMicrotask(() => {
      if (signal.aborted) return;
      events.sendersChanged([me, ...room.remoteParticipants.values()].flatMap(senderOf));
    });
  for (const event of SENDER_EVENTS) room.on(event, report);
  // The library's `adaptiveStream` would pause a picture that an app plays by `srcObject`.
  room.on(RoomEvent.TrackSubscribed, ({ mediaStreamTrack }, publication) =>
    onShownSize(mediaStreamTrack, (size) => publication.setVideoDimensions(size)),
  );
  signal.addEventListener("abort", () => void room.removeAllListeners().disconnect(true));
  await room.connect(first.url, first.token, { autoSubscribe: first.subscribe });
  signal.throwIfAborted();
  room.on(RoomEvent.Disconnected, (reason) =>
    reason === DisconnectReason.DUPLICATE_IDENTITY
      ? events.displaced()
      : events.connectionChanged(),
  );
  room.on(
    RoomEvent.ParticipantPermissionsChanged,
    (_, who) => who === me && events.connectionChanged(),
  );
  report();

  const sent: OutgoingTracks = {};
  return {
    accepts: (grant) =>
      room.state === ConnectionState.Connected && sessionKey(grant) === sessionKey(first),

    async publish(tracks) {
      // The voice first: a camera takes longer to start.
      for (const source of ["microphone", "camera"] as const) {
        const [track, old] = [tracks[source], me.getTrackPublication(LABELS[source])?.track];
        if (old && track === sent[source]) continue;
        if (old) await me.unpublishTrack(old, true);
        sent[source] = track;
        if (!track) continue;
        await waitForPermission(room, source);
        const copy = await track.copy();
        if (copy) await me.publishTrack(copy, { source: LABELS[source], simulcast: true });
      }
    },
  };
};
