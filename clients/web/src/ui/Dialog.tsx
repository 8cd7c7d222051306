import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";
import { useTapGuard } from "./taps";

/** The player opened it, so only the second half of a double tap is to be feared. */
const DOUBLE_TAP_MS = 350;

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
  const guard = useTapGuard(null, DOUBLE_TAP_MS);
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
      {...guard}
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
