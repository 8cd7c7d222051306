import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { type Player, useMafia } from "./context";
import { rolesOfPack } from "./packs";
import { PlainWords } from "./PlainWords";
import { Portrait } from "./roles";
import "./spotlight.css";

/** The player's own card, which turns face up. */
export function RoleCard(): ReactElement | null {
  const t = useText("mafia");
  const { view, log, theme, playerOf, roleOf } = useMafia();
  const me = playerOf(view.you?.player_id);
  if (!view.you || !me) return null;
  const { role, team } = view.you;
  const { name, description } = roleOf(role);
  const written = rolesOfPack(log)?.find(({ id }) => id === role);
  const { allies } = view.you;
  const isPartner = ({ player_id, role }: Player) =>
    allies.includes(player_id) || (team === "mafia" && role && roleOf(role).team === team);
  const partners = view.players.filter((it) => it !== me && isPartner(it));
  return (
    <div className={`role-card ${team}`}>
      <div className="card face">
        <div className="burst">
          <Portrait theme={theme} color={me.color} role={role} team={roleOf(role).team} />
        </div>
        <div className="words">
          <span className={`badge team-${team}`}>{t.teams[team]}</span>
          <h3>{name}</h3>
          <p>{description}</p>
          {written && <PlainWords role={written} roleName={(id) => roleOf(id).name} />}
          {written?.team !== team && <p className="soft">{t.goals[team]}</p>}
          {partners.length > 0 && (
            <p className="row wrap">
              {t.partners}
              {partners.map(({ player_id, nickname }) => (
                <bdi key={player_id} className="badge red">
                  {nickname}
                </bdi>
              ))}
            </p>
          )}
        </div>
      </div>
      <div className="back" aria-hidden />
    </div>
  );
}
