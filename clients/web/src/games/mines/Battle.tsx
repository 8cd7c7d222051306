import type { Room, Schemas, ViewOf } from "@madang/sdk";
import { useCountdown, useMadang, useMatch } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character, colorOf } from "../../art";
import { useText } from "../../i18n";
import { minutes, seconds } from "../../records/format";
import { Rewards } from "../../records/Rewards";
import { Chat } from "../../room/Chat";
import { useLeave } from "../../room/Header";
import { Tile, Tiles } from "../../room/Tile";
import type { GameCard } from "../../shell/game";
import { Announce, Button, Dialog, Form, toastError, useAction } from "../../ui";
import { Field } from "./Field";
import type { Settings } from "./Setup";

type Racer = Schemas["MinesRival"] & { color: string };

interface Props {
  room: Room;
  card: GameCard;
  view: ViewOf<"mines">;
  onDone(): void;
}

export function Battle({ room, card, view, onDone }: Props): ReactElement {
  const t = useText("mines");
  const me = useMadang().player;
  const { send } = useMatch(room.id);
  const { board, phase } = view;
  const timeLeft = useCountdown(room.id, phase.ends_at);
  const frozenFor = useCountdown(room.id, view.result ? null : board?.frozen_until_at);
  const [dialog, setDialog] = useState<"resign" | "result" | null>("result");
  const standings = view.result && "standings" in view.result ? view.result.standings : null;
  const isRacing = board?.state === "playing";
  const wait = Math.ceil((phase.kind === "ready" ? (timeLeft ?? 0) : (frozenFor ?? 0)) / 1000);
  const waitingFor = phase.kind === "ready" ? t.getReady : wait > 0 && t.frozen;

  const opened = board?.rows.join("").replace(/\D/g, "").length ?? 0;
  const mine = board && me && { player_id: me.id, nickname: me.nickname, state: board.state };
  const racers = [...(mine ? [{ ...mine, opened }] : []), ...view.rivals].map((racer) => {
    const member = room.members.find((it) => it.player_id === racer.player_id);
    const nickname = member?.nickname ?? racer.nickname;
    return { ...racer, nickname, color: member?.color ?? colorOf(racer.player_id) };
  });
  const clock = <p className="time-left">{phase.kind === "playing" && minutes(timeLeft ?? 0)}</p>;

  return (
    <div className="with-chat battle">
      <div className="stack">
        <Race room={room} racers={racers} />
        {board ? (
          <Field
            roomId={room.id}
            view={view}
            board={board}
            playable={isRacing && !frozenFor}
            centre={clock}
            cover={
              waitingFor && (
                <p>
                  {waitingFor} <b key={wait}>{wait}</b>
                </p>
              )
            }
          >
            {isRacing && (
              <Button size="small" onClick={() => setDialog("resign")}>
                {t.resign}
              </Button>
            )}
            {standings && (
              <Button size="small" icon="trophy" onClick={() => setDialog("result")}>
                {t.result}
              </Button>
            )}
          </Field>
        ) : (
          <div className="panel row spread">
            {t.watching} {clock}
            {standings && <Button onClick={() => setDialog("result")}>{t.result}</Button>}
          </div>
        )}
        <Announce>{waitingFor || (isRacing && t.go)}</Announce>
      </div>
      <Chat
        roomId={room.id}
        card={card}
        people={room.members}
        channels={board || standings ? ["table"] : []}
      />
      {dialog === "resign" && !standings && (
        <Dialog title={t.resign} onClose={() => setDialog("result")}>
          <Form
            submit={t.resign}
            tone="danger"
            onSubmit={() => send({ type: "resign" }).then(() => setDialog("result"))}
          >
            <p>{t.resignWarning}</p>
          </Form>
        </Dialog>
      )}
      {dialog && standings && (
        <Dialog
          title={board?.state === "won" ? t.youWon : t.raceOver}
          onClose={() => setDialog(null)}
        >
          <Podium
            room={room}
            matchId={view.match_id}
            racers={racers}
            standings={standings}
            onDone={onDone}
          />
        </Dialog>
      )}
    </div>
  );
}

function Race({ room, racers }: { room: Room; racers: Racer[] }) {
  const t = useText("mines");
  const { width, height, mines } = room.effective_settings as Settings;
  const safeCells = (width ?? 0) * (height ?? 0) - (mines ?? 0);
  return (
    <Tiles label={t.progress} count={racers.length}>
      {racers.map((racer) => {
        const mood = racer.state === "won" ? "happy" : racer.state === "lost" ? "worried" : "idle";
        return (
          <Tile
            key={racer.player_id}
            roomId={room.id}
            person={racer}
            character={<Character color={racer.color} mood={mood} />}
          >
            <progress aria-label={racer.nickname} max={safeCells} value={racer.opened} />
            <span className="badge corner">{Math.floor((100 * racer.opened) / safeCells)}%</span>
          </Tile>
        );
      })}
    </Tiles>
  );
}

interface PodiumProps {
  room: Room;
  matchId: string;
  racers: Racer[];
  standings: Schemas["MinesStanding"][];
  onDone(): void;
}

function Podium({ room, matchId, racers, standings, onDone }: PodiumProps) {
  const t = useText("mines");
  const me = useMadang().player;
  const leave = useLeave(room);
  const action = useAction(toastError);
  return (
    <div className="stack outcome">
      <ol className="standings">
        {standings.map(({ player_id, rank, opened, time_ms }) => {
          const racer = racers.find((it) => it.player_id === player_id);
          return (
            <li key={player_id}>
              <b className={`rank r${rank}`}>{rank}</b>
              <Character color={racer?.color ?? colorOf(player_id)} still />
              <bdi>{racer?.nickname}</bdi>
              <span>{time_ms === null ? t.opened({ count: opened }) : seconds(time_ms)}</span>
            </li>
          );
        })}
      </ol>
      {me && <Rewards matchId={matchId} playerId={me.id} />}
      <div className="row wrap center">
        <Button icon="exit" onClick={() => action.run(leave)}>
          {t.leave}
        </Button>
        <a className="button" href={`#/match/${matchId}`}>
          {t.replay}
        </a>
        <Button tone="primary" icon="play" onClick={onDone}>
          {t.again}
        </Button>
      </div>
    </div>
  );
}
