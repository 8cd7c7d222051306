import type { ReactElement } from "react";

export type Mood = "idle" | "happy" | "worried" | "asleep" | "ghost";

interface Props {
  mood: Mood;
  sly: boolean;
  whiskered: boolean;
}

const closedEyes: Partial<Record<Mood, string>> = {
  happy: "M39 62q7-10 14 0M67 62q7-10 14 0",
  asleep: "M39 59q7 7 14 0M67 59q7 7 14 0",
  ghost: "M41 54l10 10m0-10L41 64M69 54l10 10m0-10L69 64",
};

export function Face({ mood, sly, whiskered }: Props): ReactElement {
  const closed = closedEyes[mood];
  const pupil = mood === "worried" ? 3 : 5.2;
  return (
    <g strokeWidth="3">
      <path d="M33 72h6M81 72h6" stroke="#ff9db1" strokeWidth="6" opacity=".8" />
      {closed ? (
        <path d={closed} strokeWidth="3.5" />
      ) : (
        <g className="eyes">
          {[46, 74].map((x) => (
            <g key={x}>
              <ellipse cx={x} cy="59" rx="9" ry="10" fill={sly ? "#ffe9a3" : "#fff"} />
              <circle cx={x + (60 - x) / 12} cy="60" r={pupil} fill="var(--ink)" stroke="none" />
              <circle cx={x + (60 - x) / 12 + 2} cy="57.5" r="1.8" fill="#fff" stroke="none" />
            </g>
          ))}
        </g>
      )}
      {sly && !closed && <path d="M35 47l21 7M85 47l-21 7" strokeWidth="5.5" />}
      {whiskered && <path d="M57.5 68h5L60 71z" fill="var(--ink)" strokeWidth="2" />}
      <Mouth mood={mood} sly={sly} whiskered={whiskered} />
      {mood === "worried" && (
        <path className="sweat" d="M96 34q-9 13 0 14 9-1 0-14z" fill="var(--sky)" />
      )}
      {mood === "asleep" && (
        <path className="snore" d="M97 20h8l-8 9h8M108 7h6l-6 7h6" stroke="var(--paper)" />
      )}
    </g>
  );
}

function Mouth({ mood, sly, whiskered }: Props): ReactElement {
  if (mood === "happy") return <path d="M52 73h16q-1 10-8 10t-8-10z" fill="#ff7d96" />;
  if (mood === "worried") return <path d="M52 79q4-5 8-1t8-1" />;
  if (mood !== "idle") return <circle cx="60" cy="77" r="2.5" />;
  if (sly) return <path d="M50 75q11 5 21-2-2 9-6 9l-2-5" fill="#fff" strokeWidth="2.5" />;
  return <path d={whiskered ? "M52 74q4 5 8-2 4 7 8 2" : "M54 74q6 6 12 0"} />;
}
