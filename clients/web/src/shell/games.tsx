import { useMadang } from "@madang/sdk/react";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useMemo,
} from "react";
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
  scriptGame?(card: GameCard): Game | undefined;
  reload(): void;
}

const REFRESH_MS = 30_000;

const Context = createContext<Games | null>(null);

/** Pairs the client's games with the server's, which it asks for at the start. */
export function GamesProvider(props: {
  games: readonly Game[];
  /** Makes a game of a script game's card. */
  scriptGame?(card: GameCard): Game | undefined;
  children: ReactNode;
}): ReactElement {
  const { games: installed, scriptGame } = props;
  const madang = useMadang();
  const translate = useTranslate();
  const {
    data: answer,
    error,
    reload,
  } = useLoad(useCallback(() => madang.get("/games"), [madang]));
  // The same answer again must not make the games anew.
  const json = useMemo(() => JSON.stringify(answer ?? null), [answer]);
  const data = useMemo(() => (JSON.parse(json) ?? undefined) as typeof answer, [json]);
  const cardOf = (id: string) => data?.items.find((card) => card.id === id);
  const known = useMemo(() => {
    const cards = data?.items.filter((card) => installed.every((game) => game.id !== card.id));
    return [...installed, ...(cards?.flatMap((card) => scriptGame?.(card) ?? []) ?? [])];
  }, [data, installed, scriptGame]);
  const playable =
    data &&
    known.flatMap((game) => {
      const card = cardOf(game.id);
      return card ? [{ ...game, card }] : [];
    });
  const games: Games = {
    installed,
    playable,
    placeholder: error ? <Failure error={error} retry={reload} /> : <Loading />,
    cardOf,
    playableOf: (id) => playable?.find((game) => game.id === id),
    nameOf: (id) => translate(known.find((game) => game.id === id)?.name) ?? id,
    scriptGame,
    reload,
  };
  return <Context value={games}>{props.children}</Context>;
}

export function useGames(): Games {
  const games = useContext(Context);
  if (!games) throw new Error("this component belongs inside a <GamesProvider>");
  return games;
}

/** Asks again now and then, and when the player comes back: a server loads games as it runs. */
export function useFreshGames(): void {
  const { reload } = useGames();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    addEventListener("focus", reload);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", reload);
    };
  }, [reload]);
}

/**
 * The game of a room or a match: undefined while that is not known, and null if it can't be played
 * here. A script game's match keeps its `bundle`, whatever the server lists by now.
 */
export function useGame(id: string | undefined, bundle?: string): PlayableGame | null | undefined {
  const madang = useMadang();
  const { playable, playableOf, cardOf, scriptGame, reload } = useGames();
  const listed = id === undefined ? undefined : playableOf(id);

  // The server may have loaded it since this page asked.
  const isUnlisted = Boolean(playable && id !== undefined && !cardOf(id));
  useEffect(() => {
    if (isUnlisted) reload();
  }, [id, isUnlisted, reload]);

  const hash = playable && listed?.card.script?.bundle !== bundle ? bundle : undefined;
  const { data, error } = useLoad(
    useCallback(
      async () => (hash ? madang.get("/bundles/{hash}", { path: { hash } }) : null),
      [madang, hash],
    ),
  );
  if (!playable || id === undefined) return undefined;
  if (!hash) return listed ?? null;
  if (data?.script?.bundle !== hash) return listed ?? (error ? null : undefined);
  const pinned = scriptGame?.(data);
  return pinned ? { ...pinned, card: data } : null;
}

/** Of a script game's view or result. */
export function bundleOf(value: unknown): string | undefined {
  return (value as { bundle?: string } | null | undefined)?.bundle;
}
