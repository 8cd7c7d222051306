import type { ReactElement } from "react";
import { Limbs, SeaBody } from "../../art/bodies";

export function Squid(): ReactElement {
  return (
    <>
      <path className="skin" d="M60 3L19 35q6 9 20 9h42q14 0 20-9z" />
      <path className="shade" d="M60 3L19 35q6 9 20 9h42q14 0 20-9z" />
      <SeaBody
        head="M60 9C42 24 29 45 29 65c0 15 12 22 31 22s31-7 31-22C91 45 78 24 60 9z"
        arms="M38 80Q18 100 11 70M45 84q2 14-7 24M55 85q3 14-2 26M65 85q-3 14 2 26M75 84q-2 14 7 24M82 80q20 20 27-10"
        width={6}
      />
      <path className="skin" d="M10 58q9 9 2 17-10-5-2-17zM110 58q-9 9-2 17 10-5 2-17z" />
      <path className="shine" d="M44 38q4-9 11-16" />
    </>
  );
}

function CatBody({ ears, head }: { ears: string; head: string }) {
  return (
    <>
      <Limbs d="M80 106q26 2 25-18" width={8} />
      <path className="skin" d="M41 82q-8 16-5 26 1 5 8 5h32q7 0 8-5 3-10-5-26z" />
      <ellipse cx="60" cy="98" rx="10" ry="11" fill="#fff" opacity=".6" stroke="none" />
      <path d="M50 104v8m20-8v8" strokeWidth="3" />
      <path className="skin" d={ears} />
      <path d="M30 23l12 9-12 8zM90 23l-12 9 12 8z" fill="#ffb3c1" stroke="none" />
      <path className="skin" d={head} />
      <path d="M28 68l-16-2m16 8l-14 5M92 68l16-2m-16 8l14 5" strokeWidth="2.2" />
    </>
  );
}

export function Cat(): ReactElement {
  return (
    <>
      <CatBody
        ears="M25 50q-3-22 2-36 15 3 27 16zM95 50q3-22-2-36-15 3-27 16z"
        head="M60 27C36 27 21 42 21 61c0 18 16 27 39 27s39-9 39-27c0-19-15-34-39-34z"
      />
      <path className="stripes" d="M60 31v9m-9-8l1 6m17-6l-1 6" />
    </>
  );
}

export function Wildcat(): ReactElement {
  return (
    <>
      <path d="M27 14L22 3m71 11l5-11" strokeWidth="4.5" />
      <CatBody
        ears="M25 50q-4-22 2-38 16 5 27 18zM95 50q4-22-2-38-16 5-27 18z"
        head="M60 27C38 27 25 39 22 54L12 63l10 4-6 10 13 1q10 10 31 10t31-10l13-1-6-10 10-4-10-9C95 39 82 27 60 27z"
      />
      <path
        d="M56 29l4 15 4-15zM44 31l7 10V29zM76 31l-7 10V29zM22 55l10 4-12 2zM98 55l-10 4 12 2zM38 94l8 3-9 3zM82 94l-8 3 9 3z"
        fill="var(--ink)"
        stroke="none"
      />
    </>
  );
}
