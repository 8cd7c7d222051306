import { type ReactElement, useEffect, useState } from "react";
import { useText, useTranslate } from "../../../i18n";
import { voiceChannel } from "../../../media/RoomMedia";
import type { GameCard } from "../../../shell/game";
import { Button, Choice } from "../../../ui";
import { type Controls, useMafia } from "../context";
import { PlayerControls } from "./PlayerControls";
import "./narrator.css";

const EXTRA_SECONDS = 30;

interface Props {
  card: GameCard;
  controls: Controls;
  /** A second tap on "Next phase" must not skip the phase that the first began. */
  isSettling: boolean;
}

export function NarratorBar({ card, controls, isSettling }: Props): ReactElement {
  const t = useText("mafia-narrator");
  const { view, aiming, playerOf, act } = useMafia();
  const living = view.players.filter((it) => it.alive).length;
  const done = controls.players.filter((it) => it.confirmed).length;
  const speaker = playerOf(view.speaker)?.nickname;
  const isHeld = controls.actions.includes("resume");
  const opened = controls.players.find((it) => it.player_id === aiming.chosen[0]);
  return (
    <section className="card action-bar narrator-bar" aria-label={t.controls}>
      <p role="status">
        {speaker ? t.hasFloor({ name: speaker }) : t.done({ done, living })} {t.hint}
      </p>
      <VoiceChoice card={card} channels={controls.channels} />
      <div className="row clock-controls">
        <Button
          size="small"
          icon={isHeld ? "play" : "pause"}
          onClick={() => act({ type: isHeld ? "resume" : "pause" })}
        >
          {view.narrator?.clock === "untimed" ? t.startClock : isHeld ? t.resume : t.pause}
        </Button>
        <Button
          size="small"
          icon="plus"
          onClick={() => act({ type: "extend", seconds: EXTRA_SECONDS })}
        >
          {t.extend({ seconds: EXTRA_SECONDS })}
        </Button>
        <Button
          size="small"
          tone="go"
          icon="next"
          aria-disabled={isSettling}
          onClick={() => !isSettling && act({ type: "advance" })}
        >
          {t.advance}
        </Button>
      </div>
      {opened && <PlayerControls secrets={opened} />}
    </section>
  );
}

/** The narrator may speak on every channel, and a word to the mafia must not reach the table. */
function VoiceChoice({ card, channels }: { card: GameCard; channels: Controls["channels"] }) {
  const t = useText("mafia-narrator");
  const translate = useTranslate();
  const phase = useMafia().view.phase.id;
  const [picked, pick] = useState({ channel: "table", phase });
  const channel = channels.find((it) => it === picked.channel && phase === picked.phase) ?? "table";
  useEffect(() => {
    voiceChannel.set(channel);
    return () => voiceChannel.set(undefined);
  }, [channel]);
  if (channels.length < 2) return null;
  const labelOf = (id: string) => translate(card.channels.find((it) => it.id === id)?.label) ?? id;
  return (
    <Choice
      label={t.voice}
      value={channel}
      options={channels.map((value) => ({ value, label: labelOf(value) }))}
      onChange={(to) => pick({ channel: to, phase })}
    />
  );
}
