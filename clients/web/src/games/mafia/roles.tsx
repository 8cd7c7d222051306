import type { Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import { Character, type Mood, type Theme } from "../../art";
import { type Phrase, useText, useTranslate } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { cats, sea, tournament } from "./themes";
import { costumeOf } from "./costumes";
import { PlainWords } from "./PlainWords";
import type { Definition } from "./vocabulary";
import "./roles.css";

export type Role = Schemas["MafiaRole"];
export type Team = Schemas["MafiaTeam"];
export type Deal = Partial<Record<Role, number>>;

const themed = new Map<Theme, Partial<Record<Role, Phrase>>>([
  [tournament, { police: (t) => t["mafia-sport"].sheriff }],
  [sea, { mafia: (t) => t.mafia.themedRoles.squid }],
  [cats, { mafia: (t) => t.mafia.themedRoles.wildcat, doctor: (t) => t.mafia.themedRoles.vet }],
]);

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
  const names = themed.get(theme);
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

interface PortraitProps {
  theme: Theme;
  color: string;
  /** Null while the viewer may not know it. */
  role: Role | null | undefined;
  /** The role's. All of the mafia's have the villain's body. */
  team?: Team | null;
  mood?: Mood;
  still?: boolean;
}

/** A character, dressed for its role. */
export function Portrait({ role, team, ...character }: PortraitProps): ReactElement {
  const villain = (team ?? role) === "mafia";
  return <Character {...character} villain={villain} costume={role ? costumeOf(role) : null} />;
}

const teamColors: Record<Team, string> = {
  town: "#7cc8ff",
  mafia: "#ff8a9b",
  jester: "#ffcf4d",
  cult: "#c9b2ff",
  alone: "#ffcf4d",
};

interface RoleCardsProps {
  card: GameCard;
  theme: Theme;
  deal: Deal;
  /** The roles of a pack. Under its author's words, each card says what the role really does. */
  written?: readonly Definition[];
}

export function RoleCards(props: RoleCardsProps): ReactElement {
  const roleOf = useRoles(props.card, props.theme);
  const teamNames = useText("mafia").teams;
  const dealt = props.card.roles
    .map(({ id }) => [id, own(props.deal, id) ?? 0] as const)
    .filter(([, count]) => count > 0);
  return (
    <ul className="role-cards">
      {dealt.map(([role, count]) => {
        const { name, description, team } = roleOf(role);
        const written = props.written?.find(({ id }) => id === role);
        return (
          <li key={role}>
            <Portrait theme={props.theme} color={teamColors[team]} role={role} team={team} still />
            <div>
              <h3>
                {name} {count > 1 && `×${count}`}{" "}
                <span className={`badge team-${team}`}>{teamNames[team]}</span>
              </h3>
              <p className="soft">{description}</p>
              {written && <PlainWords role={written} roleName={(id) => roleOf(id).name} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
