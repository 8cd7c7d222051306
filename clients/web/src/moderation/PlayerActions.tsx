import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Choice, Dialog, Field, Form, toastError, useAction, useStore } from "../ui";
import { blocked, type Named, setBlocked, setSilenced, silenced } from "./silence";

const REASONS: Schemas["ReportReason"][] = ["abuse", "cheating", "spam", "other"];

/** What anyone can do about another player, as buttons for a row. */
export function PlayerActions({ person }: { person: Named }): ReactElement {
  const t = useText("moderation");
  const madang = useMadang();
  const action = useAction(toastError);
  const [isReporting, setReporting] = useState(false);
  const { player_id: id, nickname } = person;
  const isSilenced = useStore(silenced).includes(id);
  const isBlocked = useStore(blocked).some((it) => it.player_id === id);
  const named = (verb: string) => ({ label: `${verb}: ${nickname}`, children: verb });
  return (
    <>
      {!isBlocked && (
        <Button
          size="small"
          icon={isSilenced ? "speaker" : "speakerOff"}
          onClick={() => setSilenced(id, !isSilenced)}
          {...named(isSilenced ? t.unsilence : t.silence)}
        />
      )}
      <Button
        size="small"
        icon="block"
        onClick={() => action.run(() => setBlocked(madang, person, !isBlocked))}
        {...named(isBlocked ? t.unblock : t.block)}
      />
      <Button size="small" icon="flag" onClick={() => setReporting(true)} {...named(t.report)} />
      {isReporting && <Report person={person} onClose={() => setReporting(false)} />}
    </>
  );
}

function Report({ person, onClose }: { person: Named; onClose(): void }) {
  const t = useText("moderation");
  const madang = useMadang();
  const [reason, setReason] = useState<Schemas["ReportReason"]>("abuse");
  const [isSent, setSent] = useState(false);
  async function send(value: (name: string) => string) {
    const body = { player_id: person.player_id, reason, text: value("text") };
    await madang.post("/reports", { body });
    setSent(true);
  }
  return (
    <Dialog title={`${t.report}: ${person.nickname}`} onClose={onClose}>
      <p role="status">{isSent && t.reported}</p>
      {!isSent && (
        <Form submit={t.sendReport} tone="danger" onSubmit={send}>
          <Choice
            label={t.reason}
            value={reason}
            onChange={setReason}
            options={REASONS.map((value) => ({ value, label: t.reasons[value] }))}
          />
          <Field
            name="text"
            label={t.remark}
            hint={t.remarkHint}
            limit="remark"
            autoComplete="off"
          />
          <p className="soft">{t.evidenceNote}</p>
        </Form>
      )}
    </Dialog>
  );
}
