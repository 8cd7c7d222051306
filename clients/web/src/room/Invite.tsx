import type { Room } from "@madang/sdk";
import { type ComponentProps, lazy, type ReactElement, Suspense, useRef, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, Field } from "../ui";

const QrCode = lazy(() => import("./QrCode"));
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The room's invite as a link, a QR code, and a code to read out. */
function InviteDialog({ room, onClose }: { room: Room; onClose(): void }): ReactElement {
  const t = useText("joining");
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  const code = room.invite_code ?? "";
  const link = new URL(`#/join/${code}`, location.href).href;

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      // A page without HTTPS has no clipboard.
      input.current?.focus();
      setOutcome("copyByHand");
    }
  }
  // It rejects when the player closes the sheet.
  const share = () => navigator.share({ title: room.name, url: link }).catch(() => undefined);

  return (
    <Dialog title={t.inviteTitle} onClose={onClose}>
      <div className="stack invite">
        <Field
          ref={input}
          label={t.inviteLink}
          value={link}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <div className="row">
          <Button tone="primary" icon="link" onClick={copy} data-autofocus>
            {t.copy}
          </Button>
          {"share" in navigator && (
            <Button icon="send" onClick={share}>
              {t.share}
            </Button>
          )}
        </div>
        <p role="status">{outcome && t[outcome]}</p>
        <div className="invite-code">
          <div>
            <Suspense>
              <QrCode text={link} label={t.qr} />
            </Suspense>
          </div>
          <p className="soft">{t.scanOrType({ site: location.host })}</p>
          <code>{code.toUpperCase().replace(/.{5}(?=.)/g, "$&-")}</code>
        </div>
        {room.has_password && <p>{t.needsPassword}</p>}
        {LOOPBACK.test(location.hostname) && <small>{t.onlyHere}</small>}
      </div>
    </Dialog>
  );
}

export function InviteButton(props: ComponentProps<typeof Button> & { room: Room }): ReactElement {
  const { room, ...button } = props;
  const t = useText("joining");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} size="small" icon="link" onClick={() => setOpen(true)}>
        {t.invite}
      </Button>
      {open && <InviteDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
