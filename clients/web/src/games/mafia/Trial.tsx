import type { ReactElement } from "react";
import { Character } from "../../art";
import { useText } from "../../i18n";
import { Button, Icon } from "../../ui";
import { useMafia } from "./context";
import { Seat } from "./Seats";
import "./spotlight.css";

export function Trial(): ReactElement | null {
  const t = useText("mafia");
  const { view, playerOf } = useMafia();
  const accused = playerOf(view.accused);
  if (!accused) return null;
  return (
    <div className="trial">
      <ul className="dock" aria-label={t.accused}>
        <Seat player={accused} />
      </ul>
      <Side guilty />
      <Side guilty={false} />
    </div>
  );
}

function Side({ guilty }: { guilty: boolean }) {
  const t = { ...useText("mafia-events"), ...useText("mafia") };
  const { view, theme, settings, playerOf, may, act } = useMafia();
  const verdicts = view.verdicts.filter((it) => it.guilty === guilty);
  const isMine = verdicts.some((it) => it.voter === view.you?.player_id);
  const label = guilty ? t.guilty : t.innocent;
  return (
    <section className={guilty ? "card side guilty" : "card side"} aria-label={label}>
      {/* First, so that it does not move under a finger as the list grows. */}
      {may("verdict") ? (
        <Button
          tone={guilty ? "danger" : "go"}
          icon={isMine ? "check" : guilty ? "gavel" : "heart"}
          aria-pressed={isMine}
          onClick={() => act({ type: "verdict", guilty })}
        >
          {label}
        </Button>
      ) : (
        <h3>{label}</h3>
      )}
      <b key={verdicts.length} className="count">
        {settings.rules?.secret_ballot ? "?" : verdicts.length}
      </b>
      <ul>
        {verdicts.map(({ voter, confirmed }) => (
          <li key={voter} className="badge">
            <Character theme={theme} color={playerOf(voter)?.color ?? ""} still />
            <bdi>{playerOf(voter)?.nickname}</bdi>
            {confirmed && <Icon name="lock" label={t.confirmed} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
