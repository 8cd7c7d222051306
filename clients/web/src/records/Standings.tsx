import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { Character, colorOf } from "../art";
import { useText } from "../i18n";
import { Icon, Verified } from "../ui";
import type { Board } from "./catalogue";
import { seconds } from "./format";
import { Paged } from "./Paged";
import { type Season, SeasonTrophy } from "./Seasons";
import "./standings.css";

export type Period = Board["periods"][number];

interface Props {
  board: string;
  kind: Board["kind"] | Season["scoring"];
  period?: Period;
  /** A player to centre the rows on. There is then one page. */
  around?: string;
  rows: number;
  /** A match that has just ended, and must be counted. */
  after?: string;
  /** What to say of a board without rows, in place of an invitation to be its first. */
  empty?: string;
}

function showRow(row: HTMLElement | null) {
  row?.scrollIntoView({ block: "center" });
}

export function Standings(props: Props): ReactElement {
  const { board, kind, period, around, rows, after, empty } = props;
  const t = { ...useText("common"), ...useText("records") };
  const madang = useMadang();
  const me = usePlayer()?.id;
  const load = useCallback(
    async (cursor?: string) => {
      // A match's page waits until the match has been counted.
      if (after) await madang.get("/matches/{id}", { path: { id: after } });
      const query = { period, around, cursor, limit: rows };
      const page = await madang.get("/leaderboards/{board}", { path: { board }, query });
      return around ? { ...page, next_cursor: null } : page;
    },
    [madang, board, period, around, rows, after],
  );
  const name = `${board} ${period} ${around}`;
  // Under a result, the page must stay on the board.
  const centred = after ? undefined : around;
  return (
    <Paged key={name} name={name} load={load} empty={around ? t.notOnBoard : (empty ?? t.empty)}>
      {(items) => (
        <ol className="standings" aria-label={t.leaderboard}>
          {items.map(({ rank, player_id, nickname, verified, value, match_id, ...row }, index) => (
            <li
              key={index}
              ref={player_id === centred ? showRow : undefined}
              aria-current={player_id === me || undefined}
            >
              <b className={`rank r${rank}`}>{rank}</b>
              <Character color={colorOf(player_id)} still />
              <div className="standing-holder">
                <a href={`#/player/${player_id}`}>
                  <bdi>{nickname ?? t.gone}</bdi> <Verified player={{ verified }} />
                </a>
                {player_id === me && <span className="badge gold">{t.you}</span>}
                <SeasonTrophy id={row.trophy} />
                {row.played && <small>{t.wonOf({ won: row.won ?? 0, played: row.played })}</small>}
              </div>
              <span>{kind === "time" ? seconds(value) : value}</span>
              {kind === "time" && match_id && (
                <a className="button small square" href={`#/match/${match_id}`}>
                  <Icon name="play" label={t.watch({ name: nickname ?? t.gone })} />
                </a>
              )}
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
