import { type ReactElement, useEffect, useState } from "react";
import { useText } from "../i18n";
import { Button } from "../ui";

const SPEEDS = [1, 2, 4];

interface Props {
  /** How long to wait before each step while playing, in milliseconds. */
  pauses: readonly number[];
  /** How many steps are shown. */
  position: number;
  onMove(position: number): void;
}

/** A replay's controls. */
export function ReplayControls({ pauses, position, onMove }: Props): ReactElement {
  const t = useText("records");
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const pause = pauses[position];
  const playing = wantsPlay && pause !== undefined;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onMove(position + 1), pause / speed);
    return () => clearTimeout(timer);
  }, [playing, pause, position, speed, onMove]);

  function seek(to: number) {
    setPlaying(false);
    onMove(Math.max(0, Math.min(pauses.length, to)));
  }

  function toggle() {
    if (pause === undefined) onMove(0);
    setPlaying(!playing);
  }

  return (
    <div className="replay-controls">
      <Button size="small" icon="back" label={t.back} onClick={() => seek(position - 1)} />
      <Button
        tone="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? t.pause : t.play}
        onClick={toggle}
      />
      <Button size="small" icon="next" label={t.forward} onClick={() => seek(position + 1)} />
      <input
        type="range"
        aria-label={t.position}
        max={pauses.length}
        value={position}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <Button
        size="small"
        label={`${t.speed}: ${speed}×`}
        onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
      >
        {speed}×
      </Button>
    </div>
  );
}
