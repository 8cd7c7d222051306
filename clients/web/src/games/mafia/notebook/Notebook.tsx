import { useCountdown } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../../../i18n";
import { Button, Choice, Dialog } from "../../../ui";
import { useMafia } from "../context";
import { rolesOfPack } from "../packs";
import { RoleCards } from "../roles";
import { entries } from "../settings";
import { NoteList } from "./NoteList";
import { VoteHistory } from "./VoteHistory";
import "./notebook.css";

/** This deal's cards, the player's own notes, and each day's votes. */
export function Notebook(): ReactElement {
  const t = useText("mafia-notebook");
  const { card, view, log, theme } = useMafia();
  const [isOpen, setOpen] = useState(false);
  const [tab, setTab] = useState<keyof typeof t.tabs>("roles");
  return (
    <>
      <Button tone="glass" icon="news" label={t.title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.title} wide onClose={() => setOpen(false)}>
          <div className="stack notebook">
            <div className="row wrap spread">
              <Choice
                label={t.show}
                hideLabel
                value={tab}
                options={entries(t.tabs).map(([value, label]) => ({ value, label }))}
                onChange={setTab}
              />
              <Phase />
            </div>
            {tab === "roles" && (
              <RoleCards card={card} theme={theme} deal={view.deal} written={rolesOfPack(log)} />
            )}
            {tab === "notes" && <NoteList />}
            {tab === "votes" && <VoteHistory />}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The match goes on behind the dialog, which covers its clock. */
function Phase() {
  const t = { ...useText("mafia-events"), ...useText("mafia") };
  const { room, view } = useMafia();
  const left = useCountdown(room.id, view.phase.ends_at);
  return (
    <p className="badge lilac">
      <span role="status">{t.phases[view.phase.kind]({ turn: view.turn })}</span>
      {left !== null && <span>· {t.secondsLeft({ seconds: Math.ceil(left / 1000) })}</span>}
    </p>
  );
}
