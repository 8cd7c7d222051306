// Seasons wherever they are named: in lists, in a room, on a result and on a profile.
import type { Room, Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useLanguage, useText } from "../i18n";
import { useGames } from "../shell/games";
import { Icon, useLoad } from "../ui";
import { moment } from "./format";
import "./standings.css";
import "./seasons.css";

export type Season = Schemas["Season"];

/** A season may start or end while a room waits. */
const ROOM_REFRESH_MS = 30_000;

/** A rating has no thousands separator anywhere else. */
function figure(scoring: Season["scoring"], value: number) {
  return { value: scoring === "rating" ? String(value) : value };
}

export function SeasonLink({ season }: { season: Schemas["SeasonLink"] }): ReactElement {
  return (
    <a href={`#/seasons/${season.id}`}>
      <bdi>{season.name}</bdi>
    </a>
  );
}

export function SeasonStatus({ season: { status } }: { season: Season }): ReactElement {
  const t = useText("seasons");
  return <span className={status === "running" ? "badge jade" : "badge"}>{t.status[status]}</span>;
}

export function useSpan(): (season: Season) => string {
  const t = useText("seasons");
  const lang = useLanguage();
  return (it) => t.span({ from: moment(it.starts_at, lang), to: moment(it.ends_at, lang) });
}

export function SeasonTrophy({ id }: { id?: string | null }): ReactElement | null {
  const names: Partial<Record<string, string>> = useText("seasons").trophies;
  if (!id) return null;
  return (
    <span className="badge gold">
      <Icon name="trophy" /> {names[id]}
    </span>
  );
}

export function SeasonList({ seasons }: { seasons: Season[] }): ReactElement {
  const { nameOf } = useGames();
  const span = useSpan();
  return (
    <ul className="standings seasons">
      {seasons.map((season) => (
        <li key={season.id}>
          <SeasonLink season={season} />
          <SeasonStatus season={season} />
          <p className="soft">{`${nameOf(season.game)} · ${span(season)}`}</p>
        </li>
      ))}
    </ul>
  );
}

/** The latest few, or nothing on a server that has none. */
export function LatestSeasons({ status }: { status?: Season["status"] }): ReactElement | null {
  const t = useText("seasons");
  const madang = useMadang();
  const { data } = useLoad(
    useCallback(() => madang.get("/seasons", { query: { status, limit: 3 } }), [madang, status]),
  );
  if (!data?.items.length) return null;
  return (
    <section className="card stack" aria-label={t.seasons}>
      <div className="row spread">
        <h2>{t.seasons}</h2>
        <a href="#/seasons">{t.allSeasons}</a>
      </div>
      <SeasonList seasons={data.items} />
    </section>
  );
}

/** With `isUnrated`, it follows a note that says so, and must not seem to contradict it. */
export function CountsFor(props: {
  seasons: Schemas["SeasonLink"][];
  isUnrated: boolean;
}): ReactElement {
  const t = useText("seasons");
  const words = props.isUnrated ? t.stillCountsFor : t.countsFor;
  return (
    <>
      {props.seasons.map((season) => (
        <p key={season.id} className="panel season-note">
          <Icon name="trophy" /> {words({ season: <SeasonLink season={season} /> })}
        </p>
      ))}
    </>
  );
}

/** The seasons in which a room's next match would count. */
export function RoomSeasons({ room }: { room: Room }): ReactElement {
  const hasBots = room.members.some((member) => member.bot);
  const terms = JSON.stringify([room.id, room.effective_settings, room.visibility, hasBots]);
  return <SeasonsOfRoom key={terms} room={room} />;
}

function SeasonsOfRoom({ room: { id, rated } }: { room: Room }) {
  const madang = useMadang();
  const load = useCallback(() => madang.get("/rooms/{id}/seasons", { path: { id } }), [madang, id]);
  const { data } = useLoad(load, ROOM_REFRESH_MS);
  return <CountsFor seasons={data?.items ?? []} isUnrated={!rated} />;
}

/** Where a player stands now in the seasons in which a match has just counted. */
export function PlacesNow(props: {
  playerId: string;
  seasons: Schemas["SeasonLink"][];
}): ReactElement {
  const t = useText("seasons");
  const madang = useMadang();
  const id = props.playerId;
  const { data } = useLoad(
    useCallback(() => madang.get("/players/{id}", { path: { id } }), [madang, id]),
  );
  const places = data?.seasons.filter((it) => props.seasons.some(({ id }) => id === it.season.id));
  return (
    <>
      {places?.map(
        ({ season, rank, scoring, value }) =>
          rank && (
            <p key={season.id} className="panel season-note">
              <Icon name="trophy" /> {t.nowAt({ season: <SeasonLink season={season} />, rank })} ·{" "}
              {t.value[scoring](figure(scoring, value))}
            </p>
          ),
      )}
    </>
  );
}

export function SeasonPlaces({ of }: { of: Schemas["SeasonPlace"][] }): ReactElement | null {
  const t = { ...useText("records"), ...useText("seasons") };
  if (of.length === 0) return null;
  return (
    <section className="card stack" aria-label={t.seasons}>
      <h2>{t.seasons}</h2>
      <ul className="standings seasons">
        {of.map(({ season, rank, trophy, scoring, value, won, played }) => (
          <li key={season.id}>
            <SeasonLink season={season} />
            {rank && <span className="badge lilac">{t.place({ rank })}</span>}
            <SeasonTrophy id={trophy} />
            <p className="soft">{`${t.value[scoring](figure(scoring, value))} · ${t.wonOf({ won, played })}`}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
