import { expect, test } from "vitest";
import { createVocoder } from "../src/voice/vocoder";

const RATE = 48_000;
const ROBOT = { hertz: 120, formantRatio: 1 };
/** Each vowel's first two formants. */
const [AH, EE] = [
  [750, 1200],
  [300, 2400],
];

/** Half a second of the harmonics of `pitch`, loudest near the formants. */
function vowel(pitch: number, formants: number[], rate = RATE) {
  const samples = new Float32Array(rate / 2);
  for (let hertz = pitch; hertz < 3500; hertz += pitch) {
    const level = formants.reduce((sum, it) => sum + 0.05 / (1 + ((hertz - it) / 120) ** 2), 0);
    samples.forEach(
      (_, at) => (samples[at] += level * Math.sin((2 * Math.PI * hertz * at) / rate)),
    );
  }
  return samples;
}

/** The last quarter second, when the filters have settled. */
function disguised(samples: Float32Array, rate = RATE) {
  return samples.map(createVocoder(rate, ROBOT)).slice(-rate / 4);
}

const power = (samples: Float32Array) =>
  samples.reduce((sum, it) => sum + it ** 2, 0) / samples.length;

/** The share of the power that is at the multiples of `step`, from `low` to `high` hertz. */
function share(samples: Float32Array, step: number, low = step, high = 3000) {
  let sum = 0;
  for (let hertz = Math.ceil(low / step) * step; hertz <= high; hertz += step) {
    for (const wave of [Math.sin, Math.cos]) {
      const dot = samples.reduce(
        (all, it, at) => all + it * wave((2 * Math.PI * hertz * at) / RATE),
        0,
      );
      sum += 2 * (dot / samples.length) ** 2;
    }
  }
  return sum / power(samples);
}

test.each([92, 148, 212])("a voice at %i Hz leaves no trace of its pitch", (pitch) => {
  const voice = vowel(pitch, AH);
  const output = disguised(voice);
  expect(share(voice, pitch)).toBeGreaterThan(0.95);
  expect(share(output, pitch)).toBeLessThan(0.01);
  expect(share(output, ROBOT.hertz)).toBeGreaterThan(0.95);
});

test("vowels keep their formants", () => {
  const [ah, ee] = [AH, EE].map((formants) => disguised(vowel(148, formants)));
  expect(share(ah, ROBOT.hertz, 600, 1400)).toBeGreaterThan(0.7);
  expect(share(ee, ROBOT.hertz, 600, 1400)).toBeLessThan(0.1);
  expect(share(ee, ROBOT.hertz, 2000, 2800)).toBeGreaterThan(0.2);
});

test.each([8000, 16_000, 44_100])(
  "at %i samples a second, it is about as loud as the voice",
  (rate) => {
    const voice = vowel(148, AH, rate);
    const decibels = 10 * Math.log10(power(disguised(voice, rate)) / power(voice));
    expect(Math.abs(decibels)).toBeLessThan(6);
  },
);

test("silence stays silent", () => {
  expect(power(disguised(new Float32Array(RATE / 2)))).toBeLessThan(1e-12);
});
