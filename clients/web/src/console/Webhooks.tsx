import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { Choice, Field, Switch } from "../ui";
import { ActButton, ChangeForm, Checks, DialogButton, Secret } from "./actions";
import { LIVE_MS } from "./data";
import { List } from "./List";
import { Json, Link, Page, Time } from "./parts";

type Event = Schemas["WebhookEvent"];

/** Every type, and whether a new webhook starts with it. */
const EVENTS: Record<Event, boolean> = {
  "match.started": true,
  "match.ended": true,
  "room.created": false,
  "room.closed": false,
  "season.ended": true,
  "report.created": false,
  "sanction.created": false,
};
const TYPES = Object.keys(EVENTS) as Event[];
const TONES = { pending: "gold", delivered: "jade", failed: "red" };

/** The path of a Discord address is its password. */
function address({ url, format }: Schemas["Webhook"]): string {
  return format === "discord" ? url.replace(/[^/]+\/?$/, "…") : url;
}

export function Webhooks(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/webhooks", { query: { cursor } }),
    [madang],
  );
  const remove = (id: string) =>
    madang.delete("/server/webhooks/{id}", { path: { id } }).then(() => t.deleted);
  const create = (
    <DialogButton tone="primary" icon="plus" label={t.newWebhook}>
      {(close) => <NewWebhook onDone={close} />}
    </DialogButton>
  );
  return (
    <Page title={t.sections.webhooks} actions={create}>
      <List
        name="webhooks"
        load={load}
        refreshMs={LIVE_MS}
        empty={t.noWebhooks}
        idOf={(it) => it.id}
        columns={[
          [
            t.address,
            (it) => (
              <Link to="webhooks" id={it.id}>
                {address(it)}
              </Link>
            ),
          ],
          [t.events, (it) => it.events.join(", ") + (it.reserved_only ? ` (${t.reserved})` : "")],
          [t.format, (it) => t.formats[it.format]],
          [t.deliveryStatus.pending, (it) => it.pending],
          [
            "",
            (it) => (
              <ActButton
                label={t.delete}
                question={[t.deleteQuestion({ name: address(it) }), t.deleteWebhookWarning]}
                act={() => remove(it.id)}
              />
            ),
          ],
        ]}
      />
    </Page>
  );
}

function NewWebhook({ onDone }: { onDone(): void }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const [events, setEvents] = useState(TYPES.filter((it) => EVENTS[it]));
  const [format, setFormat] = useState<Schemas["WebhookFormat"]>("json");
  const [reservedOnly, setReservedOnly] = useState(false);
  const [secret, setSecret] = useState("");
  async function create(url: string) {
    if (events.length === 0) return Promise.reject(t.pickOne);
    const body = { url, events, format, reserved_only: reservedOnly };
    const created = await madang.post("/server/webhooks", { body });
    // Discord checks no signature.
    if (format === "discord") onDone();
    else setSecret(created.secret);
  }
  if (secret) return <Secret value={secret} onClose={onDone} />;
  return (
    <ChangeForm submit={t.create} onSubmit={(value) => create(value("url"))}>
      <Field
        name="url"
        label={t.address}
        inputMode="url"
        autoCapitalize="none"
        required
        data-autofocus
      />
      <Choice
        label={t.format}
        value={format}
        onChange={setFormat}
        options={(["json", "discord"] as const).map((it) => ({ value: it, label: t.formats[it] }))}
      />
      <Checks
        label={t.events}
        value={events}
        onChange={setEvents}
        options={TYPES.map((value) => ({ value, label: <code>{value}</code> }))}
      />
      <Switch label={t.reservedOnly} value={reservedOnly} onChange={setReservedOnly} />
    </ChangeForm>
  );
}

export function Deliveries({ id }: { id: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) =>
      madang.get("/server/webhooks/{id}/deliveries", { path: { id }, query: { cursor } }),
    [madang, id],
  );
  return (
    <Page title={t.deliveries}>
      <List
        name="deliveries"
        load={load}
        refreshMs={LIVE_MS}
        empty={t.noDeliveries}
        idOf={(it) => it.id}
        columns={[
          [t.event, (it) => <Json label={it.message.type} value={it.message} />],
          [
            t.status,
            ({ status }) => (
              <span className={`badge ${TONES[status]}`}>{t.deliveryStatus[status]}</span>
            ),
          ],
          [t.attempts, (it) => <Attempts attempts={it.attempts} />],
          [t.nextAttempt, (it) => it.next_attempt_at && <Time at={it.next_attempt_at} />],
          [t.when, (it) => <Time at={it.created_at} />],
        ]}
      />
    </Page>
  );
}

function Attempts({ attempts }: { attempts: Schemas["DeliveryAttempt"][] }): ReactElement | null {
  const outcome = ({ status, error, duration_ms }: Schemas["DeliveryAttempt"]) =>
    `${status ? `HTTP ${status}` : error} (${duration_ms} ms)`;
  const last = attempts.at(-1);
  if (!last) return null;
  return (
    <details>
      <summary>
        {attempts.length} · {outcome(last)}
      </summary>
      <ol>
        {attempts.map((it, index) => (
          <li key={index}>
            <Time at={it.at} />: {outcome(it)}
          </li>
        ))}
      </ol>
    </details>
  );
}
