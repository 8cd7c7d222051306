import type { Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { DeviceToggles } from "../media/DeviceToggles";
import { HelpButton } from "../shell/HelpButton";
import { LanguageButton } from "../shell/LanguageButton";
import { Button, Dialog, Field, Form, toast, toastError } from "../ui";
import { seated } from "./members";

/** Leaves the room for the lobby. */
export function useLeave(room: Room): () => Promise<void> {
  const madang = useMadang();
  return async () => {
    await madang.post("/rooms/{id}/leave", { path: { id: room.id } });
    navigate("/", { replace: true });
  };
}

export function Header({ room }: { room: Room }): ReactElement {
  const t = useText("room");
  const me = useMadang().player?.id;
  const leave = useLeave(room);
  const [dialog, setDialog] = useState<"leave" | "invite" | null>(null);
  const others = seated(room).filter((member) => member.player_id !== me);
  const missed = room.status === "playing" && others.length === seated(room).length - 1;
  const link = new URL(`#/join/${room.invite_code}`, location.href).href;

  async function invite() {
    try {
      await navigator.clipboard.writeText(link);
      toast(t.copied);
    } catch {
      // A page without HTTPS has no clipboard.
      setDialog("invite");
    }
  }

  return (
    <header className="room-head">
      <Button
        tone="glass"
        size="small"
        icon="exit"
        label={t.leave}
        onClick={() => (missed && others.length ? setDialog("leave") : leave().catch(toastError))}
      >
        <span className="on-wide">{t.leave}</span>
      </Button>
      <h1>{room.name}</h1>
      <Button tone="glass" size="small" icon="link" label={t.invite} onClick={invite}>
        <span className="on-wide">{t.invite}</span>
      </Button>
      <DeviceToggles room={room} />
      <HelpButton room={room} />
      <span className="on-wide">
        <LanguageButton />
      </span>
      {dialog === "leave" && (
        <Dialog title={t.leaveTitle} onClose={() => setDialog(null)}>
          <Form submit={t.leave} tone="danger" onSubmit={leave}>
            <p>{t.leaveWarning}</p>
          </Form>
        </Dialog>
      )}
      {dialog === "invite" && (
        <Dialog title={t.inviteTitle} onClose={() => setDialog(null)}>
          <Field
            label={t.inviteLink}
            value={link}
            readOnly
            data-autofocus
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </header>
  );
}
