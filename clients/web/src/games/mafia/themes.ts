import type { Theme } from "../../art";
import { Mascot } from "../../art/bodies";
import type { Settings } from "../../shell/game";
import { Rooftops, Seabed } from "./backdrops";
import { Cat, Squid, Wildcat } from "./bodies";
import "./themes.css";

export const sea: Theme = { id: "sea", Backdrop: Seabed, Body: Mascot, VillainBody: Squid };

export const cats: Theme = {
  id: "cats",
  Backdrop: Rooftops,
  Body: Cat,
  VillainBody: Wildcat,
  whiskered: true,
};

/** It looks like the sea, and has names of its own. */
export const tournament: Theme = { ...sea };

/** For a pack, which is played in any style: each role has the name on its card. */
export const plain: Theme = { ...sea };

export function themeOf(settings: Settings): Theme {
  if ("preset" in settings && settings.preset === "sport") return tournament;
  return "preset" in settings && settings.preset === "wildcat" ? cats : sea;
}
