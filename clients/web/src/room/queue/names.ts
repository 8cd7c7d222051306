import { useTranslate } from "../../i18n";
import { useGames } from "../../shell/games";

/** Names a queue by its game and preset. */
export function useQueueName(): (queue: { game: string; preset: string }) => string {
  const { cardOf, nameOf } = useGames();
  const translate = useTranslate();
  return ({ game, preset }) => {
    const card = cardOf(game)?.presets.find((it) => it.id === preset);
    return `${nameOf(game)} · ${translate(card?.name) ?? preset}`;
  };
}
