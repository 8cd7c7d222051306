import type { ReactElement } from "react";
import type { Theme } from "./Character";

interface Props {
  theme?: Theme | "courtyard";
  night?: boolean;
}

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The backdrop of the whole window. A screen renders one. */
export function Scene({ theme = "courtyard", night = false }: Props): ReactElement {
  const Land = { courtyard: Courtyard, sea: Seabed, cats: Rooftops }[theme];
  return (
    <div className={`scene ${theme}${night ? " night" : ""}`} aria-hidden>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice">
        <Land />
      </svg>
      {range(7).map((index) => (
        <i key={index} style={{ left: `${4 + index * 15}%`, animationDelay: `${-index * 5.3}s` }} />
      ))}
    </div>
  );
}

function Stars(): ReactElement {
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

function Courtyard(): ReactElement {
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

function Seabed(): ReactElement {
  const kelp = "M0 0c-40-70 30-110-6-180s26-100 12-160c50 70-6 100 26 170S10-70 30 0z";
  const coral = "M0 0v-110m0 60q-46 0-46-52M0-30q52 0 52-56m-52 8q24-4 26-52";
  return (
    <>
      <path
        className="rays"
        d="M250 0h130L180 900H-80zM640 0h90l-20 900H470zM1010 0h150l260 900h-330z"
      />
      <g fill="var(--far)">
        {range(9).map((n) => (
          <path
            key={n}
            transform={`translate(${(n * 523 + 90) % 1560} ${180 + ((n * 197) % 460)})`}
            d="M0 0q22-20 44 0l14-11v22L44 0Q22 20 0 0z"
          />
        ))}
        <path d="M0 720q200-120 420-10t430-10 420 0 330-50v250H0z" />
      </g>
      <g fill="var(--mid)">
        {[30, 110, 330, 690, 930, 1290, 1470, 1550].map((x, n) => (
          <path key={x} d={kelp} transform={`translate(${x} 860) scale(${[1.4, 1, 0.6][n % 3]})`} />
        ))}
        <path d="M0 810q260-70 520 0t560-10 520 0v100H0z" />
      </g>
      <g className="coral" fill="none" strokeWidth="20" strokeLinecap="round">
        <path d={coral} transform="translate(220 880)" stroke="#ff7d96" />
        <path d={coral} transform="translate(810 900) scale(.7)" stroke="#ffcf4d" />
        <path d={coral} transform="translate(1390 880) scale(-1.1 1.1)" stroke="#ff8552" />
      </g>
      <path d="M0 860q300-30 620 10t980-16v46H0z" fill="var(--near)" />
    </>
  );
}

function Rooftops(): ReactElement {
  return (
    <>
      <Stars />
      <circle className="sun" cx="1180" cy="600" r="150" fill="#ffd98a" />
      <path className="moon" d="M250 170a80 80 0 1080 110 70 70 0 01-80-110z" fill="#ffe9b0" />
      <g fill="var(--far)">
        {range(14).map((n) => (
          <rect key={n} x={n * 118} y={570 + ((n * 67) % 110)} width="106" height="340" rx="6" />
        ))}
      </g>
      {range(8).map((n) => (
        <g key={n} transform={`translate(${n * 215 - 20} ${690 + ((n * 47) % 70)})`}>
          <path d="M-14 0L95-74l44 30v-34h24v50L204 0h-14v220H0V0z" fill="var(--mid)" />
          <path className="windows" d={`M34 24h38v44H34z${n % 3 ? "M118 24h38v44h-38z" : ""}`} />
        </g>
      ))}
      <g fill="var(--near)">
        {range(37).map((n) => (
          <path key={n} d={`M${n * 44} 900v-66l18-16 18 16v66z`} />
        ))}
        <path d="M0 850h1600v16H0z" />
        <path d="M150 826q-12-44 10-62l-4-38 20 14h20l20-14-4 38q22 18 10 62 34-4 26-42l12-2q10 58-44 58z" />
      </g>
      <path d="M172 756h8m12 0h8" stroke="#ffcf4d" strokeWidth="5" strokeLinecap="round" />
    </>
  );
}
