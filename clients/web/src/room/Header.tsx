import type { Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { DeviceToggles } from "../media/DeviceToggles";
import { HelpButton } from "../shell/HelpButton";
import { LanguageButton } from "../shell/LanguageButton";
import { Button, Dialog, Form, toastError } from "../ui";
import { HostingButton } from "./Hosting";
import { InviteButton } from "./Invite";
import { seated } from "./members";
import { ownRoomId } from "./OwnRoom";
import { PeopleButton } from "./People";

/** Leaves the room for the lobby. */
export function useLeave(room: Room): () => Promise<void> {
  const madang = useMadang();
  return async () => {
    await madang.post("/rooms/{id}/leave", { path: { id: room.id } });
    ownRoomId.set(null);
    navigate("/", { replace: true });
  };
}

export function Header({ room }: { room: Room }): ReactElement {
  const t = useText("room");
  const me = useMadang().player?.id;
  const leave = useLeave(room);
  const [isAsking, setAsking] = useState(false);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const others = seated(room).filter((member) => member.player_id !== me);
  const missed = room.status === "playing" && others.length === seated(room).length - 1;

  return (
    <header className="room-head">
      <Button
        tone="glass"
        size="small"
        icon="exit"
        label={t.leave}
        onClick={() => (missed && others.length ? setAsking(true) : leave().catch(toastError))}
      >
        <span className="on-wide">{t.leave}</span>
      </Button>
      <h1>{room.name}</h1>
      <DeviceToggles room={room} />
      <Button
        tone="glass"
        size="small"
        icon="more"
        className="on-narrow"
        label={t.menu}
        aria-expanded={isMenuOpen}
        onClick={() => setMenuOpen(!isMenuOpen)}
      />
      <div
        className={isMenuOpen ? "room-menu open" : "room-menu"}
        onClick={() => setMenuOpen(false)}
      >
        <InviteButton room={room} tone="glass" />
        <PeopleButton room={room} />
        <HostingButton room={room} />
        <HelpButton room={room} />
        <LanguageButton />
      </div>
      {isAsking && (
        <Dialog title={t.leaveTitle} onClose={() => setAsking(false)}>
          <Form submit={t.leave} tone="danger" onSubmit={leave}>
            <p>{t.leaveWarning}</p>
          </Form>
        </Dialog>
      )}
    </header>
  );
}
