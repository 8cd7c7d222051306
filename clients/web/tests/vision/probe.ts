// Runs in Chromium: the disguise and the models, on live tracks.
import photo from "../../../node_modules/@vladmandic/human/assets/screenshot-facedetect.jpg";
import { disguise } from "../../src/voice/disguise";
import type { Subject } from "../../src/vision/models";
import { detectFrames } from "../../src/vision/detection";

/** The spacing of the harmonics that come out when a buzz of `hertz` is disguised. */
async function disguisedPitch(hertz: number) {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: hertz, type: "sawtooth" });
  const voice = audio.createMediaStreamDestination();
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(voice);
  tone.start();
  const stop = new AbortController();
  const track = await disguise(voice.stream.getAudioTracks()[0], stop.signal);
  const analyser = new AnalyserNode(audio, { fftSize: 8192 });
  audio.createMediaStreamSource(new MediaStream([track])).connect(analyser);
  const levels = new Float32Array(analyser.frequencyBinCount);
  for (let loudLooks = 0; loudLooks < 5; loudLooks += Number(Math.max(...levels) > -60)) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    analyser.getFloatFrequencyData(levels);
  }
  stop.abort();
  const levelAt = (it: number) => levels[Math.round((it * analyser.fftSize) / audio.sampleRate)];
  // At the true pitch, its multiples are loud and what lies halfway between them is not.
  const contrast = (pitch: number) =>
    [2, 3, 4, 5, 6, 7].reduce((sum, n) => sum + levelAt(n * pitch) - levelAt((n + 0.5) * pitch), 0);
  // Three times a pitch has as much contrast, so the search ends below three times the lowest.
  const pitches = Array.from({ length: 400 }, (_, index) => 60 + index / 2);
  return pitches.reduce((best, it) => (contrast(it) > contrast(best) ? it : best));
}

/** The strongest emotion of a smiling face, in a photograph that the models' package ships. */
async function sampleEmotion() {
  const picture = Object.assign(new Image(), { src: photo });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 360 });
  const draw = () =>
    canvas.getContext("2d").drawImage(picture, 634, 344, 154, 154, 140, 0, 360, 360);
  draw();
  setInterval(draw, 100);
  const stop = new AbortController();
  let strongest;
  await detectFrames(canvas.captureStream().getTracks()[0], "faces", stop.signal, ({ faces }) => {
    strongest = faces[0]?.emotion[0].emotion;
    stop.abort();
  });
  return strongest;
}

/** How many hands and faces one look at the camera finds. */
async function lookOnce(subject: Subject) {
  const [track] = (await navigator.mediaDevices.getUserMedia({ video: true })).getTracks();
  const stop = new AbortController();
  let found;
  await detectFrames(track, subject, stop.signal, ({ hands, faces }) => {
    found = hands.length + faces.length;
    stop.abort();
  });
  return found;
}

Object.assign(window, { probe: { disguisedPitch, lookOnce, sampleEmotion } });
