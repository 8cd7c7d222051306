import type { ComponentType } from "react";
import { Courtyard } from "./backdrops";
import { Mascot } from "./bodies";

/** How a room and its players look. */
export interface Theme {
  /** The scene's CSS class. */
  id: string;
  /** SVG shapes in a 1600 by 900 box. */
  Backdrop: ComponentType;
  /** SVG shapes in a 120 by 120 box. The face is drawn over them. */
  Body: ComponentType;
  /** Drawn in place of `Body` for a character with `villain`. */
  VillainBody?: ComponentType;
  whiskered?: boolean;
}

export const defaultTheme: Theme = { id: "courtyard", Backdrop: Courtyard, Body: Mascot };
