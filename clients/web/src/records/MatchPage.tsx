import type { Madang } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, Suspense, useCallback } from "react";
import { Character } from "../art";
import { useLanguage, useText, useTranslate } from "../i18n";
import { errorCode } from "../i18n/errors";
import { numberNamesakes } from "../lib/names";
import type { ReplayData } from "../shell/game";
import { bundleOf, useGame, useGames } from "../shell/games";
import { Failure, Icon, Loading, useLoad, Verified } from "../ui";
import { useCatalogue } from "./catalogue";
import { moment } from "./format";
import { RatedNote, RatingBadge } from "./Rating";
import { CountsFor } from "./Seasons";
import { ShareButton } from "./ShareButton";
import "./standings.css";
import "./records.css";

/** A match has its page even while its replay is closed, and once that is gone. */
async function loadMatch(madang: Madang, id: string): Promise<ReplayData> {
  const path = { id };
  const { match, steps } = await madang
    .get("/matches/{id}/replay", { path })
    .catch(async (error: unknown) => {
      if (errorCode(error) !== "replay_gone" && errorCode(error) !== "match_closed") throw error;
      return { match: await madang.get("/matches/{id}", { path }), steps: [] };
    });
  return { match: { ...match, players: numberNamesakes(match.players) }, steps };
}

export default function MatchPage({ id }: { id: string }): ReactElement {
  const madang = useMadang();
  const load = useCallback(() => loadMatch(madang, id), [madang, id]);
  const { data, error, reload } = useLoad(load);
  return (
    <div className="page stack match-page">
      <Failure error={error} retry={reload} />
      {data?.match.match_id === id ? (
        <MatchDetails key={id} replay={data} />
      ) : (
        !error && <Loading />
      )}
    </div>
  );
}

function MatchDetails({ replay }: { replay: ReplayData }) {
  const { match } = replay;
  const t = useText("records");
  const lang = useLanguage();
  const translate = useTranslate();
  const { placeholder, nameOf } = useGames();
  const game = useGame(match.game, bundleOf(match.result));
  if (game === undefined) return placeholder;
  return (
    <>
      <header className="row wrap spread">
        <h1>{translate(game?.name) ?? nameOf(match.game)}</h1>
        <p>
          {[translate(game?.describe?.(match.settings)), moment(match.ended_at, lang)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <ShareButton label={t.share} path={`#/match/${match.match_id}`} />
      </header>
      {match.abandoned ? (
        <p className="panel">{t.abandoned}</p>
      ) : (
        match.unrated_reason && <RatedNote reason={match.unrated_reason} />
      )}
      <CountsFor seasons={match.seasons} isUnrated={match.unrated_reason !== null} />
      {match.private && <p className="panel">{t.private}</p>}
      {match.struck && <p className="panel">{t.struck}</p>}
      {match.closed_until && (
        <p className="panel">{t.closedUntil({ time: moment(match.closed_until, lang) })}</p>
      )}
      <Suspense fallback={<Loading />}>
        {game?.Result && <game.Result match={match} />}
        {game && match.has_replay && !match.closed_until && (
          <game.Replay replay={replay} card={game.card} />
        )}
        {!(game && match.has_replay) && (
          <p className="panel">{match.has_replay ? t.noReplay : t.replayGone}</p>
        )}
      </Suspense>
      <Players match={match} />
    </>
  );
}

function Players({ match }: { match: ReplayData["match"] }) {
  const t = { ...useText("common"), ...useText("records") };
  const translate = useTranslate();
  const catalogue = useCatalogue().data;
  const { cardOf, playableOf } = useGames();
  const roles = cardOf(match.game)?.roles;
  const theme = playableOf(match.game)?.theme?.(match.settings);
  const notWon = playableOf(match.game)?.isDraw?.(match.result) ? t.drawn : t.loss;
  return (
    <section className="card stack">
      <h2>{t.players}</h2>
      <ul className="standings outcomes">
        {match.players.map(({ player_id, nickname, verified, bot, rating, ...outcome }) => {
          const hasNarrated = outcome.role === "narrator";
          const name = (
            <>
              <bdi>{nickname ?? t.gone}</bdi> <Verified player={{ verified }} />
            </>
          );
          return (
            <li key={player_id}>
              <Character theme={theme} color={outcome.color} still />
              {bot || nickname === null ? (
                <b>{name}</b>
              ) : (
                <a href={`#/player/${player_id}`}>{name}</a>
              )}
              {bot && <Icon name="bot" label={t.bot} />}
              {!hasNarrated &&
                (translate(roles?.find((it) => it.id === outcome.role)?.name) ?? outcome.role)}
              {outcome.left && <span className="badge">{t.left}</span>}
              {outcome.trophies.map((id) => (
                <span key={id} className="badge lilac">
                  <Icon name="trophy" />
                  {translate(catalogue?.trophies.find((it) => it.id === id)?.name)}
                </span>
              ))}
              {rating && <RatingBadge rating={rating} />}
              <span>
                {hasNarrated ? t.narrated : !match.abandoned && (outcome.won ? t.win : notWon)}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
