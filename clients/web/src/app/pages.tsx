import { type ComponentType, lazy, type ReactElement } from "react";
import { Enter } from "../entry/Enter";
import type { Phrase } from "../i18n";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { GamePage } from "../shell/GamePage";
import type { IconName } from "../ui";

export interface Page {
  /** The first part of the path. The second, or "", is the page's `id`: `#/join/CODE`. */
  name: string;
  Content: ComponentType<{ id: string }>;
  /** Shown to a visitor who has not picked a nickname, too. */
  open?: boolean;
  /** Its link in the top bar. */
  link?: { icon: IconName; label: Phrase };
}

const Profile = lazy(() => import("../records/Profile"));

/** The pages under the top bar. Wrap a large one in `lazy`. */
export const pages: Page[] = [
  {
    name: "",
    Content: Lobby,
    link: { icon: "play", label: (t) => t.app.play },
  },
  { name: "join", Content: ({ id }): ReactElement => <Invitation key={id} code={id} /> },
  { name: "enter", Content: Enter, open: true },
  {
    name: "ranks",
    Content: lazy(() => import("../records/Leaderboards")),
    open: true,
    link: { icon: "trophy", label: (t) => t.app.ranks },
  },
  { name: "seasons", Content: lazy(() => import("../lobby/SeasonPage")), open: true },
  { name: "game", Content: GamePage },
  { name: "me", Content: Profile, link: { icon: "user", label: (t) => t.app.profile } },
  { name: "player", Content: Profile, open: true },
  { name: "match", Content: lazy(() => import("../records/MatchPage")), open: true },
];
