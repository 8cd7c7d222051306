import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { Field } from "../ui";
import { ActButton, ChangeForm, DialogButton, Secret } from "./actions";
import { type Scope, useStaff } from "./data";
import { List } from "./List";
import { Page, Time } from "./parts";
import { asked, ScopeChecks, Scopes } from "./scopes";

export function Keys(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/keys", { query: { cursor } }),
    [madang],
  );
  const revoke = (id: string) =>
    madang.delete("/server/keys/{id}", { path: { id } }).then(() => t.revoked);
  const create = (
    <DialogButton tone="primary" icon="plus" label={t.newKey}>
      {(close) => <NewKey onDone={close} />}
    </DialogButton>
  );
  return (
    <Page title={t.sections.keys} actions={create}>
      <List
        name="keys"
        load={load}
        empty={t.noKeys}
        idOf={(it) => it.id}
        columns={[
          [t.name, (it) => <bdi>{it.name}</bdi>],
          [t.scopes, (it) => <Scopes scopes={it.scopes} />],
          [t.id, (it) => <code>{it.id}</code>],
          [t.created, (it) => <Time at={it.created_at} />],
          [
            "",
            ({ id, name }) => (
              <ActButton
                label={t.revoke}
                question={[t.revokeQuestion({ name }), t.revokeWarning]}
                act={() => revoke(id)}
              />
            ),
          ],
        ]}
      />
    </Page>
  );
}

function NewKey({ onDone }: { onDone(): void }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const { rights } = useStaff();
  const [scopes, setScopes] = useState<Scope[]>([]);
  const [key, setKey] = useState("");
  async function create(name: string) {
    if (scopes.length === 0) return Promise.reject(t.pickOne);
    const body = { name, scopes: asked(scopes, rights) };
    setKey((await madang.post("/server/keys", { body })).key);
  }
  if (key) return <Secret value={key} onClose={onDone} />;
  return (
    <ChangeForm submit={t.create} onSubmit={(value) => create(value("name"))}>
      <Field name="name" label={t.name} hint={t.keyNameHint} required data-autofocus />
      <ScopeChecks label={t.scopes} value={scopes} onChange={setScopes} />
    </ChangeForm>
  );
}
