import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { useText } from "../../i18n";
import { useMafia } from "./context";

/** The middle of the screen. On a phone it scrolls, and each phase begins at its top. */
export function Table({ aside, children }: { aside?: boolean; children: ReactNode }): ReactElement {
  const t = useText("mafia");
  const phaseId = useMafia().view.phase.id;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollTo(0, 0);
    // A low window scrolls as a whole. Somebody who is typing keeps their place.
    if (!(document.activeElement instanceof HTMLInputElement)) scrollTo(0, 0);
  }, [phaseId]);
  return (
    <section
      ref={element}
      className={aside ? "mafia-table aside" : "mafia-table"}
      aria-label={t.table}
      tabIndex={0}
    >
      {children}
    </section>
  );
}
