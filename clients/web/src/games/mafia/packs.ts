// The roles and deals that a room has beyond the game's own card.
import type { GameEvent, Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useCallback } from "react";
import type { GameCard } from "../../shell/game";
import { useLoad } from "../../ui";
import type { Loaded } from "../../ui/async";
import { eventsOf } from "./log";
import { type Deal, suggestedDeal } from "./roles";
import type { Settings } from "./settings";

export type Pack = Schemas["MafiaPack"];
export type SuggestedDeal = Schemas["MafiaSuggestedDeal"];

/** A pack's role takes the place of the library's with the same id. */
export function withRoles(card: GameCard, roles: Pack["roles"] = []): GameCard {
  const own = roles.map(({ id, team, name, description }) => ({ id, team, name, description }));
  const others = card.roles.filter(({ id }) => own.every((it) => it.id !== id));
  return { ...card, roles: [...(own as GameCard["roles"]), ...others] };
}

export function rolesOfPack(log: readonly GameEvent[]): Pack["roles"] {
  return eventsOf(log, "pack_used")[0]?.roles;
}

/** The game's card, with the roles that a match took from its pack. */
export function cardOfMatch(card: GameCard, log: readonly GameEvent[]): GameCard {
  return withRoles(card, rolesOfPack(log));
}

/** The library, the site's packs and the player's own. */
export function usePackList(): Loaded<Schemas["PackListing"][]> {
  const madang = useMadang();
  return useLoad(
    useCallback(async () => {
      return (await madang.get("/games/{game}/packs", { path: { game: "mafia" } })).items;
    }, [madang]),
  );
}

/** Takes a pack's id, or a pack itself. */
export function usePack(named: Settings["pack"]): Loaded<Pack> {
  const madang = useMadang();
  const id = typeof named === "string" ? named : null;
  const load = useCallback(async () => {
    if (id === null) return undefined;
    const stored = await madang.get("/games/{game}/packs/{id}", { path: { game: "mafia", id } });
    return { id, pack: stored.pack as Pack };
  }, [madang, id]);
  const { data, ...loading } = useLoad(load);
  const loaded = data?.id === id ? data.pack : undefined;
  return { ...loading, data: typeof named === "string" ? loaded : (named ?? undefined) };
}

export function countsOf(deal: SuggestedDeal, players: number): Record<string, number> {
  const cards = deal.cards.filter(
    ({ from, to }) => (from ?? 0) <= players && players <= (to ?? players),
  );
  const counts = new Map([["citizen", players - cards.length]]);
  for (const { role } of cards) counts.set(role, (counts.get(role) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export interface Dealing {
  pack: Pack | undefined;
  /** With the pack's roles. */
  card: GameCard;
  /** The pack's, and then the library's. */
  deals: SuggestedDeal[];
  /** The one in force. */
  deal: SuggestedDeal | undefined;
  /** What it deals to so many players. */
  suggested: Deal;
}

export function useDealing(card: GameCard, settings: Settings, players: number): Dealing {
  const pack = usePack(settings.pack).data;
  const library = usePack("library").data;
  const own = pack?.deals ?? [];
  const deals = [
    ...own,
    ...(library?.deals ?? []).filter(({ id }) => own.every((it) => it.id !== id)),
  ];
  const deal = deals.find(({ id }) => id === (settings.deal ?? own[0]?.id ?? settings.preset));
  const isPresets = !settings.deal && !settings.pack;
  const size = Math.max(players, deal?.from ?? card.min_players);
  return {
    pack,
    card: withRoles(card, pack?.roles),
    deals,
    deal,
    suggested: isPresets
      ? suggestedDeal(card, settings.preset, players)
      : deal
        ? countsOf(deal, size)
        : {},
  };
}
