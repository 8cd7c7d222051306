import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { useRemembered } from "../lib/history";
import { Choice, Field, toast, toastError } from "../ui";
import { ActButton, ChangeForm, DialogButton } from "./actions";
import { LIVE_MS, useStaff } from "./data";
import { List } from "./List";
import { Actor, Name, Page, Time } from "./parts";
import { useDuration } from "./words";

const STATUSES = ["active", "ended", "all"] as const;
type Status = (typeof STATUSES)[number];
type Kind = Schemas["SanctionKind"];

/** In seconds. 0 is for good. */
const LENGTHS = [600, 3600, 86_400, 7 * 86_400, 30 * 86_400, 0];

export function Sanctions(): ReactElement {
  const t = useText("console");
  const [status, setStatus] = useRemembered<Status>("status", "active");
  const options = STATUSES.map((value) => ({ value, label: t.sanctionStatus[value] }));
  return (
    <Page title={t.sections.sanctions}>
      <Choice label={t.status} hideLabel value={status} onChange={setStatus} options={options} />
      <SanctionList status={status} />
    </Page>
  );
}

export function SanctionList(props: { status: Status; playerId?: string }): ReactElement {
  const { status, playerId: player_id } = props;
  const t = useText("console");
  const madang = useMadang();
  const ownId = useStaff().id;
  const load = useCallback(
    (cursor?: string) => madang.get("/server/sanctions", { query: { status, player_id, cursor } }),
    [madang, status, player_id],
  );
  const lift = (id: string) =>
    madang.delete("/server/sanctions/{id}", { path: { id } }).then(() => t.lifted);
  return (
    <List
      name={`sanctions ${status}`}
      load={load}
      refreshMs={LIVE_MS}
      empty={t.noSanctions}
      idOf={(it) => it.id}
      columns={[
        [
          t.player,
          (it) => (
            <>
              <Name id={it.player_id} name={it.nickname} />{" "}
              <span className={it.active ? "badge red" : "badge"}>{t.sanctioned[it.kind]}</span>
            </>
          ),
        ],
        [t.reason, (it) => it.reason],
        [t.by, (it) => <Actor actor={it.actor} />],
        [t.from, (it) => <Time at={it.created_at} />],
        [
          t.until,
          (it) => {
            const end = it.ended_at ?? it.ends_at;
            return end ? <Time at={end} /> : t.forGood;
          },
        ],
        [
          "",
          ({ id, active, player_id, nickname }) =>
            active &&
            player_id !== ownId && (
              <ActButton
                label={t.lift}
                question={[t.liftQuestion({ name: nickname ?? t.deletedPlayer }), t.liftWarning]}
                act={() => lift(id)}
              />
            ),
        ],
      ]}
    />
  );
}

interface Target {
  id: string;
  name: string;
  /** Is told what was imposed, in words, and gives what to say. */
  onImposed?(summary: string): Promise<string>;
}

export function SanctionButtons(target: Target): ReactElement | null {
  const t = useText("console");
  const { may, id: ownId } = useStaff();
  if (!may("sanctions") || target.id === ownId) return null;
  return (
    <>
      {(["mute", "ban"] as const).map((kind) => (
        <DialogButton
          key={kind}
          tone={kind === "ban" ? "danger" : "primary"}
          label={t.sanction[kind]}
          title={t.sanctionTitle[kind]({ name: target.name })}
        >
          {(close) => <SanctionForm {...target} kind={kind} onDone={close} />}
        </DialogButton>
      ))}
    </>
  );
}

function SanctionForm(props: Target & { kind: Kind; onDone(): void }): ReactElement {
  const { id, kind, onImposed, onDone } = props;
  const t = useText("console");
  const madang = useMadang();
  const duration = useDuration();
  const [length, setLength] = useState(kind === "mute" ? "3600" : "86400");
  const describe = (seconds: number) => (seconds ? duration(seconds) : t.forGood);

  async function impose(reason: string) {
    const seconds = Number(length);
    const body = { player_id: id, kind, reason, seconds: seconds || null };
    await madang.post("/server/sanctions", { body });
    // Closed before anything else can fail, so that a second try imposes no second sanction.
    onDone();
    const summary = `${t.sanctioned[kind]} (${describe(seconds)})`;
    await (onImposed?.(summary) ?? Promise.resolve(summary)).then(toast, toastError);
  }

  return (
    <ChangeForm
      submit={t.sanction[kind]}
      tone={kind === "ban" ? "danger" : "primary"}
      onSubmit={(value) => impose(value("reason"))}
    >
      <p>{t.sanctionEffect[kind]}</p>
      <Choice
        label={t.howLong}
        value={length}
        onChange={setLength}
        options={LENGTHS.map((it) => ({ value: String(it), label: describe(it) }))}
      />
      <Field name="reason" label={t.reason} hint={t.reasonHint} required data-autofocus />
    </ChangeForm>
  );
}
