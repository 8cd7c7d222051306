// The models. This file and their weights are fetched only when a game needs them.
import { Human, type Config, type Result, type Tensor } from "@vladmandic/human";
import type { Point } from "./hand";
import { INPUT_SIZE, type Reading, refineLandmarks, type Square } from "./landmarks";

export type Subject = "hands" | "faces";
export interface Detection {
  /** Each hand's 21 landmarks. */
  hands: Point[][];
  faces: Result["face"];
}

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
  // A doubtful hand is let through, since the landmark model judges it again.
  hands: { face: OFF, hand: { enabled: true, maxDetected: 2, minConfidence: 0.2 } },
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
  const frame = document.createElement("canvas");
  return async (video) => {
    // The video moves on while the models work.
    Object.assign(frame, { width: video.videoWidth, height: video.videoHeight });
    frame.getContext("2d")?.drawImage(video, 0, 0);
    const { hand, face, error } = await human.detect(frame, CONFIGS[subject]);
    if (error) throw new Error(error);
    const hands: Point[][] = [];
    for (const { keypoints } of hand.filter((it) => it.keypoints.length > 0)) {
      const points = await refineLandmarks(keypoints, (it) => readLandmarks(human, frame, it));
      if (points) hands.push(points);
    }
    return { hands, faces: face };
  };
}

async function readLandmarks(
  human: Human,
  frame: HTMLCanvasElement,
  square: Square,
): Promise<Reading> {
  const size = { width: INPUT_SIZE, height: INPUT_SIZE };
  const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
  const model = human.models.models.handskeleton;
  if (!pen || !model) throw new Error("the landmark model cannot run");
  pen.translate(INPUT_SIZE / 2, INPUT_SIZE / 2);
  pen.scale(INPUT_SIZE / square.side, INPUT_SIZE / square.side);
  pen.rotate(-square.angle);
  pen.drawImage(frame, -square.x, -square.y);

  const { tf } = human;
  const outputs = tf.tidy(() => {
    const input = tf.expandDims(tf.div(tf.browser.fromPixels(pen.canvas), 255));
    const [confidence, points] = model.execute(input, ["Identity_1", "Identity"]) as Tensor[];
    return [tf.reshape(confidence, []), tf.reshape(points, [-1, 3])];
  }) as Tensor[];
  const arrays = Promise.all(outputs.map((it) => it.array())).finally(() => tf.dispose(outputs));
  const [confidence, points] = (await arrays) as unknown as [number, Point[]];
  return { confidence, points };
}
