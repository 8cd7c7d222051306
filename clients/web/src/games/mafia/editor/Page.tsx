import { usePlayer } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../../i18n";
import type { PageProps } from "../../../shell/game";
import { useGames } from "../../../shell/games";
import { MessagePage } from "../../../shell/MessagePage";
import { Failure, Loading, useStore } from "../../../ui";
import { usePack } from "../packs";
import { draftStore } from "./draft";
import { Editor } from "./Editor";
import { PackList } from "./PackList";
import { PackPage } from "./PackPage";
import "./editor.css";

/** `packs`, `packs/ID` or `editor`. */
export default function Page({ path: [name, id] }: PageProps): ReactElement {
  const t = useText("app");
  const card = useGames().cardOf("mafia");
  const playerId = usePlayer()?.id;
  const draft = useStore(draftStore);
  const isEditing = name === "editor" && draft && draft.playerId === playerId;
  const { data: library, error, reload } = usePack(isEditing ? "library" : null);
  if (!card || !playerId || (name !== "packs" && name !== "editor")) {
    return <MessagePage title={t.lost} />;
  }
  return (
    <div className="page stack role-editor">
      {!isEditing &&
        (id ? (
          <PackPage card={card} id={id} playerId={playerId} />
        ) : (
          <PackList playerId={playerId} />
        ))}
      {isEditing && library && <Editor card={card} library={library.roles ?? []} draft={draft} />}
      {isEditing && !library && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
    </div>
  );
}
