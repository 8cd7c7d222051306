import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, Failure, useAction, useStore } from "../ui";
import { blocked, setBlocked } from "./silence";

/** A button that opens the player's list of blocks. */
export function BlockedPlayers(): ReactElement {
  const t = { ...useText("presence"), ...useText("moderation") };
  const madang = useMadang();
  const action = useAction();
  const people = useStore(blocked);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon="block" onClick={() => setOpen(true)}>
        {t.blockedPlayers}
      </Button>
      {open && (
        <Dialog title={t.blockedPlayers} onClose={() => setOpen(false)}>
          <div className="stack">
            <p className="soft">{people.length > 0 ? t.blockNote : t.nobody}</p>
            {people.map((person) => (
              <div key={person.player_id} className="row spread">
                <bdi>{person.nickname}</bdi>
                <Button
                  size="small"
                  label={`${t.unblock}: ${person.nickname}`}
                  onClick={() => action.run(() => setBlocked(madang, person, false))}
                >
                  {t.unblock}
                </Button>
              </div>
            ))}
            <Failure error={action.error} />
          </div>
        </Dialog>
      )}
    </>
  );
}
