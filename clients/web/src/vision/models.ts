// The models. This file and their weights are fetched only when a game needs them.
import { Human, type Config, type Result } from "@vladmandic/human";

export type Subject = "hands" | "faces";
export type Detection = Pick<Result, "hand" | "face">;

const OFF = { enabled: false };
const COMMON: Partial<Config> = {
  backend: "webgl",
  modelBasePath: "/models/",
  cacheModels: false,
  cacheSensitivity: 0,
  warmup: "none",
  debug: false,
  filter: OFF,
  body: OFF,
  object: OFF,
  gesture: OFF,
  segmentation: OFF,
};
const CONFIGS: Record<Subject, Partial<Config>> = {
  hands: { face: OFF, hand: { enabled: true, maxDetected: 2, landmarks: true } },
  faces: {
    hand: OFF,
    face: {
      enabled: true,
      detector: { maxDetected: 1, rotation: false, minConfidence: 0.6 },
      emotion: { enabled: true, minConfidence: 0 },
      mesh: OFF,
      iris: OFF,
      description: OFF,
    },
  },
};
const MODELS: Record<Subject, string[]> = {
  hands: ["handtrack", "handlandmark-lite"],
  faces: ["blazeface", "emotion"],
};

/** The library keeps its models in globals, and each new instance loads them all again. */
let shared: Human | undefined;
/** Loads take turns: a second one would fetch what the first has not finished. */
let loading: Promise<unknown> = Promise.resolve();

/** Loads the models for `subject`, and gives the function that looks at a frame. */
export async function loadDetector(
  subject: Subject,
): Promise<(video: HTMLVideoElement) => Promise<Detection>> {
  const human = (shared ??= new Human(COMMON));
  const load = () => human.load(CONFIGS[subject]);
  await (loading = loading.then(load, load));
  // For some models, the library only logs that it could not fetch them.
  const loaded = human.models.stats().modelStats.filter((model) => model.loaded);
  const missing = MODELS[subject].find((name) => !loaded.some((model) => model.name === name));
  if (missing) {
    shared = undefined;
    throw new Error(`the model ${missing} did not load`);
  }
  return async (video) => {
    const detection = await human.detect(video, CONFIGS[subject]);
    if (detection.error) throw new Error(detection.error);
    return detection;
  };
}
