import type { GameSchemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { navigate } from "../lib/router";
import { devices } from "../media/devices";
import { useAroundMe } from "../records/aroundMe";
import { Paged } from "../records/Paged";
import { type Season, SeasonList, SeasonStatus, useSpan } from "../records/Seasons";
import { Standings } from "../records/Standings";
import { useMayLeaveRoom } from "../room/joining";
import { RoomForm } from "../room/RoomForm";
import { modeOf } from "../shell/game";
import { useGames } from "../shell/games";
import { Button, Failure, Loading, useLoad } from "../ui";

const REFRESH_MS = 15_000;

/** Without an id, it lists them all. */
export default function SeasonPage({ id }: { id: string }): ReactElement {
  return <div className="page stack season">{id ? <One key={id} id={id} /> : <All />}</div>;
}

function All() {
  const t = useText("seasons");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) => madang.get("/seasons", { query: { cursor } }),
    [madang],
  );
  return (
    <>
      <h1>{t.seasons}</h1>
      <section className="card stack">
        <Paged name="seasons" load={load} empty={t.none}>
          {(seasons) => <SeasonList seasons={seasons} />}
        </Paged>
      </section>
    </>
  );
}

function One({ id }: { id: string }) {
  const t = useText("seasons");
  const madang = useMadang();
  const translate = useTranslate();
  const span = useSpan();
  const { nameOf, playableOf } = useGames();
  const { around, toggle } = useAroundMe();
  const load = useCallback(() => madang.get("/seasons/{id}", { path: { id } }), [madang, id]);
  const { data: season, error, reload } = useLoad(load, REFRESH_MS);
  if (!season) return error ? <Failure error={error} retry={reload} /> : <Loading />;

  const settings = season.effective_settings;
  const game = playableOf(season.game);
  const mode =
    settings && game && translate(game.describe?.(settings) ?? modeOf(game, settings).name);
  const title = mode?.includes(nameOf(season.game)) ? [mode] : [nameOf(season.game), mode];
  return (
    <>
      <h1>
        <bdi>{season.name}</bdi>
      </h1>
      <section className="card stack">
        <div className="row wrap spread">
          <p>
            <SeasonStatus season={season} /> {title.filter(Boolean).join(" · ")}
          </p>
          <a href="#/seasons">{t.allSeasons}</a>
        </div>
        <p>{span(season)}</p>
        {season.status === "closing" && <p>{t.closing}</p>}
        <MakeRoom season={season} />
      </section>
      <section className="card stack">
        <div className="row wrap spread">
          <h2>{t.standings}</h2>
          {toggle}
        </div>
        <Standings
          key={season.status}
          board={season.board}
          kind={season.scoring}
          around={around}
          rows={21}
          empty={season.status === "running" ? undefined : t.nobody}
        />
        <a href={`/api/v1/seasons/${season.id}/standings.csv`} download>
          {t.download}
        </a>
      </section>
      <Rules season={season} />
    </>
  );
}

function Rules({ season }: { season: Season }) {
  const t = useText("seasons");
  const { points, daily_matches: count } = season;
  const { win = 0, loss = 0, leave = 0 } = points ?? {};
  const lines = [
    points ? t.byPoints({ win, loss, leave }) : t.byRating,
    t.rooms[season.rooms],
    season.rooms !== "reserved" && (season.settings ? t.ownSettings : t.usualSettings),
    count && t.dailyMatches({ count }),
    t.noBots,
    t.trophyRule,
  ];
  return (
    <section className="card stack">
      <h2>{t.howItCounts}</h2>
      <ul className="season-rules">
        {lines.filter(Boolean).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function MakeRoom({ season }: { season: Season }) {
  const t = { ...useText("shell"), ...useText("lobby"), ...useText("seasons") };
  const madang = useMadang<GameSchemas>();
  const player = usePlayer();
  const mayLeaveRoom = useMayLeaveRoom();
  const game = useGames().playableOf(season.game);
  const [isOpen, setOpen] = useState(false);
  if (!player || !game || season.status !== "running" || season.rooms === "reserved") return null;
  return (
    <>
      <Button tone="go" icon="plus" onClick={() => setOpen(true)}>
        {t.makeRoom}
      </Button>
      {isOpen && (
        <RoomForm
          game={game}
          title={t.create}
          name={t.defaultName({ name: player.nickname })}
          settings={season.settings ?? undefined}
          onSubmit={async (draft) => {
            if (!(await mayLeaveRoom())) return;
            const room = await madang.post("/rooms", { body: { ...draft, ...devices.get() } });
            navigate(`/room/${room.id}`);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
