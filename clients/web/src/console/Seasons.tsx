import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { ActButton, DialogButton } from "./actions";
import { LIVE_MS, useFresh } from "./data";
import { List } from "./List";
import { Await, Facts, Json, Link, Name, Page, Section, Time } from "./parts";
import { EditSeason, NewSeason } from "./SeasonForms";
import { useGameWords } from "./words";

interface Props {
  season: Schemas["ServerSeason"];
}

function Status({ season: { status } }: Props): ReactElement {
  const t = useText("seasons");
  return <span className={status === "running" ? "badge jade" : "badge"}>{t.status[status]}</span>;
}

export function Seasons(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/seasons", { query: { cursor } }),
    [madang],
  );
  const create = (
    <DialogButton tone="primary" icon="plus" label={t.newSeason}>
      {() => <NewSeason />}
    </DialogButton>
  );
  return (
    <Page title={t.sections.seasons} actions={create}>
      <List
        name="seasons"
        load={load}
        empty={t.noSeasons}
        idOf={(it) => it.id}
        columns={[
          [
            t.name,
            (it) => (
              <Link to="seasons" id={it.id}>
                <bdi>{it.name}</bdi>
              </Link>
            ),
          ],
          [t.game, (it) => words.game(it.game)],
          [t.status, (it) => <Status season={it} />],
          [t.starts, (it) => <Time at={it.starts_at} />],
          [t.ends, (it) => <Time at={it.ends_at} />],
        ]}
      />
    </Page>
  );
}

export function Season({ id }: { id: string }): ReactElement {
  const [t, seasons] = [useText("console"), useText("seasons")];
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(
    () => madang.get("/server/seasons/{id}", { path: { id } }),
    [madang, id],
  );
  return (
    <Await of={useFresh(load, LIVE_MS)}>
      {(season) => (
        <Page title={season.name} actions={<Actions season={season} />}>
          <Facts
            of={[
              [t.status, <Status season={season} />],
              [t.game, words.game(season.game)],
              [t.starts, <Time at={season.starts_at} />],
              [t.ends, <Time at={season.ends_at} />],
              [
                t.scoring,
                season.points
                  ? seasons.byPoints({ win: 0, loss: 0, leave: 0, ...season.points })
                  : t.scorings.rating,
              ],
              [t.roomsThatCount, t.seasonRooms[season.rooms]],
            ]}
          />
          {season.status === "closing" && <p className="notice">{seasons.closing}</p>}
          <Standings key={season.status} season={season} />
          {season.settings && <Json label={t.settings} value={season.settings} />}
          {season.metadata && <Json label={t.metadata} value={season.metadata} />}
        </Page>
      )}
    </Await>
  );
}

function Actions({ season }: Props): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const { id, name } = season;
  const path = { id };
  async function remove() {
    await madang.delete("/server/seasons/{id}", { path });
    navigate("/seasons", { replace: true });
    return t.deleted;
  }
  return (
    <>
      <DialogButton label={t.edit}>
        {(close) => <EditSeason season={season} onDone={close} />}
      </DialogButton>
      {season.status === "running" && (
        <ActButton
          label={t.endNow}
          question={[t.endQuestion({ name }), t.endWarning]}
          act={() => madang.post("/server/seasons/{id}/end", { path }).then(() => t.seasonEnded)}
        />
      )}
      <ActButton
        tone="danger"
        label={t.delete}
        question={[t.deleteQuestion({ name }), t.deleteSeasonWarning]}
        act={remove}
      />
    </>
  );
}

function Standings({ season: { id, board, scoring } }: Props): ReactElement {
  const [t, seasons] = [useText("console"), useText("seasons")];
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) =>
      madang.get("/leaderboards/{board}", { path: { board }, query: { cursor } }),
    [madang, board],
  );
  const download = (
    <a className="button small" href={`/api/v1/seasons/${id}/standings.csv`} download>
      {seasons.download}
    </a>
  );
  return (
    <Section title={seasons.standings} actions={download}>
      <List
        name="standings"
        load={load}
        empty={seasons.nobody}
        idOf={(it) => it.player_id}
        columns={[
          [
            t.player,
            (it) => (
              <>
                {it.rank}. <Name id={it.player_id} name={it.nickname} />
              </>
            ),
          ],
          [scoring === "points" ? t.points : t.rating, (it) => it.value],
          [t.played, (it) => it.played],
          [t.wins, (it) => it.won],
        ]}
      />
    </Section>
  );
}
