import type { ReactElement } from "react";
import { useText } from "../../../i18n";
import { Icon } from "../../../ui";
import { type Player, useMafia } from "../context";
import "./sport.css";

/** Beside a name: the seat's number, the floor and the fouls. */
export function SeatMarks({ player }: { player: Player }): ReactElement {
  const t = useText("mafia-sport");
  const { view, settings } = useMafia();
  const { player_id: id, fouls } = player;
  const number = view.players.findIndex((it) => it.player_id === id) + 1;
  return (
    <>
      {view.speaker === id && <Icon name="speaker" label={t.hasFloor} />}
      {view.interjecting?.includes(id) && <Icon name="hand" label={t.interjecting} />}
      {fouls > 0 && (
        <b className="fouls" role="img" aria-label={t.fouls({ count: fouls })}>
          {"!".repeat(fouls)}
        </b>
      )}
      {settings.rules?.speeches && (
        <b className="seat-number" role="img" aria-label={t.seat({ number })}>
          {number}
        </b>
      )}
    </>
  );
}

/** In the order of nomination, which decides whom a missing vote counts against. */
export function Nominees(): ReactElement | null {
  const t = useText("mafia-sport");
  const { view, playerOf } = useMafia();
  const yes = view.verdicts.filter((it) => it.guilty).length;
  if (!view.nominees?.length) return null;
  return (
    <section className="card brief nominees" aria-label={t.nominees}>
      <b>{t.nominees}</b>
      <ol className="row wrap">
        {view.nominees.map((id) => (
          <li key={id} className="badge">
            <bdi>{playerOf(id)?.nickname}</bdi>
          </li>
        ))}
      </ol>
      {view.phase.kind === "remove_all" && yes > 0 && <span>{t.inFavour({ count: yes })}</span>}
    </section>
  );
}

/** For the results, since its points tell of roles. */
export function BestMove(): ReactElement | null {
  const t = useText("mafia-sport");
  const { view, playerOf } = useMafia();
  const move = view.result?.best_move;
  if (!move) return null;
  const name = playerOf(move.player_id)?.nickname ?? "";
  return <p className="panel">{t.scored({ name, points: move.points })}</p>;
}
