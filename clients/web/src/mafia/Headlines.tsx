import type { GameEvent } from "@madang/sdk";
import type { ReactElement } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { EventLine } from "./events";
import { text as eventText } from "./eventText";
import { type Player, usePlay } from "./play";
import { Portrait } from "./roles";
import { eventsOf, latestNews, todaysNews } from "./story";
import { text } from "./text";
import "./spotlight.css";

/** The events that are worth a line of their own. */
export function News({ events }: { events: readonly GameEvent[] }): ReactElement {
  const { narrate } = usePlay();
  return (
    <div className="news-lines">
      {events.map((event, index) => {
        const told = narrate(event);
        const matters = told && told.tone !== "phase" && told.tone !== "detail";
        return matters && <EventLine key={index} told={told} />;
      })}
    </div>
  );
}

/** Dawn is short, so its news stays up all day. */
export function Recap(): ReactElement {
  const { view, log } = usePlay();
  const events = view.phase.kind === "night" ? latestNews(log) : todaysNews(log);
  return (
    <div className="recap">
      <News events={events.filter((event) => event.type !== "mission_given")} />
    </div>
  );
}

/** The character fades, and its ghost floats up. */
function Passing({ player }: { player: Player }) {
  const { theme } = usePlay();
  const look = { theme, color: player.color, role: player.role };
  return (
    <div className="passing">
      <Portrait {...look} mood="worried" still />
      <Portrait {...look} mood="ghost" still />
    </div>
  );
}

export function Dawn(): ReactElement {
  const t = useText(text);
  const { view, log, theme, playerOf } = usePlay();
  const news = latestNews(log);
  const victim = playerOf(eventsOf(news, "killed")[0]?.player_id);
  const isMe = victim?.player_id === view.you?.player_id;
  return (
    <section className="card headline">
      <div className={victim ? "sky grim" : "sky"}>
        <i />
        {victim ? (
          <Passing player={victim} />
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
  const t = { ...useText(eventText), ...useText(text) };
  const { view, log, theme, playerOf } = usePlay();
  const news = latestNews(log);
  const accused = playerOf(view.accused);
  const isGuilty = eventsOf(news, "executed").length > 0;
  return (
    <section className="card headline">
      <div className={isGuilty ? "sky court grim" : "sky court"}>
        {accused && isGuilty && <Passing player={accused} />}
        {accused && !isGuilty && (
          <Portrait theme={theme} color={accused.color} role={accused.role} mood="happy" />
        )}
      </div>
      <h3 className={isGuilty ? "stamp guilty" : "stamp"}>{isGuilty ? t.guilty : t.innocent}</h3>
      <News events={news} />
    </section>
  );
}
