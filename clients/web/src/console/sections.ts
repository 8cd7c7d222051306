import type { ComponentType } from "react";
import type { Texts } from "../i18n";
import type { IconName } from "../ui";
import { Audit } from "./Audit";
import type { Scope } from "./data";
import { Keys } from "./Keys";
import { Match, Matches } from "./Matches";
import { Overview } from "./Overview";
import { Player, Players } from "./Players";
import { Report, Reports } from "./Reports";
import { Room, Rooms } from "./Rooms";
import { Sanctions } from "./Sanctions";
import { Season, Seasons } from "./Seasons";
import { Staff } from "./Staff";
import { Deliveries, Webhooks } from "./Webhooks";

interface Section {
  /** The right that opens it, and the first part of its path: `#/reports`, `#/reports/ID`. */
  name: Scope & keyof Texts["console"]["sections"];
  icon: IconName;
  All: ComponentType;
  One?: ComponentType<{ id: string }>;
}

/** In the menu's order. */
export const sections: Section[] = [
  { name: "stats", icon: "bolt", All: Overview },
  { name: "reports", icon: "warning", All: Reports, One: Report },
  { name: "players", icon: "user", All: Players, One: Player },
  { name: "sanctions", icon: "gavel", All: Sanctions },
  { name: "rooms", icon: "people", All: Rooms, One: Room },
  { name: "matches", icon: "play", All: Matches, One: Match },
  { name: "seasons", icon: "trophy", All: Seasons, One: Season },
  { name: "webhooks", icon: "send", All: Webhooks, One: Deliveries },
  { name: "keys", icon: "lock", All: Keys },
  { name: "staff", icon: "crown", All: Staff },
  { name: "audit", icon: "book", All: Audit },
];
