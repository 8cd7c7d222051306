import { Component, type ReactNode } from "react";
import { useText } from "../i18n";
import { MessagePage } from "../shell/MessagePage";
import { Button } from "../ui";

function Crashed() {
  const t = useText("app");
  return (
    <main>
      <MessagePage title={t.broken}>
        <p>{t.brokenHint}</p>
        <Button tone="go" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </MessagePage>
    </main>
  );
}

/** Mostly catches a lazy part of the client that could not be fetched. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Crashed /> : this.props.children;
  }
}
