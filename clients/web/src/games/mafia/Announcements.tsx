import type { GameEvent } from "@madang/sdk";
import type { ReactElement } from "react";
import { Character } from "../../art";
import { useText } from "../../i18n";
import { type Player, useMafia } from "./context";
import { EventLine } from "./events";
import { eventsOf, latestEvents, todaysEvents } from "./log";
import { Portrait } from "./roles";
import "./spotlight.css";

/** The events that are worth a line of their own. */
export function News({ events }: { events: readonly GameEvent[] }): ReactElement {
  const { narrate } = useMafia();
  return (
    <div className="news-lines">
      {events.map((event, index) => {
        const narration = narrate(event);
        const matters = narration && narration.tone !== "phase" && narration.tone !== "detail";
        return matters && <EventLine key={index} narration={narration} />;
      })}
    </div>
  );
}

/** A mission has its own card. The narrator's account of a night is long, and is in the log. */
const NOT_RECAPPED = ["mission_given", "night_choices", "explained", "saved"];

/** Dawn is short, so its news stays up all day. */
export function Recap(): ReactElement {
  const { view, log } = useMafia();
  const events = view.phase.kind === "night" ? latestEvents(log) : todaysEvents(log);
  return (
    <div className="recap">
      <News events={events.filter((event) => !NOT_RECAPPED.includes(event.type))} />
    </div>
  );
}

/** The character fades, and its ghost floats up. */
function Death({ player }: { player: Player }) {
  const { theme, roleOf } = useMafia();
  const { color, role } = player;
  const look = { theme, color, role, team: role ? roleOf(role).team : null };
  return (
    <div className="dying">
      <Portrait {...look} mood="worried" still />
      <Portrait {...look} mood="ghost" still />
    </div>
  );
}

export function Dawn(): ReactElement {
  const t = useText("mafia");
  const { view, log, theme, playerOf } = useMafia();
  const news = latestEvents(log);
  const victim = playerOf(eventsOf(news, "killed")[0]?.player_id);
  const isMe = victim?.player_id === view.you?.player_id;
  return (
    <section className="card headline">
      <div className={victim ? "sky grim" : "sky"}>
        <i />
        {victim ? (
          <Death player={victim} />
        ) : (
          view.players
            .filter((player) => player.alive)
            .slice(0, 3)
            .map(({ player_id, color }) => (
              <Character key={player_id} theme={theme} color={color} mood="happy" />
            ))
        )}
      </div>
      <h3>{victim ? (isMe ? t.youDied : t.grimMorning) : t.goodMorning}</h3>
      <News events={news} />
    </section>
  );
}

export function Verdict(): ReactElement {
  const t = { ...useText("mafia-events"), ...useText("mafia") };
  const { view, log, theme, playerOf, roleOf } = useMafia();
  const news = latestEvents(log);
  const accused = playerOf(view.accused);
  const isGuilty = eventsOf(news, "executed").length > 0;
  return (
    <section className="card headline">
      <div className={isGuilty ? "sky court grim" : "sky court"}>
        {accused && isGuilty && <Death player={accused} />}
        {accused && !isGuilty && (
          <Portrait
            theme={theme}
            color={accused.color}
            role={accused.role}
            team={accused.role ? roleOf(accused.role).team : null}
            mood="happy"
          />
        )}
      </div>
      <h3 className={isGuilty ? "stamp guilty" : "stamp"}>{isGuilty ? t.guilty : t.innocent}</h3>
      <News events={news} />
    </section>
  );
}
