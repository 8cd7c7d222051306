import shifterUrl from "./pitch.worklet?worker&url";

/** A new pitch each time, far from the speaker's own, so that one night tells nothing of the next. */
function anyRatio(): number {
  const semitones = (5 + 3 * Math.random()) * (Math.random() < 0.5 ? -1 : 1);
  return 2 ** (semitones / 12);
}

/** The voice at another pitch, through a telephone's band. */
export async function disguise(
  voice: MediaStreamTrack,
  signal: AbortSignal,
): Promise<MediaStreamTrack> {
  const audio = new AudioContext();
  signal.addEventListener("abort", () => void audio.close());
  await audio.audioWorklet.addModule(shifterUrl);
  const output = audio.createMediaStreamDestination();
  audio
    .createMediaStreamSource(new MediaStream([voice]))
    .connect(new AudioWorkletNode(audio, "pitch", { processorOptions: { ratio: anyRatio() } }))
    .connect(new BiquadFilterNode(audio, { type: "highpass", frequency: 200 }))
    .connect(new BiquadFilterNode(audio, { type: "lowpass", frequency: 3400 }))
    .connect(output);
  const [track] = output.stream.getAudioTracks();
  if (!track) throw new Error("Web Audio gave no track");
  return track;
}
