import { useMadang } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { Button, Dialog, toastError, useAction } from "../../ui";
import { usePhaseCue, useWakeLock } from "../attention";
import { useQueueName } from "./names";
import { changeTicket, type Ticket } from "./ticket";
import "./queue.css";

function secondsOf(ms: number): number {
  return Math.max(0, Math.round(ms / 1000));
}

/** The wait, and the offer once there is one. */
export function TicketBar({ ticket }: { ticket: Ticket }): ReactElement {
  const t = useText("queues");
  const madang = useMadang();
  const action = useAction(toastError);
  const queue = useQueueName()(ticket);
  const { offer, party } = ticket;
  usePhaseCue(offer?.id);
  useWakeLock(true);

  const path = { id: ticket.queue_id };
  const run = (call: () => Promise<Ticket>) => action.run(() => changeTicket(call()));
  const leave = () => run(() => madang.post("/queues/{id}/leave", { path }));
  const chooseBots = (wanted: boolean) =>
    run(() => madang.post("/queues/{id}/bots", { path, body: { wanted } }));
  const accept = () =>
    run(() => madang.post("/queues/{id}/accept", { path, body: { offer_id: offer?.id } }));
  const decline = offer?.bots ? () => chooseBots(false) : leave;
  const waited = secondsOf(ticket.now - ticket.joined_at);

  return (
    <aside className="queue-bar" aria-label={t.yourPlace}>
      <div>
        <p role="status">
          <b>{t.searching({ queue })}</b>
        </p>
        <p>
          {Math.floor(waited / 60)}:{String(waited % 60).padStart(2, "0")} ·{" "}
          {t.waiting({ count: ticket.waiting })}
          {party.length > 1 && <> · {t.party({ count: party.length })}</>}
        </p>
      </div>
      <Button size="small" icon="close" label={t.leave} onClick={leave}>
        <span className="on-wide">{t.leave}</span>
      </Button>
      {ticket.bots_suggested && !ticket.wants_bots && (
        <Button size="small" tone="go" icon="bot" onClick={() => chooseBots(true)}>
          {t.withBots}
        </Button>
      )}
      {offer && (
        <Dialog key={offer.id} title={t.found} onClose={decline}>
          <div className="stack">
            <p>
              <b>{queue}</b>
            </p>
            {offer.bots > 0 && <p>{t.botsFill({ count: offer.bots })}</p>}
            <p role="status">{t.accepted({ count: offer.accepted, all: offer.people })}</p>
            <p role="timer" className="soft">
              {t.secondsLeft({ seconds: secondsOf(offer.expires_at - ticket.now) })}
            </p>
            <div className="row wrap end">
              <Button onClick={decline}>{offer.bots > 0 ? t.waitForPeople : t.decline}</Button>
              <Button
                tone="go"
                size="big"
                icon="check"
                aria-disabled={offer.you_accepted}
                onClick={accept}
                data-autofocus
              >
                {offer.you_accepted ? t.youAccepted : t.accept}
              </Button>
            </div>
            {offer.bots === 0 && <small className="soft">{t.declineCost}</small>}
          </div>
        </Dialog>
      )}
    </aside>
  );
}
