// Shifts pitch by reading the last moments of sound faster or slower than they were written. Two
// readers take turns, and each is faded out while it jumps back.

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare const AudioWorkletProcessor: new () => object;

const WINDOW_SECONDS = 0.06;

class Pitch extends AudioWorkletProcessor {
  private readonly window: number = Math.round(sampleRate * WINDOW_SECONDS);
  private readonly past: Float32Array = new Float32Array(this.window + 2);
  private readonly drift: number;
  private written: number = 0;
  /** The first reader's delay, as a share of the window. */
  private lag: number = 0;

  constructor({ processorOptions }: { processorOptions: { ratio: number } }) {
    super();
    this.drift = (1 - processorOptions.ratio) / this.window;
  }

  process([input]: Float32Array[][], [output]: Float32Array[][]): boolean {
    input?.[0]?.forEach((sample, index) => {
      this.written = (this.written + 1) % this.past.length;
      this.past[this.written] = sample;
      this.lag = (this.lag + this.drift + 1) % 1;
      const shifted = this.read(this.lag) + this.read((this.lag + 0.5) % 1);
      for (const channel of output ?? []) channel[index] = shifted;
    });
    return true;
  }

  private read(lag: number): number {
    const place = this.written - lag * this.window + this.past.length;
    const at = (index: number) => this.past[index % this.past.length] ?? 0;
    const [before, share] = [Math.floor(place), place % 1];
    return (at(before) * (1 - share) + at(before + 1) * share) * Math.sin(Math.PI * lag) ** 2;
  }
}

registerProcessor("pitch", Pitch);

export {};
