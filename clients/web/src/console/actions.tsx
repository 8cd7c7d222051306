// The two ways to change something: a button that asks first, and a form in a dialog.
import { MadangError } from "@madang/sdk";
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from "react";
import { useText } from "../i18n";
import { describeError } from "../i18n/errors";
import { Button, confirm, Dialog, Form, toast, toastError, useAction } from "../ui";
import { refresh } from "./data";

type Look = Pick<ComponentProps<typeof Button>, "tone" | "size" | "icon">;

interface ActProps extends Look {
  label: string;
  /** Asked in a dialog first. */
  question?: [title: string, warning: string];
  /** Gives what to say once it is done. */
  act(): Promise<string>;
}

export function ActButton({ label, question, act, ...look }: ActProps): ReactElement {
  const t = useText("console");
  const action = useAction(toastError);
  async function press() {
    if (question && !(await confirm({ title: question[0], warning: question[1], yes: label }))) {
      return;
    }
    // Also after a failure: somebody else may have been first, or only the answer was lost.
    action.run(() => act().then(toast).finally(refresh));
  }
  return (
    <Button
      size="small"
      {...look}
      aria-disabled={action.busy}
      onClick={() => action.busy || press()}
    >
      {action.busy ? t.working : label}
    </Button>
  );
}

/** A button, and the dialog that it opens. The dialog's state starts anew each time. */
export function DialogButton(
  props: Look & { label: string; title?: string; children(close: () => void): ReactNode },
): ReactElement {
  const { label, title = label, children, ...look } = props;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

/** Unlike a player, an operator is helped by the server's own words on what is wrong. */
function withDetail(error: unknown): unknown {
  if (!(error instanceof MadangError) || error.status !== 400) return error;
  const { code, detail, reason, limit } = error;
  const isWorded = reason?.startsWith("too_") ? limit !== undefined : reason;
  return isWorded ? error : `${describeError(new MadangError(code, detail))} (${detail})`;
}

export function ChangeForm({ onSubmit, ...form }: ComponentProps<typeof Form>): ReactElement {
  return (
    <Form
      {...form}
      onSubmit={(value) => onSubmit(value).then(refresh, (it) => Promise.reject(withDetail(it)))}
    />
  );
}

interface ChecksProps<T> {
  label: string;
  options: { value: T; label: ReactNode }[];
  value: T[];
  onChange(value: T[]): void;
}

export function Checks<T extends string>(props: ChecksProps<T>): ReactElement {
  const { label, options, value, onChange } = props;
  const t = useText("console");
  const all = options.map((it) => it.value);
  const hasAll = all.every((it) => value.includes(it));
  const toggle = (one: T) => onChange(all.filter((it) => value.includes(it) !== (it === one)));
  return (
    <fieldset className="checks">
      <legend>{label}</legend>
      <label>
        <input type="checkbox" checked={hasAll} onChange={() => onChange(hasAll ? [] : all)} />
        <b>{t.everything}</b>
      </label>
      {options.map((it) => (
        <label key={it.value}>
          <input
            type="checkbox"
            checked={value.includes(it.value)}
            onChange={() => toggle(it.value)}
          />
          <span>{it.label}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** A key or a signing secret, which the server gives only once. */
export function Secret({ value, onClose }: { value: string; onClose(): void }): ReactElement {
  const t = useText("console");
  const id = useId();
  const [copied, setCopied] = useState(false);
  return (
    <div className="stack">
      <label htmlFor={id}>{t.shownOnce}</label>
      <input
        id={id}
        className="input"
        readOnly
        autoFocus
        value={value}
        onFocus={({ target }) => target.select()}
      />
      <div className="row end">
        {isSecureContext && (
          <Button
            onClick={() =>
              navigator.clipboard.writeText(value).then(() => setCopied(true), toastError)
            }
          >
            {copied ? t.copied : t.copy}
          </Button>
        )}
        <Button tone="primary" onClick={onClose}>
          {t.done}
        </Button>
      </div>
    </div>
  );
}
