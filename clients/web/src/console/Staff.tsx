import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { Field, toast } from "../ui";
import { ActButton, ChangeForm, DialogButton } from "./actions";
import { type Scope, useStaff } from "./data";
import { List } from "./List";
import { Name, Page, Time } from "./parts";
import { asked, ScopeChecks, Scopes } from "./scopes";

const MODERATOR: Scope[] = ["players", "reports", "sanctions"];

export function Staff(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const { rights: own, may } = useStaff();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/staff", { query: { cursor } }),
    [madang],
  );
  const remove = (id: string) =>
    madang.delete("/server/staff/{id}", { path: { id } }).then(() => t.removed);
  const add = (
    <DialogButton tone="primary" icon="plus" label={t.addStaff}>
      {(close) => <RightsForm onDone={close} />}
    </DialogButton>
  );
  return (
    <Page title={t.sections.staff} actions={add}>
      <List
        name="staff"
        load={load}
        empty={t.noPlayers}
        idOf={(it) => it.player_id}
        columns={[
          [t.player, (it) => <Name id={it.player_id} name={it.nickname} />],
          [t.rights, (it) => <Scopes scopes={it.rights} />],
          [t.from, (it) => <Time at={it.created_at} />],
          [
            "",
            ({ player_id: id, nickname: name, rights }) =>
              (rights ?? []).every(may) && (
                <>
                  <DialogButton label={t.edit} title={t.rightsOf({ name })}>
                    {(close) => <RightsForm playerId={id} current={rights ?? own} onDone={close} />}
                  </DialogButton>
                  <ActButton
                    label={t.remove}
                    question={[t.removeQuestion({ name }), t.removeWarning]}
                    act={() => remove(id)}
                  />
                </>
              ),
          ],
        ]}
      />
    </Page>
  );
}

/** Without `playerId`, it asks for one. */
export function RightsForm(props: {
  playerId?: string;
  current?: Scope[];
  onDone(): void;
}): ReactElement {
  const { playerId, current, onDone } = props;
  const [t, common] = [useText("console"), useText("common")];
  const madang = useMadang();
  const { rights: own, may } = useStaff();
  const [rights, setRights] = useState(current ?? MODERATOR.filter(may));
  async function save(player_id: string) {
    if (rights.length === 0) return Promise.reject(t.pickOne);
    const body = { player_id, rights: asked(rights, own) };
    const { nickname: name } = await madang.post("/server/staff", { body });
    onDone();
    toast(t.appointed({ name }));
  }
  return (
    <ChangeForm submit={common.save} onSubmit={(value) => save(playerId ?? value("player_id"))}>
      {!playerId && (
        <Field name="player_id" label={t.playerId} hint={t.playerIdHint} required data-autofocus />
      )}
      {!current && <p className="soft">{t.replacesRights}</p>}
      <ScopeChecks label={t.rights} value={rights} onChange={setRights} />
    </ChangeForm>
  );
}
