import { type ComponentType, lazy, type ReactElement } from "react";
import type { Dictionary } from "../i18n";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import type { IconName } from "../ui";

export interface Page {
  /** The first part of the path. The second, or "", is the page's `id`: `#/join/CODE`. */
  name: string;
  Content: ComponentType<{ id: string }>;
  /** Shown to a visitor who has not picked a nickname, too. */
  open?: boolean;
  /** Its link in the top bar. */
  link?: { icon: IconName; label: Dictionary<string> };
}

const Profile = lazy(() => import("../records/Profile"));

/** The pages under the top bar. Wrap a large one in `lazy`. */
export const pages: Page[] = [
  {
    name: "",
    Content: Lobby,
    link: { icon: "play", label: { en: "Play", ko: "놀기" } },
  },
  { name: "join", Content: ({ id }): ReactElement => <Invitation code={id} /> },
  {
    name: "ranks",
    Content: lazy(() => import("../records/Leaderboards")),
    open: true,
    link: { icon: "trophy", label: { en: "Ranks", ko: "순위" } },
  },
  { name: "me", Content: Profile, link: { icon: "user", label: { en: "Profile", ko: "내 기록" } } },
  { name: "player", Content: Profile, open: true },
  { name: "match", Content: lazy(() => import("../records/MatchPage")), open: true },
];
