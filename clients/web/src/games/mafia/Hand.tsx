import type { ReactElement } from "react";
import type { Gesture } from "../../vision";

const SKIN = "#ffd9a8";
/** For each finger from the index, how far it leans when it is up. */
const RAISED: Record<Gesture, (number | undefined)[]> = {
  closed_fist: [],
  thumb_up: [],
  thumb_down: [],
  pointing_up: [0],
  victory: [-14, 10],
  love_you: [-6, undefined, undefined, 10],
};

/** A hand that makes a mission's gesture. It is decoration: put the name beside it. */
export function Hand({ gesture }: { gesture: Gesture }): ReactElement {
  const isThumb = gesture === "thumb_up" || gesture === "thumb_down";
  return (
    <svg className="drawing hand" viewBox="0 0 100 100" aria-hidden>
      {isThumb ? (
        <g fill={SKIN} transform={gesture === "thumb_down" ? "matrix(1 0 0 -1 0 100)" : undefined}>
          <path d="M22 50q14-10 17-36 2-9 11-6 9 6 2 32h12v50H36l-14-6z" />
          {[40, 52.5, 65, 77.5].map((y, index) => (
            <rect key={y} x="52" y={y} width={34 - index * 2} height="12.5" rx="6.2" />
          ))}
          <path d="M8 46h15v42H8z" fill="var(--lilac)" />
        </g>
      ) : (
        <g fill={SKIN}>
          <path d="M26 48h56v20q0 20-16 22H42q-16-2-16-22z" />
          {[26, 40, 54, 68].map((x, index) => {
            const lean = RAISED[gesture][index];
            const y = lean === undefined ? 36 : index === 3 ? 14 : 5;
            const height = (lean === undefined ? 64 : 56) - y;
            return (
              <rect
                key={x}
                x={x}
                y={y}
                width="14"
                height={height}
                rx="7"
                transform={`rotate(${lean ?? 0} ${x + 7} 52)`}
              />
            );
          })}
          <path
            d={
              gesture === "love_you"
                ? "M32 80L7 60q-4-12 9-10l14 11"
                : "M27 72q-4-14 8-14h20q9 7 0 14H42"
            }
          />
          <path d="M38 88h32v10H38z" fill="var(--lilac)" />
        </g>
      )}
    </svg>
  );
}
