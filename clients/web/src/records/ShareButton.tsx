import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, toast } from "../ui";

interface Props {
  label: string;
  /** From the `#` on. */
  path: string;
  /** Goes before the link. */
  text?: string;
}

/** Opens a phone's share sheet, and elsewhere copies. */
export function ShareButton({ label, path, text }: Props): ReactElement {
  const t = useText("records");
  const [isShown, show] = useState(false);
  const message = [text, new URL(path, location.href).href].filter(Boolean).join("\n");

  async function share() {
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        return await navigator.share({ text: message });
      }
      await navigator.clipboard.writeText(message);
      toast(t.copied);
    } catch (error) {
      // A page without HTTPS has neither.
      show((error as Error).name !== "AbortError");
    }
  }

  return (
    <>
      <Button icon="link" onClick={share}>
        {label}
      </Button>
      {isShown && (
        <Dialog title={label} onClose={() => show(false)}>
          <textarea
            className="input"
            aria-label={label}
            rows={5}
            value={message}
            readOnly
            data-autofocus
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
