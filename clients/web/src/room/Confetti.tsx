import type { ReactElement } from "react";
import "./confetti.css";

export function Confetti(): ReactElement {
  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: 18 }, (_, index) => (
        <i
          key={index}
          style={{ left: `${index * 5.6}%`, animationDelay: `${(index * 370) % 1300}ms` }}
        />
      ))}
    </div>
  );
}
