// A player's own notes and marks. They never leave the browser, and last until the next match's.
import { createStore, useStore } from "../../../ui";
import { useMafia } from "../context";

export const MARKS = ["suspect", "unsure", "trusted"] as const;
export type Mark = (typeof MARKS)[number];

export const NOTE_CHARS = { general: 2000, player: 120 };

interface Entry {
  mark?: Mark;
  text?: string;
}

interface Notes {
  /** The match and its viewer, since several people may use one browser. */
  key: string;
  general: string;
  players: Partial<Record<string, Entry>>;
}

const EMPTY: Notes = { key: "", general: "", players: {} };

const store = createStore(EMPTY, {
  key: "madang.mafia-notes",
  accepts: (value) =>
    value instanceof Object && "players" in value && value.players instanceof Object,
});

export interface NotesHandle {
  general: string;
  setGeneral(text: string): void;
  on(playerId: string): Entry;
  set(playerId: string, entry: Entry): void;
}

export function useNotes(): NotesHandle {
  const { view } = useMafia();
  const key = `${view.match_id} ${view.you?.player_id ?? ""}`;
  const kept = useStore(store);
  const notes = kept.key === key ? kept : { ...EMPTY, key };
  const { general, players } = notes;
  return {
    general,
    setGeneral: (text) => store.set({ ...notes, general: text }),
    on: (id) => players[id] ?? {},
    set: (id, entry) =>
      store.set({ ...notes, players: { ...players, [id]: { ...players[id], ...entry } } }),
  };
}

/** After the last comes none. */
export function nextMark(mark: Mark | undefined): Mark | undefined {
  return MARKS[mark ? MARKS.indexOf(mark) + 1 : 0];
}
