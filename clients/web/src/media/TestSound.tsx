import type { Playable } from "@madang/sdk/media";
import { useSpeaker } from "@madang/sdk/react";
import { type ReactElement, useEffect, useState } from "react";
import { useText } from "../i18n";
import { Button, useStore } from "../ui";
import { deviceIds } from "./devices";

const NOTES_HZ = [523, 659, 784];
const NOTE_GAP_S = 0.16;
const LENGTH_MS = 1500;

function chime(context: AudioContext): MediaStream {
  const output = context.createMediaStreamDestination();
  NOTES_HZ.forEach((frequency, index) => {
    const at = context.currentTime + (index + 1) * NOTE_GAP_S;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const fade = new GainNode(context, { gain: 0.25 });
    fade.gain.setTargetAtTime(0, at, 0.15);
    tone.connect(fade).connect(output);
    tone.start(at);
  });
  return output.stream;
}

/** Plays a chime the way that voices are played, on the chosen speaker. */
export function TestSound(): ReactElement {
  const t = useText("media");
  const [playing, setPlaying] = useState<(Playable & { context: AudioContext })[]>([]);
  useSpeaker(playing, { speakerId: useStore(deviceIds).speaker });
  useEffect(() => {
    const [sound] = playing;
    if (!sound) return;
    const timer = setTimeout(() => setPlaying([]), LENGTH_MS);
    return () => {
      clearTimeout(timer);
      void sound.context.close();
    };
  }, [playing]);
  const play = () => {
    const context = new AudioContext();
    setPlaying([{ context, stream: chime(context) }]);
  };
  return (
    <Button size="small" icon="speaker" onClick={play}>
      {t.testSound}
    </Button>
  );
}
