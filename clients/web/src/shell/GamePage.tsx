import type { ReactElement } from "react";
import { useText } from "../i18n";
import { usePath } from "../lib/router";
import { useGames } from "./games";
import { MessagePage } from "./MessagePage";

/** One of a game's own pages, at `#/game/ID/…`. */
export function GamePage({ id }: { id: string }): ReactElement {
  const t = useText("app");
  const path = usePath();
  const { playable, placeholder, playableOf } = useGames();
  const Page = playableOf(id)?.Page;
  if (!playable) return placeholder;
  return Page ? (
    <Page key={path} path={path.split("/").slice(3)} />
  ) : (
    <MessagePage title={t.lost} />
  );
}
