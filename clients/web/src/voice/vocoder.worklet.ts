import { createVocoder, type VocoderVoice } from "./vocoder";

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare const AudioWorkletProcessor: new () => object;

class VocoderProcessor extends AudioWorkletProcessor {
  private readonly next: (sample: number) => number;

  constructor({ processorOptions }: { processorOptions: VocoderVoice }) {
    super();
    this.next = createVocoder(sampleRate, processorOptions);
  }

  process([input]: Float32Array[][], [output]: Float32Array[][]): boolean {
    if (input?.[0]) output?.[0]?.set(input[0].map(this.next));
    return true;
  }
}

registerProcessor("vocoder", VocoderProcessor);
