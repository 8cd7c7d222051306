import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, wide, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const t = useText("common");
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog card wide" : "dialog card"}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
    >
      <header className="row spread">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" size="small" label={t.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
