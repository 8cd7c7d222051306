import type { Schemas } from "@madang/sdk";
import type { ReactElement, ReactNode } from "react";
import { Character, type Mood, type Theme } from "../../art";
import { type Phrase, useText, useTranslate } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { tournament } from "./themes";
import "./roles.css";

export type Role = Schemas["MafiaRole"];
export type Team = Schemas["MafiaTeam"];
export type Deal = Partial<Record<Role, number>>;

const themed: Record<string, Partial<Record<Role, Phrase>>> = {
  tournament: { police: (t) => t["mafia-sport"].sheriff },
  sea: { mafia: (t) => t.mafia.themedRoles.squid },
  cats: { mafia: (t) => t.mafia.themedRoles.wildcat, doctor: (t) => t.mafia.themedRoles.vet },
};

/** A host may call a role `constructor`. */
export function own<T>(byRole: Partial<Record<Role, T>> | undefined, role: Role): T | undefined {
  return byRole && Object.hasOwn(byRole, role) ? byRole[role] : undefined;
}

export interface RoleInfo {
  name: string;
  description: string;
  team: Team;
}

/** Looks a role up on the server's cards, under the name that a theme gives it. */
export function useRoles(card: GameCard, theme: Theme): (role: Role) => RoleInfo {
  const translate = useTranslate();
  const { narrator } = useText("mafia-narrator");
  const names = themed[theme === tournament ? "tournament" : theme.id];
  return (role) => {
    const found = card.roles.find(({ id }) => id === role);
    return {
      name: translate(own(names, role) ?? found?.name) ?? (role === "narrator" ? narrator : role),
      description: translate(found?.description) ?? "",
      team: (found?.team ?? "town") as Team,
    };
  };
}

export function suggestedDeal(card: GameCard, preset: string, players: number): Deal {
  const deals = card.presets.find(({ id }) => id === preset)?.suggested_deals;
  // A table that the deal is not for is shown the smallest that it is for.
  return deals?.[players] ?? Object.values(deals ?? {})[0] ?? {};
}

const cap = (fill: string, tilt: number) => (
  <g transform={`rotate(${tilt} 60 30)`}>
    <path d="M36 30L28 15 60 4l32 11-8 15z" fill={fill} />
    <path d="M34 30h52q-2 11-26 11T34 30z" fill="var(--ink)" />
    <path d="M60 12l6 3q0 8-6 10-6-2-6-10z" fill="var(--gold)" strokeWidth="2" />
  </g>
);

const costumes: Partial<Record<Role, ReactNode>> = {
  police: cap("#3a66d6", 0),
  crazy_police: (
    <>
      {cap("#a45be0", -16)}
      <path d="M74 59a2 2 0 114 1 5 5 0 11-7-6 8 8 0 0111 8" strokeWidth="2.5" />
    </>
  ),
  doctor: (
    <>
      <path d="M38 34l-4-21q26-11 52 0l-4 21q-22-6-44 0z" fill="#fff" />
      <path d="M60 13v12m-6-6h12" stroke="#12a377" strokeWidth="5" />
    </>
  ),
  mayor: (
    <>
      <path d="M43 29L40 2h40l-3 27z" fill="#4b3f7a" />
      <path d="M42 20h36l-1 9H43z" fill="var(--gold)" />
      <path d="M31 30h58" strokeWidth="6" />
    </>
  ),
  reporter: (
    <>
      <path d="M32 34q0-22 30-22 22 0 24 16l12 6q-30 5-66 0z" fill="#e0654f" />
      <path d="M40 12l14-3 3 17-14 3z" fill="#fff" strokeWidth="2.5" />
      <path d="M98 104l4-22" strokeWidth="7" />
      <circle cx="104" cy="75" r="9" fill="#b9b3d4" />
    </>
  ),
  jester: (
    <>
      <path
        d="M38 34Q34 18 17 22 30 2 54 22 52 8 60 4q8 4 6 18 24-20 37 0-17-4-21 12z"
        fill="#a45be0"
      />
      <path d="M36 33q24-7 48 0" stroke="var(--gold)" strokeWidth="5" />
      <path d="M16 20a4 4 0 10.1 0M60 0a4 4 0 10.1 0M104 20a4 4 0 10.1 0" fill="var(--gold)" />
      <circle cx="60" cy="68" r="4.5" fill="#ff5d5d" strokeWidth="2.5" />
    </>
  ),
  detective: (
    <>
      <path d="M35 32q1-22 25-22t25 22l13 5H22z" fill="#c39257" />
      <path d="M50 13v20m20-20v20M39 23h42" strokeWidth="2" />
      <circle cx="75" cy="60" r="14" fill="#bfe9ff55" strokeWidth="4" />
      <path d="M86 71l16 18" strokeWidth="7" />
    </>
  ),
  thug: (
    <>
      <path d="M33 36q0-24 27-24t27 24q-27-8-54 0z" fill="#c2233f" />
      <path d="M32 52h56v7q-2 10-14 10-11 0-12-11h-4q-1 11-12 11-12 0-14-10z" fill="var(--ink)" />
      <path d="M40 61l5-5m23 5l5-5" stroke="#fff" strokeWidth="2" />
    </>
  ),
  psychologist: (
    <>
      <path d="M46 46a13 13 0 10.1 0M74 46a13 13 0 10.1 0" stroke="var(--gold)" />
      <path d="M48 22a8 8 0 011-15 9 9 0 0116-2 9 9 0 117 17z" fill="#fff" strokeWidth="3" />
      <path d="M54 14h.1M61 14h.1M68 14h.1" />
    </>
  ),
};

interface PortraitProps {
  theme: Theme;
  color: string;
  /** Null while the viewer may not know it. */
  role: Role | null | undefined;
  mood?: Mood;
  still?: boolean;
}

/** A character, dressed for its role. */
export function Portrait({ role, ...character }: PortraitProps): ReactElement {
  const costume = role ? own(costumes, role) : undefined;
  return <Character {...character} villain={role === "mafia"} costume={costume} />;
}

const teamColors: Record<Team, string> = {
  town: "#7cc8ff",
  mafia: "#ff8a9b",
  jester: "#ffcf4d",
  cult: "#c9b2ff",
  alone: "#ffcf4d",
};

export function RoleCards(props: { card: GameCard; theme: Theme; deal: Deal }): ReactElement {
  const roleOf = useRoles(props.card, props.theme);
  const teamNames = useText("mafia").teams;
  const dealt = props.card.roles
    .map(({ id }) => [id, own(props.deal, id) ?? 0] as const)
    .filter(([, count]) => count > 0);
  return (
    <ul className="role-cards">
      {dealt.map(([role, count]) => {
        const { name, description, team } = roleOf(role);
        return (
          <li key={role}>
            <Portrait theme={props.theme} color={teamColors[team]} role={role} still />
            <div>
              <h3>
                {name} {count > 1 && `×${count}`}{" "}
                <span className={`badge team-${team}`}>{teamNames[team]}</span>
              </h3>
              <p className="soft">{description}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
