import type { ReactElement } from "react";
import { range } from "./backdrops";
import { defaultTheme, type Theme } from "./theme";

interface Props {
  theme?: Theme;
  night?: boolean;
}

/** The backdrop of the whole window. A screen renders one. */
export function Scene({ theme = defaultTheme, night = false }: Props): ReactElement {
  return (
    <div className={`scene ${theme.id}${night ? " night" : ""}`} aria-hidden>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice">
        <theme.Backdrop />
      </svg>
      {range(7).map((index) => (
        <i key={index} style={{ left: `${4 + index * 15}%`, animationDelay: `${-index * 5.3}s` }} />
      ))}
    </div>
  );
}
