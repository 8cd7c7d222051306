import type { ReactElement } from "react";

export const range = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index);

export function Stars(): ReactElement {
  return (
    <g className="stars" fill="#fff7e8">
      {range(60).map((n) => (
        <circle
          key={n}
          cx={(n * n * 97 + n * 331) % 1600}
          cy={(n * 173) % 560}
          r={1 + (n % 3) / 2}
        />
      ))}
    </g>
  );
}

function Hanok({ at }: { at: string }): ReactElement {
  return (
    <g transform={at}>
      <path d="M-170 0h340v150h-340z" fill="var(--mid)" />
      {[-140, -64, 12, 88].map((x) => (
        <g key={x} transform={`translate(${x} 28)`}>
          <path d="M0 0h54v84H0z" fill="#ffc46b" />
          <path d="M18 0v84M36 0v84M0 21h54M0 42h54M0 63h54" stroke="var(--mid)" strokeWidth="3" />
        </g>
      ))}
      <path
        d="M-250-30q80 6 120-70 130 22 260 0 40 76 120 70-20 44-90 44h-320q-70 0-90-44z"
        fill="var(--near)"
      />
    </g>
  );
}

export function Courtyard(): ReactElement {
  return (
    <>
      <Stars />
      <circle cx="1400" cy="250" r="96" fill="#ffe9b0" opacity=".1" />
      <circle cx="1400" cy="250" r="62" fill="#ffe9b0" />
      <path
        d="M0 640q140-170 290-60 150-130 330 30 200-110 380 0 170-190 350-50 130-80 250 20v320H0z"
        fill="var(--far)"
      />
      <path d="M0 780h1600v120H0z" fill="var(--mid)" />
      <path d="M0 770h1600v18H0z" fill="var(--near)" />
      <path d="M300 610q500 190 1000 0" fill="none" stroke="var(--near)" strokeWidth="3" />
      {range(9).map((n) => (
        <g key={n} transform={`translate(${400 + n * 100} ${705 - 3.8 * (n - 4) ** 2})`}>
          <circle cy="22" r="36" fill="#ffcf4d" opacity=".12" />
          <rect x="-16" y="4" width="32" height="36" rx="14" fill={n % 2 ? "#ffcf4d" : "#ff8552"} />
          <path d="M-7 3H7M-7 41H7" stroke="var(--near)" strokeWidth="5" />
        </g>
      ))}
      <Hanok at="translate(170 700)" />
      <Hanok at="translate(1430 700)" />
      <path d="M0 846q800-26 1600 0v54H0z" fill="var(--near)" />
    </>
  );
}
