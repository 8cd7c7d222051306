import type { ReactNode } from "react";
import type { IconName } from "../../ui";

export interface Narration {
  icon: IconName;
  words: ReactNode;
  /** A `phase` heads what follows it, a `detail` is small print, and a `secret` is not for all. */
  tone: "phase" | "news" | "death" | "detail" | "secret";
}
