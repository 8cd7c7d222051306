// Runs in Chromium: a tone stands in for a voice, and the fake camera for a face.
import { disguise } from "../../src/voice/disguise";
import type { Subject } from "../../src/vision/models";
import { detectFrames } from "../../src/vision/detection";

/** The loudest frequency in a tone of `hertz` once it is disguised. */
async function disguisedPitch(hertz: number) {
  const audio = new AudioContext();
  const [tone, voice] = [
    new OscillatorNode(audio, { frequency: hertz }),
    audio.createMediaStreamDestination(),
  ];
  tone.connect(voice);
  tone.start();
  const stop = new AbortController();
  const track = await disguise(voice.stream.getAudioTracks()[0], stop.signal);
  const analyser = new AnalyserNode(audio, { fftSize: 8192 });
  audio.createMediaStreamSource(new MediaStream([track])).connect(analyser);
  const levels = new Float32Array(analyser.frequencyBinCount);
  for (let loudLooks = 0; loudLooks < 5; loudLooks += Number(Math.max(...levels) > -40)) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    analyser.getFloatFrequencyData(levels);
  }
  stop.abort();
  return (levels.indexOf(Math.max(...levels)) * audio.sampleRate) / analyser.fftSize;
}

/** How many hands and faces one look at the camera finds. */
async function lookOnce(subject: Subject) {
  const [track] = (await navigator.mediaDevices.getUserMedia({ video: true })).getTracks();
  const stop = new AbortController();
  let found;
  await detectFrames(track, subject, stop.signal, ({ hand, face }) => {
    found = hand.length + face.length;
    stop.abort();
  });
  return found;
}

Object.assign(window, { probe: { disguisedPitch, lookOnce } });
