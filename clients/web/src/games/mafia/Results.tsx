import type { Schemas } from "@madang/sdk";
import { useMatch, usePlayer } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText, useTranslate } from "../../i18n";
import { Rewards } from "../../records/Rewards";
import { Confetti } from "../../room/Confetti";
import { useLeave } from "../../room/Header";
import { Spectators } from "../../room/Spectators";
import { Button, Icon, toast, toastError, useAction } from "../../ui";
import { News } from "./Announcements";
import { useMafia } from "./context";
import { latestEvents, winners } from "./log";
import { Seats } from "./Seats";
import { startProblem } from "./settings";
import { BestMove } from "./sport/marks";
import { Table } from "./Table";

interface Props {
  result: Schemas["MafiaResult"];
  onDone(): void;
}

export function Results({ result, onDone }: Props): ReactElement {
  const t = useText("mafia");
  const translate = useTranslate();
  const { room, view, log, theme, playerOf } = useMafia();
  const { restart } = useMatch(room.id);
  const leave = useLeave(room);
  const action = useAction(toastError);
  const isHost = usePlayer()?.id === room.host_id;
  const won = view.you && result.winner ? winners(result, log).includes(view.you.player_id) : null;
  const onlookers = room.members.filter(
    (it) => !it.bot && !playerOf(it.player_id) && it.player_id !== view.narrator?.player_id,
  );

  /** The deal is mended in the waiting room. */
  function playAgain() {
    const problem = isHost ? translate(startProblem(room)) : undefined;
    if (problem) toast(problem);
    if (isHost && !problem) action.run(restart);
    else onDone();
  }

  return (
    <>
      <Table>
        <div className="outcome" role="alert">
          {won && <Confetti />}
          <h2>{t.wins[result.winner ?? "nobody"]}</h2>
          <p className="panel">
            {won !== null && (
              <b className={won ? "badge gold" : "badge lilac"}>{won ? t.youWon : t.youLost}</b>
            )}{" "}
            {t.reasons[result.reason]}
          </p>
          <BestMove />
          {view.you && <Rewards matchId={view.match_id} playerId={view.you.player_id} />}
        </div>
        <div className="recap">
          <News
            events={latestEvents(log).filter(
              (it) => it.type === "killed" || it.type === "executed",
            )}
          />
        </div>
        <Seats />
        <Spectators roomId={room.id} members={onlookers} theme={theme} />
      </Table>
      <section className="card action-bar after-match">
        <Button icon="exit" onClick={() => action.run(leave)}>
          {t.leave}
        </Button>
        <a className="button" href={`#/match/${view.match_id}`}>
          <Icon name="eye" /> {t.replay}
        </a>
        {isHost && (
          <Button icon="people" onClick={onDone}>
            {t.waitingRoom}
          </Button>
        )}
        <Button tone="go" icon="play" onClick={playAgain}>
          {t.playAgain}
        </Button>
      </section>
    </>
  );
}
