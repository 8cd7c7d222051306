import { createContext, createElement, useContext, type ReactElement, type ReactNode } from "react";
import type { Madang } from "../client.js";
import type { Player } from "../types.js";
import { useSubscription } from "./subscription.js";

const Context = createContext<Madang | null>(null);

export function MadangProvider(props: { client: Madang; children?: ReactNode }): ReactElement {
  return createElement(Context.Provider, { value: props.client }, props.children);
}

export function useMadang(): Madang {
  const client = useContext(Context);
  if (!client) throw new Error("Madang's hooks need a <MadangProvider> above them");
  return client;
}

/** Null when signed out. */
export function usePlayer(): Player | null {
  return useSubscription(useMadang().session, null);
}
