// Clients on an unmodified livekit-client with its default options, each under a name.
import { Room, RoomEvent, Track, type RemoteTrack } from "livekit-client";

const WINDOW_MS = 700;

const rooms: Record<string, Room> = {};
const events: Record<string, string[]> = {};

/** How much of a track has been played: pictures, or the energy of its sound. */
async function played(track?: RemoteTrack) {
  const stats = [...((await track?.getRTCStatsReport())?.values() ?? [])];
  const inbound = stats.find((it) => it.type === "inbound-rtp");
  return { ...inbound, amount: inbound?.framesDecoded ?? inbound?.totalAudioEnergy ?? 0 };
}

function publications(name: string) {
  return [...rooms[name].remoteParticipants.values()].flatMap((member) =>
    [...member.trackPublications.values()].map((publication) => ({
      label: `${member.identity} ${publication.source}`,
      publication,
    })),
  );
}

export const library = {
  async join(name: string, url: string, token: string) {
    const room = (rooms[name] = new Room());
    events[name] = [];
    for (const event of [RoomEvent.Reconnected, RoomEvent.Disconnected, RoomEvent.DataReceived]) {
      room.on(event, () => events[name].push(event));
    }
    room.on(RoomEvent.TrackSubscribed, (track) => document.body.append(track.attach()));
    await room.connect(url, token);
  },

  leave: (name: string) => rooms[name].disconnect(),
  events: (name: string) => events[name],
  state: (name: string) => rooms[name].state,
  simulate: (name: string, scenario: never) => rooms[name].simulateScenario(scenario),

  /** Turning a device off mutes its track. */
  async use(name: string, wanted: { camera?: boolean; microphone?: boolean }) {
    const me = rooms[name].localParticipant;
    if (wanted.camera !== undefined) await me.setCameraEnabled(wanted.camera);
    if (wanted.microphone !== undefined) await me.setMicrophoneEnabled(wanted.microphone);
  },

  async unpublish(name: string, source: Track.Source) {
    const me = rooms[name].localParticipant;
    const track = me.getTrackPublication(source)?.track;
    if (track) await me.unpublishTrack(track);
  },

  /** Whether a screen is taken. */
  async shareScreen(name: string) {
    const [track] = (await navigator.mediaDevices.getUserMedia({ video: true })).getTracks();
    const me = rooms[name].localParticipant;
    return me.publishTrack(track, { source: Track.Source.ScreenShare }).then(Boolean, () => false);
  },

  sendData: (name: string) =>
    rooms[name].localParticipant.publishData(new Uint8Array([1]), { reliable: true }).catch(String),

  /** What the server has said that this client may send. */
  maySend(name: string) {
    const { canPublish, canPublishSources = [] } = rooms[name].localParticipant.permissions ?? {};
    return canPublish ? canPublishSources.map((it) => Track.sourceFromProto(it)).sort() : [];
  },

  /** The tracks that it has been told of, as `identity source`, and `muted` if so. */
  listed: (name: string) =>
    publications(name)
      .map(({ label, publication }) => label + (publication.isMuted ? " muted" : ""))
      .sort(),

  /** The tracks that bring pictures or sound now. */
  async playing(name: string) {
    const tracks = publications(name);
    const measure = () => Promise.all(tracks.map((it) => played(it.publication.track)));
    const before = await measure();
    await new Promise((resolve) => setTimeout(resolve, WINDOW_MS));
    const after = await measure();
    // Silence decodes to a little noise.
    const playing = tracks.filter((_, index) => after[index].amount - before[index].amount > 1e-3);
    return playing.map((it) => it.label).sort();
  },

  /** Asks for the one camera that it gets at this size. */
  setTile(name: string, width: number, height: number) {
    for (const { publication } of publications(name)) {
      if (publication.kind === "video") publication.setVideoDimensions({ width, height });
    }
  },

  async pictureWidth(name: string) {
    const camera = publications(name).find((it) => it.publication.kind === "video");
    return (await played(camera?.publication.track)).frameWidth;
  },

  speakers: (name: string) => rooms[name].activeSpeakers.map((it) => it.identity),

  /** All that it knows of how many are in the room. */
  headcount(name: string) {
    const { numParticipants, numPublishers, remoteParticipants } = rooms[name];
    return { numParticipants, numPublishers, others: [...remoteParticipants.keys()].sort() };
  },
};
