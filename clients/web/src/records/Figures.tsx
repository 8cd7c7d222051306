import type { ReactElement } from "react";
import "./standings.css";

export type Figure = [name: string, value: string | number];

/** A row of headline numbers. */
export function Figures({ of }: { of: Figure[] }): ReactElement {
  return (
    <dl className="figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
