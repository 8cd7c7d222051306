import type { ReactElement } from "react";
import { useTranslate } from "../../i18n";
import type { HelpProps } from "../../shell/game";

export default function Help({ card: { script } }: HelpProps): ReactElement {
  const translate = useTranslate();
  return (
    <div className="stack">
      <h3>{translate(script?.description)}</h3>
      {translate(script?.help)
        ?.split("\n")
        .map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
    </div>
  );
}
