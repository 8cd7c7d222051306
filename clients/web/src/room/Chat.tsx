import type { GameEvent, Schemas } from "@madang/sdk";
import { useMatch, usePlayer, useRoom } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Character, type Theme } from "../art";
import { useText, useTranslate } from "../i18n";
import { numberNamesakes } from "../lib/names";
import { useIsSilenced } from "../moderation/silence";
import type { GameCard, Speaker } from "../shell/game";
import { Button, Choice, toastError, Verified } from "../ui";
import "./chat.css";

type Channel = Schemas["Channel"];

interface Props {
  roomId: string;
  card: GameCard;
  /** A match's players, who may have left. The room's members, present and former, are known. */
  people: readonly Speaker[];
  theme?: Theme;
  /** Where the player may write now. */
  channels: readonly Channel[];
  /** Words a game's event for the log. Without it, only chat is shown. */
  describe?(event: GameEvent): ReactNode;
}

/** The filters that are no channel. A channel's name can't start so. */
const ALL: string = "*all";
const LOG: string = "*log";
const LINE_CHARACTERS = 500;
/** A reader who has scrolled up further than this is not scrolled to a new line. */
const FOLLOW_PIXELS = 60;

export function Chat({ roomId, card, people, theme, channels, describe }: Props): ReactElement {
  const t = { ...useText("moderation"), ...useText("room") };
  const me = usePlayer()?.id;
  const isSilenced = useIsSilenced();
  const translate = useTranslate();
  const declared = (id?: Channel) => card.channels.find((it) => it.id === id);
  const labelOf = (id: Channel) => translate(declared(id)?.label) ?? id;
  const secrecyOf = (id?: Channel) => (declared(id)?.secret ? "secret" : "");
  const { view, log } = useMatch(roomId);
  const { room } = useRoom(roomId);
  const known: Speaker[] = [...people, ...(room?.members ?? []), ...(room?.former_members ?? [])];
  const speakers = numberNamesakes(
    known.filter((it, at) => known.findIndex((first) => first.player_id === it.player_id) === at),
  );
  // A filter lasts for one phase, or the night's would hide all that is said by day.
  const [chosen, choose] = useState({ filter: ALL, phase: view?.phase.id });
  const filter = chosen.phase === view?.phase.id ? chosen.filter : ALL;
  const setFilter = (to: string) => choose({ filter: to, phase: view?.phase.id });
  const [picked, setPicked] = useState<Channel>();
  const channel = channels.find((it) => it === picked) ?? channels[0];
  const isMutedByHost = room?.members.some((it) => it.player_id === me && it.muted);
  const isMuted = Boolean(room?.your_mute ?? (isMutedByHost && channel === "table"));
  const heard = new Set(log.flatMap((event) => (event.type === "chat" ? [event.channel] : [])));
  heard.delete("table");
  const shown = filter === ALL || filter === LOG || heard.has(filter) ? filter : ALL;

  const feed = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const element = feed.current;
    if (!element) return;
    const follow = () => following.current && element.scrollTo(0, element.scrollHeight);
    follow();
    // On a phone, the chat's height changes with the phase and the keyboard.
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [log, shown]);

  const lines = log.map((event, index) => {
    if (event.type !== "chat") {
      const words = (shown === ALL || shown === LOG) && describe?.(event);
      return words && <div key={index}>{words}</div>;
    }
    if ((shown !== ALL && shown !== event.channel) || isSilenced(event.from)) return null;
    const speaker = speakers.find((person) => person.player_id === event.from);
    return (
      <div key={index} className={`line ${secrecyOf(event.channel)}`} data-channel={event.channel}>
        <Character theme={theme} color={speaker?.color ?? "#8b84a8"} villain={!event.from} still />
        <p>
          <b>
            <bdi>{speaker?.nickname || t.someone}</bdi>
            <Verified player={room?.members.find((it) => it.player_id === event.from)} />
          </b>{" "}
          {event.channel !== "table" && <span className="badge">{labelOf(event.channel)}</span>}{" "}
          <bdi>{event.text}</bdi>
        </p>
      </div>
    );
  });

  return (
    <section className="card chat" aria-label={t.chat}>
      {describe ? (
        <Choice
          label={t.show}
          hideLabel
          value={shown}
          onChange={setFilter}
          options={[
            { value: ALL, label: t.everything },
            { value: LOG, label: t.gameLog },
            ...[...heard].map((value) => ({ value, label: labelOf(value) })),
          ]}
        />
      ) : (
        <h2>{t.chat}</h2>
      )}
      <div
        ref={feed}
        className="feed"
        role="log"
        aria-label={t.chat}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          if (scrollHeight - scrollTop - clientHeight < FOLLOW_PIXELS) following.current = true;
          else if (scrollTop < lastTop.current) following.current = false;
          lastTop.current = scrollTop;
        }}
      >
        {lines.some(Boolean) ? lines : <p className="soft">{t.quiet}</p>}
      </div>
      {channel && channels.length > 1 && (
        <Choice
          label={t.channel}
          hideLabel
          value={channel}
          onChange={setPicked}
          options={channels.map((value) => ({ value, label: labelOf(value) }))}
        />
      )}
      {/* A new box for each channel, so that a line begun in secret can't reach everyone. */}
      <Composer
        key={channel}
        roomId={roomId}
        channel={channel}
        isMuted={isMuted}
        label={
          isMuted ? t.cannotSpeak : channel ? t.sayTo({ channel: labelOf(channel) }) : t.cannotChat
        }
        className={secrecyOf(channel)}
        onSend={() => shown !== channel && setFilter(ALL)}
      />
    </section>
  );
}

interface ComposerProps {
  roomId: string;
  channel?: Channel;
  isMuted: boolean;
  label: string;
  className: string;
  onSend(): void;
}

function Composer({ roomId, channel, isMuted, label, className, onSend }: ComposerProps) {
  const t = useText("room");
  const { send } = useMatch(roomId);
  const [draft, setDraft] = useState("");
  return (
    <form
      className={`row composer ${className}`}
      data-channel={channel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!channel || !draft.trim()) return;
        setDraft("");
        onSend();
        send({ type: "chat", channel, text: draft }).catch((error: unknown) => {
          setDraft((typed) => typed || draft);
          toastError(error);
        });
      }}
    >
      <input
        className="input"
        aria-label={label}
        placeholder={label}
        maxLength={LINE_CHARACTERS}
        autoComplete="off"
        enterKeyHint="send"
        disabled={!channel || isMuted}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
      />
      <Button
        type="submit"
        tone="primary"
        icon="send"
        label={t.send}
        disabled={!channel || isMuted}
      />
    </form>
  );
}
