// What the console's pages share: who is at it, and answers that stay fresh.
import type { Schemas } from "@madang/sdk";
import { createContext, useContext, useEffect } from "react";
import { createStore, useLoad } from "../ui";
import type { Loaded } from "../ui/async";

export type Scope = Schemas["Scope"];

/** How often a page of things that change by themselves asks again. */
export const LIVE_MS = 5000;

export interface Staff {
  id: string;
  rights: Scope[];
  games: Schemas["GameCard"][];
}

export const StaffContext = createContext<Staff>({ id: "", rights: [], games: [] });

export function useStaff(): Staff & { may(right: Scope): boolean } {
  const staff = useContext(StaffContext);
  return { ...staff, may: (right) => staff.rights.includes(right) };
}

const changes = createStore(0);

/** Has all that is on the page loaded again. */
export function refresh(): void {
  changes.set(changes.get() + 1);
}

/** As `useLoad`, and again at each `refresh`. */
export function useFresh<T>(load: () => Promise<T>, refreshMs?: number): Loaded<T> {
  const loaded = useLoad(load, refreshMs);
  const { reload } = loaded;
  useEffect(() => changes.subscribe(reload), [reload]);
  return loaded;
}
