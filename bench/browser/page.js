// Runs in the page: an unmodified livekit-client that sends a camera and a voice, and plays all.

const { Room, RoomEvent, Track } = window.LivekitClient;
const room = new Room({ singlePeerConnection: false });
room.on(RoomEvent.TrackSubscribed, (track) => track.attach());

/** A buzz that rises and falls without a pause, so that every concealed sample is a fault. */
function voice() {
  const context = new AudioContext();
  const tone = new OscillatorNode(context, { type: "sawtooth", frequency: 180 });
  const wobble = new OscillatorNode(context, { frequency: 3 });
  wobble.connect(new GainNode(context, { gain: 60 })).connect(tone.frequency);
  const output = context.createMediaStreamDestination();
  output.channelCount = 1;
  tone.connect(new GainNode(context, { gain: 0.2 })).connect(output);
  tone.start();
  wobble.start();
  return output.stream.getAudioTracks()[0];
}

async function inbound(member, source) {
  const report = await member.getTrackPublication(source)?.track?.getRTCStatsReport();
  return [...(report?.values() ?? [])].find(({ type }) => type === "inbound-rtp") ?? {};
}

window.player = {
  async join({ url, token }) {
    const video = { width: 480, height: 360, frameRate: 20 };
    const [camera] = (await navigator.mediaDevices.getUserMedia({ video })).getTracks();
    await room.connect(url, token);
    const me = room.localParticipant;
    const asSpeech = { dtx: false, forceStereo: false, red: true };
    await me.publishTrack(voice(), { source: Track.Source.Microphone, ...asSpeech });
    await me.publishTrack(camera, { source: Track.Source.Camera, simulcast: true });
    return me.identity;
  },

  async received() {
    const senders = {};
    for (const [identity, member] of room.remoteParticipants) {
      const sound = await inbound(member, Track.Source.Microphone);
      const picture = await inbound(member, Track.Source.Camera);
      senders[identity] = {
        seconds: performance.now() / 1000,
        samples: sound.totalSamplesReceived,
        concealedSamples: sound.concealedSamples,
        frames: picture.framesDecoded,
        freezes: picture.freezeCount,
        frozenSeconds: picture.totalFreezesDuration,
        bytes: (sound.bytesReceived ?? 0) + (picture.bytesReceived ?? 0),
        height: picture.frameHeight,
      };
    }
    return senders;
  },
};
