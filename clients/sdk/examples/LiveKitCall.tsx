// A room's video with LiveKit's own React components. It needs a `MadangProvider` above it.
import {
  LiveKitRoom,
  RoomAudioRenderer,
  useLocalParticipant,
  useLocalParticipantPermissions,
  useTracks,
  VideoTrack,
} from "@livekit/components-react";
import { type KeyedGrant, useGrants, useRoom } from "@madang/sdk/react";
import { Track } from "livekit-client";
import { type ReactNode, useEffect } from "react";

export function Call({ roomId }: { roomId: string }): ReactNode {
  // An anonymous channel needs a disguised voice, which `useMedia` can send and this cannot.
  const grants = useGrants(roomId).grants.filter((grant) => !grant.anonymous);
  return grants.map((grant) => (
    <LiveKitRoom key={grant.key} serverUrl={grant.url} token={grant.token}>
      <section aria-label={grant.channel}>
        <Tiles roomId={roomId} />
      </section>
      <Send source={Track.Source.Camera} grant={grant} />
      <Send source={Track.Source.Microphone} grant={grant} />
      <RoomAudioRenderer />
    </LiveKitRoom>
  ));
}

/** The media server knows players by their ids alone. Their names are in the room. */
function Tiles({ roomId }: { roomId: string }): ReactNode {
  const members = useRoom(roomId).room?.members ?? [];
  return useTracks([Track.Source.Camera]).map((track) => (
    <figure key={track.participant.identity}>
      <VideoTrack trackRef={track} width={240} />
      <figcaption>
        {members.find((it) => it.player_id === track.participant.identity)?.nickname}
      </figcaption>
    </figure>
  ));
}

/** The server takes a track away at nightfall, so it must be published again each morning. */
function Send({ source, grant }: { source: Track.Source; grant: KeyedGrant }): null {
  const { localParticipant: me } = useLocalParticipant();
  // The right comes by the media server, and may be a little behind the grant that tells of it.
  const rights = useLocalParticipantPermissions();
  const isAllowed =
    grant.publish.some((it) => it === source) &&
    rights?.canPublish &&
    rights.canPublishSources.includes(Track.sourceToProto(source));

  useEffect(() => {
    if (!isAllowed) return;
    const sending =
      source === Track.Source.Camera ? me.setCameraEnabled(true) : me.setMicrophoneEnabled(true);
    sending.catch(console.warn);
    return () =>
      void sending.then((it) => it?.track && me.unpublishTrack(it.track)).catch(console.warn);
  }, [me, source, isAllowed]);
  return null;
}
