import {
  ConnectionState,
  DisconnectReason,
  Room,
  RoomEvent,
  Track,
  type RemoteParticipant,
} from "livekit-client";
import { SOURCES, type Dial, type Grant, type Source, type Tracks } from "./link.js";

const LABELS = { camera: Track.Source.Camera, microphone: Track.Source.Microphone };
const KINDS = { camera: "video", microphone: "audio" };
/** A new right comes by the media server, and may be a little behind the grant that tells of it. */
const PERMISSION_PATIENCE_MS = 3000;

/** The room and the identity that a token is for. */
function seatOf({ token }: Grant): string {
  const claims = (token.split(".")[1] ?? "").replace(/-/g, "+").replace(/_/g, "/");
  const { sub, video } = JSON.parse(atob(claims)) as { sub: string; video: { room: string } };
  return `${video.room} ${sub}`;
}

/** The server checks only a track's label, so sound that is labelled as a camera is left out. */
function honestTracks(member: RemoteParticipant): MediaStreamTrack[] {
  return SOURCES.flatMap((source) => {
    const publication = member.getTrackPublication(LABELS[source]);
    const track = publication?.isMuted ? undefined : publication?.track?.mediaStreamTrack;
    return track?.kind === KINDS[source] ? [track] : [];
  });
}

export const dial: Dial = async (first, events, signal) => {
  const room = new Room({
    // A new grant is a surer way back than the library's own, which tries a deleted room for long.
    reconnectPolicy: { nextRetryDelayInMs: () => null },
    // Older servers lack the other way, and the library finds that out by a request that a page's
    // security policy may forbid.
    singlePeerConnection: false,
  });
  const me = room.localParticipant;
  const report = (member: { identity: string }) => {
    // The library lets go of a track only after it has told of it.
    queueMicrotask(() => {
      // `id#more` is somebody's second connection, which only a modified client opens.
      if (signal.aborted || member.identity.includes("#")) return;
      const remote = room.remoteParticipants.get(member.identity);
      events.tracks(member.identity, remote ? honestTracks(remote) : []);
    });
  };
  room
    .on(RoomEvent.TrackSubscribed, (_track, _publication, member) => report(member))
    .on(RoomEvent.TrackUnsubscribed, (_track, _publication, member) => report(member))
    .on(RoomEvent.TrackMuted, (_publication, member) => report(member))
    .on(RoomEvent.TrackUnmuted, (_publication, member) => report(member))
    .on(RoomEvent.ParticipantDisconnected, report);
  signal.addEventListener("abort", () => void room.removeAllListeners().disconnect(true));
  await room.connect(first.url, first.token, { autoSubscribe: first.subscribe });
  signal.throwIfAborted();
  room.on(RoomEvent.Disconnected, (reason) =>
    reason === DisconnectReason.DUPLICATE_IDENTITY ? events.displaced() : events.changed(),
  );
  room.on(RoomEvent.ParticipantPermissionsChanged, (_, who) => who === me && events.changed());

  const sent: Tracks = {};
  const maySend = (source: Source) =>
    me.permissions?.canPublish &&
    me.permissions.canPublishSources.includes(Track.sourceToProto(LABELS[source]));
  const permissionTo = (source: Source) =>
    new Promise<void>((resolve, reject) => {
      const check = () => maySend(source) && settle(resolve);
      const giveUp = () => reject(new Error(`the media server does not take your ${source}`));
      const timer = setTimeout(() => settle(giveUp), PERMISSION_PATIENCE_MS);
      const settle = (outcome: () => void) => {
        clearTimeout(timer);
        room.off(RoomEvent.ParticipantPermissionsChanged, check);
        outcome();
      };
      room.on(RoomEvent.ParticipantPermissionsChanged, check);
      check();
    });
  return {
    serves: (grant) =>
      room.state === ConnectionState.Connected &&
      seatOf(grant) === seatOf(first) &&
      grant.subscribe === first.subscribe,

    async publish(tracks) {
      for (const source of SOURCES) {
        const [track, old] = [tracks[source], me.getTrackPublication(LABELS[source])?.track];
        if (old && track === sent[source]) continue;
        if (old) await me.unpublishTrack(old, true);
        sent[source] = track;
        if (!track) continue;
        await permissionTo(source);
        const copy = track.clone();
        await me.publishTrack(copy, { source: LABELS[source], simulcast: false }).catch((error) => {
          copy.stop();
          throw error;
        });
      }
    },
  };
};
