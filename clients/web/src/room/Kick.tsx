import type { Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Dialog, Form, Switch } from "../ui";
import type { Member } from "./members";

/** Asks the host before a member is taken out. */
export function Kick(props: { room: Room; member: Member; onClose(): void }): ReactElement {
  const { room, member, onClose } = props;
  const t = { ...useText("presence"), ...useText("moderation") };
  const madang = useMadang();
  const [isNewInvite, setNewInvite] = useState(room.visibility === "private");
  async function kick() {
    const body = { player_id: member.player_id, new_invite: isNewInvite };
    await madang.post("/rooms/{id}/kick", { path: { id: room.id }, body });
    onClose();
  }
  return (
    <Dialog title={`${t.kick}: ${member.nickname}`} onClose={onClose}>
      <Form submit={t.kick} tone="danger" onSubmit={kick}>
        {room.status === "playing" && !member.spectator && <p>{t.kickInMatch}</p>}
        <Switch label={t.newInvite} value={isNewInvite} onChange={setNewInvite} />
        <p className="soft">{t.newInviteHint}</p>
      </Form>
    </Dialog>
  );
}
