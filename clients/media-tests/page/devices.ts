// Small devices, since a whole table of players shares one machine.
const openDevice = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);

export const devices = { picture: { width: 64, height: 48, frameRate: 4 } };

async function camera() {
  const stream = await openDevice({ video: devices.picture });
  return stream.getTracks()[0];
}

let audio: AudioContext;

/**
 * A siren. Chromium's fake microphone is mostly silent, and silence is hardly sent. It swells and
 * fades, since LiveKit tells of a speaker only when their level changes.
 */
export function voice() {
  audio ??= new AudioContext({ latencyHint: "playback" });
  const [tone, sweep, swell] = [600, 3, 0.3].map(
    (frequency) => new OscillatorNode(audio, { frequency }),
  );
  const output = audio.createMediaStreamDestination();
  sweep.connect(new GainNode(audio, { gain: 300 })).connect(tone.frequency);
  const volume = new GainNode(audio, { gain: 0.55 });
  swell.connect(new GainNode(audio, { gain: 0.45 })).connect(volume.gain);
  tone.connect(volume).connect(output);
  [tone, sweep, swell].forEach((it) => it.start());
  return output.stream.getTracks()[0];
}

navigator.mediaDevices.getUserMedia = async (wanted) =>
  new MediaStream([wanted?.video ? await camera() : voice()]);
