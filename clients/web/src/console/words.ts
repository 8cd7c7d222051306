// Words for what the server names by id. One that the console doesn't know is shown as it is.
import type { Schemas } from "@madang/sdk";
import { useLanguage, useTranslate } from "../i18n";
import { useStaff } from "./data";

export function wordFor(group: Partial<Record<string, string>>, id: string): string {
  return group[id.replaceAll(".", "-")] ?? id;
}

interface GameWords {
  game(id: string): string;
  role(game: string, id: string): string;
  channel(game: string | undefined, id: string): string;
}

export function useGameWords(): GameWords {
  const { games } = useStaff();
  const translate = useTranslate();
  const cards = (game?: string): Schemas["GameCard"][] =>
    games.filter((it) => game === undefined || it.id === game);
  return {
    game: (id) =>
      translate(cards(id)[0]?.script?.name) ??
      translate((texts) => {
        const features = texts as unknown as Partial<Record<string, { name?: string }>>;
        return features[`${id}-lobby`]?.name ?? id;
      }),
    role(game, id) {
      const roles = cards(game).flatMap((it) => it.roles);
      return translate(roles.find((it) => it.id === id)?.name) ?? id;
    },
    channel(game, id) {
      const channels = cards(game).flatMap((it) => it.channels);
      return translate(channels.find((it) => it.id === id)?.label) ?? id;
    },
  };
}

export function useNumber(): (value: number) => string {
  const language = useLanguage();
  return (value) => value.toLocaleString(language);
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that divides it: `10 minutes`, `7 days`. */
export function useDuration(): (seconds: number) => string {
  const language = useLanguage();
  return (seconds) => {
    const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
    return (seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
  };
}
