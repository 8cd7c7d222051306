import { useTranslate } from "../../i18n";
import { useGames } from "../../shell/games";

/** Names a queue by its game, and by its preset if the game has several. */
export function useQueueName(): (queue: { game: string; preset: string }) => string {
  const { cardOf, nameOf } = useGames();
  const translate = useTranslate();
  return ({ game, preset }) => {
    const presets = cardOf(game)?.presets ?? [];
    if (presets.length === 1) return nameOf(game);
    const card = presets.find((it) => it.id === preset);
    return `${nameOf(game)} · ${translate(card?.name) ?? preset}`;
  };
}
