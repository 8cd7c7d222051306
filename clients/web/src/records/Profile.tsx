import type { Madang, Schemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, Suspense, useCallback } from "react";
import { Character, colorOf } from "../art";
import { useLanguage, useText, useTranslate } from "../i18n";
import { PlayerActions } from "../moderation/PlayerActions";
import { useGames } from "../shell/games";
import { Failure, Icon, Loading, useLoad, Verified } from "../ui";
import { type Catalogue, useCatalogue } from "./catalogue";
import { type Figure, Figures } from "./Figures";
import { moment, seconds } from "./format";
import { Paged } from "./Paged";
import { SeasonPlaces } from "./Seasons";
import "./standings.css";
import "./records.css";

const loadProfile = (madang: Madang, id: string) => madang.get("/players/{id}", { path: { id } });
type PlayerProfile = Awaited<ReturnType<typeof loadProfile>>;

interface ProfileData {
  profile: PlayerProfile;
  catalogue: Catalogue;
}

/** Without an id, the profile is the visitor's own. */
export default function Profile(props: { id: string }): ReactElement {
  const madang = useMadang();
  const me = usePlayer()?.id ?? "";
  const id = props.id || me;
  const profile = useLoad(useCallback(() => loadProfile(madang, id), [madang, id]));
  const lists = useCatalogue();
  const failed = [profile, lists].find((it) => it.error);
  if (failed) {
    return (
      <div className="page">
        <Failure error={failed.error} retry={failed.reload} />
      </div>
    );
  }
  if (profile.data?.id !== id || !lists.data) return <Loading />;

  const data = { profile: profile.data, catalogue: lists.data };
  return (
    <div className="page stack profile">
      <header className="row">
        <Character color={colorOf(id)} mood="happy" />
        <h1>
          <bdi>{profile.data.nickname}</bdi> <Verified player={profile.data} />
        </h1>
      </header>
      {me && me !== id && (
        <div className="row wrap">
          <PlayerActions person={{ player_id: id, nickname: profile.data.nickname }} />
        </div>
      )}
      <div className="careers">
        {profile.data.stats.map((stats) => (
          <GameStats key={stats.game} stats={stats} {...data} />
        ))}
      </div>
      <SeasonPlaces of={profile.data.seasons} />
      <Trophies {...data} />
      <History key={id} id={id} />
    </div>
  );
}

function GameStats({
  stats,
  profile,
  catalogue,
}: ProfileData & { stats: PlayerProfile["stats"][number] }) {
  const t = useText("records");
  const translate = useTranslate();
  const { cardOf, nameOf, playableOf } = useGames();
  const card = cardOf(stats.game);
  const Career = playableOf(stats.game)?.Career;
  const figures: Figure[] = [
    [t.played, stats.played],
    [t.won, stats.won],
    [t.streak, stats.streak],
    [t.bestStreak, stats.best_streak],
  ];
  const places = [
    ...profile.ratings.map((it) => ({ ...it, shown: `${it.value} ± ${it.uncertainty}` })),
    ...stats.best_times.map((it) => ({ ...it, shown: seconds(it.value) })),
  ];
  return (
    <section className="card stack">
      <h2>{nameOf(stats.game)}</h2>
      <Figures of={figures} />
      <ul className="standings">
        {places.map(({ board: id, rank, shown }) => {
          const board = catalogue.boards.find((it) => it.id === id && it.game === stats.game);
          return (
            board && (
              <li key={id}>
                <a href={`#/ranks/${id}`}>{translate(board.name)}</a>
                {rank && <span className="badge lilac">{t.place({ rank })}</span>}
                <span>{shown}</span>
              </li>
            )
          );
        })}
        {stats.daily_streak.best > 0 && (
          <li>
            {t.dailyStreak}
            <span>{t.currentAndBest({ ...stats.daily_streak })}</span>
          </li>
        )}
        {stats.roles.map(({ role, won, played }) => (
          <li key={role}>
            {translate(card?.roles.find((it) => it.id === role)?.name) ?? role}
            <span>{t.wonOf({ won, played })}</span>
          </li>
        ))}
      </ul>
      <Suspense>{Career && <Career playerId={profile.id} />}</Suspense>
    </section>
  );
}

function Trophies({ profile, catalogue }: ProfileData) {
  const t = useText("records");
  const translate = useTranslate();
  // A season's trophy stands beside its season.
  const sorted = catalogue.trophies
    .filter((trophy) => trophy.game !== null)
    .map((trophy) => ({ trophy, earned: profile.trophies.find((it) => it.id === trophy.id) }))
    .sort((a, b) => (b.earned?.earned_at ?? 0) - (a.earned?.earned_at ?? 0));
  return (
    <section className="card stack">
      <h2>
        {t.trophies}{" "}
        <small>{`${sorted.filter((it) => it.earned).length} / ${sorted.length}`}</small>
      </h2>
      <ul className="trophies">
        {sorted.map(({ trophy, earned }) => (
          <li key={trophy.id} className={earned && "earned"}>
            <Icon name={earned ? "trophy" : "lock"} />
            <div>
              <b>{translate(trophy.name)}</b>{" "}
              {earned && <span className="badge jade">{t.earned}</span>}
              <p className="soft">{translate(trophy.description)}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function History({ id }: { id: string }) {
  const t = useText("records");
  const lang = useLanguage();
  const madang = useMadang();
  const translate = useTranslate();
  const { nameOf, playableOf } = useGames();
  const load = useCallback(
    (cursor?: string) =>
      madang.get("/players/{id}/matches", { path: { id }, query: { cursor, limit: 10 } }),
    [madang, id],
  );
  const notWon = (game: string, result: Schemas["PlayedMatch"]["result"]) =>
    playableOf(game)?.isDraw?.(result) ? t.drawn : t.loss;
  const row = ({
    match_id,
    game,
    ended_at,
    won,
    abandoned,
    narrated,
    settings,
    result,
  }: Schemas["PlayedMatch"]) => (
    <li key={match_id} className="played">
      <span className={won ? "badge gold" : "badge"}>
        {narrated ? t.narrated : abandoned ? t.notPlayed : won ? t.win : notWon(game, result)}
      </span>
      <div>
        <a href={`#/match/${match_id}`}>{nameOf(game)}</a>{" "}
        <span className="soft">{translate(playableOf(game)?.describe?.(settings))}</span>
      </div>
      <small>{moment(ended_at, lang)}</small>
    </li>
  );
  return (
    <section className="card stack">
      <h2>{t.history}</h2>
      <Paged name="history" load={load} empty={t.noMatches}>
        {(matches) => <ul className="standings">{matches.map(row)}</ul>}
      </Paged>
    </section>
  );
}
