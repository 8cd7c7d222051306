import type { Room } from "@madang/sdk";
import { useMatch, usePlayer } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { listNames } from "../../lib/names";
import { Rewards } from "../../records/Rewards";
import { Confetti } from "../../room/Confetti";
import { useLeave } from "../../room/Header";
import { Button, Icon, toastError, useAction } from "../../ui";
import type { ScriptView } from "./view";

interface OutcomeProps {
  view: ScriptView;
  result: NonNullable<ScriptView["result"]>;
}

export function Outcome({ view, result }: OutcomeProps): ReactElement {
  const t = { ...useText("records"), ...useText("script") };
  const { you, players } = view;
  const winners = players.filter((it) => result.winners.includes(it.player_id));
  const hasWon = you !== null && result.winners.includes(you);
  const names = listNames(winners.map((it) => it.nickname));
  const whoWon = names ? t.wonBy({ names }) : t.nobodyWon;
  return (
    <div className="script-outcome" role="alert">
      {hasWon && <Confetti />}
      <h2>{result.abandoned ? t.abandoned : whoWon}</h2>
      {you && !result.abandoned && (
        <b className={hasWon ? "badge gold" : "badge lilac"}>{hasWon ? t.youWon : t.youLost}</b>
      )}
      {result.fault && (
        <p className="panel">
          {t.rulesFailed} <small lang="en">{result.fault}</small>
        </p>
      )}
      {you && !result.abandoned && <Rewards matchId={view.match_id} playerId={you} />}
    </div>
  );
}

export function AfterMatch(props: { room: Room; matchId: string; onDone(): void }): ReactElement {
  const { room, matchId, onDone } = props;
  const t = { ...useText("room"), ...useText("records"), ...useText("script") };
  const { restart } = useMatch(room.id);
  const leave = useLeave(room);
  const action = useAction(toastError);
  const isHost = usePlayer()?.id === room.host_id;
  return (
    <section className="card action-bar script-after">
      <Button icon="exit" onClick={() => action.run(leave)}>
        {t.leave}
      </Button>
      <a className="button" href={`#/match/${matchId}`}>
        <Icon name="eye" /> {t.replay}
      </a>
      {isHost && (
        <Button icon="people" onClick={onDone}>
          {t.waitingRoom}
        </Button>
      )}
      <Button tone="go" icon="play" onClick={() => (isHost ? action.run(restart) : onDone())}>
        {t.playAgain}
      </Button>
    </section>
  );
}
