import { useCountdown, useMatch } from "@madang/sdk/react";
import { type CSSProperties, type ReactElement, useState } from "react";
import { Character, Scene } from "../../art";
import { useText, useTranslate } from "../../i18n";
import { numberNamesakes } from "../../lib/names";
import { phaseCues, usePhaseCue } from "../../room/attention";
import { Chat } from "../../room/Chat";
import { Clock } from "../../room/Clock";
import { Spectators } from "../../room/Spectators";
import { Tile, Tiles } from "../../room/Tile";
import type { MatchProps } from "../../shell/game";
import { Button, Failure, Icon, useStore } from "../../ui";
import { AfterMatch, Outcome } from "./Results";
import { useFrame } from "./useFrame";
import type { ScriptGames, ScriptView } from "./view";
import "./script.css";

export default function Match(props: MatchProps): ReactElement | null {
  const { view } = useMatch<ScriptGames>(props.room.id);
  return view && <Table key={view.match_id} {...props} view={view} />;
}

function Table({ room, card, view, onDone }: MatchProps & { view: ScriptView }) {
  const t = { ...useText("room"), ...useText("script") };
  const name = useTranslate()(card.script?.name) ?? card.id;
  const { log, send } = useMatch<ScriptGames>(room.id);
  const { phase, result, you } = view;
  const players = numberNamesakes(view.players).map((it) => ({
    ...it,
    nickname: it.nickname || t.someone,
  }));
  const events = log.filter((event) => event.type !== "chat");
  const { element, shell, lineOf, hasFailed } = useFrame({
    bundle: view.bundle,
    title: name,
    players,
    events,
    // An abandoned match stopped in a state that its screen was not written for.
    match: result?.abandoned
      ? null
      : {
          view: view.data,
          phase: { id: phase.id, kind: phase.kind },
          you,
          settings: room.effective_settings,
          winners: result?.winners ?? null,
        },
    send: (command) => send({ ...command, phase: phase.id }),
  });
  usePhaseCue(phase.id);

  const seat = (player: (typeof players)[number]) => {
    const { player_id, color, left } = player;
    const badge = left ? t.left : shell?.badges[player_id];
    const hasWon = result?.winners.includes(player_id);
    const mood = left
      ? "ghost"
      : !result || result.abandoned
        ? "idle"
        : hasWon
          ? "happy"
          : "worried";
    return (
      <Tile
        key={player_id}
        roomId={room.id}
        person={player}
        character={<Character color={color} mood={mood} />}
        marks={hasWon && <Icon name="trophy" label={t.winner} />}
      >
        {badge && <span className="badge gold script-badge">{badge}</span>}
      </Tile>
    );
  };
  const featured = players.find((it) => !result && it.player_id === shell?.spotlight);
  const others = players.filter((it) => it !== featured);
  // As few rows as will do, so that the screen and every face are in view together.
  const rows = Math.ceil(others.length / (others.length > 12 ? 8 : 6)) || 1;
  const seating = {
    "--seat-rows": rows,
    "--across": Math.ceil(others.length / rows),
  } as CSSProperties;
  const onlookers = room.members.filter(
    (member) => !member.bot && players.every((it) => it.player_id !== member.player_id),
  );

  return (
    <div className="with-chat script-match" data-phase={phase.kind} style={seating}>
      <Scene />
      <div className="stack">
        {result ? (
          <Outcome view={{ ...view, players }} result={result} />
        ) : (
          <PhaseBar key={phase.id} roomId={room.id} view={view} title={shell?.title || name} />
        )}
        <Failure error={hasFailed && t.screenFailed} />
        <div className={featured ? "script-stage featured" : "script-stage"}>
          {featured && (
            <Tiles label={t.spotlight} count={1}>
              {seat(featured)}
            </Tiles>
          )}
          {element}
        </div>
        <Tiles label={t.players} count={others.length} small={Boolean(featured)}>
          {others.map(seat)}
        </Tiles>
        {result && <Spectators roomId={room.id} members={onlookers} />}
        {result && <AfterMatch room={room} matchId={view.match_id} onDone={onDone} />}
      </div>
      <Chat
        card={card}
        roomId={room.id}
        people={players}
        channels={result ? ["table"] : view.channels}
        describe={(event) => {
          const line = lineOf(event);
          return line && <p className="script-line">{line}</p>;
        }}
      />
    </div>
  );
}

function PhaseBar({ roomId, view, title }: { roomId: string; view: ScriptView; title: string }) {
  const t = useText("script");
  const hasCues = useStore(phaseCues);
  const left = useCountdown(roomId, view.phase.ends_at);
  const seconds = left === null ? null : Math.ceil(left / 1000);
  // A view tells only when the phase ends, so the ring starts full from when it is first seen.
  const [whole] = useState(seconds ?? 1);
  return (
    <div className="phase-bar panel">
      <Clock
        seconds={seconds}
        whole={Math.max(whole, seconds ?? 1)}
        label={(it) => (it === null ? t.noDeadline : t.secondsLeft({ seconds: it }))}
      />
      <h2 className="phase-name">{title}</h2>
      {!view.you && (
        <span className="badge lilac">
          <Icon name="eye" /> {t.spectator}
        </span>
      )}
      <Button
        tone="glass"
        icon={hasCues ? "bell" : "bellOff"}
        label={t.phaseCues}
        role="switch"
        aria-checked={hasCues}
        onClick={() => phaseCues.set(!hasCues)}
      />
    </div>
  );
}
