import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useRef, useState } from "react";
import { type ServerText, useLanguage, useText, useTranslate } from "../../../i18n";
import { navigate } from "../../../lib/router";
import { Button, Failure, Icon, Loading, useAction, useStore } from "../../../ui";
import { usePackList } from "../packs";
import { draftStore, EDITOR_PATH, openEditor, PACKS_PATH, reworded } from "./draft";
import { Fault } from "./Fault";
import { FILE_BYTES, parsePack } from "./files";

export function PackList({ playerId }: { playerId: string }): ReactElement {
  const t = useText("mafia-editor");
  const madang = useMadang();
  const translate = useTranslate();
  const language = useLanguage();
  const draft = useStore(draftStore);
  const { data, error, reload } = usePackList();
  const [refusal, setRefusal] = useState<unknown>();
  const importing = useAction(setRefusal);
  const picker = useRef<HTMLInputElement>(null);

  /** The server checks and cleans it, so the editor never meets a pack of the wrong shape. */
  async function importFile(file: File) {
    setRefusal(undefined);
    if (file.size > FILE_BYTES) return setRefusal(t.faults.too_large({ limit: FILE_BYTES }));
    const pack = parsePack(new Uint8Array(await file.arrayBuffer()));
    if (typeof pack === "string") return setRefusal(`${t.notJson} ${pack}`);
    const path = { game: "mafia" };
    const { id } = await madang.post("/games/{game}/packs", { path, body: { pack } });
    navigate(`${PACKS_PATH}/${id}`);
  }

  return (
    <>
      <h1>{t.packs}</h1>
      <section className="card stack">
        <p>{t.intro}</p>
        <div className="row wrap">
          <Button
            tone="primary"
            icon="plus"
            onClick={() => openEditor(playerId, { name: reworded({}, language, t.usualName) })}
          >
            {t.newPack}
          </Button>
          <Button aria-disabled={importing.busy} onClick={() => picker.current?.click()}>
            {t.import}
          </Button>
          <input
            ref={picker}
            type="file"
            accept=".json,application/json"
            hidden
            onChange={({ target }) => {
              const file = target.files?.[0];
              // Or the same file, once mended, would be no change.
              target.value = "";
              if (file) importing.run(() => importFile(file));
            }}
          />
          {draft?.isChanged && draft.playerId === playerId && (
            <a className="button go" href={`#${EDITOR_PATH}`}>
              {t.resume}
            </a>
          )}
        </div>
        <Fault error={refusal} />
        <Failure error={error} retry={reload} />
        {!data && !error && <Loading />}
        <ul className="pack-list">
          {data?.map(({ id, name, origin }) => (
            <li key={id}>
              <a className="row" href={`#${PACKS_PATH}/${id}`}>
                <bdi>{translate(name as ServerText)}</bdi>
                <span className={origin === "saved" ? "badge gold" : "badge"}>
                  {t.origins[origin]}
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
