import type { GameEvent, Schemas } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Character, type Theme } from "../art";
import { useText } from "../i18n";
import { Button, Choice, toastError } from "../ui";
import type { Person } from "./members";
import { text } from "./text";
import "./chat.css";

type Channel = Schemas["Channel"];

interface Props {
  roomId: string;
  people: readonly Person[];
  theme?: Theme;
  /** Where the player may write now. */
  channels: readonly Channel[];
  /** Words a game's event for the log. Without it, only chat is shown. */
  describe?(event: GameEvent): ReactNode;
}

const LINE_CHARACTERS = 500;
/** A reader who has scrolled up further than this is not scrolled to a new line. */
const FOLLOW_PIXELS = 60;

export function Chat({ roomId, people, theme, channels, describe }: Props): ReactElement {
  const t = useText(text);
  const { log } = useMatch(roomId);
  const [filter, setFilter] = useState<Channel | "all" | "log">("all");
  const [picked, setPicked] = useState<Channel>();
  const channel = channels.find((it) => it === picked) ?? channels[0];
  const heard = new Set(log.flatMap((event) => (event.type === "chat" ? [event.channel] : [])));
  heard.delete("table");
  const shown = filter === "all" || filter === "log" || heard.has(filter) ? filter : "all";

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
      const words = (shown === "all" || shown === "log") && describe?.(event);
      return words && <div key={index}>{words}</div>;
    }
    if (shown !== "all" && shown !== event.channel) return null;
    const speaker = people.find((person) => person.player_id === event.from);
    return (
      <div key={index} className="line" data-channel={event.channel}>
        <Character theme={theme} color={speaker?.color ?? "#8b84a8"} villain={!event.from} still />
        <p>
          <b>
            <bdi>{speaker?.nickname || t.someone}</bdi>
          </b>{" "}
          {event.channel !== "table" && <span className="badge">{t.channels[event.channel]}</span>}{" "}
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
            { value: "all", label: t.everything },
            { value: "log", label: t.gameLog },
            ...[...heard].map((value) => ({ value, label: t.channels[value] })),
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
          options={channels.map((value) => ({ value, label: t.channels[value] }))}
        />
      )}
      {/* A new box for each channel, so that a line begun in secret can't reach everyone. */}
      <Composer key={channel} roomId={roomId} channel={channel} />
    </section>
  );
}

function Composer({ roomId, channel }: { roomId: string; channel?: Channel }) {
  const t = useText(text);
  const { send } = useMatch(roomId);
  const [draft, setDraft] = useState("");
  const label = channel ? t.sayTo(t.channels[channel]) : t.cannotChat;
  return (
    <form
      className="row composer"
      data-channel={channel}
      onSubmit={(event) => {
        event.preventDefault();
        if (!channel || !draft.trim()) return;
        setDraft("");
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
        disabled={!channel}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
      />
      <Button type="submit" tone="primary" icon="send" label={t.send} disabled={!channel} />
    </form>
  );
}
