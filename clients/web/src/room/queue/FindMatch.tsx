import { lazy, type ReactElement, Suspense, useState } from "react";
import { useText } from "../../i18n";
import { Button, useStore } from "../../ui";
import { ownTicket } from "./ticket";

const QueueList = lazy(() => import("./QueueList"));

/** With `partySize`, it queues the players of the room that the player hosts. */
export function FindMatchButton({ partySize }: { partySize?: number }): ReactElement {
  const t = useText("queues");
  const [open, setOpen] = useState(false);
  const isQueued = useStore(ownTicket) !== null;
  const title = partySize ? t.findTogether : t.find;
  return (
    <>
      <Button
        icon="search"
        label={partySize ? title : undefined}
        aria-disabled={isQueued}
        onClick={() => setOpen(!isQueued)}
      >
        {!partySize && title}
      </Button>
      <Suspense>
        {open && <QueueList title={title} partySize={partySize} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
