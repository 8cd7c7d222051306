import type { ReactElement } from "react";
import { range, Stars } from "../../art/backdrops";

export function Seabed(): ReactElement {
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

export function Rooftops(): ReactElement {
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
