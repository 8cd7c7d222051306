import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { Fragment, type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { minutes } from "../records/format";
import { useLoad } from "../ui";
import { ActButton } from "./actions";
import { Chat, type Line } from "./Chat";
import { useFresh, useStaff } from "./data";
import { List, Table } from "./List";
import { Await, Facts, Json, Link, Name, Page, Section, Time } from "./parts";
import { useGameWords } from "./words";

/** A strike answers once the rankings are rebuilt. */
const STRIKE_TIMEOUT_MS = 600_000;

interface Props {
  match: Schemas["ServerMatch"];
}

function Status({ match }: Props): ReactElement {
  const t = useText("console");
  const status = match.abandoned ? "abandoned" : match.unrated_reason ? "unrated" : "rated";
  return (
    <span className="row wrap">
      {match.struck ? (
        <span className="badge red">{t.matchStatus.struck}</span>
      ) : (
        <span className={status === "rated" ? "badge jade" : "badge"}>{t.matchStatus[status]}</span>
      )}
      {match.visibility === "private" && <span className="badge lilac">{t.private}</span>}
    </span>
  );
}

export function Matches(): ReactElement {
  return (
    <Page title={useText("console").sections.matches}>
      <MatchList />
    </Page>
  );
}

export function MatchList({ playerId: player_id }: { playerId?: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(
    (cursor?: string) =>
      madang.get("/server/matches", { query: { order: "newest", player_id, cursor } }),
    [madang, player_id],
  );
  const people = ({ players }: Props["match"]) =>
    players
      .filter((it) => !it.bot)
      .map((it, index) => (
        <Fragment key={it.player_id}>
          {index > 0 && ", "}
          <bdi>{it.nickname ?? t.deletedPlayer}</bdi>
        </Fragment>
      ));
  return (
    <List
      name="matches"
      load={load}
      empty={t.noMatches}
      idOf={(it) => it.match_id}
      columns={[
        [
          t.match,
          (it) => (
            <Link to="matches" id={it.match_id}>
              {words.game(it.game)}
            </Link>
          ),
        ],
        [t.sections.players, people],
        [t.status, (it) => <Status match={it} />],
        [t.ended, (it) => <Time at={it.ended_at} />],
      ]}
    />
  );
}

export function Match({ id }: { id: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(
    () => madang.get("/server/matches/{id}", { path: { id } }),
    [madang, id],
  );
  return (
    <Await of={useFresh(load)}>
      {(match) => (
        <Page title={words.game(match.game)} actions={<Strike match={match} />}>
          <Facts
            of={[
              [t.status, <Status match={match} />],
              [t.ended, <Time at={match.ended_at} />],
              [t.length, minutes(match.ended_at - match.started_at)],
              [t.sections.seasons, match.seasons.map((it) => it.name).join(", ")],
              [t.id, <code>{match.match_id}</code>],
              [t.replay, !match.private && <a href={`/#/match/${id}`}>{t.watch}</a>],
            ]}
          />
          <Section title={t.sections.players}>
            <Table
              items={match.players}
              idOf={(it) => it.player_id}
              columns={[
                [t.player, (it) => <Name id={it.player_id} name={it.nickname} bot={it.bot} />],
                [t.role, (it) => it.role && words.role(match.game, it.role)],
                [t.result, (it) => (it.left ? t.leftEarly : it.won && t.won)],
                [t.rating, (it) => it.rating && `${it.rating.before} → ${it.rating.after}`],
              ]}
            />
          </Section>
          {match.has_replay && !match.closed_until && <MatchChat match={match} />}
          <Json label={t.settings} value={match.settings} />
          {match.metadata && <Json label={t.metadata} value={match.metadata} />}
        </Page>
      )}
    </Await>
  );
}

function Strike({ match }: Props): ReactElement | null {
  const t = useText("console");
  const madang = useMadang();
  const { id: ownId, may } = useStaff();
  if (!may("strikes")) return null;
  if (match.players.some((it) => it.player_id === ownId)) return <small>{t.ownMatch}</small>;
  const verb = match.struck ? "unstrike" : "strike";
  async function act() {
    const [path, signal] = [{ id: match.match_id }, AbortSignal.timeout(STRIKE_TIMEOUT_MS)];
    await madang.post(`/server/matches/{id}/${verb}`, { path, signal });
    return t[verb].done;
  }
  return (
    <ActButton
      tone={match.struck ? "plain" : "danger"}
      label={t[verb].label}
      question={[t[verb].question, t[verb].warning]}
      act={act}
    />
  );
}

function MatchChat({ match: { match_id: id, game } }: Props): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(async () => {
    const { match, steps } = await madang.get("/server/matches/{id}/replay", { path: { id } });
    return steps.flatMap(({ at, secret, event }): Line[] => {
      if (event.type !== "chat") return [];
      const { nickname = null, bot } =
        match.players.find((it) => it.player_id === event.from) ?? {};
      return [{ ...event, at, secret, nickname, bot }];
    });
  }, [madang, id]);
  return (
    <Section title={t.chat}>
      <Await of={useLoad(load)}>{(lines) => <Chat lines={lines} game={game} />}</Await>
    </Section>
  );
}
