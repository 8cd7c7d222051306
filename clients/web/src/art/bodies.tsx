import type { ReactElement } from "react";

/** A limb is one line drawn twice: thick in ink, then thinner in the skin's colour. */
export function Limbs({ d, width }: { d: string; width: number }): ReactElement {
  return (
    <g className="limbs">
      <path d={d} strokeWidth={width + 7} />
      <path d={d} strokeWidth={width} stroke="var(--skin)" />
    </g>
  );
}

export function SeaBody(props: { head: string; arms: string; width: number }): ReactElement {
  const { head, arms, width } = props;
  return (
    <>
      <path d={head} strokeWidth="7" />
      <Limbs d={arms} width={width} />
      <path d={head} className="skin" stroke="none" />
    </>
  );
}

/** Madang's own character, for wherever a game gives no other. */
export function Mascot(): ReactElement {
  return (
    <>
      <SeaBody
        head="M60 25C36 25 23 41 23 60c0 18 14 28 37 28s37-10 37-28c0-19-13-35-37-35z"
        arms="M38 80q-8 16-19 13-7-3-5-9M50 84q0 22-15 22M60 84v23M70 84q0 22 15 22M82 80q8 16 19 13 7-3 5-9"
        width={10}
      />
      <path className="shine" d="M33 46q4-9 13-12" />
      <path className="shade" d="M83 39a4 4 0 10.1 0M90 50a2.5 2.5 0 10.1 0" />
    </>
  );
}
