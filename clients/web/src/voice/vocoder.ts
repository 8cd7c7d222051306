// A channel vocoder. It measures only how loud a voice is in each of a few wide bands, and plays a
// buzz at those levels. The speaker's pitch is never in the output, so no filter brings it back.

export interface VocoderVoice {
  /** The pitch of the buzz. */
  hertz: number;
  /** Every band is played this many times higher, as if from a throat of another size. */
  formantRatio: number;
}

const BANDS = 18;
const [LOWEST_HERTZ, HIGHEST_HERTZ] = [250, 6000];
/** Above this, speech is mostly hiss, so noise stands in for the buzz. */
const NOISE_HERTZ = 3200;
/** Levels follow syllables, and are too slow for the ripple of even a deep voice. */
const LEVEL_HERTZ = 35;
/** It makes the disguise about as loud as the voice. */
const GAIN = 2;

/** A second-order filter, with the usual bilinear coefficients. */
function biquad(
  type: "bandpass" | "lowpass",
  cyclesPerSample: number,
  q: number,
): (sample: number) => number {
  const cos = Math.cos(2 * Math.PI * cyclesPerSample);
  const alpha = Math.sin(2 * Math.PI * cyclesPerSample) / (2 * q);
  const [b0, b1, b2] =
    type === "bandpass" ? [alpha, 0, -alpha] : [(1 - cos) / 2, 1 - cos, (1 - cos) / 2];
  const state = new Float64Array(2) as Float64Array & [number, number];
  return (sample) => {
    const output = (b0 * sample + state[0]) / (1 + alpha);
    state[0] = b1 * sample + 2 * cos * output + state[1];
    state[1] = b2 * sample - (1 - alpha) * output;
    return output;
  };
}

function steep(...settings: Parameters<typeof biquad>): (sample: number) => number {
  const [first, second] = [biquad(...settings), biquad(...settings)];
  return (sample) => second(first(sample));
}

/** Spaced as the ear tells pitches apart, on the mel scale. */
function bandHertz(index: number): number {
  const step = ((HIGHEST_HERTZ + 700) / (LOWEST_HERTZ + 700)) ** (1 / (BANDS - 1));
  return (LOWEST_HERTZ + 700) * step ** index - 700;
}

/** Gives the function that turns each sample of a voice into one of the disguise. */
export function createVocoder(sampleRate: number, voice: VocoderVoice): (sample: number) => number {
  const bands = Array.from({ length: BANDS }, (_, index) => {
    const hertz = bandHertz(index);
    const width = bandHertz(index + 0.5) - bandHertz(index - 0.5);
    return {
      hertz,
      analyse: steep("bandpass", hertz / sampleRate, hertz / width),
      smooth: steep("lowpass", LEVEL_HERTZ / sampleRate, Math.SQRT1_2),
      play: steep("bandpass", (hertz * voice.formantRatio) / sampleRate, hertz / width),
      // A band passes this share of a flat source.
      gain: GAIN * Math.sqrt(sampleRate / 2 / width),
    };
  })
    // A Bluetooth headset's rate has no room for the top bands.
    .filter(({ hertz }) => hertz * Math.max(1, voice.formantRatio) < 0.45 * sampleRate);
  const period = Math.round(sampleRate / voice.hertz);
  let age = 0;

  return (sample) => {
    age = (age + 1) % period;
    // Both have a power of 1.
    const pulse = age === 0 ? Math.sqrt(period) : 0;
    const noise = (Math.random() - 0.5) * Math.sqrt(12);
    let sum = 0;
    for (const band of bands) {
      // The trace of noise keeps the filters from the tiny numbers that processors are slow at.
      const level = band.smooth(Math.abs(band.analyse(sample + 1e-12 * noise)));
      sum += band.gain * level * band.play(band.hertz < NOISE_HERTZ ? pulse : noise);
    }
    return Math.tanh(sum);
  };
}
