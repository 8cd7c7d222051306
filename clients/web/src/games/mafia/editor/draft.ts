// The pack that is being edited. It outlasts a reload, and a visit to another page.
import { currentTexts } from "../../../i18n";
import { navigate } from "../../../lib/router";
import { confirm, createStore } from "../../../ui";
import type { Pack } from "../packs";
import type { Words } from "../vocabulary";

export interface Draft {
  playerId: string;
  /** The saved pack that saving replaces. */
  id?: string;
  pack: Pack;
  isChanged: boolean;
}

export const PACKS_PATH = "/game/mafia/packs";
export const EDITOR_PATH = "/game/mafia/editor";

export const draftStore = createStore<Draft | null>(null, {
  key: "madang.mafia-draft",
  accepts: (value) => value instanceof Object && "pack" in value && value.pack instanceof Object,
});

/** Asks first, if that would drop changes. */
export async function openEditor(playerId: string, pack: Pack, id?: string): Promise<void> {
  const t = currentTexts()["mafia-editor"];
  const draft = draftStore.get();
  const hasChanges = draft?.isChanged && draft.playerId === playerId;
  if (!hasChanges || !id || draft.id !== id) {
    const question = { title: t.discardTitle, warning: t.discardWarning, yes: t.discard };
    if (hasChanges && !(await confirm(question))) return;
    draftStore.set({ playerId, id, pack, isChanged: false });
  }
  navigate(EDITOR_PATH);
}

/** `STEM_2`, `STEM_3` and so on: the first that is free. An id has at most 24 characters. */
export function freeId(stem: string, taken: readonly { id: string }[]): string {
  for (let number = 2; ; number++) {
    const id = `${stem.slice(0, 21)}_${number}`;
    if (taken.every((it) => it.id !== id)) return id;
  }
}

/** English is what any other language falls back to, so it follows until it has words of its own. */
export function reworded(words: Words, language: string, text: string): Words {
  const follows = words.en === undefined || words.en === words[language];
  return { ...words, ...(follows && { en: text }), [language]: text };
}
