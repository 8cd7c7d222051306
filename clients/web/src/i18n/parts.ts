/** The texts that are fetched together: with the first load, or with the screens that show them. */
export type Part = "first" | "console" | "mafia" | "mafia-editor" | "mines";

/** Of `locales/LANGUAGE/FEATURE.ftl`. The lobby shows a game's `GAME-lobby`. */
export function partOf(feature: string): Part {
  if (feature === "console" || feature === "mafia-editor") return feature;
  const [game, topic] = feature.split("-");
  return (game === "mafia" || game === "mines") && topic !== "lobby" ? game : "first";
}
