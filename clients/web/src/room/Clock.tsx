import type { ReactElement } from "react";
import { Announce, Icon } from "../ui";
import "./phase.css";

const WARNING_SECONDS = 10;

interface Props {
  /** Null while it stands still. */
  seconds: number | null;
  /** The phase's length. */
  whole: number;
  label(seconds: number | null): string;
}

/** A phase's time, as a ring that runs out. */
export function Clock({ seconds, whole, label }: Props): ReactElement {
  const hurry = seconds !== null && seconds <= WARNING_SECONDS && whole > WARNING_SECONDS;
  return (
    <>
      <div
        className={hurry ? "phase-clock hurry" : "phase-clock"}
        role="timer"
        aria-label={label(seconds)}
      >
        <svg viewBox="0 0 40 40" aria-hidden>
          <circle cx="20" cy="20" r="17.5" />
          <circle
            cx="20"
            cy="20"
            r="17.5"
            pathLength={whole}
            strokeDasharray={`${seconds ?? 0} ${whole}`}
          />
        </svg>
        {seconds ?? <Icon name="clock" />}
      </div>
      <Announce>{hurry && label(WARNING_SECONDS)}</Announce>
    </>
  );
}
