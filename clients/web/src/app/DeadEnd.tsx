import { Component, type ReactElement, type ReactNode } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { Button, common } from "../ui";
import { text } from "./text";

/** A page with nothing to do on it but to go back, or what `children` offers. */
export function DeadEnd({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="page narrow">
      <section className="card stack dead-end">
        <Character color="#7cc8ff" mood="worried" still />
        <h1>{title}</h1>
        {children}
        <a className="button primary" href="#/">
          {useText(common).toLobby}
        </a>
      </section>
    </div>
  );
}

function Broken() {
  const t = useText(text);
  return (
    <main>
      <DeadEnd title={t.broken}>
        <p>{t.brokenHint}</p>
        <Button tone="go" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </DeadEnd>
    </main>
  );
}

/** Mostly catches a lazy part of the client that could not be fetched. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Broken /> : this.props.children;
  }
}
