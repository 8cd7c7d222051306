// What a costume puts on the head, whose top is at (60, 26), and on the face.
import type { ReactElement } from "react";

type Hat = (fill: string) => ReactElement;

export const hats = {
  cap: (fill) => (
    <>
      <path d="M36 30L28 15 60 4l32 11-8 15z" fill={fill} />
      <path d="M34 30h52q-2 11-26 11T34 30z" fill="var(--ink)" />
      <path d="M60 12l6 3q0 8-6 10-6-2-6-10z" fill="var(--gold)" strokeWidth="2" />
    </>
  ),
  fedora: (fill) => (
    <>
      <path d="M36 32l5-24q10 0 19 4 9-4 19-4l5 24z" fill={fill} />
      <path d="M38 23h44l2 9H36z" fill="#e2506a" strokeWidth="2.5" />
      <path d="M18 33q42-5 84 0-8 8-42 8t-42-8z" fill={fill} />
    </>
  ),
  cowboy: (fill) => (
    <>
      <path d="M40 30q0-26 10-25l10 4 10-4q10-1 10 25z" fill={fill} />
      <path d="M12 20q14 12 48 8 34 4 48-8-2 21-48 20-46 1-48-20z" fill={fill} />
    </>
  ),
  hood: (fill) => (
    <path
      d="M60 6Q14 26 17 70q2 10 11 14Q20 40 60 36q40 4 32 48 9-4 11-14Q106 26 60 6z"
      fill={fill}
    />
  ),
  helmet: (fill) => (
    <>
      <path d="M27 39q0-29 33-29t33 29z" fill={fill} />
      <path d="M22 40h76" strokeWidth="6" />
      <path d="M39 27q4-8 12-10" className="shine" />
    </>
  ),
  pointed: (fill) => (
    <>
      <path d="M40 32L58 2l24 4-11 5 10 21z" fill={fill} />
      <path d="M18 36q42-13 84 0-42 9-84 0z" fill={fill} />
      <path d="M55 21h10v8H55z" fill="var(--gold)" strokeWidth="2" />
    </>
  ),
  top: (fill) => (
    <>
      <path d="M43 29L40 2h40l-3 27z" fill={fill} />
      <path d="M42 20h36l-1 9H43z" fill="var(--gold)" />
      <path d="M31 30h58" strokeWidth="6" />
    </>
  ),
  bowler: (fill) => (
    <>
      <path d="M39 31q-1-23 21-23t21 23z" fill={fill} />
      <path d="M28 29q32 10 64 0" strokeWidth="6" />
    </>
  ),
  band: (fill) => (
    <>
      <path d="M91 38l17-12 1 12zl19 8-8 7z" fill={fill} strokeWidth="3" />
      <path d="M31 34q29-8 58 0l5 11q-34-9-68 0z" fill={fill} />
    </>
  ),
  beanie: (fill) => (
    <>
      <circle cx="60" cy="8" r="6" fill="#fff" />
      <path d="M33 33q2-22 27-22t27 22z" fill={fill} />
      <path d="M30 31q30-6 60 0v9q-30-6-60 0z" fill="#fff" />
    </>
  ),
  peaked: (fill) => (
    <>
      <path d="M34 35q0-23 26-23t26 23z" fill={fill} />
      <path d="M34 35q34-9 68 3-30 4-68-3z" fill={fill} />
    </>
  ),
  nurse: (fill) => (
    <>
      <path d="M38 34l-4-21q26-11 52 0l-4 21q-22-6-44 0z" fill={fill} />
      <path d="M60 13v12m-6-6h12" stroke="#12a377" strokeWidth="5" />
    </>
  ),
  nightcap: (fill) => (
    <>
      <path d="M33 36Q36 8 62 8q28 0 40 26L84 24l3 12q-27-7-54 0z" fill={fill} />
      <circle cx="103" cy="38" r="6" fill="#fff" />
    </>
  ),
  turban: (fill) => (
    <>
      <path d="M30 40Q18 10 60 7q42 3 30 33L60 31z" fill={fill} />
      <path d="M33 20q15 1 27 11 12-10 27-11" strokeWidth="2.5" />
      <circle cx="60" cy="27" r="6" fill="var(--gold)" strokeWidth="2.5" />
    </>
  ),
  feathered: (fill) => (
    <>
      <path d="M70 22Q76 2 98 1q-2 18-28 21z" fill="#ff5d5d" strokeWidth="3" />
      <path d="M22 38L56 9q22 6 34 27-34-5-68 2z" fill={fill} />
    </>
  ),
  hair: (fill) => (
    <path
      d="M26 48L10 38l16-5-8-16 19 4 3-17 13 13 9-15 7 15 14-12 2 17 18-3-9 15 16 5-16 9Q60 22 26 48z"
      fill={fill}
    />
  ),
  horns: (fill) => (
    <path d="M36 36Q22 24 30 6q6 16 20 21zM84 36Q98 24 90 6q-6 16-20 21z" fill={fill} />
  ),
  mitre: (fill) => (
    <>
      <path d="M41 33Q34 14 60 1q26 13 19 32z" fill={fill} />
      <path d="M60 11v15m-6-9h12" stroke="#d99a1e" strokeWidth="4" />
    </>
  ),
  wreath: (fill) => (
    <g fill={fill} strokeWidth="2.5">
      {[36, 48, 60, 72, 84].map((x) => (
        <circle key={x} cx={x} cy={24 + (x - 60) ** 2 / 70} r="7" />
      ))}
    </g>
  ),
  bandage: (fill) => (
    <>
      <path d="M27 44q6-21 33-21t33 21q-33-9-66 0z" fill={fill} />
      <path d="M42 27l28 12M58 24l26 14" strokeWidth="2" />
    </>
  ),
} satisfies Record<string, Hat>;

export const faces = {
  shades: (
    <>
      <path d="M32 52h56v7q-2 10-14 10-11 0-12-11h-4q-1 11-12 11-12 0-14-10z" fill="var(--ink)" />
      <path d="M40 61l5-5m23 5l5-5" stroke="#fff" strokeWidth="2" />
    </>
  ),
  glasses: <path d="M46 46a13 13 0 10.1 0M74 46a13 13 0 10.1 0" stroke="var(--gold)" />,
  monocle: <path d="M74 46a13 13 0 10.1 0M86 64q5 12 0 22" stroke="var(--gold)" />,
  mask: (
    <path
      d="M26 50q34-8 68 0v16q-17 10-34 2-17 8-34-2zM46 52a7 7 0 10.1 0zM74 52a7 7 0 10.1 0z"
      fill="var(--ink)"
      fillRule="evenodd"
      strokeWidth="1"
    />
  ),
  scarf: <path d="M26 70q34 4 68 0-8 18-34 28-26-10-34-28z" fill="#4b3f7a" />,
  moustache: (
    <path d="M60 70q-9-6-20 4 12 6 20-1 8 7 20 1-11-10-20-4z" fill="var(--ink)" strokeWidth="2" />
  ),
  beard: <path d="M42 78q18 8 36 0-2 20-18 26-16-6-18-26z" fill="#fff" strokeWidth="3" />,
  patch: <path d="M36 38l58 26M74 50a9 9 0 10.1 0" fill="var(--ink)" />,
  tired: <path d="M38 72q8 5 16 0M66 72q8 5 16 0" stroke="#6a4fc0" />,
} satisfies Record<string, ReactElement>;
