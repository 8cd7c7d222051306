import type { VocoderVoice } from "./vocoder";
import workletUrl from "./vocoder.worklet?worker&url";

const between = (low: number, high: number) => low + (high - low) * Math.random();

/** A new one each time, so that one connection tells nothing of the next. */
function randomVoice(): VocoderVoice {
  return { hertz: between(90, 130), formantRatio: between(0.88, 1.14) };
}

/** The same words in a robot's voice. */
export async function disguise(
  voice: MediaStreamTrack,
  signal: AbortSignal,
): Promise<MediaStreamTrack> {
  const audio = new AudioContext();
  signal.addEventListener("abort", () => void audio.close());
  await audio.audioWorklet.addModule(workletUrl);
  const vocoder = new AudioWorkletNode(audio, "vocoder", {
    channelCount: 1,
    channelCountMode: "explicit",
    processorOptions: randomVoice(),
  });
  const output = audio.createMediaStreamDestination();
  audio
    .createMediaStreamSource(new MediaStream([voice]))
    .connect(vocoder)
    .connect(output);
  const [track] = output.stream.getAudioTracks();
  if (!track) throw new Error("Web Audio gave no track");
  return track;
}
