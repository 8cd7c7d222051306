import type { ReactElement } from "react";
import { Character, type Mood } from "../../art";
import { useText } from "../../i18n";
import { listNames } from "../../lib/names";
import { Tile, Tiles } from "../../room/Tile";
import { Icon } from "../../ui";
import { type MafiaMatch, type Player, useMafia } from "./context";
import { eventsOf, tally, winners } from "./log";
import { NarratorTile, NightChoice } from "./narrator/tiles";
import { Suspicion } from "./notebook/Suspicion";
import { Portrait } from "./roles";
import { SeatMarks } from "./sport/marks";
import "./seats.css";

export function Seats({ small = false }: { small?: boolean }): ReactElement {
  const t = useText("mafia");
  const { view, playerOf } = useMafia();
  const narrators = view.narrator && !playerOf(view.narrator.player_id) ? 1 : 0;
  const onStage = view.phase.kind === "trial" && !view.controls ? view.accused : null;
  const players = view.players.filter((player) => player.player_id !== onStage);
  return (
    <Tiles label={t.players} count={players.length + narrators} small={small}>
      {players.map((player) => (
        <Seat key={player.player_id} player={player} />
      ))}
      <NarratorTile />
    </Tiles>
  );
}

/** The votes that would count if the time ran out now. */
function countedVotes({ view, settings }: MafiaMatch) {
  return view.votes.filter((vote) => vote.confirmed || !settings.rules?.votes_need_confirm);
}

function moodOf(match: MafiaMatch, player: Player): Mood {
  const { view, log } = match;
  const id = player.player_id;
  if (view.result) return winners(view.result, log).includes(id) ? "happy" : "worried";
  if (!player.alive) return "ghost";
  if (view.phase.kind === "night") {
    const isUp = id === view.you?.player_id && view.you.targets.length > 0;
    return isUp || player.role === "mafia" || view.you?.allies.includes(id) ? "idle" : "asleep";
  }
  if (view.phase.kind === "trial") return view.accused === id ? "worried" : "idle";
  const voters = tally(countedVotes(match));
  const most = Math.max(...[...voters.values()].map((it) => it.length));
  return voters.get(id)?.length === most ? "worried" : "idle";
}

export function Seat({ player }: { player: Player }): ReactElement {
  const t = { ...useText("common"), ...useText("mafia") };
  const { narrator } = useText("mafia-narrator");
  const match = useMafia();
  const { room, view, log, theme, roleOf, aiming } = match;
  const { you, result } = view;
  const id = player.player_id;
  const role = result?.roles[id] ?? player.role;
  const mood = moodOf(match, player);
  const isChosen = aiming.chosen.includes(id);
  const isTarget = aiming.targets.includes(id);
  const finding = eventsOf(log, "investigation").findLast((it) => it.target === id);
  const isNight = view.phase.kind === "night";
  const classes = [
    !player.alive && mood !== "happy" && "dead",
    mood === "asleep" && "asleep",
    isChosen && "chosen",
    view.speaker === id && "has-floor",
  ];
  return (
    <Tile
      roomId={room.id}
      person={player}
      className={classes.filter(Boolean).join(" ")}
      character={
        <Portrait
          theme={theme}
          color={player.color}
          role={role}
          team={role ? roleOf(role).team : null}
          mood={mood}
        />
      }
      marks={
        <>
          {result && mood === "happy" && <Icon name="trophy" label={t.winner} />}
          {!player.alive && <Icon name="ghost" label={t.dead} />}
          {player.muted && <Icon name="microphoneOff" label={t.muted} />}
          {view.narrator?.player_id === id && <Icon name="book" label={narrator} />}
          <SeatMarks player={player} />
          {you?.watching === id && <Icon name="eye" label={t.watched} />}
        </>
      }
    >
      <div className="tags">
        {role && <span className={`badge team-${roleOf(role).team}`}>{roleOf(role).name}</span>}
        {finding && !role && (
          <span className={finding.mafia ? "badge red" : "badge jade"}>
            <Icon name="search" /> {finding.mafia ? t.foundMafia : t.foundClean}
          </span>
        )}
      </div>
      {isNight && isChosen && (
        <span className="pointer">
          <Icon
            name={you?.role === "doctor" ? "heart" : you?.team === "town" ? "search" : "target"}
            label={t.chosen}
          />
        </span>
      )}
      <Suspicion player={player} />
      <Ballots id={id} />
      <NightChoice id={id} />
      {isTarget && (
        <button
          type="button"
          className="pick"
          aria-label={
            aiming.label?.(player.nickname) ??
            (aiming.ability ? t.choose : t.voteFor)({ name: player.nickname })
          }
          aria-pressed={isChosen}
          onClick={() => aiming.pick(id)}
        />
      )}
    </Tile>
  );
}

/** The votes against a player, and their own. */
function Ballots({ id }: { id: string }) {
  const t = useText("mafia");
  const match = useMafia();
  const { view, theme, playerOf } = match;
  if (view.phase.kind !== "vote") return null;
  const counted = tally(countedVotes(match)).get(id) ?? [];
  const pending = (tally(view.votes).get(id) ?? []).filter((voter) => !counted.includes(voter));
  const describe = (voters: string[], words: typeof t.votesFrom) =>
    voters.length > 0
      ? words({
          count: voters.length,
          names: listNames(voters.map((it) => playerOf(it)?.nickname)),
        })
      : [];
  const label = [describe(counted, t.votesFrom), describe(pending, t.pendingVotesFrom)].flat();
  const own = view.votes.find((vote) => vote.voter === id);
  return (
    <>
      {label.length > 0 && (
        <div className="ballots" role="img" aria-label={label.join(". ")} title={label.join(". ")}>
          <div className="counts">
            {pending.length > 0 && <b className="pending">{pending.length}?</b>}
            <b key={counted.length}>{counted.length}</b>
          </div>
          {[...counted, ...pending].map((voter) => (
            <span key={voter} className={pending.includes(voter) ? "pending" : undefined}>
              <Character theme={theme} color={playerOf(voter)?.color ?? ""} still />
            </span>
          ))}
        </div>
      )}
      {own && (
        <p className={own.confirmed ? "own-vote locked" : "own-vote"}>
          <Icon
            name={own.confirmed ? "lock" : "vote"}
            label={own.confirmed ? t.lockedVote : t.openVote}
          />
          <bdi>{playerOf(own.target)?.nickname ?? t.skipped}</bdi>
        </p>
      )}
    </>
  );
}
