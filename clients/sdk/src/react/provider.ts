import { createContext, createElement, useContext, type ReactElement, type ReactNode } from "react";
import type { Madang } from "../client.js";
import type { AnyGames, GameSchemas } from "../games.js";
import type { BundledGames, Player } from "../types.js";
import { useSubscription } from "./subscription.js";

const Context = createContext<Madang<AnyGames> | null>(null);

export function MadangProvider(props: {
  client: Madang<AnyGames>;
  children?: ReactNode;
}): ReactElement {
  return createElement(Context.Provider, { value: props.client }, props.children);
}

export function useMadang<G extends GameSchemas = BundledGames>(): Madang<G> {
  const client = useContext(Context);
  if (!client) throw new Error("Madang's hooks need a <MadangProvider> above them");
  return client;
}

/** Null when signed out. */
export function usePlayer(): Player | null {
  return useSubscription(useMadang().session, null);
}
