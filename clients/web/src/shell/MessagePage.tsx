import type { ReactElement, ReactNode } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import "./shell.css";

/** A page with nothing to do on it but to go back, or what `children` offers. */
export function MessagePage({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="page narrow">
      <section className="card stack message-card">
        <Character color="#7cc8ff" mood="worried" still />
        <h1>{title}</h1>
        {children}
        <a className="button primary" href="#/">
          {useText("common").toLobby}
        </a>
      </section>
    </div>
  );
}
