import { useMadang } from "@madang/sdk/react";
import { createContext, type ReactElement, type ReactNode, useCallback, useContext } from "react";
import { useTranslate } from "../i18n";
import { Failure, Loading, useLoad } from "../ui";
import type { Game, GameCard, PlayableGame } from "./game";

interface Games {
  /** All that this client has screens for, whether or not the server hosts them. */
  installed: readonly Game[];
  /** Undefined until the server has said which games it hosts. */
  playable?: PlayableGame[];
  /** What to draw until then: a wait, or a failure with a way to try again. */
  placeholder: ReactElement;
  cardOf(id: string): GameCard | undefined;
  playableOf(id: string): PlayableGame | undefined;
  /** In the player's language. Records can name a game that nobody knows any more. */
  nameOf(id: string): string;
}

const Context = createContext<Games | null>(null);

/** Pairs the client's games with the server's, which it asks for once. */
export function GamesProvider(props: {
  games: readonly Game[];
  children: ReactNode;
}): ReactElement {
  const installed = props.games;
  const madang = useMadang();
  const translate = useTranslate();
  const { data, error, reload } = useLoad(useCallback(() => madang.get("/games"), [madang]));
  const cardOf = (id: string) => data?.items.find((card) => card.id === id);
  const playable =
    data &&
    installed.flatMap((game) => {
      const card = cardOf(game.id);
      return card ? [{ ...game, card }] : [];
    });
  const games: Games = {
    installed,
    playable,
    placeholder: error ? <Failure error={error} retry={reload} /> : <Loading />,
    cardOf,
    playableOf: (id) => playable?.find((game) => game.id === id),
    nameOf: (id) => translate(installed.find((game) => game.id === id)?.name) ?? id,
  };
  return <Context value={games}>{props.children}</Context>;
}

export function useGames(): Games {
  const games = useContext(Context);
  if (!games) throw new Error("this component belongs inside a <GamesProvider>");
  return games;
}
