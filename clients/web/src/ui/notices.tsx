import type { ReactElement, ReactNode } from "react";
import { useText } from "../i18n";
import { describeError } from "../i18n/errors";
import { createStore, useStore } from "../lib/store";
import { Button } from "./Button";
import { Icon } from "./Icon";

const TOAST_MS = 4500;
const current = createStore<{ id: number; message: string } | null>(null);
let toasts = 0;

/** Shows a line for a few seconds, and has screen readers say it. */
export function toast(message: string): void {
  const id = ++toasts;
  current.set({ id, message });
  setTimeout(() => current.get()?.id === id && current.set(null), TOAST_MS);
}

export function toastError(error: unknown): void {
  toast(describeError(error));
}

export function Toasts(): ReactElement {
  const shown = useStore(current);
  return (
    <div className="toasts" role="status">
      {shown && <p key={shown.id}>{shown.message}</p>}
    </div>
  );
}

/** Tells screen readers, and nobody else, each time that its content changes. */
export function Announce({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="sr-only" role="status">
      {children}
    </p>
  );
}

/** Draws nothing while there is no error. */
export function Failure(props: { error: unknown; retry?(): void }): ReactElement | null {
  const t = useText("common");
  if (!props.error) return null;
  return (
    <div className="failure" role="alert">
      <Icon name="warning" />
      <span>{typeof props.error === "string" ? props.error : describeError(props.error)}</span>
      {props.retry && (
        <Button size="small" onClick={props.retry}>
          {t.retry}
        </Button>
      )}
    </div>
  );
}

export function Loading(): ReactElement {
  return (
    <p className="loading" role="status">
      <i />
      <i />
      <i />
      <span className="sr-only">{useText("common").loading}</span>
    </p>
  );
}
