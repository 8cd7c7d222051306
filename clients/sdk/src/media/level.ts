const INTERVAL_MS = 80;

/** One for all tracks, since browsers allow a page only a few. */
let shared: AudioContext | undefined;

/** Tells `listener` a voice's peak, from 0 to 1, every 80 ms. Gives the function that stops it. */
export function watchLevel(voice: MediaStreamTrack, listener: (level: number) => void): () => void {
  const context = (shared ??= new AudioContext());
  const source = context.createMediaStreamSource(new MediaStream([voice]));
  // As many samples as an interval has, so that no short sound is missed.
  const analyser = new AnalyserNode(context, { fftSize: 4096 });
  source.connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  const timer = setInterval(() => {
    // One that was made before the player's first click starts out suspended.
    if (context.state === "suspended" && navigator.userActivation?.hasBeenActive) {
      void context.resume();
    }
    analyser.getFloatTimeDomainData(samples);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    listener(Math.min(1, peak));
  }, INTERVAL_MS);
  return () => {
    clearInterval(timer);
    source.disconnect();
  };
}
